import { isLabelOf } from '../find/labels.ts'
import { type Bounds, heightOf, isTilted, middleOf, shareOf } from '../geometry.ts'
import type { Judged } from '../read/judge.ts'

/** A phrase, with its place along the page's own axes. */
export interface Cell extends Bounds {
  phrase: Judged
  text: string
}

// The share of a listing's rows that start with a line number. A wrapped line has none.
const NUMBERED = 0.8

/** Cells that stand side by side, from top to bottom and from left to right. */
export function rowsOf(cells: Cell[]): Cell[][] {
  const rows: Cell[][] = []
  for (const cell of cells.toSorted((a, b) => middleOf(a) - middleOf(b))) {
    const row = rows.at(-1)
    // In a photo the rows fan out, so a cell need only be level with the one before it.
    const follows = isTilted(cell.phrase) && row?.every(({ left, right }) => left > cell.right || right < cell.left)
    const isLevel = row && offsetOf(row.at(follows ? -1 : 0) as Cell, cell) < 0.5
    if (row && (isLevel || row.some((other) => isLabelOf(other.phrase, cell.phrase)))) row.push(cell)
    else rows.push([cell])
  }
  return rows.map((row) => row.sort((a, b) => a.left - b.left))
}

/** How far apart the middles of two cells are, in heights of the smaller one. */
export function offsetOf(a: Bounds, b: Bounds): number {
  return Math.abs(middleOf(a) - middleOf(b)) / Math.min(heightOf(a), heightOf(b))
}

export const isNumber = (cell?: Cell) => /^\d+$/.test(cell?.text ?? '')

export const areNumbered = (rows: Cell[][]) => shareOf(rows, ([first]) => isNumber(first)) > NUMBERED
