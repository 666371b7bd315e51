import { heightOf, widthOf } from '../geometry.ts'
import { doubt, type Glyph, spell, TOSS_UP } from '../read/ctc.ts'
import type { Strip } from '../read/strip.ts'
import { bracket } from './brackets.ts'
import { isCopy } from './copies.ts'
import { type Span, spansOf } from './pieces.ts'
import { type Guides, type Shape, STROKE, shapeOf, stemsIn, strokesInRow } from './shapes.ts'
import { aspectOf } from './stance.ts'

// In heights of a tall letter: the least width of two joined characters and of three, and the rows that they take.
const WIDTH = { two: 1.1, three: 1.85 }
const ROWS = { over: 1.2, under: 0.25 }
// In the same unit.
const WIDEST_QUESTION_MARK = 0.9
// In their own heights. A round or square icon is wider than a pair of brackets.
const WIDEST_BRACKETS = 0.85
// An arrow's head or a slash is this many times as tall as the bars.
const TALLER = 1.4
// In heights of a slash: the least by which its upper part is further right than its lower part.
const LEAN = 0.07

/** The operator that a coding font has joined into one sign. The model reads `=>`, `===` and `!=` all as `=`. */
export function ligatureOf(shape: Shape, { baseline, tall }: Guides, read: string): string | undefined {
  const width = widthOf(shape)
  if (width < WIDTH.two * tall) return undefined
  /** The strokes that cross a stretch of its width. */
  function strokesIn(from: number, to: number): Span[] {
    const columns = Array.from({ length: (to - from) * width }, (_, x) => shape.left + from * width + x)
    const rows = Array.from({ length: (ROWS.over + ROWS.under) * tall }, (_, y) => baseline - ROWS.over * tall + y)
    return spansOf(rows.map((y) => columns.some((x) => shape.inkAt(x, y) > STROKE)))
  }
  const extentOf = (strokes: Span[]) => (strokes.at(-1)?.[1] ?? 0) - (strokes[0]?.[0] ?? 0)
  const [start, end] = [strokesIn(0.05, 0.2), strokesIn(0.85, 0.97)]
  if (start.length < 2) return undefined
  const rest = '='.repeat(width > WIDTH.three * tall ? 2 : 1)
  const isEven = extentOf(end) * TALLER > extentOf(start)
  if (extentOf(strokesIn(0, 1)) < TALLER * extentOf(start)) return read !== '≥' && isEven ? `=${rest}` : undefined
  return isEven && end.length > 1 ? `!${rest}` : `${rest}>`
}

/** Two signs that touch, as `++`, `&&` or `()`. The model reads them as one, or as digits. */
export function pairOf([from, to]: Span, strip: Strip, guides: Guides, read: Glyph[]): string | undefined {
  const { tall } = guides
  // In a ligature the two overlap, so its halves differ.
  if (spell(read) === '?' && to - from > WIDEST_QUESTION_MARK * tall) return '??'
  if (spell(read) === '/' && stemsIn([from, to], guides, strip) === 2) {
    if (leansOnBothSides(shapeOf(strip, [from, to], true))) return '//'
    // The other stroke is a letter that was skipped.
    doubt(read, TOSS_UP)
  }
  const half = Math.floor((to - from) / 2)
  const halves: [Span, Span] = [
    [from, from + half],
    [to - half, to],
  ]
  if (/^[O0()[\]]$/.test(spell(read)) && aspectOf(shapeOf(strip, [from, to], true)) < WIDEST_BRACKETS) {
    const brackets = halves.map((span) => bracket(shapeOf(strip, span, true), guides)).join('')
    return /^(\(\)|\[\])$/.test(brackets) ? brackets : undefined
  }
  const mayBeAnd = /^[&S86]{1,2}$/.test(spell(read)) && read.some(({ step }) => step.has('&'))
  const sign = mayBeAnd ? '&' : /^[+<>]$/.exec(spell(read))?.[0]
  const isPair = sign && to - from > WIDTH.two * tall && isCopy(strip, ...halves)
  return isPair ? sign + sign : undefined
}

/** Whether its ink starts and ends further right near the top than near the bottom. */
function leansOnBothSides(shape: Shape): boolean {
  const rowAt = (share: number) => strokesInRow(shape, shape.top + share * heightOf(shape))
  const [upper, lower, least] = [rowAt(0.2), rowAt(0.75), LEAN * heightOf(shape)]
  return upper.indexOf(true) - lower.indexOf(true) > least && upper.lastIndexOf(true) - lower.lastIndexOf(true) > least
}
