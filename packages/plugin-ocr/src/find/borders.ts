// The detector passes over a line such as `+----+-----+`, and the recognizer has no sure reading of one.
import { luma, type Pixels, yieldToEventLoop } from '@dsh-image/core-image'
import type { Span } from '../check/pieces.ts'
import { type Bounds, boundsOf, centreOf, heightOf, mean, middleOf, type Vector, widthOf } from '../geometry.ts'

/** A character that draws a table, with the bounds of its ink. */
export interface Stroke extends Bounds {
  text: '-' | '+' | '|'
}

export interface Border {
  strokes: Stroke[]
  /** The width of a character, in pixels. */
  pitch: number
  /** A place beside it that has the colour of the background. */
  paper: Vector
  isInk(x: number, y: number): boolean
}

/** The middle of what may be a dash. */
type Seed = { x: number; pitch: number; isJoined?: true }

// The top of a dash differs by this many levels of green from the paper, this many pixels over it.
const EDGE = { contrast: 24, rise: 2 }
// So many dashes in step are looked at closely. The border of an `id` column has four.
const IN_STEP = 4
// In pixels, for type of 8 to 80 px.
const PITCH = { least: 5, most: 48 }
// Ink has this share of a dash's contrast. At 13 px a stroke can be spread over two pixels.
const INK = 0.35
// In pitches, from the middle of a dash. It takes in a plus, and not the `|` of the next line.
const REACH = 0.75
// In pitches. DejaVu Sans Mono has the shortest dash, and small type the thickest strokes.
const SIZE = { thickest: 0.4, shortestDash: 0.25, smallestPlus: 0.55 }
// In pitches, measured in Fira Code: the shortest line of joined dashes, and the gap that a plus makes in one.
const JOINED = { shortest: 2, gap: { least: 1.05, usual: 1.35, most: 1.65 } }
// In such gaps: how far over and under a border its letters are looked at.
const AROUND = 5
const PIXELS_BETWEEN_YIELDS = 500_000

const range = (from: number, to: number) => Array.from({ length: Math.ceil(to - from) }, (_, at) => from + at)

/** Level lines of `-` and `+` in monospaced type. */
export async function findBorders(pixels: Pixels, signal: AbortSignal): Promise<Border[]> {
  const borders: Border[] = []
  // The strokes that a seed in this row or a later one can be part of.
  let recent: Stroke[] = []
  const rowsBetweenYields = Math.ceil(PIXELS_BETWEEN_YIELDS / pixels.width)
  for (let y = EDGE.rise; y < pixels.height; y++) {
    if (y % rowsBetweenYields === 0) await yieldToEventLoop(signal)
    recent = recent.filter((stroke) => y - middleOf(stroke) < PITCH.most)
    let done = 0
    const edges = edgesOf(pixels, y)
    for (const seed of [...dashesInStep(edges), ...joinedDashes(pixels, edges, y)]) {
      const { x, pitch } = seed
      const isKnown = (stroke: Stroke) =>
        Math.abs(middleOf(stroke) - y) < pitch && Math.abs(centreOf(stroke) - x) < pitch
      if (x < done || recent.some(isKnown)) continue
      const border = borderThrough(pixels, seed, y)
      done = border.strokes.at(-1)?.right ?? done
      if (border.strokes.length <= IN_STEP || !border.strokes.some(({ text }) => text === '+')) continue
      borders.push(border)
      recent.push(...border.strokes)
    }
  }
  return borders
}

/** The stretches of a row that differ from what is just over them. */
function edgesOf({ data, width }: Pixels, y: number): Span[] {
  const edges: Span[] = []
  const above = 3 * EDGE.rise * width
  for (let x = 0, start = 0, at = 3 * y * width + 1; x < width; x++, at += 3) {
    if (Math.abs((data[at] as number) - (data[at - above] as number)) > EDGE.contrast) continue
    if (x > start) edges.push([start, x])
    start = x + 1
  }
  return edges
}

/** Each edge that ends an evenly spaced series. */
function dashesInStep(edges: Span[]): Seed[] {
  const seeds: Seed[] = []
  const centres = edges.map(([from, to]) => (from + to) / 2)
  let [count, lastStep] = [0, 0]
  for (let index = 1; index < centres.length; index++) {
    const x = centres[index] as number
    const step = x - (centres[index - 1] as number)
    count = step < PITCH.least || step > PITCH.most ? 1 : Math.abs(step - lastStep) <= 1 ? count + 1 : 2
    lastStep = step
    if (count >= IN_STEP) seeds.push({ x, pitch: (x - (centres[index + 1 - count] as number)) / (count - 1) })
  }
  return seeds
}

