import {
  areaOf,
  extractRegion,
  formatRegion,
  formatSize,
  type Image,
  type Note,
  type Region,
  remark,
  type Size,
  scaleRegion,
  wholeOf,
  withStoredPixels,
} from '@dsh-image/core-image'
import type { Sharp } from 'sharp'
import { asBackground, type Canvas, CLEAR, colourAt, pipelineOf, toCanvas, transform } from '../canvas.ts'
import { backgroundOf } from '../cutout/background.ts'
import type { Resize } from './parse.ts'
import { resizedSize } from './sizes.ts'

// A drawing that is enlarged beyond this is drawn at this size, and then scaled.
const MAX_DRAWN_PIXELS = 32_000_000

/** How many times its own size a vector image must be drawn to stay sharp. */
export function densityFor(image: Image, region: Region, step?: Resize): number {
  if (!image.draw || !step) return 1
  const { width, height } = resizedSize(step, region)
  const wanted = Math.ceil(Math.max(width / region.width, height / region.height))
  return Math.max(1, Math.min(wanted, Math.floor(Math.sqrt(MAX_DRAWN_PIXELS / areaOf(image)))))
}

/** Decodes, crops and resizes in one pass, which never holds the whole of a large photo. */
export function decode(image: Image, region: Region, step: Resize | undefined, signal: AbortSignal): Promise<Canvas> {
  const density = densityFor(image, region, step)
  async function render(stored: Sharp): Promise<Canvas> {
    const { orientation = 1, width, height } = await stored.metadata()
    const box = storedRegion(scaleRegion(region, density), scaleRegion(wholeOf(image), density), orientation)
    // Turning a photo before the crop would decode and copy all of it.
    const part = extractRegion(stored, box, { width, height }).autoOrient()
    return toCanvas(step ? resize(part, step, region) : part)
  }
  return withStoredPixels(image, render, signal, density)
}

/** Where a region of the upright image lies in a file of this EXIF orientation. */
function storedRegion({ x, y, width, height }: Region, upright: Size, orientation: number): Region {
  const across = [2, 3, 6, 7].includes(orientation) ? upright.width - x - width : x
  const down = [3, 4, 7, 8].includes(orientation) ? upright.height - y - height : y
  return orientation > 4 ? { x: down, y: across, width: height, height: width } : { x: across, y: down, width, height }
}

export function resize(pixels: Sharp, step: Resize, from: Region): Sharp {
  const fit = step.size.width && step.size.height ? (step.fit ?? 'cover') : 'fill'
  const background = asBackground(step.color ?? CLEAR)
  return pixels.resize({ ...resizedSize(step, from), fit, background, fastShrinkOnLoad: false })
}

export function rotate(canvas: Canvas, degrees: number): Promise<Canvas> {
  if (degrees % 90 === 0) return transform(canvas, (pixels) => pixels.rotate(degrees % 360))
  return transform(canvas, (pixels) => pixels.ensureAlpha().rotate(degrees % 360, { background: asBackground(CLEAR) }))
}

/** Takes off the margins of one colour, or clear ones. */
export async function trim(canvas: Canvas, lossy: boolean, note: (note: Note) => void): Promise<Canvas> {
  const { colour = colourAt(canvas, 0), tolerance = 1 } = backgroundOf(canvas, lossy) ?? {}
  // Without `lineArt`, a hairline counts as noise and is cut off.
  const options = { background: asBackground(colour), threshold: tolerance, lineArt: true }
  const { data, info } = await (await pipelineOf(canvas)).trim(options).raw().toBuffer({ resolveWithObject: true })
  const { width, height, trimOffsetLeft = 0, trimOffsetTop = 0 } = info
  const kept = { x: Math.abs(trimOffsetLeft), y: Math.abs(trimOffsetTop), width, height }
  note(
    areaOf(kept) === areaOf(canvas)
      ? remark('no-margin', 'there was no plain margin to take off.')
      : remark('trimmed', `kept ${formatRegion(kept)}.`, { size: formatSize(kept) }),
  )
  return { ...canvas, data, width, height }
}
