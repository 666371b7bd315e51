// Pairs blocks as patience diff pairs lines: those that occur once are anchors, and say where to look for the rest.
import { grown, intersect, type Region } from '@dsh-image/core-image'
import {
  clustersOf,
  edgeDistance,
  gapBetween,
  isOneSize,
  minBy,
  moved,
  movedBack,
  type Point,
  shiftOf,
  X,
  Y,
} from '../boxes.ts'
import { mapPair, type Pair, type Side } from '../pair.ts'
import { type Block, boxAround, boxesOf, type Mark } from './block.ts'
import { carriedBlocks, SAME_OFFSET } from './carried.ts'
import { likenessOf, looksAlike, MIN_LIKENESS } from './ink.ts'

export interface Matching {
  /** Lines that look alike and have one size. */
  lines: Pair<Mark>[]
  /** Panels and pictures. */
  boxes: Pair<Block>[]
  /** Lines that have the same place, and look different. */
  passages: Pair<Mark[]>[]
  /** What the other image lacks. A passage is one entry. */
  strays: Pair<Block[][]>
  /** Where a box of one image would be in the other. */
  counterpart(box: Region, side: Side): Region
}

// An anchor must be more alike than other lines, since it says where to look for other blocks.
const MIN_ANCHOR_LIKENESS = 0.9
// Of an anchor's likeness over its rivals'. At two densities, a date may fit another date better than itself.
const MIN_LEAD = { oneDensity: 0.002, twoDensities: 0.03 }
// Lengths are in pixels of the comparison. How far a block may lie from where its neighbours say.
const MAX_STRAY = 64
// Of the lines of about one size, this many of the nearest are tried.
const CANDIDATES = 16
// How much more a step across counts than a step along, in the search for a block in the same row or column.
const ACROSS_WEIGHT = 8
// How many times as large a box may have become, if it is known by its content and if only by its place.
const MAX_GROWTH = { byContent: 4, byPlace: 2.5 }
// Each of these is tried against all the others. Two versions of one page have fewer.
const MAX_UNKNOWN = 4000
// Two renderers set the same words to widths that differ by this share.
const WIDTH_SLACK = 0.045
// The widest gap within a line, in its heights; and how much taller ascenders and descenders make a line's ink.
const PASSAGE = { gap: 1.5, heights: 1.45 }

const isLine = (block: Block): block is Mark => block.kind === 'line'

