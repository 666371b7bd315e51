import {
  formatSize,
  type Image,
  InputError,
  loadSharp,
  type Size,
  type Upload,
  withPixels,
} from '@dsh-image/core-image'
import type { ModelFamily } from '../providers/model-family.ts'

const SHAPE_TOLERANCE = 0.02
// An edited pixel, then a kept one, as RGBA.
const WHITE_ON_BLACK = [255, 255, 255, 255, 0, 0, 0, 255]
const CLEAR_ON_BLACK = [0, 0, 0, 0, 0, 0, 0, 255]

/** Refuses a mask that was plainly not drawn over `reference`. */
export function checkMaskShape(mask: Image, reference: Image): void {
  if (Math.abs((mask.width / mask.height) * (reference.height / reference.width) - 1) <= SHAPE_TOLERANCE) return
  throw new InputError(
    `The mask is ${formatSize(mask)} but the first reference is ${formatSize(reference)}. Give a mask of the same shape.`,
  )
}

/** Turns our mask, in which white marks the edit, into the model's, at the size of the first upload. */
export async function fitMask(mask: Image, { width, height }: Size, marks: ModelFamily['mask']): Promise<Upload> {
  const grey = await withPixels(mask, (upright) =>
    upright
      .resize({ width, height, fit: 'fill' })
      .flatten({ background: 'black' })
      .toColourspace('b-w')
      .raw()
      .toBuffer(),
  )
  // Each pixel is one word, so that it takes one store. Read through bytes, the words suit either byte order.
  const [edited = 0, kept = 0] = new Uint32Array(
    Uint8Array.from(marks === 'white' ? WHITE_ON_BLACK : CLEAR_ON_BLACK).buffer,
  )
  const pixels = new Uint32Array(grey.length)
  for (let index = 0; index < grey.length; index++) pixels[index] = (grey[index] as number) >= 128 ? edited : kept
  if (!pixels.includes(edited)) {
    throw new InputError(`The mask ${mask.name} has no white. Paint the area to edit white and the rest black.`)
  }
  const sharp = await loadSharp()
  const drawn = sharp(Buffer.from(pixels.buffer), { raw: { width, height, channels: 4 } })
  const data = await (marks === 'white' ? drawn.removeAlpha() : drawn).png({ compressionLevel: 2 }).toBuffer()
  return { mime: 'image/png', data }
}
