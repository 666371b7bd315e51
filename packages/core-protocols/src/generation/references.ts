import type { Sharp } from 'sharp'
import { backdropFor } from '../image/backdrop.ts'
import { type Image, withPixels } from '../image/open.ts'
import { formatSize, type Size } from '../image/region.ts'
import { describeUndrawn } from '../image/svg/svg.ts'
import type { Upload } from '../protocols/protocol.ts'
import { barePng } from './bare-png.ts'
import type { UploadLimits } from './models.ts'

export interface Reference extends Upload, Size {
  /** What the model's limits cost. */
  notes: string[]
}

const LOSSY_FORMATS = ['jpeg', 'heic']
const PNG = { compressionLevel: 2 }
const JPEG = { quality: 90, optimiseCoding: false }

/** A reference as a model takes it: upright, without metadata, and as near to the original as its limits allow. */
export async function fitReference(
  image: Image,
  { sides, maxBytes, alpha }: UploadLimits,
  signal: AbortSignal,
): Promise<Reference> {
  const [short, long] = [Math.min(image.width, image.height), Math.max(image.width, image.height)]
  let scale = Math.min(Math.max(1, sides[0] / short), sides[1] / long)
  const bare = scale === 1 && (alpha || !image.hasAlpha) ? barePng(image) : undefined
  if (bare && bare.length <= maxBytes)
    return { mime: 'image/png', data: bare, width: image.width, height: image.height, notes: [] }

  const seeThrough = image.hasAlpha && (await isSeeThrough(image))
  const keepsAlpha = seeThrough && alpha
  const background =
    seeThrough && !alpha
      ? await withPixels(image, (upright) => backdropFor(upright, image, image.paper), signal)
      : 'white'
  // A PNG that is too heavy as it stands will not get lighter by being encoded again.
  let lossless = keepsAlpha || !(bare || LOSSY_FORMATS.includes(image.format))
  // Only a photo has already lost its fine colour.
  const chromaSubsampling = LOSSY_FORMATS.includes(image.format) ? '4:2:0' : '4:4:4'

  for (;;) {
    const size = { width: Math.ceil(image.width * scale - 1e-6), height: Math.ceil(image.height * scale - 1e-6) }
    const encode = (upright: Sharp) => {
      const sized = upright.resize({ ...size, fit: 'fill' })
      const pixels = keepsAlpha ? sized : sized.flatten({ background })
      return (lossless ? pixels.png(PNG) : pixels.jpeg({ ...JPEG, chromaSubsampling })).toBuffer()
    }
    const data = await withPixels(image, encode, signal)
    if (data.length <= maxBytes) {
      const notes = [
        scale < 1 && `${image.name} was scaled down to ${formatSize(size)} for the model.`,
        seeThrough && !alpha && `${image.name} was put on a plain background, as the model takes no transparency.`,
        image.frames > 1 && `Only the first of the ${image.frames} frames or pages of ${image.name} was used.`,
        image.undrawn && describeUndrawn(image.name, image.undrawn),
      ].filter((note) => typeof note === 'string')
      return { mime: lossless ? 'image/png' : 'image/jpeg', data, ...size, notes }
    }
    if (lossless && !keepsAlpha) lossless = false
    else scale *= 0.95 * Math.sqrt(maxBytes / data.length)
  }
}

export function isSeeThrough(image: Image): Promise<boolean> {
  return withPixels(image, async (upright) => {
    const opacity = await upright.ensureAlpha().extractChannel('alpha').raw({ depth: 'uchar' }).toBuffer()
    return !opacity.equals(Buffer.alloc(opacity.length, 255))
  })
}
