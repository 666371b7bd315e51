import { enclosing, type Region } from '@dsh-image/core-image'
import { type Axis, gapBetween, least, X, Y } from '../boxes.ts'
import type { Finding } from '../finding.ts'
import { type Pair, SIDES } from '../pixels/raster.ts'
import { type Frame, innerEnd, innerGrowth, innerStart, isNone } from './frame.ts'
import {
  absorbsGap,
  brokenLink,
  brokenLinks,
  gapOf,
  hasResisted,
  isAligned,
  isBeside,
  type Link,
  SPREAD,
  sharesEdge,
} from './links.ts'
import { areInLine, countOf, endShift, growthOf, type Placed, playOf, precedes, startShift } from './placed.ts'

// Pixels. The ink of text that is centred beside a box, or ends with it, is no further from its middle or its edge.
const MAX_MISALIGNMENT = 16
// Of the next line's width. A line that wrapped is shorter by a word at most.
const MIN_WRAPPED_SHARE = 0.8
// In its own heights. Headings and labels are shorter, so a line this long runs on in the one just below it.
const LONG_LINE = 30

/** The children that moved for a reason of their own. Those that moved together are one finding. */
export function movesIn(frame: Frame, axis: Axis): Finding[] {
  const links = brokenLinks(frame, axis)
  const chains = chainsOf(frame, links, axis)
  const loose = links
    .filter((link) => !chains.some((chain) => chain.includes(link)))
    .map((link) => ({ ...link, by: link.by - (axis === Y ? halfLeadingAt(link, chains) : 0) }))
    .filter((link) => !isNone(frame, link.by) && !(axis === X && leadsAlignedRow(frame, link, chains)))
    .filter((link) => !isAligned(frame, link, axis) || (axis === Y && hasResisted(frame, link, links)))

  // What lies beside something and moved as it did was pushed by the same thing, or is part of the same move.
  const isWith = (a: Placed, b: Placed) =>
    isBeside(a, b, axis) &&
    [0, 0.5, 1].some((share) => {
      const edgeOf = (box: Region) => box[axis.place] + share * box[axis.size]
      const [old, now] = SIDES.map((side) => edgeOf(a[side]) - edgeOf(b[side]))
      return isNone(frame, now - old) && (share === 0 || Math.abs(old) <= MAX_MISALIGNMENT)
    })
  const groups: Link[][] = []
  for (const link of loose) {
    const group = groups.find((others) => others.some(({ child }) => isWith(child, link.child)))
    if (group) group.push(link)
    else groups.push([link])
  }
  const unexplained = new Set(loose.map(({ child }) => child))
  const explained = frame.parent.children.filter((child) => !unexplained.has(child))
  const isPushed = ({ child }: Link) =>
    explained.some((other) => isWith(other, child) && (axis === Y || sharesEdge(other, child)))
  return [
    ...chains.map((chain) => spacingOf(frame, chain, axis)),
    ...groups.filter((group) => !group.some(isPushed)).map((group) => moveOf(frame, group, axis)),
  ]
}

/** The first of a row that is set to the right, or centred, moves when the gaps after it change. */
function leadsAlignedRow(frame: Frame, { child }: Link, chains: Link[][]): boolean {
  const last = chains.find(([{ previous }]) => previous === child)?.at(-1)?.child
  if (!last) return false
  const [start, end] = [startShift(child, X) - innerStart(frame, X), endShift(last, X) - innerEnd(frame, X)]
  return [end, (start + end) / 2].some((shift) => isNone(frame, shift, playOf(last, X)))
}

