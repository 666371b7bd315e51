import type { Sharp } from 'sharp'
import { InputError } from './errors.ts'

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

export function intersect(a: Region, b: Region): Region | undefined {
  const x = Math.max(a.x, b.x)
  const y = Math.max(a.y, b.y)
  const width = Math.min(a.x + a.width, b.x + b.width) - x
  const height = Math.min(a.y + a.height, b.y + b.height) - y
  return width > 0 && height > 0 ? { x, y, width, height } : undefined
}

/** The smallest box that holds all of `boxes`, of which there must be at least one. */
export function enclosing(boxes: Region[]): Region {
  return boxes.reduce((a, b) => {
    const x = Math.min(a.x, b.x)
    const y = Math.min(a.y, b.y)
    return {
      x,
      y,
      width: Math.max(a.x + a.width, b.x + b.width) - x,
      height: Math.max(a.y + a.height, b.y + b.height) - y,
    }
  })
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
  const x = Math.floor(region.x)
  const y = Math.floor(region.y)
  const snapped = {
    x,
    y,
    width: Math.ceil(region.x + region.width) - x,
    height: Math.ceil(region.y + region.height) - y,
  }
  const clipped = intersect(snapped, wholeOf(image))
  if (clipped) return clipped
  throw new InputError(`region ${formatRegion(region)} lies outside the ${formatSize(image)} image.`)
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
