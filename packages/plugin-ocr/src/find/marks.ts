import { median } from '@dsh-image/core-image'
import { CELL, type Ink } from '@dsh-image/core-vision'
import { type Bounds, heightOf, middleOf, type TurnedBox, turnedTo, widthOf } from '../geometry.ts'
import { blobsOf, boundsOfBlob, runsAbove } from './blobs.ts'

export interface Mark extends TurnedBox {
  /** Its ink is as thin as a dash. */
  isFlat: boolean
}

// A cell of the ink map holds a stroke when its value is over this.
const STROKE = 8
const MOST_INK = 255
// In heights of a line's box.
export const MARK = { lowest: 0.4, tallest: 1.1, widest: 2.2, padding: 0.4 }
// In the same unit.
const DASH = { thickest: 0.2, longest: 1.6 }
// In heights of a line's box: how far around a mark other ink counts.
const AROUND = 2
// Any page may have this many lone marks.
const USUAL_MARKS = 150
// It bounds the time that a large photo takes.
const MAX_RUNS = 100_000

/** More marks than this are the grain of a picture. A long table or listing can have one for each of its boxes. */
export const mostMarksBeside = (boxes: Bounds[]) => Math.max(USUAL_MARKS, boxes.length)

/** It has room for one character, with a mark's padding. */
export const isNarrow = (box: Bounds) => widthOf(box) < 2 * heightOf(box)

/** Character-sized ink outside all boxes. The detector misses lone characters, such as a closing brace or a digit. */
export function findMarks(ink: Ink, boxes: TurnedBox[]): Mark[] {
  const rest = inkOutside(ink, boxes)
  const height = median(boxes.map(heightOf))
  eraseRules(rest, ink.columns, 2 * height)
  const blobs = inkBlobs(rest, ink.columns).filter((blob) => widthOf(blob) <= MARK.widest * height)
  const characters = blobs.filter(
    (blob) => heightOf(blob) >= MARK.lowest * height && heightOf(blob) <= MARK.tallest * height,
  )
  const flat = blobs.filter((blob) => heightOf(blob) <= DASH.thickest * height)
  const most = mostMarksBeside(boxes)
  const quietest = (all: Bounds[], count: number) => withLeastAround(all, count, rest, ink.columns, AROUND * height)
  // A dash has two ends.
  const dashes = joinEnds(quietest(flat, 2 * most), DASH.longest * height)
  const boxOf = (mark: Bounds, isFlat: boolean): Mark => ({
    left: mark.left - MARK.padding * height,
    right: mark.right + MARK.padding * height,
    top: middleOf(mark) - height / 2,
    bottom: middleOf(mark) + height / 2,
    angle: 0,
    isFlat,
  })
  return [...quietest(characters, most).map((mark) => boxOf(mark, false)), ...dashes.map((mark) => boxOf(mark, true))]
}

/** At most `count` of the blobs. The grain of a picture has other ink within `reach`, and a lone character has little. */
function withLeastAround(blobs: Bounds[], count: number, cells: Uint8Array, columns: number, reach: number): Bounds[] {
  if (blobs.length <= count) return blobs
  function inkAround({ left, right, top, bottom }: Bounds): number {
    const [from, to] = [Math.max(0, Math.floor((left - reach) / CELL)), Math.min(columns, (right + reach) / CELL)]
    let inked = 0
    for (let y = Math.max(0, Math.floor(top - reach)); y < bottom + reach; y++) {
      for (let x = from; x < to; x++) inked += Number((cells[y * columns + x] ?? 0) > STROKE)
    }
    return inked
  }
  const measured = blobs.map((blob) => ({ blob, inked: inkAround(blob) })).sort((a, b) => a.inked - b.inked)
  return measured.slice(0, count).map(({ blob }) => blob)
}

/** The bounds of each patch of ink that no box covers. */
export const blobsOutside = (ink: Ink, boxes: TurnedBox[]) => inkBlobs(inkOutside(ink, boxes), ink.columns)

/** A copy of the cells, with those in the boxes made blank. */
function inkOutside({ cells, columns, height: rows }: Ink, boxes: TurnedBox[]): Uint8Array {
  const rest = cells.slice()
  for (const { left, right, top, bottom } of boxes.map((box) => turnedTo(box, 0))) {
    const [from, to] = [Math.max(0, Math.floor(left / CELL) - 1), Math.min(columns, Math.ceil(right / CELL) + 1)]
    for (let y = Math.max(0, Math.round(top)); y < Math.min(rows, bottom); y++) {
      rest.fill(0, y * columns + from, y * columns + to)
    }
  }
  return rest
}

/** The bounds of each patch of inked cells, in pixels. */
function inkBlobs(cells: Uint8Array, columns: number): Bounds[] {
  const runs = runsAbove(cells, columns, STROKE)
  if (runs.length > MAX_RUNS) return []
  return blobsOf(runs)
    .map(boundsOfBlob)
    .map((blob) => ({ ...blob, left: blob.left * CELL, right: blob.right * CELL }))
}

/** The ink map shows only the two ends of a dash. */
export function joinEnds(ends: Bounds[], longest: number): Bounds[] {
  const dashes: Bounds[] = []
  for (const end of ends.toSorted((a, b) => a.left - b.left)) {
    const dash = dashes.find(
      ({ left, top, bottom }) => end.left - left < longest && end.top < bottom && end.bottom > top,
    )
    if (dash) dash.right = end.right
    else dashes.push({ ...end })
  }
  return dashes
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