/** Runs of neighbours that all went further apart, or came closer, by one amount. */
function chainsOf(frame: Frame, links: Link[], axis: Axis): Link[][] {
  const chains: Link[][] = []
  for (const link of links.filter(({ previous }) => previous)) {
    const { child, previous, by } = link
    const continues = ([first, ...rest]: Link[]) =>
      (rest.at(-1) ?? first).child === previous &&
      // Words have fractional widths, so both ends of a gap in a row are rounded.
      isNone(frame, first.by - by, axis === X && first.by * by > 0 ? 1 : 0) &&
      isNone(frame, gapOf(first, axis).before - gapOf(link, axis).before, child.isInk ? child.before.height / 2 : 1)
    const chain = chains.find(continues)
    if (chain) chain.push(link)
    else chains.push([link])
  }
  const isHalfOf = (whole: number, part = 0) => part * whole > 0 && Math.abs(part - whole / 2) <= 1
  // The first line of a paragraph moves by half of what each line gains.
  const isParagraph = ([{ child, previous, by }]: Link[]) =>
    axis === Y &&
    child.isInk &&
    previous?.isInk &&
    gapBetween(child.before, previous.before, Y) < child.before.height &&
    previous.before.width > MIN_WRAPPED_SHARE * child.before.width &&
    (previous.before.width > LONG_LINE * previous.before.height ||
      isHalfOf(by, brokenLink({ ...frame, slack: 0 }, previous, Y)?.by))
  // Two equal columns give up the room that their gap takes, and so does a wide column beside a fixed one.
  const isGrid = ([link]: Link[]) => {
    const { child, previous = child, by } = link
    const areEqual = isNone(frame, child.before.width - previous.before.width)
    const givers = areEqual ? [child, previous] : [previous]
    const mayGive = areEqual || absorbsGap(frame, previous, child)
    return axis === X && !child.isInk && mayGive && givers.every((column) => growthOf(column, X) * by < 0)
  }
  // What is far apart only shares out the room that is left.
  const hasOtherRoom =
    !isNone(frame, innerGrowth(frame, X)) ||
    frame.parent.children.some((child) => child.fluid?.width && !isNone(frame, growthOf(child, X)))
  const isSpread = (chain: Link[]) =>
    axis === X &&
    hasOtherRoom &&
    gapOf(chain[0], X).before > (chain.some(({ child }) => child.isInk) ? SPREAD : 3 * SPREAD)
  return chains.filter((chain) => (chain.length > 1 || isParagraph(chain) || isGrid(chain)) && !isSpread(chain))
}

/** A new line height adds half of its growth above a paragraph, and half below it. */
function halfLeadingAt({ child, previous }: Link, chains: Link[][]): number {
  return chains
    .filter((chain) => chain[0].child.isInk && (chain[0].previous === child || chain.at(-1)?.child === previous))
    .reduce((sum, [{ by }]) => sum + by / 2, 0)
}

function around(members: Placed[]): Pair<Region> {
  return { before: enclosing(members.map(({ before }) => before)), after: enclosing(members.map(({ after }) => after)) }
}

function spacingOf({ parent: { selector } }: Frame, chain: Link[], axis: Axis): Finding {
  const members = chain.flatMap(({ child, previous = child }) => [previous, child])
  const mean = (of: (link: Link) => number) => chain.reduce((sum, link) => sum + of(link), 0) / chain.length
  const found = { change: 'resized' as const, ...around(members), selector }
  if (members.some(({ isInk }) => isInk))
    return { ...found, property: axis === Y ? 'line-height' : 'gap', growth: mean(({ by }) => by) }
  const values = { before: mean((link) => gapOf(link, axis).before), after: mean((link) => gapOf(link, axis).after) }
  return { ...found, property: 'gap', values }
}

function moveOf(frame: Frame, group: Link[], axis: Axis): Finding {
  const link = least(group, ({ child }) => playOf(child, axis) + (child.isInk ? 1 : 0)) ?? group[0]
  const { child, previous, by } = link
  const members = group.map(({ child }) => child)
  const isPushed = (other: Placed) =>
    !members.includes(other) &&
    precedes(child, other, axis) &&
    (axis === Y || areInLine(other, child, X)) &&
    isNone(frame, startShift(other, axis) - endShift(child, axis))
  const count = countOf(frame.parent.children.filter(isPushed))
  return {
    change: 'moved',
    property: axis.place,
    ...around(members),
    selector: group[0].child.selector,
    by: { x: 0, y: 0, [axis.place]: by },
    ...(previous && !previous.isInk && !child.isInk && { values: gapOf(link, axis) }),
    ...(count > 0 && { followers: { count, by } }),
  }
}
