import { areaOf, clipRegion, formatSize, InputError, MAX_IMAGE_PIXELS, type Size } from '@dsh-image/core-image'
import { type EditStep, inStep, type Resize } from './parse.ts'

export interface Plan {
  largest: Size
  /** Unknown after a trim. */
  result?: Size
}

/** Follows the size through the steps, so that a bad one is refused before any pixel is decoded. */
export async function planSizes(source: Size, steps: EditStep[]): Promise<Plan> {
  let size = source
  let largest = source
  let known = true
  for (const [index, step] of steps.entries()) {
    if (step.op === 'trim') known = false
    if (step.op === 'resize' && step.size.width && step.size.height) known = true
    // After a trim this is an estimate for the memory budget, and the step is checked when it runs.
    size = await inStep(index, step, () => sizeAfter(step, size)).catch((error) =>
      known ? Promise.reject(error) : size,
    )
    if (areaOf(size) > areaOf(largest)) largest = size
  }
  return { largest, result: known ? size : undefined }
}

/** Throws if the step cannot be done on an image of that size. */
export function sizeAfter(step: EditStep, size: Size): Size {
  if (step.op === 'resize') return withinLimit(resizedSize(step, size))
  if (step.op === 'rotate') return withinLimit(rotatedSize(step.degrees, size))
  if (step.op === 'overlay') withinLimit(step.region)
  const region = 'region' in step ? clipRegion(step.region, size) : size
  return step.op === 'crop' ? region : size
}

export function resizedSize({ size: { width, height } }: Pick<Resize, 'size'>, from: Size): Size {
  const scale = width ? width / from.width : (height ?? from.height) / from.height
  const scaled = (side: number) => Math.max(1, Math.round(side * scale))
  return { width: width ?? scaled(from.width), height: height ?? scaled(from.height) }
}

/** The largest size of the same shape that fits in `bounds`. */
export function fitInside(from: Size, bounds: Size): Size {
  const isWider = from.width / from.height > bounds.width / bounds.height
  const size = isWider ? { width: Math.ceil(bounds.width) } : { height: Math.ceil(bounds.height) }
  return resizedSize({ size }, from)
}

function rotatedSize(degrees: number, { width, height }: Size): Size {
  const angle = (degrees * Math.PI) / 180
  const [sin, cos] = [Math.abs(Math.sin(angle)), Math.abs(Math.cos(angle))]
  return { width: Math.round(width * cos + height * sin), height: Math.round(width * sin + height * cos) }
}

function withinLimit(size: Size): Size {
  if (areaOf(size) <= MAX_IMAGE_PIXELS) return size
  throw new InputError(`${formatSize(size)} is over the limit of ${MAX_IMAGE_PIXELS / 1e6} megapixels.`)
}