/** `isUntouched` says that the rows of a box are equal in both images, which spares most of the search. */
export function matchBlocks(blocks: Pair<Block[]>, isUntouched: (box: Region) => boolean): Matching | undefined {
  const free = mapPair(blocks, (all) => new Set(all))
  const known: Pair<Region>[] = []
  function take<T extends Block>(candidates: (Pair<T> & { cost: number })[]): Pair<T>[] {
    return candidates
      .sort((a, b) => a.cost - b.cost)
      .filter(({ before, after }) => free.after.has(after) && free.before.delete(before) && free.after.delete(after))
      .map(({ before, after }) => ({ before, after }))
  }
  function learn<T extends Block>(pairs: Pair<T>[]): Pair<T>[] {
    for (const pair of pairs) known.push(boxesOf(pair))
    return pairs
  }
  /** The shifts of the nearest known blocks: one in its row, one in its column, and one either way. */
  function shiftsNear(box: Region, side: Side): Point[] {
    const nearest = (weight: number) =>
      minBy(
        known,
        (pair) => Math.max(0, gapBetween(pair[side], box, X)) + weight * Math.max(0, gapBetween(pair[side], box, Y)),
      )
    const [row, column] = [nearest(ACROSS_WEIGHT), nearest(1 / ACROSS_WEIGHT)].map((pair) =>
      pair ? shiftOf(pair) : { x: 0, y: 0 },
    )
    return [{ x: column.x, y: row.y }, row, column]
  }
  const expectedOf = (box: Region) => shiftsNear(box, 'after').map((shift) => movedBack(box, shift))
  const missOf = (expected: Region[], box: Region) => Math.min(...expected.map((place) => edgeDistance(place, box)))

  const placeOf = ({ kind, box }: Block) => `${kind} ${box.x} ${box.y} ${box.width} ${box.height}`
  const places = new Map(blocks.before.map((block) => [placeOf(block), block]))
  const still = blocks.after.flatMap((after) => {
    const before = isUntouched(after.box) && places.get(placeOf(after))
    return before ? [{ before, after }] : []
  })
  const untouched = new Set(still.flatMap(({ before, after }) => [before, after]))
  const alike = alikeLines(mapPair(blocks, (all) => all.filter(isLine).filter((line) => !untouched.has(line))))
  const anchors = anchorsAmong(alike)
  const sure = take([...carriedBlocks(blocks, anchors, untouched), ...still].map((pair) => ({ ...pair, cost: 0 })))
  const lines = learn([...sure.filter((pair): pair is Pair<Mark> => isLine(pair.after)), ...take(anchors)])
  const repeated = [...Map.groupBy(alike, ({ after }) => after)].flatMap(([after, pairs]) => {
    const expected = free.after.has(after) ? expectedOf(after.box) : []
    return pairs.map((pair) => ({ ...pair, cost: missOf(expected, pair.before.box) / 2 + MAX_STRAY * pair.cost }))
  })
  lines.push(...learn(take(repeated.filter(({ cost }) => cost < MAX_STRAY))))
  // A table row that went far takes its cells along, however like those of other rows they are.
  const leftOver = alike.filter(({ before, after }) => free.before.has(before) && free.after.has(after))
  lines.push(...learn(take(leftOver.filter((pair) => known.some((other) => movedInOneRow(boxesOf(pair), other))))))

  if (free.before.size + free.after.size > MAX_UNKNOWN) return undefined

  const boxes = sure.filter(({ after }) => !isLine(after))
  const unpaired = () => mapPair(free, (set) => [...set].filter((block) => !isLine(block)))
  boxes.push(...take(byContent(lines)))
  const rest = unpaired()
  const panels = new Map(boxes.map((pair) => [pair.after, boxesOf(pair)]))
  const byPlace = rest.after.flatMap((after) => {
    const parent = after.parent && panels.get(after.parent)
    const [likeliest, ...others] = expectedOf(after.box)
    const likely = parent ? [likeliest, movedBack(after.box, shiftOf(parent))] : [likeliest]
    const expected = [...likely, ...others]
    return rest.before
      .filter((before) => before.kind === after.kind && likely.some((box) => mayBeOne(before.box, box)))
      .map((before) => ({
        before,
        after,
        cost: missOf(expected, before.box) + (looksAlike(before, after) ? 0 : MAX_STRAY),
      }))
  })
  boxes.push(...learn(take(byPlace)), ...take(onlyTwins(unpaired())))

  const counterpart = (box: Region, side: Side) =>
    side === 'after' ? expectedOf(box)[0] : moved(box, shiftsNear(box, side)[0])
  const loose = mapPair(free, (set) => passagesOf([...set].filter(isLine)))
  const passages = pairPassages(loose, counterpart)
  const paired = new Set(passages.flatMap(({ before, after }) => [...before, ...after]))
  const strays = mapPair(unpaired(), (own, side) => [
    ...own.map((block) => [block]),
    ...loose[side].filter(([first]) => !paired.has(first)),
  ])
  return { lines, boxes, passages, strays, counterpart }
}

type Candidate = Pair<Mark> & { cost: number }

function alikeLines(lines: Pair<Mark[]>): Candidate[] {
  return lines.after.flatMap((after) => {
    const { width, height, y } = after.box
    return lines.before
      .filter(({ box }) => Math.abs(box.width - width) <= 2 + WIDTH_SLACK * width && Math.abs(box.height - height) <= 2)
      .sort((a, b) => Math.abs(a.box.y - y) - Math.abs(b.box.y - y))
      .slice(0, CANDIDATES)
      .map((before) => ({ before, after, cost: 1 - likenessOf({ before, after }) }))
      .filter(({ cost }) => cost <= 1 - MIN_LIKENESS)
  })
}

