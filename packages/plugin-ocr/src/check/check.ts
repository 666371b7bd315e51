import type { Glyph } from '../read/ctc.ts'
import type { Strip } from '../read/strip.ts'
import { settleByShape } from './by-shape.ts'
import { ASCII } from './letters.ts'
import { doubtMisfits } from './misfits.ts'
import { withMissed } from './missed.ts'
import { ownersOf } from './pieces.ts'
import { withTrueQuotes } from './quotes.ts'
import { guidesOf, type Shape, shapesOf } from './shapes.ts'
import { withTrueSpaces } from './spaces.ts'
import { withTuckedMarks } from './tucked.ts'
import { withUnderscores } from './underscores.ts'

/** Compares what the model read with the ink. It corrects what the ink settles, and doubts what does not match. */
export function checked(read: Glyph[], strip: Strip): Glyph[] {
  const glyphs = withUnderscores(read, strip.pieces).map((glyph) => ({ ...glyph }))
  const written = glyphs.filter(({ text }) => text !== ' ')
  const owners = ownersOf(written, strip.pieces.spans)
  const shapes = shapesOf(strip, owners)
  const line = { strip, owners, shapes, guidesAt: guidesOf(shapes) }
  for (const [glyph, shape] of shapes) moveToInk(glyph, shape)
  settleByShape(line)
  doubtMisfits(line)
  const mended = withMissed(withTuckedMarks(withTrueQuotes(glyphs, line), line), line)
  return withTrueSpaces(mended, strip.pieces)
}

function moveToInk(glyph: Glyph, { left, right, isApart }: Shape): void {
  const { text, step } = glyph
  if (ASCII.test(text) || /[≥≤≠→]/.test(text)) glyph.at = (left + right) / 2
  // With ink of its own it is surely there, so only the chance that it is another character counts.
  const present = 1 - (step.get('') ?? 0) - (step.get(' ') ?? 0)
  if (isApart && !glyph.isSettled) glyph.confidence = Math.max(glyph.confidence, (step.get(text) ?? 0) / present)
}
