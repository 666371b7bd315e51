// A recursive XY-cut (Nagy and Seth, 1984) that cuts only between panes, and never through a table.

import { median } from '@dsh-image/core-image'
import { heightOf, middleOf, shareOf } from '../geometry.ts'
import { hasOtherPaper } from '../read/phrase.ts'
import { isCode } from './monospace.ts'
import { areNumbered, type Cell, offsetOf, rowsOf } from './rows.ts'

// In line heights. The cells of a table's row are closer than this.
const ALIGNED = 0.25
// Running text has lines of at least this many letters, a Chinese character counting as two. Most cells have fewer.
const PROSE_LETTERS = 28
// Columns of an article have this share of prose among their cells, and among the pairs beside the cut. Headings are short.
const PROSE = { cells: 0.6, pairs: 0.5 }
// Shares of the rows whose two sides are level. In a table nearly all are, and in two panes only some, by chance.
const LEVEL_ROWS = { table: 0.8, panes: 0.6 }
// The share of rows whose sides differ in colour, in two panes. A selected row can match the other pane.
const OTHER_PAPER = 0.7
// Fewer rows with text on both sides tell nothing of how the sides line up or differ.
const MIN_PAIRS = 3
// A side is flush when this share of its cells have their edge within so many line heights of the usual one.
const FLUSH = { share: 0.6, within: 0.7 }
// In line heights: how far a centred cell may be from the middle of the wrapped one beside it.
const CENTRED = 0.15
// Two windows each have at least this many rows, and a gap of this many line heights between them.
const WINDOW = { rows: 3, gap: 2 }
// Two listings of this many lines are a split editor, and no table.
const LISTING_ROWS = 8
// The cuts that are tried, most promising first. It bounds the time that a spreadsheet takes.
const MAX_CUTS = 12

/** An upright cut through the rows from `from` up to `to`. */
type Cut = { x: number; from: number; to: number }
/** The cells of a row that are nearest to a cut. */
type Sides = [left?: Cell, right?: Cell]
type Pair = [left: Cell, right: Cell]

/** Splits rows into the panes and columns that are read one after the other. */
export function panesOf(rows: Cell[][]): Cell[][][] {
  let best: Cut | undefined
  for (const x of cutsOf(rows)) {
    let from = 0
    for (let to = 0; to <= rows.length; to++) {
      if (rows[to]?.every(({ left, right }) => left >= x || right <= x)) continue
      if (to - from > (best ? best.to - best.from : 1) && dividesPanes(rows.slice(from, to), x)) best = { x, from, to }
      from = to + 1
    }
  }
  if (!best) return windowsOf(rows)
  const { x } = best
  const { from, to } = withoutBars(rows, best)
  const cells = rows.slice(from, to).flat()
  const sides = [cells.filter(({ left }) => left < x), cells.filter(({ left }) => left >= x)].map(rowsOf)
  return [rows.slice(0, from), ...sides, rows.slice(to)].flatMap(panesOf)
}

/** Separates a window from the one under it: each has its own colour, and there is room between them. */
function windowsOf(rows: Cell[][]): Cell[][][] {
  const firsts = rows.map(([first]) => first as Cell)
  const at = firsts.findIndex((below, index) => {
    const above = firsts[index - 1]
    if (!above || index < WINDOW.rows || below.top - above.bottom < WINDOW.gap * heightOf(below)) return false
    const [upper, lower] = [firsts.slice(index - WINDOW.rows, index), firsts.slice(index, index + WINDOW.rows)]
    return lower.length === WINDOW.rows && upper.every((a) => lower.every((b) => differInPaper([a, b])))
  })
  return at > 0 ? [rows.slice(0, at), ...windowsOf(rows.slice(at))] : [rows].filter(({ length }) => length > 0)
}

/** A menu bar or a status bar can have a gap where two panes meet. It has one colour on both sides, and they do not. */
function withoutBars(rows: Cell[][], { x, from, to }: Cut): Pick<Cut, 'from' | 'to'> {
  const pairs = rows.slice(from, to).map((row) => sidesOf(row, x))
  const whole = pairs.filter(isPair)
  if (whole.length < MIN_PAIRS || shareOf(whole, differInPaper) < 0.5) return { from, to }
  const isBar = (pair: Sides = []) => Number(isPair(pair) && !differInPaper(pair))
  return { from: from + isBar(pairs[0]), to: to - isBar(pairs.at(-1)) }
}

