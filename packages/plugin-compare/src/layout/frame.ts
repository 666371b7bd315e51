import { type Axis, endOf, X, Y } from '../boxes.ts'
import { mapPair, SIDES, type Side } from '../pair.ts'
import {
  endShift,
  firstOf,
  growthOf,
  lastOf,
  middleShift,
  type Placed,
  playOf,
  precedes,
  startShift,
} from './placed.ts'

// Pixels. A button or a menu that is as wide as its content has no more space beside it.
const MAX_PADDING = 48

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

export function frameOf(parent: Placed, slack: number): Frame {
  const frame = { parent, padding: parent.padding ?? [0, 0, 0, 0], slack }
  return parent.padding || parent.children.length === 0 ? frame : { ...frame, padding: paddingIn(frame) }
}

/** Content that went as far from the top edge as from the left one, or as from the bottom one, shows a new padding. */
function paddingIn(frame: Frame): number[] {
  const { parent } = frame
  const { children } = parent
  const [left, top, bottom] = [firstOf(children, X), firstOf(children, Y), lastOf(children, Y)] as Placed[]
  const steadiest = children.find((child) => playOf(child, X) < 1 && child.after.x - left.after.x <= 2) ?? left
  const across = startShift(steadiest, X) - startShift(parent, X)
  const down = startShift(top, Y) - startShift(parent, Y)
  const up = endShift(parent, Y) - endShift(bottom, Y)
  const [topPlay, bottomPlay] = [playOf(top, Y), playOf(bottom, Y)]
  const isTopSure = topPlay <= 1
  if (isTopSure && isNone(frame, down, topPlay)) return frame.padding
  // The top and the bottom together are surest, since text sits higher in one drawing than in another.
  const even = isTopSure ? (bottomPlay <= 1 ? (down + up) / 2 : down) : up
  const isEven = isNone(frame, down - up, topPlay + bottomPlay)

  // A centred label that got shorter is further from both sides too.
  const isLabel = children.length === 1 && left.isInk && isNone(frame, middleShift(left, X) - middleShift(parent, X))
  const isAllRound =
    !(isLabel && isNone(frame, growthOf(parent, X))) &&
    (children.length > 1 || isEven || isNone(frame, endShift(parent, X) - endShift(left, X) - across))
  if (
    !isNone(frame, across, playOf(steadiest, X)) &&
    isAllRound &&
    isNone(frame, down - across, topPlay + playOf(steadiest, X))
  )
    return Array(4).fill(isEven && isNone(frame, even - across) ? even : across)
  // One row in a taller box may as well be centred in a new height.
  const isBlock =
    isEven && precedes(top, bottom, Y) && !parent.fluid?.height && !isNone(frame, even, Math.min(topPlay, bottomPlay))
  return isBlock && scaledChildren(frame, Y).length === 0 ? [even, 0, even, 0] : frame.padding
}

/** Whether the far edge of the parent kept its distance from the last thing in it. */
export function endsWithContent(frame: Frame, axis: Axis): boolean {
  const { children, strays } = frame.parent
  const [old, now] = [lastOf(children, axis, 'before'), lastOf(children, axis)]
  const endsWithStray = (side: Side, last?: Placed) =>
    strays[side].some((box) => !last || endOf(box, axis) > endOf(last[side], axis))
  if (endsWithStray('before', old) || endsWithStray('after', now)) return axis === Y || hugsContent(frame)
  if (!old || !now) return false
  return isNone(frame, endOf(now.after, axis) - endOf(old.before, axis) - innerEnd(frame, axis), playOf(now, axis))
}

/** Whether its right edge stayed close to all that it holds, and went the same way. A sidebar has room to spare. */
function hugsContent({ parent }: Frame): boolean {
  const reach = mapPair(parent, ({ x }, side) => {
    const boxes = [...parent.children.map((child) => child[side]), ...parent.strays[side]]
    return Math.max(x, ...boxes.map((box) => endOf(box, X))) - x
  })
  const isClose = SIDES.every((side) => parent[side].width - reach[side] <= MAX_PADDING)
  return isClose && (reach.after - reach.before) * growthOf(parent, X) > 0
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
