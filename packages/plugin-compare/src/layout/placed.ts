import { enclosing, type Region } from '@dsh-image/core-image'
import { type Axis, acrossOf, endOf, gapBetween, minBy, type Point, X } from '../boxes.ts'
import { type Pair, SIDES, type Side } from '../pair.ts'

/** Something that both images have, with its box in each. It is an element of a page, or a block found in the pixels. */
export interface Placed extends Pair<Region> {
  children: Placed[]
  /** What it holds in one image only. */
  strays: Pair<Region[]>
  /** The children that changed places, once `withRelocated` has taken them out of `children`. */
  relocated?: Placed[]
  selector?: string
  /** Its box is that of some ink, which no CSS sets. */
  isInk?: boolean
  /** It is one line of text, in another size. */
  isRescaled?: boolean
  /** The sizes that need no explaining, as when they follow from its text. */
  fluid?: { width?: boolean; height?: boolean }
  /** Extra tolerance in pixels: another finding may have changed the space on each side of it by this much. */
  play?: Point
  /** How much its padding grew at the top, right, bottom and left. If unset, it is inferred from the children. */
  padding?: number[]
  /** How much its border grew all round, which moves the children as padding does. */
  border?: number
}

/** How far the first edge of something moved along an axis. */
export const startShift = ({ before, after }: Pair<Region>, { place }: Axis) => after[place] - before[place]
export const endShift = ({ before, after }: Pair<Region>, axis: Axis) => endOf(after, axis) - endOf(before, axis)
export const middleShift = (one: Pair<Region>, axis: Axis) => (startShift(one, axis) + endShift(one, axis)) / 2
export const growthOf = ({ before, after }: Pair<Region>, { size }: Axis) => after[size] - before[size]
export const playOf = (one: Placed | undefined, { place }: Axis) => one?.play?.[place] ?? 0

// Pixels. A rule is the edge of a box that does not show, so it lies beside things this far above or below it.
const RULE = { height: 2, reach: 64 }

/** Whether two things follow each other along an axis, in one row or one column. */
export function areInLine(a: Placed, b: Placed, axis: Axis): boolean {
  const hasRule = axis === X && Math.min(a.before.height, b.before.height) <= RULE.height
  const reach = hasRule && gapBetween(a.before, b.before, X) > 0 ? RULE.reach : 0
  return gapBetween(a.before, b.before, acrossOf(axis)) < reach && gapBetween(a.after, b.after, acrossOf(axis)) < reach
}

// Pixels. Neighbours may share a border.
const OVERLAP = 4

export function liesBefore(a: Region, b: Region, axis: Axis): boolean {
  return endOf(a, axis) <= b[axis.place] + Math.min(OVERLAP, a[axis.size] / 2)
}

/** Whether `a` lies before `b` in both images. */
export function precedes(a: Placed, b: Placed, axis: Axis): boolean {
  return SIDES.every((side) => liesBefore(a[side], b[side], axis))
}

/** The one of `others` that reaches furthest along an axis. */
export function lastOf(others: Placed[], axis: Axis, side: Side = 'after'): Placed | undefined {
  return minBy(others, (other) => -endOf(other[side], axis))
}

export function firstOf(others: Placed[], axis: Axis): Placed | undefined {
  return minBy(others, (other) => other.after[axis.place])
}

/** How many things there are, with all that they hold. */
export function countWithDescendants(things: Placed[]): number {
  return things.reduce((sum, { children }) => sum + 1 + countWithDescendants(children), 0)
}

export function boxesAround(members: Placed[]): Pair<Region> {
  return { before: enclosing(members.map(({ before }) => before)), after: enclosing(members.map(({ after }) => after)) }
}
