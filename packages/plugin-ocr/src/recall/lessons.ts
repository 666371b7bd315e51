// The lines that are read at the same time cannot learn from each other. So a page of long lines starts with short pieces.
import type { Pixels } from '@dsh-image/core-image'
import { centreOf, type Span, spansOf } from '../check/pieces.ts'
import { linesOf } from '../find/boxes.ts'
import { type FoundBox, fittedToInk } from '../find/fit.ts'
import { heightOf, type TurnedBox, widthOf } from '../geometry.ts'
import { type Columns, columnsOf } from './columns.ts'

// In heights of a line: a piece of about eight words, and the least line that is worth cutting.
const LENGTH = { piece: 22, line: 40 }
// A page with fewer such lines gains too little.
const FEWEST_LINES = 8
const LINES_CUT = 4
// In a screenshot, at least this share of the inked columns are copies of others. In a JPEG, next to none are.
const REPEATED = 0.1

/** Pieces of a few lines, spread over the page. None if the page would not gain by them. */
export function lessonsIn(pixels: Pixels, boxes: TurnedBox[]): FoundBox[] {
  const long = boxes.filter((box) => box.angle === 0 && widthOf(box) > LENGTH.line * heightOf(box))
  if (long.length < FEWEST_LINES) return []
  const spread = Array.from(
    { length: LINES_CUT },
    (_, index) => long[Math.floor(((index + 0.5) * long.length) / LINES_CUT)],
  )
  const lines = linesOf(spread.map((box) => fittedToInk(pixels, box as TurnedBox, boxes)))
    .filter(({ isOnPaper }) => isOnPaper)
    .map((box) => ({ box, columns: columnsOf(pixels, box) }))
  const ids = lines.flatMap(({ columns }) => [...columns.ids].filter((id) => id !== 0))
  if (new Set(ids).size > (1 - REPEATED) * ids.length) return []
  return lines.flatMap(({ box, columns }) => piecesOf(columns).map(([left, right]) => ({ ...box, left, right })))
}

/** In pixels of the image. Each ends in the widest gap of its last third, which is nearly always a space. */
function piecesOf({ left, width, height, inked }: Columns): Span[] {
  const gaps = spansOf(Array.from(inked, (ink) => !ink)).sort((a, b) => b[1] - b[0] - (a[1] - a[0]))
  const length = LENGTH.piece * height
  const pieces: Span[] = []
  for (let from = 0; from < width; ) {
    const gap = gaps.find(([start]) => start > from + (2 / 3) * length && start < from + length)
    const to = gap && width - from > length ? Math.round(centreOf(gap)) : width
    pieces.push([left + from, left + to])
    from = to
  }
  return pieces
}
