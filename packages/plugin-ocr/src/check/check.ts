import { STRIP_HEIGHT } from '../engine/engine.ts'
import { widthOf } from '../geometry.ts'
import { type Glyph, glyphAt, TOSS_UP } from '../read/ctc.ts'
import type { Strip } from '../read/strip.ts'
import { settleByShape, skippedMark } from './by-shape.ts'
import { align, centreOf, type Span, spansOf } from './pieces.ts'
import { type Guides, guidesOf, type Shape, shapeOf, shapesOf } from './shapes.ts'
import { withMark, withTrueSpaces } from './spaces.ts'
import { withUnderscores } from './underscores.ts'

// How far from a character's centre a piece can be part of it: a Chinese character or a % has several, and a " two.
const REACH = { wide: 0.62 * STRIP_HEIGHT, quote: 0.3 * STRIP_HEIGHT }
// A piece that no character owns is a skipped one when it is this near to another. Further off, it is an icon.
const SKIPPED = { after: 1.3 * STRIP_HEIGHT, before: 0.6 * STRIP_HEIGHT, narrowest: 3 }
// In heights of a tall letter. Wider ink is two characters that touch, as in `&&`.
const WIDEST: [letters: RegExp, width: number][] = [
  [/[a-lno-vx-z\d]/, 1],
  [/[&A-LN-VX-Z]/, 1.3],
]
// A confidence that is low enough for a second reading, and too high for a mark.
const CROWDED = 0.75
// A stem has this share of the strongest contrast across its piece.
const STEM = 0.6
const ASCII = /[!-~]/

/** Holds what the model read against the ink. It corrects what the ink settles, and doubts what the ink belies. */
export function checked(read: Glyph[], strip: Strip): Glyph[] {
  let glyphs = withUnderscores(read, strip.pieces).map((glyph) => ({ ...glyph }))
  const written = glyphs.filter(({ text }) => text !== ' ')
  const owners = align(written, strip.pieces.spans)
  const shapes = shapesOf(strip, owners)
  const guidesAt = guidesOf(shapes)
  for (const [glyph, shape] of shapes) moveToInk(glyph, shape)
  settleByShape(shapes, guidesAt)

  for (const [glyph, shape] of shapes) {
    // The dictionary has few accented letters.
    if (shape.hasAccent && shape.isApart && /[acenosuz]/.test(glyph.text)) lower([glyph], TOSS_UP)
    const [, widest = Infinity] = WIDEST.find(([letters]) => letters.test(glyph.text)) ?? []
    if (widthOf(shape) > widest * (guidesAt(glyph.at)?.tall ?? Infinity)) lower([glyph], CROWDED)
  }
  for (const [span, own] of owners) {
    const [at, text, guides] = [centreOf(span), own.map(({ text }) => text).join(''), guidesAt(span[0])]
    // The ligatures fi and ffl often lose a letter.
    if (/[fF][eil]/.test(text)) lower(own, CROWDED)
    if (guides && hasOtherStems(span, text, guides, strip)) lower(own, TOSS_UP)
    if (text || !mayBeSkipped(span, written, strip)) continue
    const neighbour = written.findLast((glyph) => at - glyph.at < SKIPPED.after && glyph.at - at < SKIPPED.before)
    const mark = (neighbour || !guides) && skippedMark(shapeOf(strip, span, true), guides)
    if (mark) glyphs = withMark(glyphs, { ...glyphAt(mark, at), isSettled: true })
    else if (neighbour) lower([neighbour], TOSS_UP)
  }
  return withTrueSpaces(glyphs, strip.pieces)
}

function lower(glyphs: Glyph[], confidence: number): void {
  for (const glyph of glyphs) glyph.confidence = Math.min(glyph.confidence, confidence)
}

function moveToInk(glyph: Glyph, { left, right, isApart }: Shape): void {
  const { text, step } = glyph
  if (ASCII.test(text)) glyph.at = (left + right) / 2
  // With ink of its own it is surely there, so only the chance that it is another character counts.
  const present = 1 - (step.get('') ?? 0) - (step.get(' ') ?? 0)
  if (isApart && !glyph.isSettled) glyph.confidence = Math.max(glyph.confidence, (step.get(text) ?? 0) / present)
}

/** Whether a piece has more upright strokes than the letters read in it, or no room for a letter that was read twice. */
function hasOtherStems(
  [from, to]: Span,
  text: string,
  { baseline, small, tall }: Guides,
  { contrast }: Strip,
): boolean {
  if (!/^[b-fh-jln-rtu]+$/.test(text)) return false
  const start = Math.round(baseline - small / 2) * contrast.width
  const row = contrast.values.subarray(start + from, start + to)
  const least = STEM * Math.max(...row)
  const stems = spansOf(Array.from(row, (value) => value > least))
  return stems.length > text.replace(/[^fijlrt]/g, '..').length || (/([^fijlrt])\1/.test(text) && to - from < tall)
}

/** It is no speck, no rule, nothing that the box cuts, and no part of a character that was read. */
function mayBeSkipped([from, to]: Span, written: Glyph[], { rules, width }: Strip): boolean {
  if (to - from < SKIPPED.narrowest || from === 0 || to === width) return false
  const reachOf = (text: string) => (text === '"' ? REACH.quote : ASCII.test(text) && text !== '%' ? 0 : REACH.wide)
  const isPart = written.some(({ text, at }) => Math.abs(at - (from + to) / 2) < reachOf(text))
  return !isPart && !rules.some((x) => x >= from && x < to)
}
