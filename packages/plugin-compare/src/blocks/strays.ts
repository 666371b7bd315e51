import { areaOf, enclosing, grown, hexOf, intersect, type Region } from '@dsh-image/core-image'
import { endOf, gapBetween, holds, isOneSize, minBy, SIZE_SLACK, X, Y } from '../boxes.ts'
import type { Finding } from '../finding.ts'
import { mapPair, type Pair, type Side } from '../pair.ts'
import { distance } from '../pixels/raster.ts'
import { ancestorsOf, type Block, boxAround, boxesOf, type Panel, ROUNDING_LEVELS } from './block.ts'
import type { Matching } from './match.ts'

/** Blocks of one image that the other lacks, and that lie together. */
export interface Stray {
  first: Block
  box: Region
}

export interface Strays {
  strays: Stray[]
  findings: Finding[]
  /** Whether one lies where the other image does not reach. */
  hasUnseen: boolean
}

// Pixels. The parts of one row or one section are no further above each other.
const MAX_GAP = 40
// Pixels. Less of something than this may show at the foot of an image without being found there.
const MIN_VISIBLE = 8

/** What only `side` has: things that were added or removed, and backgrounds behind things that both have. */
export function straysOf(matching: Matching, side: Side, pages: Pair<Region>): Strays {
  const other = side === 'after' ? 'before' : 'after'
  const { lines, boxes, passages, counterpart } = matching
  const matched = [...lines, ...boxes, ...passages.map((passage) => mapPair(passage, ([first]) => first))]
  const contents = new Map<Block | undefined, Pair<Block>>(matched.map((pair) => [pair[side].parent, pair]))
  const boxesAt = (box: Region) => mapPair(pages, (_, each) => (each === side ? box : counterpart(box, side)))
  const all = matching.strays[side]
    .map((blocks) => ({ first: blocks[0], box: boxAround(blocks) }))
    // At a fractional density, a renderer fills only part of the last row and column.
    .filter(({ box }) => box.x < pages[side].width - 1 && box.y < pages[side].height - 1)

  const backgrounds = all.flatMap(({ first, box }): Finding[] => {
    const content = contents.get(first)
    const papers = content && mapPair(content, ({ parent }) => parent?.fill ?? 0)
    if (!papers || distance(papers.before, papers.after) <= ROUNDING_LEVELS) return []
    return [{ change: 'recoloured', property: 'background-color', ...boxesAt(box), values: mapPair(papers, hexOf) }]
  })
  const lone = all.filter(({ first }) => !contents.has(first))
  const lonePanels = new Set(lone.map(({ first }) => first as Panel))
  const strays = lone.filter(({ first }) => !ancestorsOf(first).some((panel) => lonePanels.has(panel)))
  const isUnseen = ({ first, box }: Stray) =>
    counterpart(box, side).y + Math.min(box.height, MIN_VISIBLE) > pages[other].height ||
    (first.kind === 'line' && endOf(box, Y) >= pages[side].height)

  // Where the other image has a picture, or something of its own, this may be that thing changed.
  const otherStrays = matching.strays[other].map(boxAround)
  const pictures = boxes.filter((pair) => pair[other].kind === 'picture').map(boxesOf)
  const isClearCut = ({ first, box }: Stray) => {
    const expected = counterpart(box, side)
    // A picture that kept its size can hide only what is smaller than itself.
    const mayHide = (picture: Pair<Region>) =>
      !isOneSize(picture.before, picture.after) || areaOf(grown(picture[other], -SIZE_SLACK)) > areaOf(box)
    const rivals = [...otherStrays, ...pictures.filter(mayHide).map((picture) => picture[other])]
    const covers = (rival: Region) => {
      const shared = intersect(rival, expected)
      return shared && areaOf(shared) > Math.min(areaOf(rival), areaOf(box)) / 2 && areaOf(rival) > areaOf(box) / 3
    }
    return first.isBox && !rivals.some(covers)
  }
  const sure = strays.filter((stray) => !isUnseen(stray) && isClearCut(stray))
  const things = joined(sure, matched.map(boxesOf), side)
  const change = side === 'after' ? ('added' as const) : ('removed' as const)
  return {
    strays,
    findings: [...backgrounds, ...things.map(({ box }) => ({ change, ...boxesAt(box) }))],
    hasUnseen: strays.some(isUnseen),
  }
}

/** The cells of a row, or a heading and its text, are one thing if they pushed what follows, and nothing else lies among them. */
function joined(strays: Stray[], kept: Pair<Region>[], side: Side): Stray[] {
  const isOneThing = (box: Region) => {
    const shiftOfNearest = (isOnThatSide: (other: Region) => boolean) => {
      const nearest = minBy(
        kept.filter((pair) => isOnThatSide(pair[side])),
        (pair) => gapBetween(pair[side], box, Y) + Math.max(0, gapBetween(pair[side], box, X)),
      )
      return nearest ? nearest.after.y - nearest.before.y : 0
    }
    const push = shiftOfNearest(({ y }) => y >= endOf(box, Y)) - shiftOfNearest((other) => endOf(other, Y) <= box.y)
    return (
      Math.abs(push) > box.height / 2 && !kept.some((pair) => intersect(pair[side], box) && !holds(pair[side], box))
    )
  }
  const things: Stray[] = []
  for (const { first, box } of strays.toSorted((a, b) => a.box.y - b.box.y)) {
    const last = things.at(-1)
    const isNext = last && last.first.parent === first.parent && gapBetween(last.box, box, Y) <= MAX_GAP
    if (isNext && isOneThing(enclosing([last.box, box]))) last.box = enclosing([last.box, box])
    else things.push({ first, box })
  }
  return things
}
