import { areaOf, type Region } from '@dsh-image/core-image'
import type { Pair } from './pair.ts'

export interface Point {
  x: number
  y: number
}

export const X = { place: 'x', size: 'width' } as const
export const Y = { place: 'y', size: 'height' } as const
export type Axis = typeof X | typeof Y

export const acrossOf = (axis: Axis): Axis => (axis === X ? Y : X)
export const endOf = (box: Region, { place, size }: Axis) => box[place] + box[size]

/** The space between two boxes along an axis. It is negative where they overlap. */
export function gapBetween(a: Region, b: Region, axis: Axis): number {
  return Math.max(a[axis.place], b[axis.place]) - Math.min(endOf(a, axis), endOf(b, axis))
}

export function holds(outer: Region, inner: Region): boolean {
  return [X, Y].every((axis) => outer[axis.place] <= inner[axis.place] && endOf(inner, axis) <= endOf(outer, axis))
}

/** The sum of the distances between the four edges of two boxes. */
export function edgeDistance(a: Region, b: Region): number {
  const along = (axis: Axis) => Math.abs(a[axis.place] - b[axis.place]) + Math.abs(endOf(a, axis) - endOf(b, axis))
  return along(X) + along(Y)
}

// Pixels by which rounding changes the sides of a box.
export const SIZE_SLACK = 2

export function isOneSize(a: Region, b: Region): boolean {
  return Math.abs(a.width - b.width) + Math.abs(a.height - b.height) <= SIZE_SLACK
}

export function shiftOf({ before, after }: Pair<Region>): Point {
  return { x: after.x - before.x, y: after.y - before.y }
}

export function moved(box: Region, by: Point): Region {
  return { ...box, x: box.x + by.x, y: box.y + by.y }
}

export const movedBack = (box: Region, { x, y }: Point) => moved(box, { x: -x, y: -y })

/** The area of the larger box. */
export function extentOf({ before, after }: Pair<Region>): number {
  return Math.max(areaOf(before), areaOf(after))
}

/** The item with the lowest `cost`. */
export function minBy<T>(items: Iterable<T>, cost: (item: T) => number): T | undefined {
  let best: T | undefined
  let lowest = Infinity
  for (const item of items) {
    const value = cost(item)
    if (value < lowest) [best, lowest] = [item, value]
  }
  return best
}

/** Groups the items that are near each other, directly or through other items. */
export function clustersOf<T>(items: T[], isNear: (earlier: T, later: T) => boolean): T[][] {
  let clusters: T[][] = []
  for (const item of items) {
    const { near = [], far = [] } = Object.groupBy(clusters, (cluster) =>
      cluster.some((other) => isNear(other, item)) ? 'near' : 'far',
    )
    clusters = [...far, [...near.flat(), item]]
  }
  return clusters
}

/** Whole pixels spread over a box. Golden-ratio sampling avoids aliasing with a repeating pattern. */
export function samplesOf({ x, y, width, height }: Region, count: number): Point[] {
  return Array.from({ length: count }, (_, index) => ({
    x: Math.floor(x + ((index * 0.618034) % 1) * width),
    y: Math.floor(y + (index / count) * height),
  }))
}
