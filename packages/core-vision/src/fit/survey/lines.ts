// Text lines by piecewise projection profiles: bands are found in narrow strips, and chained from strip to strip.
import { enclosing, median, quantile, type Region, yieldToEventLoop } from '@dsh-image/core-image'
import { findBands, type Heights, type InkBand } from './bands.ts'
import { CELL, flatShareIn, type Ink, inkByRow, type Samples } from './ink.ts'
import { measureStrokes, ROWS_SAMPLED } from './strokes.ts'

export interface TextSize {
  /** Unlike the height of a line, it does not grow with a slant. */
  letterHeight: number
  /** The mean distance between strokes. Chinese has more of them than Latin of the same height. */
  pitch: number
}

/** A line of text, or a part of one. */
export interface TextLine extends Region, TextSize {
  strokes: number
  /** It stands out so well that a few strokes prove it is text. */
  clear: boolean
}

// A strip's width in cells, and the heights in pixels of the text that it finds: one for small text, one for large.
// A strip must be a few letters wide, yet narrow enough to miss the next column and to ignore a scan's slant.
const STRIPS: { cells: number; heights: Heights }[] = [
  { cells: 6, heights: [5, 40] },
  { cells: 24, heights: [26, 160] },
]
// The least that passes for text. On a plain colour little else has strokes; in a picture much does.
const ON_PLAIN = { prominence: 2.5, strokes: 3, contrast: 0, uprightness: -1 }
const ON_PICTURE = { prominence: 4, strokes: 6, contrast: 50, uprightness: 0.3 }
// Text on a picture counts as clear from this prominence.
const CLEAR_PROMINENCE = 15
// The share of flat cells around a line from which its ground is plain. Icons and borders take up the rest on a screen.
const PLAIN_SHARE = 0.6
// In pixels from a line. The second is past the ringing of a JPEG block.
const GROUND_DISTANCES = [2, 9]
// Some pieces hold only short letters, and some have tails too. At this quantile they are as tall as capitals.
const CAPITALS = { inLongLine: 0.7, inShortLine: 0.85, longFromPieces: 7 }
const ROWS_BETWEEN_YIELDS = 50_000
const MOST_PIECES_MEASURED = 8

/** Finds lines of text in any script: bands that continue from strip to strip and are made of strokes. */
export async function findLines(samples: Samples, ink: Ink, signal: AbortSignal): Promise<TextLine[]> {
  const lines: TextLine[] = []
  let rowsSinceYield = 0
  for (const { cells, heights } of STRIPS) {
    let open: InkBand[][] = []
    // One strip past the edge, which is empty, ends the chains that are still open.
    for (let column = 0; column < ink.columns + cells; column += cells) {
      const x = column * CELL
      const width = Math.min(cells * CELL, ink.width - x)
      const rows = inkByRow(ink, column, Math.min(column + cells, ink.columns))
      const [continued, ended] = extendChains(open, findBands(rows, x, width, heights))
      open = continued
      lines.push(...ended.flatMap((chain) => asLine(chain, samples, ink) ?? []))
      rowsSinceYield += ink.height
      if (rowsSinceYield < ROWS_BETWEEN_YIELDS) continue
      rowsSinceYield = 0
      await yieldToEventLoop(signal)
    }
  }
  return lines
}

/** Both lists run from top to bottom. */
function extendChains(chains: InkBand[][], pieces: InkBand[]): [continued: InkBand[][], ended: InkBand[][]] {
  const continued = pieces.map((piece) => [piece])
  let next = 0
  const ended = chains.filter((chain) => {
    const last = chain.at(-1) as InkBand
    let piece = pieces[next]
    while (piece && piece.y + piece.height < last.y + last.height / 2) piece = pieces[++next]
    if (!piece) return true
    const shared = Math.min(piece.y + piece.height, last.y + last.height) - Math.max(piece.y, last.y)
    if (shared <= Math.max(piece.height, last.height) / 2) return true
    chain.push(piece)
    continued[next++] = chain
    return false
  })
  return [continued, ended]
}

function asLine(chain: InkBand[], samples: Samples, ink: Ink): TextLine | undefined {
  const prominence = median(chain.map((piece) => piece.prominence))
  if (prominence < ON_PLAIN.prominence) return undefined
  const box = enclosing(chain)
  const onPlain = flatShareAround(box, ink) > PLAIN_SHARE
  const least = onPlain ? ON_PLAIN : ON_PICTURE
  if (prominence < least.prominence) return undefined

  const step = Math.ceil(chain.length / MOST_PIECES_MEASURED)
  const measured = chain.filter((_, index) => index % step === 0).map((piece) => measureStrokes(samples, piece))
  const pitches = measured.flatMap((each) => each.pitches)
  const strokes = (pitches.length * chain.length) / measured.length / ROWS_SAMPLED.length
  if (strokes < least.strokes || median(measured.map((each) => each.contrast)) < least.contrast) return undefined
  if (median(measured.map((each) => each.uprightness)) < least.uprightness) return undefined
  const pitch = pitches.reduce((a, b) => a + b) / pitches.length
  const share = chain.length >= CAPITALS.longFromPieces ? CAPITALS.inLongLine : CAPITALS.inShortLine
  const heights = chain.map((piece) => piece.height)
  const letterHeight = quantile(heights, share)
  return { ...box, letterHeight, pitch, strokes, clear: onPlain || prominence > CLEAR_PROMINENCE }
}

function flatShareAround({ x, y, width, height }: Region, ink: Ink): number {
  const rows = GROUND_DISTANCES.flatMap((by) => [Math.max(0, y - by), Math.min(ink.height, y + height + by) - 1])
  return rows.reduce((sum, row) => sum + flatShareIn(ink, { x, y: row, width, height: 1 }), 0) / rows.length
}
