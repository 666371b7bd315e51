// Vertical projection finds the pieces of a line, and Viterbi alignment gives each character its own.
import { STRIP_HEIGHT } from '../engine/engine.ts'
import { mean } from '../geometry.ts'
import type { Glyph } from '../read/ctc.ts'
import type { Contrast } from '../sample.ts'

export type Span = [from: number, to: number]

/** A line's ink, cut at its blank columns. A piece is a letter, several that touch, or a part of a Chinese character. */
export interface Pieces {
  spans: Span[]
  /** The strongest contrast in each column, down to the baseline. */
  columns: Uint8Array
  /** The underscores. */
  bars: Span[]
  /** Between those and the pieces. */
  blanks: Span[]
}

// A share of the strongest contrast nearby. The thin joins of serif letters pass it.
const HAIRLINE = 0.3
// A share of the line's strongest contrast. A dim comment beside bright code passes it.
const FAINTEST = 0.2
/** How far to look for the strongest contrast around a column, and for a character's piece. */
export const NEARBY = STRIP_HEIGHT / 2
// The rows above this one can hold the tails of the line before.
const TOP_ROW = 5
// Rows that every letter crosses.
const MIDDLE = { top: 19, bottom: 31 }
// In pixels. Small type is blurred, so an underscore starts a little over the baseline. A full stop is shorter.
const BAR = { over: 5, blur: 3, under: 14, shortest: 13 }
// A line with more of its letters over a bar is underlined.
const UNDERLINED = 0.7
// The cost of two characters in one piece, in pixels of distance. The model is more often off by less than this.
const SHARING_COST = 10
// For each pixel between a character and the centre of its piece.
const OFF_CENTRE_COST = 0.2

/** The stretches of true values. */
export function spansOf(flags: boolean[]): Span[] {
  const spans: Span[] = []
  for (const [at, flag] of flags.entries()) {
    const last = spans.at(-1)
    if (flag && last?.[1] === at) last[1]++
    else if (flag) spans.push([at, at + 1])
  }
  return spans
}

export const centreOf = (span: Span) => (span[0] + span[1]) / 2

export const distanceTo = (span: Span, x: number) => Math.max(0, span[0] - x, x - span[1])

export function piecesOf(contrast: Contrast): Pieces {
  const baseline = baselineOf(contrast)
  const columns = strongestIn(contrast, TOP_ROW, baseline)
  const faintest = FAINTEST * Math.max(...columns)
  const least = strongestWithin(columns, NEARBY).map((nearby) => Math.max(faintest, HAIRLINE * nearby))
  const inked = (strongest: Uint8Array) => Array.from(strongest, (value, x) => value > (least[x] as number))
  const bars = barsOf(contrast, baseline, inked)
  for (const bar of bars) columns.fill(0, ...bar)
  const spans = spansOf(inked(columns))
  const all = [...spans, ...bars].sort((a, b) => a[0] - b[0])
  return { spans, columns, bars, blanks: all.slice(1).map(([to], index) => [(all[index] as Span)[1], to]) }
}

/** Ink under the baseline that has no letter over it, and is no part of an underline. */
function barsOf(contrast: Contrast, baseline: number, inked: (strongest: Uint8Array) => boolean[]): Span[] {
  const between = (top: number, bottom: number) => strongestIn(contrast, baseline + top, baseline + bottom)
  const letters = inked(strongestIn(contrast, TOP_ROW, baseline - BAR.over))
  const deep = inked(between(BAR.blur, BAR.under))
  if (mean(deep.filter((_, x) => letters[x]).map(Number)) > UNDERLINED) return []
  const underlines = spansOf(deep).filter((span) => letters.slice(...span).filter(Boolean).length > NEARBY)
  // The foot of an L is as long as a bar, but darker over the baseline than under it.
  const feet = between(-BAR.over, 1 - BAR.blur)
  const low = inked(between(0, BAR.under).map((value, x) => (value > (feet[x] as number) ? value : 0)))
  return spansOf(low.map((ink, x) => ink && !letters[x])).filter(([from, to]) => {
    const goesOn = ([start, end]: Span) => start < to && end > from && Math.max(from - start, end - to) > NEARBY
    return to - from >= BAR.shortest && from > 0 && to < contrast.width && !underlines.some(goesOn)
  })
}

/** The strongest contrast in each column, within some rows. */
export function strongestIn({ values, width, height }: Contrast, top: number, bottom: number): Uint8Array {
  const columns = new Uint8Array(width)
  for (let y = top; y < Math.min(height, bottom); y++) {
    for (let x = 0; x < width; x++) columns[x] = Math.max(columns[x] as number, values[y * width + x] as number)
  }
  return columns
}

/** For each column, the strongest of those that are at most `reach` from it. */
export function strongestWithin(columns: Uint8Array, reach: number): Uint8Array {
  return columns.map((_, x) => {
    let strongest = 0
    for (let at = Math.max(0, x - reach); at <= x + reach && at < columns.length; at++)
      strongest = Math.max(strongest, columns[at] as number)
    return strongest
  })
}

/** The first row under the letters that has half their ink. Columns with no letter, as over an underscore, do not count. */
function baselineOf(contrast: Contrast): number {
  const { values, width, height } = contrast
  const letters = strongestIn(contrast, MIDDLE.top, MIDDLE.bottom)
  const rows = Array.from({ length: height }, (_, y) => {
    let ink = 0
    for (let x = 0; x < width; x++) ink += Math.min(letters[x] as number, values[y * width + x] as number)
    return ink
  })
  const half = mean(rows.slice(MIDDLE.top, MIDDLE.bottom)) / 2
  const under = rows.findIndex((ink, y) => y >= MIDDLE.bottom && ink < half)
  return under < 0 ? height : under
}

/** The characters of each piece, in order. The model only says roughly where each one is. Underscores have bars. */
export function ownersOf(glyphs: Glyph[], spans: Span[]): Map<Span, Glyph[]> {
  type Path = { cost: number; piece: number; glyph?: Glyph; before?: Path }
  const cheapest = (paths: Path[]) => paths.reduce((best, path) => (path.cost < best.cost ? path : best))
  let paths: Path[] = [{ cost: 0, piece: -1 }]
  for (const glyph of glyphs.filter(({ text }) => text !== '_')) {
    const first = spans.findIndex((span) => span[1] >= glyph.at - NEARBY)
    const last = spans.findLastIndex((span) => span[0] <= glyph.at + NEARBY)
    const next = spans.slice(first, first < 0 ? 0 : last + 1).flatMap((span, index): Path[] => {
      const piece = first + index
      const cost = distanceTo(span, glyph.at) + OFF_CENTRE_COST * Math.abs(glyph.at - centreOf(span))
      const ways = paths
        .filter((before) => before.piece <= piece)
        .map((before) => ({
          cost: before.cost + cost + (before.piece === piece ? SHARING_COST : 0),
          piece,
          glyph,
          before,
        }))
      return ways.length > 0 ? [cheapest(ways)] : []
    })
    if (next.length > 0) paths = next
  }
  const owners = new Map(spans.map((span): [Span, Glyph[]] => [span, []]))
  for (let path: Path | undefined = cheapest(paths); path?.glyph; path = path.before) {
    owners.get(spans[path.piece] as Span)?.unshift(path.glyph)
  }
  return owners
}
