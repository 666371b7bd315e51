import type { Sharp } from 'sharp'
import { backdropFor } from './backdrop.ts'
import { drawAhead, type Image, withPixels } from './decode/open.ts'
import type { Raster } from './raster.ts'
import { extractRegion, type Region, type Size, scaleRegion, wholeOf } from './region.ts'
import { loadSharp } from './sharp.ts'
import { withPixelMemory } from './work/budget.ts'
import { NEVER_ABORTED } from './work/cancel.ts'

/** Opaque 8-bit RGB, row by row. */
export interface Pixels extends Size {
  data: Uint8Array
}

/** A region, with any transparency flattened on a colour that keeps its artwork visible. */
export function readPixels(image: Image, region: Region, signal = NEVER_ABORTED, size: Size = region): Promise<Pixels> {
  return withRoomFor(image, signal, async () => readScaled(await viewOf(image, region, signal), size))
}

/** A region at full size, with its transparency. The caller holds the room for it, and may transfer its buffer. */
export async function readRaster(image: Image, region: Region, signal: AbortSignal): Promise<Raster> {
  const decode = (upright: Sharp) =>
    extractRegion(upright, region, image).toColourspace('srgb').ensureAlpha().raw().toUint8Array()
  const { data } = await withPixels(image, decode, signal)
  return { width: region.width, height: region.height, data: new Uint32Array(data.buffer) }
}

/** A region of an image, ready to be decoded to opaque raw pixels after any further `steps`. */
export type View = (steps: (opaque: Sharp) => Sharp) => Promise<Buffer>

/** A vector image is drawn at `density` times its own size. */
export async function viewOf(image: Image, region: Region, signal?: AbortSignal, density = 1): Promise<View> {
  const [part, whole] = [scaleRegion(region, density), scaleRegion(wholeOf(image), density)]
  const withPart = <T>(use: (pixels: Sharp) => Promise<T>) =>
    withPixels(image, (upright) => use(extractRegion(upright, part, whole)), signal, density)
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

/** Runs work that decodes an image, once the memory budget has room for it. */
export async function withRoomFor<T>(image: Image, signal: AbortSignal, work: () => Promise<T>): Promise<T> {
  await drawAhead(image, signal)
  return withPixelMemory(image.account, [image], { signal }, work)
}

/** A WebP of an image, or of a region of it, that fits in a square of `side`. */
export function thumbnailOf(image: Image, side: number, signal: AbortSignal, region = wholeOf(image)): Promise<Buffer> {
  const fitted = (upright: Sharp) =>
    extractRegion(upright, region, image).resize(side, side, { fit: 'inside', withoutEnlargement: true })
  return withRoomFor(image, signal, () =>
    withPixels(image, (all) => fitted(all).webp({ effort: 1 }).toBuffer(), signal),
  )
}
