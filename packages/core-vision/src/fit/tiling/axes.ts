import { median } from '@dsh-image/core-image'
import { CELL, type Ink, NOTICEABLE_CHANGE } from '../survey/ink.ts'
import type { TextLine } from '../survey/lines.ts'
import type { Survey } from '../survey/survey.ts'
import type { CutAxis } from './spans.ts'

// A cut through text is worse than any cut through a picture.
const TEXT_COST = 1_000_000
// In pixels, for an image in which no text was found.
const USUAL_LETTER_HEIGHT = 16

// Overlaps, in letter heights. Along a line, the twenty or so shared letters show a model where its two parts meet.
const OVERLAP_ALONG_LINES = 14
const OVERLAP_OTHERWISE = 3

/** What it costs to cut an image from top to bottom at each x. */
export function acrossWidth({ ink, lines }: Survey): CutAxis {
  const changes = changesIn(ink).byColumn
  const costs = Float64Array.from({ length: ink.width }, (_, x) => changes[Math.floor(x / CELL)] as number)
  for (const { x, width } of lines) addText(costs, x, x + width)
  return {
    costs,
    overlapAt(at) {
      const cut = lines.filter(({ x, width }) => x <= at && at < x + width)
      return cut.length > 0 ? OVERLAP_ALONG_LINES * letterHeightOf(cut) : OVERLAP_OTHERWISE * letterHeightOf(lines)
    },
  }
}

/** What it costs to cut an image from side to side at each y. */
export function downHeight({ ink, lines }: Survey): CutAxis {
  const costs = changesIn(ink).byRow.slice()
  for (const { y, height } of lines) addText(costs, y, y + height)
  return {
    costs,
    overlapAt(at) {
      const cut = lines.filter(({ y, height }) => y <= at && at <= y + height)
      return 2 * Math.max(0, ...cut.map(({ height }) => height)) + OVERLAP_OTHERWISE * letterHeightOf(lines)
    },
  }
}

function addText(costs: Float64Array, from: number, to: number): void {
  for (let at = from; at < to; at++) costs[at] = (costs[at] as number) + TEXT_COST
}

function letterHeightOf(lines: TextLine[]): number {
  return median(lines.map(({ letterHeight }) => letterHeight)) || USUAL_LETTER_HEIGHT
}

const counted = new WeakMap<Ink, ReturnType<typeof countChanges>>()

/** Counted once, since several layouts are tried for one image. */
function changesIn(ink: Ink) {
  const changes = counted.get(ink) ?? countChanges(ink)
  counted.set(ink, changes)
  return changes
}

function countChanges({ cells, columns, height }: Ink) {
  const byRow = new Float64Array(height)
  const byColumn = new Float64Array(columns)
  for (let y = 1; y < height; y++) {
    for (let column = 0, cell = y * columns; column < columns; column++, cell++) {
      if (Math.abs((cells[cell] as number) - (cells[cell - columns] as number)) < NOTICEABLE_CHANGE) continue
      byRow[y] = (byRow[y] as number) + 1
      byColumn[column] = (byColumn[column] as number) + 1
    }
  }
  return { byRow, byColumn }
}