/** Pairs of which neither line has another partner that is nearly as good. */
function anchorsAmong(candidates: Candidate[]): Candidate[] {
  const rivals = [Map.groupBy(candidates, ({ before }) => before), Map.groupBy(candidates, ({ after }) => after)]
  return candidates.filter((pair) => {
    const others = [...(rivals[0].get(pair.before) ?? []), ...(rivals[1].get(pair.after) ?? [])]
    const lead = MIN_LEAD[pair.before.sheet.density === pair.after.sheet.density ? 'oneDensity' : 'twoDensities']
    const isClear = others.every((other) => other === pair || other.cost > 3 * pair.cost + lead)
    return isClear && pair.cost <= 1 - MIN_ANCHOR_LIKENESS
  })
}

/** Panels that hold the same lines. */
function byContent(lines: Pair<Mark>[]): (Pair<Block> & { cost: number })[] {
  return [...Map.groupBy(lines, ({ after }) => after.parent)].flatMap(([after, own]) =>
    [...Map.groupBy(own, ({ before }) => before.parent)].flatMap(([before, shared]) =>
      before && after && isNearInSize(before.box, after.box, MAX_GROWTH.byContent)
        ? [{ before, after, cost: -shared.length }]
        : [],
    ),
  )
}

function movedInOneRow(one: Pair<Region>, other: Pair<Region>): boolean {
  return (
    gapBetween(one.after, other.after, Y) < 0 &&
    edgeDistance(moved(one.before, shiftOf(other)), one.after) <= SAME_OFFSET
  )
}

function isNearInSize(a: Region, b: Region, times: number): boolean {
  return [X, Y].every(({ size }) => Math.max(a[size], b[size]) <= times * Math.min(a[size], b[size]) + 2)
}

function mayBeOne(a: Region, b: Region): boolean {
  const reach = isOneSize(a, b) || Math.min(a.width, a.height) < 4 ? MAX_STRAY / 2 : 0
  return intersect(grown(a, reach), b) !== undefined && isNearInSize(a, b, MAX_GROWTH.byPlace)
}

/** A block that went far is known by its size and look, if no other has them. */
function onlyTwins(blocks: Pair<Block[]>): (Pair<Block> & { cost: number })[] {
  const twinsOf = (one: Block, others: Block[]) =>
    others.filter((other) => isNearInSize(one.box, other.box, 1) && looksAlike(one, other))
  return blocks.after.flatMap((after) => {
    const [before, second] = twinsOf(after, blocks.before)
    return before && !second && twinsOf(before, blocks.after).length === 1 ? [{ before, after, cost: 0 }] : []
  })
}

/** Groups the lines of one paragraph, and the parts of one line. */
function passagesOf(lines: Mark[]): Mark[][] {
  const follows = (a: Mark, b: Mark) => {
    const [low, high] = [Math.min(a.box.height, b.box.height), Math.max(a.box.height, b.box.height)]
    const [across, down] = [gapBetween(a.box, b.box, X), gapBetween(a.box, b.box, Y)]
    if (a.parent !== b.parent) return false
    return down < 0 ? across < PASSAGE.gap * high : across < 0 && down < high && high < PASSAGE.heights * low
  }
  return clustersOf(lines, follows)
}

/** Passages that lie in one place belong together, even where one image has them in two parts. */
function pairPassages(passages: Pair<Mark[][]>, counterpart: Matching['counterpart']): Pair<Mark[]>[] {
  let pairs: Pair<Mark[]>[] = []
  const boxes = passages.before.map(boxAround)
  for (const after of passages.after) {
    const expected = counterpart(boxAround(after), 'after')
    const isNear = (box: Region, reach: number) => intersect(grown(expected, reach), box) !== undefined
    const reach = boxes.some((box) => isNear(box, 0)) ? 0 : after[0].box.height
    const before = passages.before.filter((_, index) => isNear(boxes[index], reach)).flat()
    if (before.length === 0) continue
    const shared = pairs.filter((pair) => pair.before.some((line) => before.includes(line)))
    const joined = mapPair({ before, after }, (own, side) => [
      ...new Set([...shared.flatMap((pair) => pair[side]), ...own]),
    ])
    pairs = [...pairs.filter((pair) => !shared.includes(pair)), joined]
  }
  return pairs
}
