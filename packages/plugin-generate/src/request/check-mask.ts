import { areaOf, formatSize, type Image, InputError, type Size, withPixels } from '@dsh-image/core-image'
import { ratioOf } from './sizes.ts'

// As a share of the ratio of the sides. A mask that was scaled to whole pixels stays within it.
const SHAPE_TOLERANCE = 0.02
const SAMPLE = { width: 256, height: 256 }
// In levels of one channel. The noise of a JPEG keeps black, white and grey within it.
const NOISE = 24
// A mask may have this share of pixels that look like those of a picture.
const STRAY_SHARE = 0.01

/** Refuses a mask that was plainly not drawn over `reference`. */
export function checkMaskShape(mask: Size, reference: Size): void {
  if (Math.abs(ratioOf(mask) / ratioOf(reference) - 1) <= SHAPE_TOLERANCE) return
  throw new InputError(
    `The mask is ${formatSize(mask)} but the first reference is ${formatSize(reference)}. Give a mask of the same shape.`,
  )
}

/**
 * Refuses a picture, since all its light parts would be edited. OpenAI's own masks are copies of the picture with a
 * hole erased. So beside transparency, even grey counts as a picture.
 */
export async function checkMaskColours(mask: Image, signal: AbortSignal): Promise<void> {
  const sampling = { ...SAMPLE, fit: 'fill', kernel: 'nearest' } as const
  const rgba = await withPixels(
    mask,
    (upright) => upright.resize(sampling).toColourspace('srgb').ensureAlpha().raw().toBuffer(),
    signal,
  )
  const count = { clear: 0, coloured: 0, grey: 0 }
  for (let at = 0; at < rgba.length; at += 4) {
    const darkest = Math.min(rgba[at] as number, rgba[at + 1] as number, rgba[at + 2] as number)
    const lightest = Math.max(rgba[at] as number, rgba[at + 1] as number, rgba[at + 2] as number)
    if ((rgba[at + 3] as number) < 128) count.clear++
    else if (lightest - darkest > NOISE) count.coloured++
    else if (lightest > NOISE && darkest < 255 - NOISE) count.grey++
  }
  if (count.coloured + (count.clear > 0 ? count.grey : 0) <= areaOf(SAMPLE) * STRAY_SHARE) return
  throw new InputError(
    `The mask ${mask.name} is not black and white. Paint the area to edit white and the rest black, or give region instead. A transparent hole does not mark the edit.`,
  )
}
