import type { Region } from '@dsh-image/core-image'
import { type Axis, minBy, X, Y } from '../boxes.ts'
import type { Finding } from '../finding.ts'
import { SIDES } from '../pair.ts'
import { type Frame, isNone } from './frame.ts'
import { brokenLinks, gapOf, hasResisted, isAligned, isBeside, type Link, sharesEdge } from './links.ts'
import {
  areInLine,
  boxesAround,
  countWithDescendants,
  endShift,
  type Placed,
  playOf,
  precedes,
  startShift,
} from './placed.ts'
import { chainsOf, halfLeadingAt, leadsAlignedRow, spacingOf } from './spacing.ts'

// Pixels. The ink of text that is centred beside a box, or ends with it, is no further from its middle or its edge.
const MAX_MISALIGNMENT = 16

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

function moveOf(frame: Frame, group: Link[], axis: Axis): Finding {
  const link = minBy(group, ({ child }) => playOf(child, axis) + (child.isInk ? 1 : 0)) ?? group[0]
  const { child, previous, by } = link
  const members = group.map(({ child }) => child)
  const isPushed = (other: Placed) =>
    !members.includes(other) &&
    precedes(child, other, axis) &&
    (axis === Y || areInLine(other, child, X)) &&
    isNone(frame, startShift(other, axis) - endShift(child, axis))
  const count = countWithDescendants(frame.parent.children.filter(isPushed))
  return {
    change: 'moved',
    property: axis.place,
    ...boxesAround(members),
    selector: group[0].child.selector,
    by: { x: 0, y: 0, [axis.place]: by },
    ...(previous && !previous.isInk && !child.isInk && { values: gapOf(link, axis) }),
    ...(count > 0 && { followers: { count, by } }),
  }
}
