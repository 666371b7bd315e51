import type { Sharp } from 'sharp'
import { backdropFor } from '../backdrop.ts'
import { isLossy } from '../decode/format.ts'
import { type Image, withPixels } from '../decode/open.ts'
import type { Size } from '../region.ts'
import { barePng } from './bare-png.ts'
import type { Upload } from './encode.ts'

export interface UploadLimits {
  sides: [min: number, max: number]
  maxBytes: number
  /** Whether transparency may be kept. */
  alpha: boolean
}

export interface Reencoded extends Upload, Size {
  /** Its transparency was put on a plain background. */
  flattened?: boolean
}

// These favour speed over size.
const PNG = { compressionLevel: 2 }
const JPEG = { quality: 90, optimiseCoding: false }

// Bytes fall a little less than the area does, so each new try aims this much lower.
const SHRINK_MARGIN = 0.95

/** A whole image, upright and without metadata, and as near to the original as the limits allow. */
export async function reencode(
  image: Image,
  { sides, maxBytes, alpha }: UploadLimits,
  signal: AbortSignal,
): Promise<Reencoded> {
  const [short, long] = [Math.min(image.width, image.height), Math.max(image.width, image.height)]
  let scale = Math.min(Math.max(1, sides[0] / short), sides[1] / long)
  const bare = scale === 1 && (alpha || !image.hasAlpha) ? barePng(image) : undefined
  if (bare && bare.length <= maxBytes)
    return { mime: 'image/png', data: bare, width: image.width, height: image.height }

  const seeThrough = image.hasAlpha && (await isSeeThrough(image))
  const [keepsAlpha, flattened] = [seeThrough && alpha, seeThrough && !alpha]
  const backdrop = (upright: Sharp) => backdropFor(upright, image, image.paper)
  const background = flattened ? await withPixels(image, backdrop, signal) : 'white'
  // A PNG that is too heavy as it stands will not get lighter by being encoded again.
  let lossless = keepsAlpha || !(bare || isLossy(image))
  // Only a photo has already lost its fine colour.
  const chromaSubsampling = isLossy(image) ? '4:2:0' : '4:4:4'

  for (;;) {
    const size = { width: Math.ceil(image.width * scale - 1e-6), height: Math.ceil(image.height * scale - 1e-6) }
    const encode = (upright: Sharp) => {
      const sized = upright.resize({ ...size, fit: 'fill' })
      const pixels = keepsAlpha ? sized : sized.flatten({ background })
      return (lossless ? pixels.png(PNG) : pixels.jpeg({ ...JPEG, chromaSubsampling })).toBuffer()
    }
    const data = await withPixels(image, encode, signal)
    const mime = lossless ? 'image/png' : 'image/jpeg'
    if (data.length <= maxBytes) return { mime, data, ...size, flattened }
    if (lossless && !keepsAlpha) lossless = false
    else scale *= SHRINK_MARGIN * Math.sqrt(maxBytes / data.length)
  }
}

export function isSeeThrough(image: Image): Promise<boolean> {
  return withPixels(image, async (upright) => {
    const opacity = await upright.ensureAlpha().extractChannel('alpha').raw({ depth: 'uchar' }).toBuffer()
    return !opacity.equals(Buffer.alloc(opacity.length, 255))
  })
}