/** A font with ligatures joins its dashes into lines, which stop short of each plus. */
function joinedDashes(pixels: Pixels, edges: Span[], y: number): Seed[] {
  const long = edges.filter(([from, to]) => to - from > JOINED.shortest * PITCH.least)
  return long.flatMap(([start, end], index) => {
    const next = long.slice(index + 1).find(([from, to]) => to - from > from - end)
    const gap = next ? next[0] - end : 0
    if (!next || gap < PITCH.least || gap > Math.min(PITCH.most, end - start)) return []
    const [plus, { isInk }] = [end + gap / 2, inkOf(pixels, [end - gap / 2, y])]
    if (strokeAt([plus, y], gap / JOINED.gap.usual, isInk)?.text !== '+') return []
    // The line and one gap take a whole number of places. With the right number, no letter lies across two.
    const length = end - start + gap
    const counts = range(Math.ceil((JOINED.gap.least * length) / gap), (JOINED.gap.most * length) / gap)
    const rows = range(y - AROUND * gap, y + AROUND * gap).filter((row) => Math.abs(row - y) > gap)
    function inkBetween(pitch: number): number {
      const places = range(-Math.floor(length / pitch), ((next as Span)[1] - plus) / pitch)
      return mean(places.map((place) => rows.filter((row) => isInk(plus + (place + 0.5) * pitch, row)).length))
    }
    const tried = counts.map((count) => ({ pitch: length / count, ink: inkBetween(length / count) }))
    const [best] = tried.sort((a, b) => a.ink - b.ink)
    return best ? { x: plus - best.pitch, pitch: best.pitch, isJoined: true } : []
  })
}

/** What is ink and what is paper, going by the top of a dash. */
function inkOf({ data, width, height }: Pixels, [x, y]: Vector): Pick<Border, 'paper' | 'isInk'> {
  function greyAt(column: number, row: number): number {
    const at = 3 * (Math.floor(row) * width + Math.floor(column))
    return luma(data[at] as number, data[at + 1] as number, data[at + 2] as number)
  }
  const paper: Vector = [Math.floor(x), y - EDGE.rise]
  const grey = greyAt(...paper)
  const contrastAt = (column: number, row: number) =>
    column >= 0 && column < width && row >= 0 && row < height ? Math.abs(greyAt(column, row) - grey) : 0
  const least = INK * Math.max(contrastAt(x, y), contrastAt(x, y + 1))
  return { paper, isInk: (column, row) => contrastAt(column, row) > least }
}

/** Goes both ways from what may be a dash, for as long as each place holds a dash or a plus. */
function borderThrough(pixels: Pixels, { x, pitch, isJoined }: Seed, y: number): Border {
  const { paper, isInk } = inkOf(pixels, [x, y])
  const first = strokeAt([x, y], pitch, isInk)
  if (first?.text !== '-') return { strokes: [], pitch, paper, isInk }
  const middle = middleOf(first)
  function beyond(step: number): Stroke[] {
    const strokes = []
    let at = x + step
    for (;;) {
      const stroke = strokeAt([at, middle], pitch, isInk)
      if (!stroke) return strokes
      strokes.push(stroke)
      // The pitch is not exact, so each stroke that stands apart sets the place again.
      at = (isJoined && stroke.text === '-' ? at : centreOf(stroke)) + step
    }
  }
  const [before, after] = [beyond(-pitch), beyond(pitch)]
  const length = centreOf(after.at(-1) ?? first) - centreOf(before.at(-1) ?? first)
  const strokes = [...before.toReversed(), first, ...after]
  return { strokes, pitch: length / (strokes.length - 1), paper, isInk }
}

function strokeAt([x, y]: Vector, pitch: number, isInk: Border['isInk']): Stroke | undefined {
  const points: Vector[] = []
  for (let row = Math.round(y - REACH * pitch); row < Math.round(y + REACH * pitch); row++) {
    for (let column = Math.round(x - pitch / 2); column < Math.round(x + pitch / 2); column++) {
      if (isInk(column, row)) points.push([column, row])
    }
  }
  if (points.length === 0) return undefined
  const corners = boundsOf(points)
  const ink = { ...corners, right: corners.right + 1, bottom: corners.bottom + 1 }
  const thickest = SIZE.thickest * pitch
  if (heightOf(ink) <= thickest) return widthOf(ink) >= SIZE.shortestDash * pitch ? { ...ink, text: '-' } : undefined
  const isOnCross = ([column, row]: Vector) =>
    Math.min(Math.abs(column - centreOf(corners)), Math.abs(row - middleOf(corners))) <= thickest / 2
  const isPlus = Math.min(widthOf(ink), heightOf(ink)) >= SIZE.smallestPlus * pitch && points.every(isOnCross)
  return isPlus ? { ...ink, text: '+' } : undefined
}
