import {
  blend,
  extractRegion,
  type Image,
  loadSharp,
  NEVER_ABORTED,
  type Region,
  temporaryFile,
  withOwnSignal,
  withPixels,
} from '@dsh-image/core-image'
import type { Sharp } from 'sharp'
import type { EditArea } from '../request/area.ts'
import type { Colours } from './profile.ts'

type Edit = EditArea & { window: Region }

/** The kind of pixels to blend in. Without a profile, they are sRGB. */
type PixelFormat = Colours & { hasAlpha: boolean }

/** The original with the area taken from `answer`, which shows `window`. No other pixel is written. */
export async function blendIn(answer: Image, edit: Edit, format: PixelFormat): Promise<Sharp> {
  const { original, box, weights } = edit
  const [canvas, patch] = await Promise.all([readCanvas(original, format), readPatch(answer, edit, format)])
  const channels = format.hasAlpha ? 4 : 3
  const toDepth = format.isDeep ? 65_535 / 255 : 1
  const target = { data: canvas, channels }
  const colour = [0, 0, 0]
  for (let y = 0; y < box.height; y++) {
    const row = ((box.y + y) * original.width + box.x) * channels
    for (let x = 0; x < box.width; x++) {
      const index = y * box.width + x
      const weight = (weights[index] as number) / 255
      if (weight === 0) continue
      const from = index * channels
      for (let channel = 0; channel < 3; channel++) colour[channel] = (patch[from + channel] as number) * toDepth
      const opacity = format.hasAlpha ? (patch[from + 3] as number) / 255 : 1
      blend(target, row + x * channels, colour, weight * opacity, 1 - weight)
    }
  }
  const sharp = await loadSharp()
  const blended = sharp(canvas, { raw: { width: original.width, height: original.height, channels } })
  return format.isDeep ? blended.toColourspace('rgb16') : blended
}

const withChannels = (pixels: Sharp, hasAlpha: boolean) =>
  hasAlpha ? pixels.ensureAlpha() : pixels.flatten({ background: 'white' })

function readCanvas(original: Image, { hasAlpha, isDeep, profile }: PixelFormat): Promise<Uint8Array | Uint16Array> {
  return withPixels(original, async (upright) => {
    // This stops sharp from converting the colours, which it would do to 16-bit sRGB too.
    const pixels = withChannels(profile || isDeep ? upright.keepIccProfile() : upright, hasAlpha)
    if (!isDeep) return pixels.toColourspace('srgb').raw().toBuffer()
    const { data } = await pixels.toColourspace('rgb16').raw({ depth: 'ushort' }).toUint8Array()
    return new Uint16Array(data.buffer)
  })
}

/** The answer's pixels for the area, at the original's scale and with 8 bits a channel. */
function readPatch(answer: Image, { box, window }: Edit, { hasAlpha, profile }: PixelFormat): Promise<Buffer> {
  const part = { ...box, x: box.x - window.x, y: box.y - window.y }
  return withOwnSignal(NEVER_ABORTED, async (lifetime) => {
    // sharp takes a profile only as a file.
    const path = profile && (await temporaryFile(profile, lifetime))
    return withPixels(answer, (upright) => {
      const converted = path ? upright.withIccProfile(path) : upright
      const scaled = converted.resize(window.width, window.height, { fit: 'fill' })
      return withChannels(extractRegion(scaled, part, window), hasAlpha)
        .toColourspace('srgb')
        .raw()
        .toBuffer()
    })
  })
}
