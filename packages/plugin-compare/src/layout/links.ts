import { type Axis, endOf, gapBetween, minBy, X, Y } from '../boxes.ts'
import { type Pair, SIDES, type Side } from '../pair.ts'
import { type Frame, innerEnd, innerGrowth, innerStart, isNone, scaledChildren } from './frame.ts'
import {
  areInLine,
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

/** A child whose distance from what comes before it, or else from the parent's edge, changed `by` some pixels. */
export interface Link {
  child: Placed
  previous?: Placed
  by: number
}

// Pixels. Things that are further apart are spread over their row, as the columns of a table are.
export const SPREAD = 40
// Pixels. Glyphs stand this far inside their boxes.
const BEARING = 4
// Pixels between the ink of body text and the edge of its line.
const MAX_LEADING = 6
// Among more children than this, only those that moved or grew are searched for their neighbours.
const MAX_SEARCHED = 200

/** In their order along the axis. */
export function brokenLinks(frame: Frame, axis: Axis): Link[] {
  const scaled = axis === Y ? scaledChildren(frame, Y) : []
  const movers = frame.parent.children.filter((child) => !hasStayed(frame, child, axis) || growthOf(child, axis) !== 0)
  // The middle one of a centred row stays though its gaps change, and so does what was pushed as far as it moved.
  const searched = movers.length > 0 && frame.parent.children.length <= MAX_SEARCHED ? frame.parent.children : movers
  return searched
    .filter((child) => !scaled.includes(child))
    .flatMap((child) => brokenLink(frame, child, axis) ?? [])
    .sort((a, b) => a.child.after[axis.place] - b.child.after[axis.place])
}

const hasStayed = (frame: Frame, child: Placed, axis: Axis) => startShift(child, axis) === innerStart(frame, axis)

export function brokenLink(frame: Frame, child: Placed, axis: Axis): Link | undefined {
  const { children, strays } = frame.parent
  const earlier = children.filter((other) => precedes(other, child, axis))
  const inLine = earlier.filter((other) => areInLine(other, child, axis))
  // A row ends with the lowest thing in it, wherever that lies.
  const links = (axis === Y ? [earlier, inLine] : [inLine]).map((others) => {
    const [old, previous] = [lastOf(others, axis, 'before'), lastOf(others, axis)]
    const anchor = old && previous ? endOf(previous.after, axis) - endOf(old.before, axis) : innerStart(frame, axis)
    // Where a box took over from text as the lowest thing, the space below the text's ink is unknown.
    const leading = axis === Y && old?.isInk !== previous?.isInk ? MAX_LEADING : 0
    const by = startShift(child, axis) - anchor
    // With a fixed line height, larger text takes half of its growth from the space below it. It never takes more.
    const taken = axis === Y && previous?.isRescaled && old === previous ? -growthOf(previous, Y) / 2 : 0
    if (taken !== 0 && by / taken > 1) return { child, previous, by: by - taken, play: playOf(child, Y) + 1 }
    return { child, previous, by, play: playOf(child, axis) + playOf(previous, axis) + leading }
  })
  const hasStray = ({ previous }: Link, side: Side) =>
    strays[side].some(
      (box) =>
        box[axis.place] < child[side][axis.place] &&
        (!previous || endOf(box, axis) > endOf(previous[side], axis)) &&
        (axis === Y || gapBetween(box, child[side], Y) < 0),
    )
  const isKept = links.some((link) => isNone(frame, link.by, link.play) || SIDES.some((side) => hasStray(link, side)))
  return isKept ? undefined : minBy(links, ({ by }) => Math.abs(by))
}

export function gapOf({ child, previous = child }: Link, axis: Axis): Pair<number> {
  const [before, after] = SIDES.map((side) => child[side][axis.place] - endOf(previous[side], axis))
  return { before, after }
}

export const isWide = ({ parent }: Frame, child: Placed) => child.before.width > parent.before.width / 2

/** Whether a wide column ends elsewhere while the one close after it keeps to the parent's far edge. */
export function absorbsGap(frame: Frame, column: Placed, next: Placed): boolean {
  return (
    !column.isInk &&
    isWide(frame, column) &&
    gapBetween(column.before, next.before, X) <= 2 * SPREAD &&
    isNone(frame, endShift(next, X) - innerEnd(frame, X))
  )
}

/** Things in one column are aligned by an edge or by their middles. */
export function sharesEdge({ before: a }: Placed, { before: b }: Placed): boolean {
  const [start, end] = [a.x - b.x, endOf(a, X) - endOf(b, X)]
  return [start, end, (start + end) / 2].some((distance) => Math.abs(distance) <= BEARING)
}

/** Whether it stayed though what lies just above it was pushed or grew. Its own margin must then have made up for that. */
export function hasResisted(frame: Frame, link: Link, links: Link[]): boolean {
  const { child, previous } = link
  return (
    previous !== undefined &&
    isNone(frame, startShift(child, Y) - innerStart(frame, Y)) &&
    !isNone(frame, link.by, playOf(child, Y) + playOf(previous, Y) + 1) &&
    Math.max(playOf(child, Y), playOf(previous, Y)) <= 1 &&
    areInLine(previous, child, Y) &&
    gapOf(link, Y).before <= SPREAD &&
    !links.some((other) => other.child === previous || isBeside(other.child, previous, Y))
  )
}

export const isBeside = (a: Placed, b: Placed, axis: Axis) => !precedes(a, b, axis) && !precedes(b, a, axis)

/** Whether it only kept to an edge or the middle of its parent, or to its share of the room. */
export function isAligned(frame: Frame, link: Link, axis: Axis): boolean {
  const { child, previous } = link
  const { children, strays } = frame.parent
  if (isNone(frame, startShift(child, axis) - innerStart(frame, axis), playOf(child, axis))) return true
  const line = children.filter((other) => other === child || axis === Y || areInLine(other, child, X))
  const [first = child, last = child] = [firstOf(line, axis), lastOf(line, axis)]
  const middle = innerStart(frame, axis) + innerGrowth(frame, axis) / 2
  const offCentre = (startShift(first, axis) + endShift(last, axis)) / 2 - middle
  const leads = isNone(
    frame,
    startShift(child, axis) - startShift(first, axis),
    playOf(child, axis) + playOf(first, axis),
  )
  if (!previous && leads && isNone(frame, offCentre, (playOf(first, axis) + playOf(last, axis)) / 2)) return true
  const hasGrown = (one: Placed) => !isNone(frame, growthOf(one, axis))
  const room = previous && axis === X ? (endShift(previous, X) + innerEnd(frame, X)) / 2 : middle
  if ((!previous || axis === X) && hasGrown(child) && isNone(frame, middleShift(child, axis) - room)) return true
  const rest = line.filter((other) => other === child || precedes(child, other, axis))
  const keepsEnd = isNone(frame, endShift(last, axis) - innerEnd(frame, axis), playOf(last, axis))
  if (axis === Y) {
    const gap = gapOf(link, Y).before
    // The last of a close column keeps to the end of a parent that only grew with it.
    const isInFlow = previous !== undefined && gap <= SPREAD && !isNone(frame, innerGrowth(frame, Y))
    return rest.length === 1 && keepsEnd && ((hasGrown(child) && !isInFlow) || gap > 2 * SPREAD)
  }

  const hasStrays = SIDES.some((side) => strays[side].some((box) => gapBetween(box, child[side], Y) < 0))
  // What fills the rest of its row is not set to the right. It grew because it starts elsewhere.
  if (keepsEnd && (hasStrays || rest.some((one) => hasGrown(one) && !isWide(frame, one)))) return true
  const spaceIn = (side: Side) => child[side].x - (previous ? endOf(previous[side], X) : frame.parent[side].x)
  if (Math.min(...SIDES.map(spaceIn)) <= SPREAD) return false
  // The columns of a table take their widths from the text in all its rows.
  const isWiderCell = (other: Placed) =>
    (other.isInk ? playOf(other, X) >= 1 : other.fluid?.width) &&
    hasGrown(other) &&
    !isWide(frame, other) &&
    line.some((cell) => sharesEdge(cell, other))
  if (previous && (hasStrays || children.some(isWiderCell))) return true
  const [low, high] = [innerStart(frame, X), innerEnd(frame, X)].sort((a, b) => a - b)
  return startShift(child, X) >= low - frame.slack && startShift(child, X) <= high + frame.slack
}
