import type { Region } from '@dsh-image/core-image'
import { endOf, Y } from '../boxes.ts'
import type { Finding } from '../finding.ts'
import type { Placed } from '../layout/placed.ts'
import { mapPair, type Pair, SIDES, type Side } from '../pair.ts'
import { ancestorsOf, type Block, boxAround, boxesOf, type Mark, type Panel } from './block.ts'
import { adoptButtons } from './buttons.ts'
import { profileOf } from './ink.ts'
import type { Matching } from './match.ts'
import { straysOf } from './strays.ts'

export interface Tree {
  root: Placed
  /** What was added or removed, and the backgrounds that only one image has. */
  findings: Finding[]
  /** Whether something lies where the other image does not reach. */
  hasUnseen: boolean
}

// Of the growth in the height of its ink: the most by which the space above or below a line changes with its size.
const LEADING_SHARE = 0.8

const placed = (boxes: Pair<Region>): Placed => ({ ...boxes, children: [], strays: { before: [], after: [] } })

/** Nests what both images have. `rewritten` has the finding for each line or passage whose words or size changed. */
export function layoutTreeOf(
  matching: Matching,
  pages: Pair<Region>,
  rewritten: Map<Mark, Finding>,
  isExact: boolean,
): Tree {
  const { lines, boxes, passages } = matching
  const root = placed(pages)
  const isCut = (box: Region, side: Side) => endOf(box, Y) >= pages[side].height - 0.5
  const torn = tornPanels(matching)
  const whole = boxes.filter(({ after }) => !torn.has(after))
  const nodes = new Map<Block, Placed>()
  for (const pair of whole) {
    const isShapeless = [pair.before, pair.after].some((block) => !block.isBox)
    const height = isShapeless || SIDES.some((side) => isCut(pair[side].box, side))
    const node = { ...placed(boxesOf(pair)), fluid: { width: isShapeless, height }, border: borderGrowthOf(pair) }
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

  const found = SIDES.map((side) => straysOf(matching, side, pages))
  for (const [at, side] of SIDES.entries())
    for (const { first, box } of found[at].strays) (nodesAbove(first)[0] ?? root).strays[side].push(box)
  adoptButtons(root)
  return {
    root,
    findings: found.flatMap(({ findings }) => findings),
    hasUnseen: found.some(({ hasUnseen }) => hasUnseen),
  }
}

/** Zero unless it is the same on all sides. */
function borderGrowthOf(pair: Pair<Block>): number {
  const { before, after } = mapPair(pair, (block) =>
    [0, 1, 2, 3].map((side) => ((block.kind === 'panel' && block.borders[side]?.width) || 0) / block.sheet.density),
  )
  const [growth, ...others] = after.map((width, side) => width - before[side])
  return others.every((other) => other === growth) ? growth : 0
}

/** A banner cuts a page's background in two, and neither part is what the whole was. These are in `after`. */
function tornPanels({ lines, boxes }: Matching): Set<Block> {
  const partners = new Map<Block | undefined, Block>()
  for (const { before, after } of boxes) partners.set(before, after).set(after, before)
  const torn = new Set<Block>()
  for (const { before, after } of lines) {
    if (before.parent?.fill !== after.parent?.fill) continue
    const [now, old] = [partners.get(before.parent), partners.get(after.parent)]
    if (now && !old && !ancestorsOf(after).includes(now as Panel)) torn.add(now)
    if (old && !now && !ancestorsOf(before).includes(old as Panel)) torn.add(after.parent as Panel)
  }
  return torn
}

/** The box of text is that of its ink, which depends on the glyphs. So both boxes get one height, and only their shift counts. */
function textNode(passage: Pair<Mark[]>, finding: Finding | undefined, isExact: boolean): Placed {
  const { before, after } = mapPair(passage, boxAround)
  const node = { ...placed({ before, after }), isInk: true, fluid: { width: true, height: true } }
  const growth = after.height - before.height
  const isLine = passage.before.length === 1 && passage.after.length === 1
  if (finding && (finding.change === 'resized' || !isLine)) {
    const height = Math.max(...passage.after.map(({ box }) => box.height))
    // The space around larger text grows or shrinks, as its line height follows its size or not.
    const gain = finding.ratio ? 1 + LEADING_SHARE * Math.abs(height - height / finding.ratio) : undefined
    const y = gain ?? (finding.change === 'resized' ? Math.abs(growth) / 2 : height / 3)
    return { ...node, play: { x: 1, y }, isRescaled: isLine && gain !== undefined }
  }
  const shiftOf = (level: 'baseline' | 'middle') => {
    const [old, now] = SIDES.map((side) => passage[side][0].box.y + profileOf(passage[side][0])[level])
    return now - old
  }
  const top = after.y - before.y
  const shifted = (shift: number) => ({ ...node, before: { ...before, y: after.y - shift, height: after.height } })
  if (!finding) {
    const shift = !isLine || (growth === 0 && isExact) ? top + growth / 2 : shiftOf('middle')
    return { ...shifted(shift), play: isExact ? undefined : { x: 0.5, y: 1 } }
  }
  // Other glyphs may reach higher or lower, or hide the baseline, but seldom all of these.
  const [low, middle, high] = [top, shiftOf('baseline'), top + growth].sort((a, b) => a - b)
  const isAgreed = Math.min(middle - low, high - middle) <= 1
  return { ...shifted(middle), play: { x: 1, y: isAgreed ? 1 : high - low } }
}
