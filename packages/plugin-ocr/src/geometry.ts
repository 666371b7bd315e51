import type { Region } from '@dsh-image/core-image'

export type Point = [x: number, y: number]

export interface Bounds {
  left: number
  right: number
  top: number
  bottom: number
}

/** Bounds along axes that are turned clockwise by `angle` radians, so that its text runs from left to right. */
export interface Box extends Bounds {
  angle: number
}

export const widthOf = ({ left, right }: Bounds) => right - left
export const heightOf = ({ top, bottom }: Bounds) => bottom - top
export const middleOf = ({ top, bottom }: Bounds) => (top + bottom) / 2

export function rotate([x, y]: Point, angle: number): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)]
  return [x * cos - y * sin, x * sin + y * cos]
}

export function boundsOf(points: Point[]): Bounds {
  const bounds = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity }
  for (const [x, y] of points) {
    bounds.left = Math.min(bounds.left, x)
    bounds.right = Math.max(bounds.right, x)
    bounds.top = Math.min(bounds.top, y)
    bounds.bottom = Math.max(bounds.bottom, y)
  }
  return bounds
}

/** The box along other axes that holds this one. */
export function turnedTo({ left, right, top, bottom, angle: own }: Box, angle: number): Box {
  const corners = [left, right].flatMap((x) => [top, bottom].map((y) => rotate([x, y], own - angle)))
  return { ...boundsOf(corners), angle }
}

export const upsideDown = (box: Box) => turnedTo(box, box.angle + Math.PI)

/** In whole pixels of the image. */
export function regionOf(box: Box): Region {
  const { left, right, top, bottom } = turnedTo(box, 0)
  const [x, y] = [Math.round(left), Math.round(top)]
  return { x, y, width: Math.max(1, Math.round(right) - x), height: Math.max(1, Math.round(bottom) - y) }
}

/** 0 for no values. */
export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / (values.length || 1)
}
