import { type Axis, endOf, X, Y } from '../boxes.ts'
import type { Side } from '../pixels/raster.ts'
import { endShift, firstOf, growthOf, lastOf, type Placed, playOf, startShift } from './placed.ts'

/** A parent, as the room in which its children are laid out. */
export interface Frame {
  parent: Placed
  /** How much its padding grew at the top, right, bottom and left. */
  padding: number[]
  /** Pixels that are taken for rounding. */
  slack: number
  isRoot?: boolean
}

export const isNone = ({ slack }: Frame, pixels: number, play = 0) => Math.abs(pixels) <= slack + play

/** How far the edges of the room moved. */
export const innerStart = ({ parent, padding }: Frame, axis: Axis) =>
  startShift(parent, axis) + padding[axis === X ? 3 : 0]
export const innerEnd = ({ parent, padding }: Frame, axis: Axis) => endShift(parent, axis) - padding[axis === X ? 1 : 2]
export const innerGrowth = (frame: Frame, axis: Axis) => innerEnd(frame, axis) - innerStart(frame, axis)

/** Where the padding is not known, content that went as far from the left edge as from the top one shows a new one. */
export function frameOf(parent: Placed, slack: number): Frame {
  const frame = { parent, padding: parent.padding ?? [0, 0, 0, 0], slack }
  const [left, top] = [firstOf(parent.children, X), firstOf(parent.children, Y)]
  if (parent.padding || !left || !top) return frame
  const insetOf = (child: Placed, axis: Axis) => startShift(child, axis) - startShift(parent, axis)
  const steadiest = parent.children.find((child) => playOf(child, X) < 1 && child.after.x - left.after.x <= 2) ?? left
  const [across, down] = [insetOf(steadiest, X), insetOf(top, Y)]
  const isTopSure = playOf(top, Y) <= 1
  if (isNone(frame, across, playOf(steadiest, X)) || (isTopSure && isNone(frame, down))) return frame
  // The top and the bottom together are surest, since text sits higher in one drawing than in another.
  const last = lastOf(parent.children, Y) ?? top
  const even = (down + endShift(parent, Y) - endShift(last, Y)) / 2
  const growth = isTopSure && isNone(frame, even - across) ? even : across
  const padded = { ...frame, padding: [growth, growth, growth, growth] }
  const isTopAlike = isNone(frame, down - across, playOf(top, Y) + playOf(steadiest, X))
  const isAllRound = parent.children.length > 1 || endsWithContent(padded, Y)
  return isTopAlike && isAllRound ? padded : frame
}

/** Whether the far edge of the parent kept its distance from the last thing in it. */
export function endsWithContent(frame: Frame, axis: Axis): boolean {
  const { children, strays } = frame.parent
  const [old, now] = [lastOf(children, axis, 'before'), lastOf(children, axis)]
  const endsWithStray = (side: Side, last?: Placed) =>
    strays[side].some((box) => !last || endOf(box, axis) > endOf(last[side], axis))
  if (endsWithStray('before', old) || endsWithStray('after', now)) return true
  if (!old || !now) return false
  return isNone(frame, endOf(now.after, axis) - endOf(old.before, axis) - innerEnd(frame, axis), playOf(now, axis))
}

/** The children of several sizes that grew in proportion with their parent, as the bars of a chart do. */
export function scaledChildren(frame: Frame, axis: Axis): Placed[] {
  const growth = innerGrowth(frame, axis)
  const boxes = frame.parent.children.filter((child) => !child.fluid?.[axis.size] && growthOf(child, axis) * growth > 0)
  const largest = Math.max(...boxes.map(({ before }) => before[axis.size]))
  const most = Math.max(...boxes.map((child) => Math.abs(growthOf(child, axis))))
  const isInProportion = (child: Placed) =>
    isNone(frame, Math.abs(growthOf(child, axis)) - (most * child.before[axis.size]) / largest, 0.5)
  const sizes = new Set(boxes.map(({ before }) => Math.round(before[axis.size] / 4)))
  return sizes.size > 2 && boxes.every(isInProportion) ? boxes : []
}
