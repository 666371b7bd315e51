import type { Region } from '@dsh-image/core-image'
import { type Axis, endOf, gapBetween, X, Y } from '../boxes.ts'
import type { Finding } from '../finding.ts'
import { SIDES } from '../pair.ts'
import {
  endsWithContent,
  type Frame,
  frameOf,
  innerEnd,
  innerGrowth,
  innerStart,
  isNone,
  scaledChildren,
} from './frame.ts'
import { absorbsGap, brokenLinks, gapOf, isWide, SPREAD } from './links.ts'
import {
  areInLine,
  countWithDescendants,
  endShift,
  firstOf,
  growthOf,
  lastOf,
  type Placed,
  playOf,
  precedes,
  startShift,
} from './placed.ts'

// Pixels. A progress bar is no taller.
const MAX_BAR_HEIGHT = 24
// Of its parent's width. A box this wide fills the parent but for its padding, and takes its width from it.
const MIN_FILLING_SHARE = 0.8
// As multiples of the ink of a line of capitals: the height of a padded bar that holds it, and that bar's growth.
const ONE_LINE = { height: 6, growth: 3 }

/** The children whose new size neither their content, nor their parent, nor a neighbour accounts for. */
export function resizesIn(frame: Frame, axis: Axis): Finding[] {
  const { children } = frame.parent
  const resized = children.filter((child) => !isNone(frame, growthOf(child, axis)))
  const byContent = new Set(resized.filter((child) => followsContent(frameOf(child, frame.slack), axis)))
  const scaled = scaledChildren(frame, axis)
  const follows = (child: Placed) =>
    byContent.has(child) ||
    scaled.includes(child) ||
    (axis === X ? fillsTheRest(frame, child) || sharesWidth(frame, child) : isStretched(frame, child, byContent))
  const followers = resized.filter(follows)
  // The boxes of one column have one width, though only some of them lie beside what set it.
  const isInColumn = (child: Placed) =>
    axis === X &&
    followers.some((other) => !byContent.has(other) && SIDES.every((side) => spansAlike(other[side], child[side])))
  return resized
    .filter((child) => !followers.includes(child) && !isInColumn(child))
    .map((child) => {
      const { before, after, selector } = child
      const by = growthOf(child, axis)
      const isPushed = (other: Placed) =>
        precedes(child, other, axis) && isNone(frame, startShift(other, axis) - startShift(child, axis) - by)
      const count = countWithDescendants(children.filter(isPushed))
      const values = { before: before[axis.size], after: after[axis.size] }
      return {
        change: 'resized',
        property: axis.size,
        before,
        after,
        selector,
        values,
        ...(count > 0 && { followers: { count, by } }),
      }
    })
}

const spansAlike = (a: Region, b: Region) => a.x === b.x && a.width === b.width

/** A height comes from what is inside. A width does only if text or a gap inside it changed. */
function followsContent(frame: Frame, axis: Axis): boolean {
  const { parent, slack } = frame
  const { children, strays } = parent
  if (parent.fluid?.[axis.size]) return true
  if (axis === Y && holdsOnlyALabel(frame)) return false
  if (axis === Y)
    return (
      scaledChildren(frame, Y).length === 0 && (endsWithContent(frame, Y) || isHeldOpen(frame) || followsFont(frame))
    )
  const grown = children.filter((child) =>
    child.isInk ? growthOf(child, X) !== 0 : !isNone(frame, growthOf(child, X)),
  )
  const hasCause =
    frame.padding.some(Boolean) ||
    strays.before.length + strays.after.length + grown.length > 0 ||
    brokenLinks(frame, X).some((link) => link.previous && gapOf(link, X).before <= SPREAD)
  const first = firstOf(children, X)
  const keepsStart = !first || isNone(frame, startShift(first, X) - innerStart(frame, X), playOf(first, X))
  const fillsIt = (child: Placed) => !child.isInk && child.before.width > MIN_FILLING_SHARE * parent.before.width
  const leads = (child: Placed) =>
    (child.isInk || !fillsIt(child) || children.length === 1) && followsContent(frameOf(child, slack), X)
  return hasCause && keepsStart && grown.every(leads) && endsWithContent(frame, X)
}

/** A label that did not change cannot have made its button taller, however near the edge it stayed. */
function holdsOnlyALabel({ parent: { children, strays }, padding }: Frame): boolean {
  const [label, other] = children
  const isAlone = !other && strays.before.length + strays.after.length === 0
  return isAlone && label?.isInk === true && growthOf(label, Y) === 0 && playOf(label, Y) <= 1 && padding[0] === 0
}

