/** From `from` up to, but not including, `to`. */
export interface TileSpan {
  from: number
  to: number
}

/** One direction of an image, as a place to cut. */
export interface CutAxis {
  /** For each position; 0 where it is blank. */
  costs: Float64Array
  /** How much the two sides must share if they are cut at a position that is not blank. */
  overlapAt(at: number): number
}

// In pixels from a cut to the nearest mark. More than the first gains nothing. Less than the second may be inside a letter.
const AMPLE_CLEARANCE = 8
const LEAST_CLEARANCE = 1
// As shares of the longest span: the largest overlap, and how far a cut may move to find a better place.
const MAX_OVERLAP = 1 / 4
const MAX_MOVE = 1 / 8
// An overlap may grow to this many times its size, so that its other edge finds a good place too.
const OVERLAP_GROWTH = 1.5

/** Covers an axis with spans no longer than `longest`. They meet in blank bands, or else overlap. */
export function cutSpans(axis: CutAxis, longest: number): TileSpan[] {
  const { costs } = axis
  const spans: TileSpan[] = []
  let from = 0
  while (costs.length - from > longest) {
    const count = Math.ceil((costs.length - from) / longest)
    const even = from + (costs.length - from) / count
    const limit = from + longest
    const halfway = from + Math.ceil(longest / 2)
    // A cut before this would take one more span.
    const earliest = Math.max(halfway, costs.length - (count - 1) * longest)
    const blank = bestBlank(costs, earliest, limit, even) ?? bestBlank(costs, halfway, limit, limit)
    const [to, next] = blank === undefined ? overlappingCut(axis, from, longest, count) : [blank, blank]
    spans.push({ from, to })
    from = next
  }
  return [...spans, { from, to: costs.length }]
}

function bestBlank(costs: Float64Array, first: number, last: number, ideal: number): number | undefined {
  const clearanceAt = (at: number) => {
    let clearance = 0
    while (clearance < AMPLE_CLEARANCE && !costs[at + clearance] && !costs[at - clearance - 1]) clearance++
    return clearance
  }
  const at = cheapest(first, last, ideal, (each) => -clearanceAt(each))
  return clearanceAt(at) >= LEAST_CLEARANCE ? at : undefined
}

/** Each of the two edges goes where it cuts least, so that the lines between them are whole on both sides. */
function overlappingCut({ costs, overlapAt }: CutAxis, from: number, longest: number, count: number): [number, number] {
  const limit = from + longest
  const costAt = (at: number) => (costs[at] as number) + (costs[at - 1] as number)
  const overlapOf = (at: number) => Math.ceil(Math.min(overlapAt(at), longest * MAX_OVERLAP))
  // Spans of even length leave the most room in the other direction.
  const shared = (count - 1) * overlapOf(limit) * OVERLAP_GROWTH
  const even = Math.min(limit, from + Math.ceil((costs.length - from + shared) / count))
  const reach = Math.floor(longest * MAX_MOVE)
  const to = cheapest(even === limit ? limit - reach : even, Math.min(limit, even + reach), even, costAt)
  const latest = to - overlapOf(to)
  return [to, cheapest(latest - Math.floor(overlapOf(to) * (OVERLAP_GROWTH - 1)), latest, latest, costAt)]
}

/** Of equally cheap positions, the nearest to `ideal`. */
function cheapest(first: number, last: number, ideal: number, costAt: (at: number) => number): number {
  let best = { at: last, cost: Infinity }
  for (let at = first; at <= last; at++) {
    const cost = costAt(at)
    if (cost < best.cost || (cost === best.cost && Math.abs(at - ideal) < Math.abs(best.at - ideal)))
      best = { at, cost }
  }
  return best.at
}
