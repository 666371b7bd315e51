import { areaOf, hexOf, intersect, type Region } from '@dsh-image/core-image'
import { endOf, Y } from '../boxes.ts'
import type { Finding } from '../finding.ts'
import type { Placed } from '../layout/placed.ts'
import { distance, mapPair, type Pair, SIDES, type Side } from '../pixels/raster.ts'
import { type Block, boxAround, boxesOf, type Mark, type Panel, ROUNDING_LEVELS } from './block.ts'
import { profileOf } from './ink.ts'
import type { Matching } from './match.ts'

export interface Tree {
  root: Placed
  /** What was added or removed, and the backgrounds that only one image has. */
  findings: Finding[]
  /** Whether something lies where the other image does not reach. */
  hasUnseen: boolean
}

const NOTHING = { width: 0, height: 0 }

const ancestorsOf = ({ parent }: Block): Panel[] => (parent ? [parent, ...ancestorsOf(parent)] : [])
const paperOf = (block: Block) => block.parent?.fill
const placed = (boxes: Pair<Region>): Placed => ({ ...boxes, children: [], strays: { before: [], after: [] } })

/** Nests what both images have. `rewritten` has the finding for each line or passage whose words or size changed. */
export function treeOf(matching: Matching, pages: Pair<Region>, rewritten: Map<Mark, Finding>, isExact: boolean): Tree {
  const { lines, boxes, passages, strays, counterpart } = matching
  const root = placed(pages)
  const isCut = (box: Region, side: Side) => endOf(box, Y) >= pages[side].height - 0.5
  // A banner cuts a page's background in two, and neither part is what the whole was.
  const torn = new Set<Panel | undefined>()
  const partners = new Map(boxes.map(({ before, after }) => [after, before]))
  const olds = new Map(boxes.map(({ before, after }) => [before, after]))
  for (const { before, after } of lines) {
    const [old, now] = [before.parent && olds.get(before.parent), after.parent && partners.get(after.parent)]
    const isSplit = paperOf(before) === paperOf(after)
    if (isSplit && old && !ancestorsOf(after).includes(old as Panel) && !now) torn.add(old as Panel)
    if (isSplit && now && !ancestorsOf(before).includes(now as Panel) && !old) torn.add(after.parent)
  }
  const whole = boxes.filter(({ after }) => !torn.has(after as Panel))
  const nodes = new Map<Block, Placed>()
  for (const pair of whole) {
    const isShapeless = [pair.before, pair.after].some((block) => !block.isBox)
    const height = isShapeless || SIDES.some((side) => isCut(pair[side].box, side))
    const node = { ...placed(boxesOf(pair)), fluid: { width: isShapeless, height } }
    nodes.set(pair.before, node).set(pair.after, node)
  }
  const nodesAbove = (block: Block) => ancestorsOf(block).flatMap((panel) => nodes.get(panel) ?? [])
  function attach(node: Placed, { before, after }: Pair<Block>): void {
    const above = nodesAbove(before)
    const parent = nodesAbove(after).find((other) => above.includes(other)) ?? root
    parent.children.push(node)
  }
  for (const pair of whole) attach(nodes.get(pair.after) as Placed, pair)
  for (const passage of [...lines.map((pair) => mapPair(pair, (line) => [line])), ...passages]) {
    attach(
      textNode(passage, rewritten.get(passage.after[0]), isExact),
      mapPair(passage, ([first]) => first),
    )
  }

  // What lies where the other image has a picture, or something else that is new, may have been changed and not added.
  const murky = mapPair(strays, (own, side) => [
    ...own.map(boxAround),
    ...boxes.filter((pair) => pair[side].kind === 'picture').map((pair) => pair[side].box),
  ])
  const isClearCut = (block: Block, expected: Region, other: Side) =>
    block.isBox &&
    !murky[other].some(
      (box) =>
        areaOf(intersect(box, expected) ?? NOTHING) > Math.min(areaOf(box), areaOf(expected)) / 2 &&
        areaOf(box) > areaOf(expected) / 3,
    )
  const findings: Finding[] = []
  let hasUnseen = false
  const matched = [...lines, ...boxes, ...passages.map((passage) => mapPair(passage, ([first]) => first))]
  for (const [side, other] of [SIDES, SIDES.toReversed()]) {
    const contents = Map.groupBy(matched, (pair) => pair[side].parent)
    const lone = new Set(strays[side].flat().filter((block) => !contents.has(block as Panel)))
    for (const blocks of strays[side]) {
      const [first] = blocks
      const box = boxAround(blocks)
      // At a fractional density, a renderer fills only part of the last row and column.
      if (box.x >= pages[side].width - 1 || box.y >= pages[side].height - 1) continue
      const expected = counterpart(box, side)
      const pair = { [side]: box, [other]: expected } as unknown as Pair<Region>
      const [content] = contents.get(first as Panel) ?? []
      if (content) {
        const [before, after] = SIDES.map((each) => paperOf(content[each]) ?? 0)
        const values = mapPair({ before, after }, hexOf)
        if (distance(before, after) > ROUNDING_LEVELS)
          findings.push({ change: 'recoloured', property: 'background-color', ...pair, values })
      } else if (!ancestorsOf(first).some((panel) => lone.has(panel))) {
        const parent = nodesAbove(first)[0] ?? root
        parent.strays[side].push(box)
        // An image that is as tall as its page has all of it. One that is cut may not.
        const isBeyond =
          expected.y + Math.min(box.height, 8) > pages[other].height || (first.kind === 'line' && isCut(box, side))
        if (isBeyond) hasUnseen = true
        else if (isClearCut(first, expected, other))
          findings.push({ change: side === 'after' ? 'added' : 'removed', ...pair })
      }
    }
  }
  return { root, findings, hasUnseen }
}

/** The box of text is that of its ink, which depends on the glyphs. Its place is told by its baseline. */
function textNode(passage: Pair<Mark[]>, finding: Finding | undefined, isExact: boolean): Placed {
  const { before, after } = mapPair(passage, boxAround)
  const node = { ...placed({ before, after }), isInk: true, fluid: { width: true, height: true } }
  const growth = after.height - before.height
  const isLine = passage.before.length === 1 && passage.after.length === 1
  if (finding && (finding.change === 'resized' || !isLine)) {
    const height = Math.max(...passage.after.map(({ box }) => box.height))
    const gain = finding.ratio ? Math.abs(height - height / finding.ratio) : 0
    return {
      ...node,
      play: {
        x: 1,
        y: finding.ratio ? 0.8 * gain + 1 : finding.change === 'resized' ? Math.abs(growth) / 2 : height / 3,
      },
    }
  }
  const shiftOf = (level: 'baseline' | 'middle') => {
    const [old, now] = SIDES.map((side) => passage[side][0].box.y + profileOf(passage[side][0])[level])
    return now - old
  }
  const byBox = after.y - before.y + growth / 2
  const shift = !isLine || (growth === 0 && (finding || isExact)) ? byBox : shiftOf(finding ? 'baseline' : 'middle')
  return {
    ...node,
    before: { ...before, y: after.y - shift, height: after.height },
    play: finding ? { x: 1, y: 1 } : isExact ? undefined : { x: 0.5, y: 0.5 },
  }
}
