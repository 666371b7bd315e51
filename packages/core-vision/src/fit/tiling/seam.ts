// Seam carving (Avidan and Shamir, 2007) between lines of text, for pages with no straight blank band to cut in.
import { CELL, type Ink, NOTICEABLE_CHANGE } from '../survey/ink.ts'
import type { Survey } from '../survey/survey.ts'
import type { TileSpan } from './spans.ts'

/** A cut from side to side. */
export interface LineSeam {
  /** For each column of cells, the first row that lies below it. */
  rows: number[]
  /** No way between the lines was found. */
  crossesText: boolean
}

/** The steepest slant that a seam follows, as a slope: five degrees. */
export const MAX_SLANT = 0.0875
// Half a degree apart, to both sides.
const SLANTS_TRIED = 21
// In pixels. A seam keeps this far from any mark, and moves up or down by at most this from one cell to the next.
const CLEARANCE = 3
// In ink, of which a letter has about 50 in each cell. Moving costs enough that a seam stays between the same two lines.
const COST = { textFactor: 8, insideLine: 4, move: 12 }
// The ink of a cell that holds a letter. Outside the lines that the survey found, only a stroke as sharp as print counts as a letter.
const LETTER_INK = { inLine: 16, elsewhere: 80 }
// A seam that meets letters in this many cells has cut through text.
const CUT_LETTERS_CELLS = 4

/** The cheapest seam within the rows of `zone`. */
export function carveSeam({ ink, lines }: Survey, zone: TileSpan): LineSeam {
  const { cells, columns } = ink
  const height = zone.to - zone.from
  const inLine = new Uint8Array(columns * height)
  for (const line of lines) {
    for (let y = Math.max(line.y, zone.from); y < Math.min(line.y + line.height, zone.to); y++) {
      const row = (y - zone.from) * columns
      inLine.fill(1, row + Math.floor(line.x / CELL), row + Math.ceil((line.x + line.width) / CELL))
    }
  }
  const inkAt = (column: number, y: number) => cells[(zone.from + y) * columns + column] ?? 0
  const changeAt = (column: number, y: number) => {
    const change = Math.abs(inkAt(column, y) - inkAt(column, y - 1))
    return change < NOTICEABLE_CHANGE ? 0 : change
  }
  function costAt(column: number, y: number): number {
    let cost = inkAt(column, y)
    for (let offset = -CLEARANCE; offset <= CLEARANCE; offset++)
      cost += changeAt(column, y + offset) / (1 + Math.abs(offset))
    return inLine[y * columns + column] ? cost * COST.textFactor + COST.insideLine : cost
  }

  const slant = slantOf(ink, zone)
  const cameFrom = new Uint16Array(columns * height)
  let totals = new Float64Array(height)
  for (let column = 0; column < columns; column++) {
    const drift = Math.round(slant * column * CELL) - Math.round(slant * (column - 1) * CELL)
    const before = totals
    totals = before.map((_, y) => {
      let least = Infinity
      for (let from = Math.max(0, y - CLEARANCE); from <= Math.min(height - 1, y + CLEARANCE); from++) {
        const total = (before[from] as number) + Math.abs(y - from - drift) * COST.move
        if (total >= least) continue
        least = total
        cameFrom[column * height + y] = from
      }
      return least + costAt(column, y)
    })
  }

  const rows: number[] = []
  let cut = 0
  for (let column = columns - 1, y = totals.indexOf(Math.min(...totals)); column >= 0; column--) {
    rows[column] = zone.from + y
    const met = Math.min(inkAt(column, y), inkAt(column, y - 1))
    // A table's rule looks the same some rows away, and a letter does not.
    const isRule = [-2, -1, 1, 2].every((side) => Math.abs(inkAt(column, y + side * CLEARANCE) - met) < met / 2)
    if (met > (inLine[y * columns + column] ? LETTER_INK.inLine : LETTER_INK.elsewhere) && !isRule) cut++
    y = cameFrom[column * height + y] as number
  }
  return { rows, crossesText: cut >= CUT_LETTERS_CELLS }
}

/** The slope along which the projection profile of the ink has the sharpest steps. */
export function slantOf({ cells, columns }: Ink, zone: TileSpan): number {
  let best = { slant: 0, sharpness: 0 }
  for (let tried = 0; tried < SLANTS_TRIED; tried++) {
    // From level outwards, so that a tie goes to the lesser slant.
    const slant = ((Math.ceil(tried / 2) * (tried % 2 ? 2 : -2)) / (SLANTS_TRIED - 1)) * MAX_SLANT
    const offsets = Int32Array.from(
      { length: columns },
      (_, column) => Math.round(slant * (column - columns / 2) * CELL) * columns + column,
    )
    let [sharpness, previous] = [0, 0]
    for (let y = zone.from; y < zone.to; y += 2) {
      let sum = 0
      for (const offset of offsets) sum += (cells[y * columns + offset] ?? 0) >> 1
      if (y > zone.from) sharpness += (sum - previous) ** 2
      previous = sum
    }
    if (sharpness > best.sharpness) best = { slant, sharpness }
  }
  return best.slant
}
