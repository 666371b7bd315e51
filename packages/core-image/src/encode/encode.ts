import type { JpegOptions } from 'sharp'
import { InputError } from '../errors.ts'
import type { Pixels } from '../pixels.ts'
import { areaOf, formatSize } from '../region.ts'
import { loadSharp } from '../sharp.ts'
import { yieldToEventLoop } from '../work/yield.ts'
import { keepsColours } from './colour-check.ts'
import { flatShareOf, histogramOf } from './histogram.ts'
import { indexedPng } from './palette.ts'

export interface Upload {
  mime: 'image/png' | 'image/jpeg'
  data: Buffer
  /** Set when no encoding that keeps its colours fits in the byte limit. */
  degraded?: true
}

export interface EncodeOptions {
  maxBytes: number
  /** False for pixels that are known to hold no text. */
  hasText: boolean
}

// Up to this size, any encoding is small.
const LOSSLESS_UP_TO_PIXELS = 200 * 200
// Shares of pixels that repeat their neighbour. From `drawing` up a palette is tried. From `sparse` up PNG beats JPEG.
const FLAT_SHARE = { drawing: 0.5, sparse: 0.85 }

// Smallest first. JPEG's standard tables spend too little on colour. Of mozjpeg's others, 2 keeps a photo's flat patches
// in the fewest bytes, and 5 does so beside coloured text on a dark editor.
const JPEG_STEPS: JpegOptions[] = [
  { quantisationTable: 2, quality: 70 },
  { quantisationTable: 5, quality: 88 },
  { quantisationTable: 5, quality: 94 },
  { quantisationTable: 5, quality: 98 },
]
// The last resort, when nothing that keeps the colours fits in the byte limit.
const DEGRADED_QUALITIES = [50, 30, 10]

/** The smallest of our encodings in which flat patches and text keep their colours. */
export async function encodePixels(pixels: Pixels, { maxBytes, hasText }: EncodeOptions): Promise<Upload> {
  const sharp = await loadSharp()
  const source = () => sharp(pixels.data, { raw: { width: pixels.width, height: pixels.height, channels: 3 } })
  const jpeg = (options: JpegOptions) =>
    source()
      .jpeg({ chromaSubsampling: '4:4:4', ...options })
      .toBuffer()

  async function* faithful(): AsyncGenerator<Upload> {
    const isSmall = areaOf(pixels) <= LOSSLESS_UP_TO_PIXELS
    const flatShare = flatShareOf(pixels)
    await yieldToEventLoop()
    const histogram = !isSmall && flatShare >= FLAT_SHARE.drawing && histogramOf(pixels)
    const indexed = histogram && (await indexedPng(histogram, pixels))
    if (indexed) yield { mime: 'image/png', data: indexed }
    const pngFirst = isSmall || (histogram && flatShare >= FLAT_SHARE.sparse)
    if (pngFirst) yield { mime: 'image/png', data: await source().png().toBuffer() }
    for (const options of JPEG_STEPS) {
      const data = await jpeg(options)
      if (data.length > maxBytes) break
      const copy = await sharp(data).raw().toBuffer()
      await yieldToEventLoop()
      if (keepsColours(pixels, copy, hasText)) yield { mime: 'image/jpeg', data }
    }
    if (!pngFirst) yield { mime: 'image/png', data: await source().png({ adaptiveFiltering: true }).toBuffer() }
  }

  for await (const upload of faithful()) if (upload.data.length <= maxBytes) return upload
  for (const quality of DEGRADED_QUALITIES) {
    const data = await jpeg({ quality })
    if (data.length <= maxBytes) return { mime: 'image/jpeg', data, degraded: true }
  }
  throw new InputError(`A ${formatSize(pixels)} picture does not fit in ${maxBytes} bytes. Lower maxPixels.`)
}
