import { areaOf, loadSharp, paste, type Region, type Size, type Upload, wholeOf } from '@dsh-image/core-image'
import type { ModelFamily } from '../providers/model-family.ts'
import type { EditArea } from './area.ts'

// An edited pixel, then a kept one, as RGBA.
const WHITE_ON_BLACK = [255, 255, 255, 255, 0, 0, 0, 255]
const CLEAR_ON_BLACK = [0, 0, 0, 0, 0, 0, 0, 255]

/** The area as the model's own kind of mask, at the size of the upload that shows `window`. */
export async function drawMask(
  { box, weights }: EditArea,
  window: Region,
  { width, height }: Size,
  marks: ModelFamily['mask'],
): Promise<Upload> {
  const sharp = await loadSharp()
  const plane = { width: window.width, height: window.height, data: new Uint8Array(areaOf(window)) as Uint8Array }
  paste(plane, { ...box, data: weights }, wholeOf(box), { x: box.x - window.x, y: box.y - window.y })
  const grey = await sharp(plane.data, { raw: { width: plane.width, height: plane.height, channels: 1 } })
    .resize({ width, height, fit: 'fill', kernel: 'linear' })
    .toColourspace('b-w')
    .raw()
    .toBuffer()
  // Each pixel is written as one 32-bit word. The two words are built from bytes, so byte order does not matter.
  const [edited = 0, kept = 0] = new Uint32Array(
    Uint8Array.from(marks === 'white' ? WHITE_ON_BLACK : CLEAR_ON_BLACK).buffer,
  )
  const pixels = new Uint32Array(grey.length)
  for (let index = 0; index < grey.length; index++) pixels[index] = grey[index] ? edited : kept
  const drawn = sharp(Buffer.from(pixels.buffer), { raw: { width, height, channels: 4 } })
  const data = await (marks === 'white' ? drawn.removeAlpha() : drawn).png({ compressionLevel: 2 }).toBuffer()
  return { mime: 'image/png', data }
}