/** It ended with its content in one image, and in the other a neighbour or a `min-height` kept it taller. */
function isHeldOpen({ parent }: Frame): boolean {
  const last = lastOf(parent.children, Y)
  if (!last || last.isInk) return false
  const [inner, outer] = [endShift(last, Y) - startShift(parent, Y), growthOf(parent, Y)]
  const taller = outer > 0 ? 'after' : 'before'
  return inner / outer > 1 && Math.abs(endOf(parent[taller], Y) - endOf(last[taller], Y)) <= 1
}

/** It is one line tall, and grew with the size of that line's text. */
function followsFont({ parent }: Frame): boolean {
  return parent.children.some((child) => {
    const share = growthOf(parent, Y) / growthOf(child, Y)
    return (
      child.isInk &&
      playOf(child, Y) > 1 &&
      parent.before.height < ONE_LINE.height * child.before.height &&
      share > 0 &&
      share < ONE_LINE.growth
    )
  })
}

/** It takes the width that its neighbours leave. Of two that traded room, the smaller one is the cause. */
function fillsTheRest(frame: Frame, child: Placed): boolean {
  const { parent } = frame
  const row = parent.children.filter((other) => other !== child && areInLine(other, child, X))
  const previous = lastOf(
    row.filter((other) => precedes(other, child, X)),
    X,
  )
  const next = firstOf(
    row.filter((other) => precedes(child, other, X)),
    X,
  )
  const isLarger = (other?: Placed) =>
    other !== undefined && growthOf(other, X) * growthOf(child, X) < 0 && other.before.width > child.before.width
  // What is left of a progress bar follows the part that is filled.
  const isTrack = (first?: Placed, second?: Placed) =>
    first && second && second.before.height <= MAX_BAR_HEIGHT && gapBetween(first.before, second.before, X) <= 0
  if (previous && isTrack(previous, child)) return isNone(frame, endShift(child, X) - innerEnd(frame, X))
  if (isLarger(previous) || isLarger(next) || isTrack(child, next)) return false
  const keepsStart = isNone(
    frame,
    startShift(child, X) - (previous ? endShift(previous, X) : innerStart(frame, X)),
    playOf(child, X),
  )
  const keepsEnd = isNone(
    frame,
    endShift(child, X) - (next ? startShift(next, X) : innerEnd(frame, X)),
    playOf(child, X),
  )
  // What it pushes moves with its far edge too, so the row must still end where it did.
  if (next && keepsStart && absorbsGap(frame, child, next)) return true
  if (next)
    return (
      isWide(frame, child) &&
      keepsStart &&
      keepsEnd &&
      isNone(frame, endShift(lastOf(row, X) ?? next, X) - innerEnd(frame, X))
    )
  const isClose = child.before.x - (previous ? endOf(previous.before, X) : parent.before.x) <= 2 * SPREAD
  return keepsEnd && ((keepsStart && isClose) || isWide(frame, child))
}

/** It is one of several columns that grew in proportion and still fill their row, or it kept its share of a parent that grew. */
function sharesWidth(frame: Frame, child: Placed): boolean {
  const { parent } = frame
  const growth = growthOf(child, X)
  const isInProportion = (other: Placed) =>
    !other.isInk &&
    growthOf(other, X) * growth > 0 &&
    isNone(frame, growthOf(other, X) - (growth * other.before.width) / child.before.width, 1)
  const columns = parent.children.filter((other) => isInProportion(other) && areInLine(other, child, X))
  const [first, last] = [firstOf(columns, X), lastOf(columns, X)]
  if (first && last && first !== last) {
    const keepsSpan = isNone(frame, endShift(last, X) - startShift(first, X), 1)
    if (keepsSpan || isNone(frame, endShift(last, X) - innerEnd(frame, X))) return true
  }
  const share = (innerGrowth(frame, X) * child.before.width) / parent.before.width
  return share * growth > 0 && isNone(frame, growth - share, Math.abs(share) / 3)
}

/** It reaches down to the foot of the page, or as far as a neighbour in its row whose content grew. */
function isStretched(frame: Frame, child: Placed, byContent: Set<Placed>): boolean {
  const { parent, isRoot } = frame
  if (
    isRoot &&
    endOf(parent.after, Y) - endOf(child.after, Y) <= 1 &&
    isNone(frame, endShift(child, Y) - endShift(parent, Y))
  )
    return true
  return [...byContent].some(
    (other) => areInLine(other, child, X) && isNone(frame, endShift(other, Y) - endShift(child, Y), playOf(other, Y)),
  )
}
