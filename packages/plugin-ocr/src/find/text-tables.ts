// Tables that are drawn with `+`, `-` and `|`, as mysql and psql print them.
import { grown, intersect, type Pixels, wholeOf } from '@dsh-image/core-image'
import { type Bounds, centreOf, heightOf, middleOf, regionOf, type TurnedBox, turnedTo, unionOf } from '../geometry.ts'
import { type Border, findBorders, type Stroke } from './borders.ts'

/** A border, or a row of cells between bars. */
export interface TableLine extends TurnedBox, Pick<Border, 'strokes' | 'pitch' | 'paper'> {
  /** The text between its bars. The detector would miss a cell of one character. */
  cells: TurnedBox[]
}

// In pitches. A bar is about as tall as the type's size, and a plus or the stem of a letter is shorter.
const BAR = { shortest: 1.35, tallest: 2.7 }
// In pitches: the blank between the strokes of two lines, at a line height of up to 1.8.
const LINE_GAP = 2
// In pitches, from the middle of a bar. There is paper this far to each side.
const BESIDE_BAR = 0.5
// In pixels: the smoothed edge of a stroke.
const FRINGE = 2

export async function findTableLines(pixels: Pixels, signal: AbortSignal): Promise<TableLine[]> {
  const lines: TableLine[] = []
  for (const border of await findBorders(pixels, signal)) {
    const { strokes, pitch, paper } = border
    const { left, right } = unionOf(strokes)
    const lineOf = (own: Stroke[]) => ({ ...unionOf(own), left, right, angle: 0, strokes: own, pitch, paper })
    const rows = [...rowsBeside(border, -1), ...rowsBeside(border, 1)].map(lineOf)
    if (rows.length === 0) continue
    // A row between two borders is found from both.
    const fresh = rows.filter((row) => linesAt(row, lines).length === 0)
    lines.push({ ...lineOf(strokes), cells: [] }, ...fresh.map((row) => ({ ...row, cells: cellsOf(row, border) })))
  }
  return lines
}

/** The lines that the centre of a box is on. */
export function linesAt(box: TurnedBox, lines: TableLine[]): TableLine[] {
  const level = turnedTo(box, 0)
  const [x, y] = [centreOf(level), middleOf(level)]
  return lines.filter((line) => x > line.left && x < line.right && Math.abs(y - middleOf(line)) < line.pitch)
}

/** A copy with the strokes painted over, so that no bar is read as an l or a 1. */
export function withoutStrokes(pixels: Pixels, lines: TableLine[]): Pixels {
  if (lines.length === 0) return pixels
  const data = Buffer.from(pixels.data)
  const offsetOf = (x: number, y: number) => 3 * (y * pixels.width + x)
  for (const { strokes, paper } of lines) {
    const colour = pixels.data.subarray(offsetOf(...paper)).subarray(0, 3)
    const regions = strokes.flatMap(
      (stroke) => intersect(grown(regionOf({ ...stroke, angle: 0 }), FRINGE), wholeOf(pixels)) ?? [],
    )
    for (const { x, y, width, height } of regions) {
      for (let row = y; row < y + height; row++) data.fill(colour, offsetOf(x, row), offsetOf(x + width, row))
    }
  }
  return { ...pixels, data }
}

function cellsOf(
  { left, right, top, bottom, strokes }: Omit<TableLine, 'cells'>,
  { pitch, isInk }: Border,
): TurnedBox[] {
  const rows = Array.from({ length: bottom - top }, (_, y) => top + y)
  const walls = [left - pitch / 2, ...strokes.map(centreOf), right + pitch / 2]
  return walls.slice(1).flatMap((wall, index) => {
    const start = Math.round((walls[index] as number) + pitch / 2)
    const columns = Array.from({ length: wall - pitch / 2 - start }, (_, x) => start + x)
    const inked = columns.filter((x) => rows.some((y) => isInk(x, y)))
    if (inked.length === 0) return []
    // With no room around it, a lone digit's ink would be taken for the paper.
    return { left: Math.min(...inked) - pitch / 2, right: Math.max(...inked) + pitch / 2, top, bottom, angle: 0 }
  })
}

/** The lines over or under a border that have a bar in line with each of its pluses. */
function rowsBeside(border: Border, direction: 1 | -1): Stroke[][] {
  const rows: Stroke[][] = []
  let last = border.strokes.filter(({ text }) => text === '+')
  for (;;) {
    const bars = last.flatMap((stroke) => nextBar(stroke, direction, border) ?? [])
    if (bars.length < last.length) return rows
    rows.push(bars)
    last = bars
  }
}

function nextBar(from: Bounds, direction: 1 | -1, { pitch, isInk }: Border): Stroke | undefined {
  const x = centreOf(from)
  const isInked = (y: number) => isInk(x - 1, y) || isInk(x, y) || isInk(x + 1, y)
  const edge = direction > 0 ? from.bottom : from.top - 1
  let start = edge
  while (!isInked(start) && Math.abs(start - edge) < LINE_GAP * pitch) start += direction
  let end = start
  while (isInked(end + direction)) end += direction
  const [left, right] = [x - (BESIDE_BAR * pitch) / 2, x + (BESIDE_BAR * pitch) / 2]
  const bar = { left, right, top: Math.min(start, end), bottom: Math.max(start, end) + 1 }
  if (heightOf(bar) < BAR.shortest * pitch || heightOf(bar) > BAR.tallest * pitch) return undefined
  for (let y = bar.top; y < bar.bottom; y++) {
    if (isInk(x - BESIDE_BAR * pitch, y) || isInk(x + BESIDE_BAR * pitch, y)) return undefined
  }
  return { ...bar, text: '|' }
}
