import type { Sharp } from 'sharp'
import { InputError } from './errors.ts'

const { min, max, floor, ceil } = Math

export interface Size {
  width: number
  height: number
}

/** A box in pixels of the upright original. */
export interface Region extends Size {
  x: number
  y: number
}

export function wholeOf({ width, height }: Size): Region {
  return { x: 0, y: 0, width, height }
}

function between(left: number, top: number, right: number, bottom: number): Region {
  return { x: left, y: top, width: right - left, height: bottom - top }
}

const rightOf = ({ x, width }: Region) => x + width
const bottomOf = ({ y, height }: Region) => y + height

export function intersect(a: Region, b: Region): Region | undefined {
  const shared = between(max(a.x, b.x), max(a.y, b.y), min(rightOf(a), rightOf(b)), min(bottomOf(a), bottomOf(b)))
  return shared.width > 0 && shared.height > 0 ? shared : undefined
}

/** The smallest box that holds all of `boxes`, of which there must be at least one. */
export function enclosing(boxes: Region[]): Region {
  return boxes.reduce((a, b) =>
    between(min(a.x, b.x), min(a.y, b.y), max(rightOf(a), rightOf(b)), max(bottomOf(a), bottomOf(b))),
  )
}

export function grown({ x, y, width, height }: Region, by: number): Region {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by }
}

export function scaleRegion({ x, y, width, height }: Region, by: number): Region {
  return { x: x * by, y: y * by, width: width * by, height: height * by }
}

export function areaOf({ width, height }: Size): number {
  return width * height
}

/** The whole pixels of an image that `region` touches; all of them when there is no region. */
export function clipRegion(region: Region | undefined, image: Size): Region {
  if (!region) return wholeOf(image)
  if (!(region.width > 0 && region.height > 0)) throw new InputError('region needs a width and a height above 0.')
  if (isInFractions(region))
    throw new InputError(`region is in pixels, not in fractions of the image. This image is ${formatSize(image)}.`)
  const snapped = between(floor(region.x), floor(region.y), ceil(rightOf(region)), ceil(bottomOf(region)))
  const clipped = intersect(snapped, wholeOf(image))
  if (clipped) return clipped
  throw new InputError(`region ${formatRegion(region)} lies outside the ${formatSize(image)} image.`)
}

/** Some models give boxes from 0 to 1. Taken as pixels, such a box would be the top left pixel. */
function isInFractions({ x, y, width, height }: Region): boolean {
  return [x, y, width, height].every((value) => value >= 0 && value <= 1) && width * height < 1
}

/** Crops only when it must: any crop stops sharp from scaling JPEG, WebP and SVG while it decodes them. */
export function extractRegion(pixels: Sharp, { x, y, width, height }: Region, whole: Size): Sharp {
  return width === whole.width && height === whole.height ? pixels : pixels.extract({ left: x, top: y, width, height })
}

/** In the form that the `region` argument takes, so that a model can pass it back. */
export function formatRegion({ x, y, width, height }: Region): string {
  return JSON.stringify({ x, y, width, height })
}

export function formatSize({ width, height }: Size): string {
  return `${width}x${height}`
}
