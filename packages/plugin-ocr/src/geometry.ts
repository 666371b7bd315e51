import type { Region } from '@dsh-image/core-image'

export type Vector = [x: number, y: number]

export interface Bounds {
  left: number
  right: number
  top: number
  bottom: number
}

/** Bounds along axes that are turned clockwise by `angle` radians, so that its text runs from left to right. */
export interface TurnedBox extends Bounds {
  angle: number
}

export const widthOf = ({ left, right }: Bounds) => right - left
export const heightOf = ({ top, bottom }: Bounds) => bottom - top
export const centreOf = ({ left, right }: Bounds) => (left + right) / 2
export const middleOf = ({ top, bottom }: Bounds) => (top + bottom) / 2

/** It is neither level nor turned by right angles, so it is in a photo. */
export const isTilted = ({ angle }: TurnedBox) => Math.abs(Math.sin(2 * angle)) > 1e-6

export function rotatePoint([x, y]: Vector, angle: number): Vector {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)]
  return [x * cos - y * sin, x * sin + y * cos]
}

export function boundsOf(points: Vector[]): Bounds {
  const bounds = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity }
  for (const [x, y] of points) {
    bounds.left = Math.min(bounds.left, x)
    bounds.right = Math.max(bounds.right, x)
    bounds.top = Math.min(bounds.top, y)
    bounds.bottom = Math.max(bounds.bottom, y)
  }
  return bounds
}

export function unionOf(all: Bounds[]): Bounds {
  return boundsOf(
    all.flatMap(({ left, right, top, bottom }): Vector[] => [
      [left, top],
      [right, bottom],
    ]),
  )
}

/** The box along other axes that holds this one. */
export function turnedTo({ left, right, top, bottom, angle: own }: TurnedBox, angle: number): TurnedBox {
  const corners = [left, right].flatMap((x) => [top, bottom].map((y) => rotatePoint([x, y], own - angle)))
  return { ...boundsOf(corners), angle }
}

export const upsideDown = <T extends TurnedBox>(box: T): T => ({ ...box, ...turnedTo(box, box.angle + Math.PI) })

/** In whole pixels of the image. */
export function regionOf(box: TurnedBox): Region {
  const { left, right, top, bottom } = turnedTo(box, 0)
  const [x, y] = [Math.round(left), Math.round(top)]
  return { x, y, width: Math.max(1, Math.round(right) - x), height: Math.max(1, Math.round(bottom) - y) }
}

/** 0 for no values. */
export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / (values.length || 1)
}

export const overlapAcross = (a: Bounds, b: Bounds) => a.left < b.right && a.right > b.left

/** Negative when they overlap. */
export const gapAcross = (a: Bounds, b: Bounds) => Math.max(a.left - b.right, b.left - a.right)

/** The share of the items that pass the test. 0 for no items. */
export const shareOf = <T>(items: T[], test: (item: T) => boolean) => mean(items.map((item) => Number(test(item))))
