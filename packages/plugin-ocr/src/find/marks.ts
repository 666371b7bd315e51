import { median } from '@dsh-image/core-image'
import { CELL, type Ink } from '@dsh-image/core-vision'
import { heightOf, middleOf, type TurnedBox, turnedTo, widthOf } from '../geometry.ts'
import { blobsOf, boundsOfBlob, runsAbove } from './blobs.ts'

// A cell's ink from which it holds a stroke.
const STROKE = 8
const MOST_INK = 255
// In heights of a line's box.
const MARK = { lowest: 0.4, tallest: 1.1, widest: 2.2, padding: 0.4 }
// More than these are the grain of a picture.
const MAX_MARKS = 150
const MAX_RUNS = 100_000

/** Character-sized ink outside all boxes. The detector misses lone characters, such as a closing brace or a digit. */
export function findMarks({ cells, columns, height: rows }: Ink, boxes: TurnedBox[]): TurnedBox[] {
  const rest = cells.slice()
  for (const { left, right, top, bottom } of boxes.map((box) => turnedTo(box, 0))) {
    const [from, to] = [Math.max(0, Math.floor(left / CELL) - 1), Math.min(columns, Math.ceil(right / CELL) + 1)]
    for (let y = Math.max(0, Math.round(top)); y < Math.min(rows, bottom); y++) {
      rest.fill(0, y * columns + from, y * columns + to)
    }
  }
  const height = median(boxes.map(heightOf))
  eraseRules(rest, columns, 2 * height)
  const runs = runsAbove(rest, columns, STROKE)
  if (runs.length > MAX_RUNS) return []
  const marks = blobsOf(runs)
    .map(boundsOfBlob)
    .map((mark) => ({ ...mark, left: mark.left * CELL, right: mark.right * CELL }))
    .filter((mark) => heightOf(mark) >= MARK.lowest * height && heightOf(mark) <= MARK.tallest * height)
    .filter((mark) => widthOf(mark) <= MARK.widest * height)
  if (marks.length > MAX_MARKS) return []
  return marks.map((mark) => ({
    left: mark.left - MARK.padding * height,
    right: mark.right + MARK.padding * height,
    top: middleOf(mark) - height / 2,
    bottom: middleOf(mark) + height / 2,
    angle: 0,
  }))
}

/** Takes away what each column of cells has throughout a long stretch: a table's rule, or an editor's indent guide. */
function eraseRules(cells: Uint8Array, columns: number, minLength: number): void {
  for (let column = 0; column < columns; column++) {
    let start = column
    let least = MOST_INK
    for (let at = column; at < cells.length + columns; at += columns) {
      const ink = at < cells.length ? (cells[at] as number) : 0
      if (ink > STROKE) {
        least = Math.min(least, ink)
        continue
      }
      if (at - start > minLength * columns) {
        for (let each = start; each < at; each += columns) cells[each] = (cells[each] as number) - least
      }
      start = at + columns
      least = MOST_INK
    }
  }
}
