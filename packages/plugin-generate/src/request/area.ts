// Edits of one area: what may change, and how much around it the model is shown.

import {
  areaOf,
  clipRegion,
  extractRegion,
  formatSize,
  grown,
  type Image,
  InputError,
  intersect,
  openImage,
  type Region,
  type Size,
  wholeOf,
  withPixels,
  withRoomFor,
} from '@dsh-image/core-image'
import type { Sharp } from 'sharp'
import { listed, type ModelFamily } from '../providers/model-family.ts'
import { checkMaskColours, checkMaskShape } from './check-mask.ts'
import { nearestSize, ratioOf } from './sizes.ts'

/** The part of an image that may change. */
export interface EditArea {
  original: Image
  box: Region
  /** For each pixel of `box`, how much of the answer is taken, from 0 to 255. */
  weights: Uint8Array
}

/** What the model is shown of the original. */
export interface EditWindow {
  /** It reaches past the original's edges where no shape that the model takes fits inside them. */
  window: Region
  /** The size to ask for, which has the window's shape. */
  size?: Size
}

// Grey levels of a mask. Between them the edit fades in, and the noise of a JPEG stays outside them.
const MASK_RAMP = { from: 127, to: 224 }
// A region fades in over this share of its short side, and at most this many pixels, which hides a small shift of tone.
const FEATHER = { share: 1 / 16, maxPixels: 16 }
// Surroundings on each side, as a share of the area's long side. A small area gets a window of at least `minSide` px.
const CONTEXT = { share: 0.25, minSide: 512 }
// In pixels. Models draw badly below `min`, and Seedream 5.0 pro costs double a little above `max`.
const ASKED_AREA = { min: 1024 ** 2, max: 1536 ** 2 }
// In pixels. OpenAI takes only sides that are multiples of this.
const SIDE_STEP = 16
// A model that is not known by name most likely takes these.
const COMMON_SIZES = listed('1024x1024 1536x1024 1024x1536')

/** With both a region and a mask, only what lies in both may change. */
export async function editAreaOf(
  original: Image,
  region: Region | undefined,
  mask: Image | undefined,
  signal: AbortSignal,
): Promise<EditArea> {
  const within = clipRegion(region, original)
  if (!mask) return { original, box: within, weights: feathered(within, original) }
  checkMaskShape(mask, original)
  const { width, height } = original
  const readGrey = (upright: Sharp) =>
    extractRegion(upright.resize({ width, height, fit: 'fill' }), within, original)
      .flatten({ background: 'black' })
      .toColourspace('b-w')
      .raw()
      .toBuffer()
  const [grey] = await withRoomFor(areaOf(mask) > areaOf(original) ? mask : original, signal, () =>
    Promise.all([withPixels(mask, readGrey, signal), checkMaskColours(mask, signal)]),
  )
  const white = whiteBox(grey, within)
  if (!white) {
    const where = region ? ' inside region' : ''
    throw new InputError(`The mask ${mask.name} has no white${where}. Paint the area to edit white and the rest black.`)
  }
  const { from, to } = MASK_RAMP
  const weightOf = Uint8ClampedArray.from({ length: 256 }, (_, level) => (255 * (level - from)) / (to - from))
  const weights = new Uint8Array(areaOf(white))
  for (let y = 0, index = 0; y < white.height; y++) {
    const start = (white.y + y) * within.width + white.x
    for (let x = 0; x < white.width; x++) weights[index++] = weightOf[grey[start + x] as number] as number
  }
  return { original, box: { ...white, x: within.x + white.x, y: within.y + white.y }, weights }
}

function whiteBox(grey: Uint8Array, { width, height }: Size): Region | undefined {
  let [left, top, right, bottom] = [width, height, -1, -1]
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if ((grey[index++] as number) <= MASK_RAMP.from) continue
      if (x < left) left = x
      if (x > right) right = x
      if (y < top) top = y
      bottom = y
    }
  }
  return right < 0 ? undefined : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 }
}

