import { STRIP_HEIGHT } from '../engine/engine.ts'
import { heightOf, widthOf } from '../geometry.ts'
import type { Glyph } from '../read/ctc.ts'
import { centreOf, type Span } from './pieces.ts'
import { fallsToRight } from './punctuation.ts'
import { type MeasuredLine, type Shape, STROKE, shapeOf } from './shapes.ts'

// In pixels of a strip. A tick ends above this row, and is no wider than this.
export const TICK = { lowest: 0.55 * STRIP_HEIGHT, widest: 8 }
// In pixels of a strip. The ticks of one mark are closer, and a lone one has more room on each side.
const GAP = { pair: 5, lone: 8 }
// What the model writes for one tick or two.
const TAKEN_FOR = /["'*.…]/

/** Counts the ticks of each straight quotation mark. The model often takes one for two, and two for two marks. */
export function withTrueQuotes(glyphs: Glyph[], { strip, owners, shapes }: MeasuredLine): Glyph[] {
  const { spans } = strip.pieces
  function isTick(span: Span): boolean {
    if (span[1] - span[0] > TICK.widest) return false
    const shape = shapeOf(strip, span, true)
    return shape.bottom < TICK.lowest && heightOf(shape) > widthOf(shape)
  }
  const gapAfter = (index: number) => (spans[index + 1]?.[0] ?? Infinity) - (spans[index]?.[1] ?? -Infinity)
  const doubled = new Set<Glyph>()
  for (let from = 0, to = 1; from < spans.length; from = to++) {
    if (!isTick(spans[from] as Span)) continue
    while (gapAfter(to - 1) <= GAP.pair && isTick(spans[to] as Span)) to++
    const ticks = spans.slice(from, to)
    const own = ticks.flatMap((span) => owners.get(span) ?? [])
    const isLone = Math.min(gapAfter(from - 1), gapAfter(from)) >= GAP.lone
    const [first, ...others] = own
    if (!first || !(isLone || ticks.length === 2) || !own.every((glyph) => mayBeTick(glyph, shapes.get(glyph))))
      continue
    // In proportional type, '' looks the same as ".
    if (others.length > 0 && own.every(({ text }) => text === "'")) continue
    const at = (centreOf(spans[from] as Span) + centreOf(spans[to - 1] as Span)) / 2
    const lone = fallsToRight(shapeOf(strip, spans[from] as Span, true)) ? '`' : "'"
    Object.assign(first, { text: isLone ? lone : '"', at, confidence: 1, isSettled: true })
    for (const other of others) doubled.add(other)
  }
  return glyphs.filter((glyph) => !doubled.has(glyph))
}

/** A tick is also read as an exclamation mark, but has no dot under it. */
function mayBeTick({ text }: Glyph, shape?: Shape): boolean {
  if (text !== '!' || !shape) return TAKEN_FOR.test(text)
  const { left, right, bottom, inkAt } = shape
  const under = Array.from({ length: heightOf(shape) }, (_, y) => inkAt((left + right) / 2, bottom + 1 + y))
  return under.every((ink) => ink < STROKE / 2)
}
