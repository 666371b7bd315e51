import { type Image, loadSharp, type Region, withPixels } from '@dsh-image/core-image'
import type { Sharp } from 'sharp'
import type { EditArea } from '../request/area.ts'

/** The original with the area taken from `answer`, which shows `window`. No other pixel is written. */
export async function blendIn(answer: Image, edit: EditArea & { window: Region }, hasAlpha: boolean): Promise<Sharp> {
  const { original, box, weights, window } = edit
  const channels = hasAlpha ? 4 : 3
  const raw = (pixels: Sharp) =>
    (hasAlpha ? pixels.ensureAlpha() : pixels.flatten({ background: 'white' })).toColourspace('srgb').raw().toBuffer()
  const part = { left: box.x - window.x, top: box.y - window.y, width: box.width, height: box.height }
  const [canvas, patch] = await Promise.all([
    withPixels(original, raw),
    withPixels(answer, (upright) => raw(upright.resize(window.width, window.height, { fit: 'fill' }).extract(part))),
  ])

  for (let y = 0; y < box.height; y++) {
    const row = ((box.y + y) * original.width + box.x) * channels
    for (let x = 0; x < box.width; x++) {
      const index = y * box.width + x
      const weight = (weights[index] as number) / 255
      if (weight > 0) mix(canvas, row + x * channels, patch, index * channels, weight, hasAlpha)
    }
  }
  const sharp = await loadSharp()
  return sharp(canvas, { raw: { width: original.width, height: original.height, channels } })
}

/** A cross-fade of one pixel. Colours count by their opacity, so that a clear pixel's colour does not show. */
function mix(canvas: Buffer, to: number, patch: Buffer, from: number, weight: number, hasAlpha: boolean): void {
  let share = weight
  if (hasAlpha) {
    const added = weight * (patch[from + 3] as number)
    const opacity = added + (1 - weight) * (canvas[to + 3] as number)
    canvas[to + 3] = opacity + 0.5
    if (opacity > 0) share = added / opacity
  }
  for (let channel = 0; channel < 3; channel++) {
    const old = canvas[to + channel] as number
    canvas[to + channel] = old + share * ((patch[from + channel] as number) - old) + 0.5
  }
}
