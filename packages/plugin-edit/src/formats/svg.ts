// Tracing with VTracer.
import { readFile } from 'node:fs/promises'
import { InputError, lazy } from '@dsh-image/core-image'
import { asBackground, type Canvas, CLEAR, transform } from '../canvas.ts'
import { fitInside } from '../steps/sizes.ts'

// A logo takes about 15 KB, and a photo over 1 MB.
const MAX_SVG_BYTES = 300_000
const TRACED_SIZE = { width: 1024, height: 1024 }
// In pixels. VTracer takes clear pixels for black unless its first rows hold many of them.
const MARGIN = 4
// Angles are in radians, `colorPrecision` is the bits dropped, and `filterSpeckle` is an area.
const OPTIONS = {
  binary: false,
  mode: 'spline',
  hierarchical: 'stacked',
  colorPrecision: 2,
  cornerThreshold: Math.PI / 3,
  spliceThreshold: Math.PI / 4,
  filterSpeckle: 16,
  layerDifference: 16,
  lengthThreshold: 4,
  maxIterations: 10,
  pathPrecision: 2,
}

const loadTracer = lazy(async () => {
  const tracer = await import('vtracer-wasm')
  tracer.initSync({ module: await readFile(new URL(import.meta.resolve('vtracer-wasm/vtracer.wasm'))) })
  return tracer
})

export async function trace(canvas: Canvas): Promise<string> {
  const size = fitInside(canvas, TRACED_SIZE)
  const margins = { top: MARGIN, left: MARGIN, bottom: MARGIN, right: MARGIN, background: asBackground(CLEAR) }
  const { data, width, height } = await transform(canvas, (pixels) =>
    pixels
      .ensureAlpha()
      .resize({ ...size, fit: 'fill', kernel: 'linear' })
      .extend(margins),
  )
  for (let alpha = 3; alpha < data.length; alpha += 4) data[alpha] = data[alpha] < 128 ? 0 : 255
  const paths = (await loadTracer()).to_svg(data, width, height, OPTIONS).match(/<path [^>]*\/>/g) ?? []
  const root = `<svg xmlns="http://www.w3.org/2000/svg" width="${canvas.width}" height="${canvas.height}" viewBox="${MARGIN} ${MARGIN} ${size.width} ${size.height}">`
  const svg = [root, ...paths, '</svg>\n'].join('\n')
  if (svg.length <= MAX_SVG_BYTES) return svg
  throw new InputError(`Traced, it is over ${MAX_SVG_BYTES / 1000} KB. SVG is for logos and icons; use .png or .webp.`)
}