const sidesOf = (row: Cell[], x: number): Sides => [
  row.findLast(({ left }) => left < x),
  row.find(({ left }) => left >= x),
]
const isPair = (sides: Sides): sides is Pair => Boolean(sides[0] && sides[1])
const differInPaper = ([a, b]: Pair) => hasOtherPaper(a.phrase, b.phrase)

/** Just left of where many cells begin that have text on their left, in any row. */
function cutsOf(rows: Cell[][]): number[] {
  const cells = rows.flat()
  const height = median(cells.map(heightOf))
  const firstEnd = Math.min(...cells.map(({ right }) => right))
  const starts = cells.map(({ left }) => left).filter((left) => left > firstEnd)
  return [...Map.groupBy(starts, (left) => Math.round(left / height)).values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, MAX_CUTS)
    .map((lefts) => Math.min(...lefts) - height / 2)
}

function dividesPanes(rows: Cell[][], x: number): boolean {
  const sides = rows.map((row) => sidesOf(row, x))
  const pairs = sides.filter(isPair)
  const [left = [], right = []] = [0, 1].map((side) => sides.flatMap((pair) => pair[side] ?? []))
  if (pairs.length < 2) return isSidebar(left, right)
  const aligned = pairs.filter(([a, b]) => offsetOf(a, b) < ALIGNED).length

  const hasComments = shareOf(pairs, ([, { text }]) => /^(#|\/\/|--)/.test(text)) > 0.5
  const isArticle =
    shareOf(rows.flat(), isProse) > PROSE.cells && shareOf(pairs, (pair) => pair.every(isProse)) >= PROSE.pairs
  const isListing = (side: Cell[]) => side.length >= LISTING_ROWS && isCode(side.map(({ text }) => text))
  if (!hasComments && (isArticle || (isListing(left) && isListing(right)))) return true
  if (aligned >= LEVEL_ROWS.table * Math.max(left.length, right.length)) return false
  // Line numbers belong to their code, though blank lines have one too.
  if (areNumbered(pairs)) return false
  if (shareOf(pairs, differInPaper) > OTHER_PAPER) return true
  return (
    pairs.length >= MIN_PAIRS &&
    aligned < LEVEL_ROWS.panes * Math.min(left.length, right.length) &&
    !areCentred(left, right)
  )
}

/** For sides that share no rows. Those of a chat differ in colour too, but there the right one is flush right. */
function isSidebar(left: Cell[], right: Cell[]): boolean {
  if (Math.min(left.length, right.length) < MIN_PAIRS) return false
  function isFlush(side: Cell[], edge: 'left' | 'right'): boolean {
    const usual = median(side.map((cell) => cell[edge]))
    return shareOf(side, (cell) => Math.abs(cell[edge] - usual) < FLUSH.within * heightOf(cell)) > FLUSH.share
  }
  if (!isFlush(right, 'left') || isFlush(right, 'right')) return false
  const pairs = left.flatMap((a) => right.map((b): Pair => [a, b]))
  return shareOf(pairs, differInPaper) > OTHER_PAPER
}

function isProse({ text }: Cell): boolean {
  return text.replace(/\p{sc=Han}/gu, '..').length >= PROSE_LETTERS
}

/** Whether one side's cells sit midway between two of the other's, as they do in a table whose cells wrap. */
function areCentred(left: Cell[], right: Cell[]): boolean {
  const [fewer, more] = left.length < right.length ? [left, right] : [right, left]
  const middles = more.flatMap((cell, index) => [
    middleOf(cell),
    (middleOf(cell) + middleOf(more[index + 1] ?? cell)) / 2,
  ])
  const isCentred = (cell: Cell) =>
    middles.some((middle) => Math.abs(middle - middleOf(cell)) < CENTRED * heightOf(cell))
  return fewer.every(isCentred)
}
