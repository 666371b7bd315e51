import type { Sharp } from 'sharp'
import { withPixelMemory } from '../budget.ts'
import { backdropFor } from './backdrop.ts'
import { drawAhead, type Image, withPixels } from './open.ts'
import { areaOf, crop, type Region, type Size, scaleRegion, wholeOf } from './region.ts'
import { loadSharp } from './sharp.ts'

/** Opaque 8-bit RGB, row by row. */
export interface Pixels extends Size {
  data: Uint8Array
}

/** A region at full size, with any transparency flattened on a colour that keeps its artwork visible. */
export async function readPixels(
  image: Image,
  region: Region,
  signal: AbortSignal = new AbortController().signal,
): Promise<Pixels> {
  await drawAhead(image, signal)
  return withPixelMemory(image.account, [image], { signal }, async () =>
    readScaled(await viewOf(image, region, signal), region),
  )
}

/** A region of an image, ready to be decoded to opaque raw pixels after any further `steps`. */
export type View = (steps: (opaque: Sharp) => Sharp) => Promise<Buffer>

/** A vector image is drawn at `density` times its own size. */
export async function viewOf(image: Image, region: Region, signal?: AbortSignal, density = 1): Promise<View> {
  const [part, whole] = [scaleRegion(region, density), scaleRegion(wholeOf(image), density)]
  const withPart = <T>(use: (pixels: Sharp) => Promise<T>) =>
    withPixels(image, (upright) => use(crop(upright, part, whole)), signal, density)
  const background = image.hasAlpha ? await withPart((pixels) => backdropFor(pixels, part, image.paper)) : 'white'
  return (steps) => withPart((pixels) => steps(pixels.flatten({ background })).raw().toBuffer())
}

/** A view of pixels that are already decoded. */
export async function viewOfPixels({ data, width, height }: Pixels): Promise<View> {
  const sharp = await loadSharp()
  return (steps) =>
    steps(sharp(data, { raw: { width, height, channels: 3 } }))
      .raw()
      .toBuffer()
}

export async function readScaled(view: View, { width, height }: Size): Promise<Pixels> {
  // Lanczos rings, which tints small patches and takes a sixth more bytes.
  const data = await view((opaque) =>
    opaque.resize(width, height, { fit: 'fill', kernel: 'cubic' }).toColourspace('srgb'),
  )
  return { data, width, height }
}

/** A copy of one box, padded with white at the right and bottom to `size`. */
export function cropPixels({ data, width }: Pixels, box: Region, size: Size = box): Pixels {
  const copy = Buffer.alloc(areaOf(size) * 3, 255)
  for (let row = 0; row < box.height; row++) {
    const start = ((box.y + row) * width + box.x) * 3
    copy.set(data.subarray(start, start + box.width * 3), row * size.width * 3)
  }
  return { data: copy, width: size.width, height: size.height }
}
