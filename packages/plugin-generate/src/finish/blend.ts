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

/**
 * The original with the area taken from `answer`, which shows `window`. No other pixel is written.
 * With `profile`, which is the original's, the pixels are in its colour space. Otherwise they are sRGB.
 */
export async function blendIn(
  answer: Image,
  edit: EditArea & { window: Region },
  hasAlpha: boolean,
  profile?: Buffer,
): Promise<Sharp> {
  const { original, box, weights, window } = edit
  const channels = hasAlpha ? 4 : 3
  const raw = (pixels: Sharp) =>
    (hasAlpha ? pixels.ensureAlpha() : pixels.flatten({ background: 'white' })).toColourspace('srgb').raw().toBuffer()
  const part = { ...box, x: box.x - window.x, y: box.y - window.y }
  const fitted = (upright: Sharp) =>
    extractRegion(upright.resize(window.width, window.height, { fit: 'fill' }), part, window)
  const [canvas, patch] = await Promise.all([
    withPixels(original, (upright) => raw(profile ? upright.keepIccProfile() : upright)),
    withOwnSignal(NEVER_ABORTED, async (lifetime) => {
      // sharp takes a profile only as a file.
      const path = profile && (await temporaryFile(profile, lifetime))
      return withPixels(answer, (upright) => raw(fitted(path ? upright.withIccProfile(path) : upright)))
    }),
  ])

  const target = { data: canvas, channels }
  const colour = [0, 0, 0, 255]
  for (let y = 0; y < box.height; y++) {
    const row = ((box.y + y) * original.width + box.x) * channels
    for (let x = 0; x < box.width; x++) {
      const index = y * box.width + x
      const weight = (weights[index] as number) / 255
      if (weight === 0) continue
      for (let channel = 0; channel < channels; channel++) colour[channel] = patch[index * channels + channel] as number
      blend(target, row + x * channels, colour, (weight * (colour[3] as number)) / 255, 1 - weight)
    }
  }
  const sharp = await loadSharp()
  return sharp(canvas, { raw: { width: original.width, height: original.height, channels } })
}