/** The fade lies inside the box, so nothing outside changes. The image's own edges need none. */
function feathered(box: Region, image: Size): Uint8Array {
  const steps = 1 + Math.min(FEATHER.maxPixels, Math.floor(Math.min(box.width, box.height) * FEATHER.share))
  const ramp = (start: number, length: number, whole: number) =>
    Uint8Array.from({ length }, (_, at) => {
      const depth = Math.min(start > 0 ? at + 1 : steps, start + length < whole ? length - at : steps, steps)
      return (255 * depth) / steps
    })
  const across = ramp(box.x, box.width, image.width)
  const weights = new Uint8Array(areaOf(box))
  for (const [y, most] of ramp(box.y, box.height, image.height).entries()) {
    weights.set(most === 255 ? across : across.map((weight) => Math.min(weight, most)), y * box.width)
  }
  return weights
}

/** The area with its surroundings, in a shape that the model takes, so that the answer lines up with the original. */
export function frameAround({ original, box }: EditArea, sizes: ModelFamily['sizes']): EditWindow {
  const long = Math.max(box.width, box.height)
  const margin = Math.ceil(Math.max(long * CONTEXT.share, (CONTEXT.minSide - long) / 2))
  const wanted = intersect(grown(box, margin), wholeOf(original)) as Region
  if (sizes === 'fixed') return { window: wanted }

  const scale = Math.sqrt(Math.min(ASKED_AREA.max, Math.max(ASKED_AREA.min, areaOf(wanted))) / areaOf(wanted))
  const onGrid = (side: number) => SIDE_STEP * Math.ceil((side * scale) / SIDE_STEP)
  const asked = { width: onGrid(wanted.width), height: onGrid(wanted.height), ratioOnly: false }
  const size = nearestSize(asked, Object.keys(sizes).length > 0 ? sizes : COMMON_SIZES)
  const ratio = ratioOf(size)
  const widthAround = ({ width, height }: Size) => Math.max(width, height * ratio)
  const fitting = Math.min(widthAround(wanted), original.width, original.height * ratio)
  const exactWidth = Math.max(fitting, widthAround(box))
  const [width, height] = [Math.round(exactWidth), Math.round(exactWidth / ratio)]
  const x = startOf(width, box.x + box.width / 2, original.width)
  const y = startOf(height, box.y + box.height / 2, original.height)
  return { window: { x, y, width, height }, size }
}

/** Centres a span, and moves it as far inside the image as it goes. */
function startOf(length: number, centre: number, whole: number): number {
  const spare = whole - length
  return spare < 0 ? Math.ceil(spare / 2) : Math.min(spare, Math.max(0, Math.floor(centre - length / 2)))
}

/** The window as an image of its own, no larger than the answer will be. */
export async function cutWindow(original: Image, { window, size }: EditWindow, signal: AbortSignal): Promise<Image> {
  const scale = Math.min(1, Math.sqrt((size ? areaOf(size) : ASKED_AREA.max) / areaOf(window)))
  if (scale === 1 && formatSize(window) === formatSize(original)) return original
  const scaled = (length: number) => Math.round(length * scale)
  const inside = intersect(window, wholeOf(original)) as Region
  const [left, top] = [scaled(inside.x - window.x), scaled(inside.y - window.y)]
  const right = scaled(window.x + window.width - inside.x - inside.width)
  const bottom = scaled(window.y + window.height - inside.y - inside.height)
  const isPhoto = original.format === 'jpeg' || (original.format === 'heic' && !original.hasAlpha)
  const bytes = await withRoomFor(original, signal, () =>
    withPixels(
      original,
      (upright) => {
        const part = extractRegion(upright, inside, original)
          .resize(Math.max(1, scaled(inside.width)), Math.max(1, scaled(inside.height)), { fit: 'fill' })
          .extend({ left, top, right, bottom, extendWith: 'copy' })
        const photo = { quality: 98, chromaSubsampling: '4:4:4', optimiseCoding: false }
        return (isPhoto ? part.jpeg(photo) : part.png({ compressionLevel: 2 })).toBuffer()
      },
      signal,
    ),
  )
  const { name, account, frames, undrawn } = original
  return { ...(await openImage(bytes, name, { account })), frames, undrawn }
}
