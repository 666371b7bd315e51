// Cards that changed places often share most of their text. Matching that text by place would tie each card to its old slot.
import { edgeDistance, moved, shiftOf, X, Y } from '../boxes.ts'
import { mapPair, type Pair, type Side } from '../pair.ts'
import { type Block, boxesOf, type Mark } from './block.ts'
import { looksAlike } from './ink.ts'

// Pixels, summed over four edges. A column that starts on another fraction of a pixel rounds its ink differently.
export const SAME_OFFSET = 6

/**
 * Pairs each card that left its place, and the blocks that it carried along. A card is known by its `anchors`. Cards of
 * the same size that stayed are paired likewise, so that their blocks do not follow a neighbour that moved. `untouched`
 * has the blocks whose rows are equal in both images.
 */
export function carriedBlocks(blocks: Pair<Block[]>, anchors: Pair<Mark>[], untouched: Set<Block>): Pair<Block>[] {
  const cards = [...Map.groupBy(anchors, ({ after }) => after.parent)].flatMap(([after, own]) => {
    const before = own[0].before.parent
    return before?.isBox && after?.isBox ? { before, after, own } : []
  })
  const movers = cards.filter(hasLeftItsPlace)
  if (movers.length === 0) return []
  const peers = cards.filter((card) => !movers.includes(card) && movers.some(({ after }) => isPeer(after, card.after)))

  const children = mapPair(blocks, (all) => Map.groupBy<Block | undefined, Block>(all, ({ parent }) => parent))
  const within = (outer: Block, side: Side): Block[] =>
    (children[side].get(outer) ?? []).flatMap((block) => [block, ...within(block, side)])

  return [...movers, ...peers].flatMap(({ own, ...card }) => {
    const shift = shiftOf(boxesOf(card))
    const contents = mapPair(card, within)
    const twins = new Map<Block, Block>()
    for (const block of contents.after) {
      const isTwin = (old: Block) =>
        edgeDistance(moved(old.box, shift), block.box) <= SAME_OFFSET && looksAlike(old, block)
      const twin = contents.before.find(isTwin)
      if (twin) twins.set(block, twin)
    }
    // Otherwise only a label went from one card to another, or the card was laid out anew.
    const isWhole =
      own.every((anchor) => twins.get(anchor.after) === anchor.before) &&
      contents.after.every((block) => twins.has(block) || !untouched.has(block))
    return isWhole ? [card, ...[...twins].map(([after, before]) => ({ before, after }))] : []
  })
}

function hasLeftItsPlace(card: Pair<Block>): boolean {
  const shift = shiftOf(boxesOf(card))
  return [X, Y].some(({ place, size }) => Math.abs(shift[place]) >= card.after.box[size] / 2)
}

function isPeer(a: Block, b: Block): boolean {
  return a.parent === b.parent && [X, Y].every(({ size }) => Math.abs(a.box[size] - b.box[size]) <= SAME_OFFSET)
}
