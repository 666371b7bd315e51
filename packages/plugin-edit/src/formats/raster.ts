import { areaOf } from '@dsh-image/core-image'
import { type Canvas, colourAt, pipelineOf } from '../canvas.ts'

export type RasterFormat = 'png' | 'jpeg' | 'webp' | 'avif' | 'gif'

// Beyond this, zlib's default level costs a 4K screenshot twice the time to save a tenth of its bytes.
const QUICK_PNG_FROM_PIXELS = 2_500_000
const SAMPLES = 5000
const GOLDEN_RATIO = 0.618_033_988_75

/** Drawings and screenshots are kept exact where the format allows. Photos get a quality at which no loss shows. */
export async function encodeRaster(canvas: Canvas, format: RasterFormat, transparent: boolean): Promise<Buffer> {
  const source = await pipelineOf(canvas)
  const pixels = transparent ? source : source.removeAlpha()
  const drawing = isDrawing(canvas)
  switch (format) {
    case 'png': {
      const compressionLevel = areaOf(canvas) < QUICK_PNG_FROM_PIXELS ? 6 : 3
      return pixels.png({ compressionLevel, adaptiveFiltering: !drawing }).toBuffer()
    }
    case 'jpeg': {
      const options = { quality: 90, chromaSubsampling: drawing ? '4:4:4' : '4:2:0' }
      return pixels.flatten({ background: 'white' }).jpeg(options).toBuffer()
    }
    case 'webp':
      return pixels.webp({ lossless: drawing, quality: 88, effort: 3 }).toBuffer()
    case 'avif':
      return pixels.avif({ quality: drawing ? 80 : 65, effort: 2 }).toBuffer()
    case 'gif':
      return pixels.gif({ effort: 4, dither: drawing ? 0 : 1 }).toBuffer()
  }
}

/** Whether most visible pixels repeat their neighbour. Golden-ratio sampling avoids aliasing with the row stride. */
function isDrawing(canvas: Canvas): boolean {
  let balance = 0
  for (let sample = 0; sample < SAMPLES; sample++) {
    const pixel = Math.floor(((sample * GOLDEN_RATIO) % 1) * (areaOf(canvas) - 1))
    const [colour, next] = [colourAt(canvas, pixel), colourAt(canvas, pixel + 1)]
    if (colour[3] > 0) balance += colour.every((level, channel) => level === next[channel]) ? 1 : -1
  }
  return balance >= 0
}
