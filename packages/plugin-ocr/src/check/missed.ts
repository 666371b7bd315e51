import { STRIP_HEIGHT } from '../engine/engine.ts'
import { heightOf } from '../geometry.ts'
import { doubt, type Glyph, HAN, spell, TOSS_UP } from '../read/ctc.ts'
import type { Strip } from '../read/strip.ts'
import { isCopy } from './copies.ts'
import { ASCII } from './letters.ts'
import { ligatureOf, pairOf } from './ligatures.ts'
import { longMarksIn, PART_OF_LONG_MARK } from './long-marks.ts'
import { centreOf, distanceTo, type Span } from './pieces.ts'
import { skippedMark } from './punctuation.ts'
import { TICK } from './quotes.ts'
import { type MeasuredLine, shapeOf } from './shapes.ts'
import { withMarks } from './spaces.ts'

// How far from a character's centre a piece can be part of it: a Chinese character has several, and a " or a % has close ones.
const REACH = { wide: 0.62 * STRIP_HEIGHT, close: 0.3 * STRIP_HEIGHT }
// A piece that no character owns is a skipped one when it is this near to another. Further off, it is an icon.
const SKIPPED = { after: 1.3 * STRIP_HEIGHT, before: 0.6 * STRIP_HEIGHT, narrowest: 3 }
// Few Chinese characters have two tall strokes that are the same, as II has.
const HAS_TWIN_STROKES = /[川训驯圳顺州洲酬]/
const QUOTE = /["“”‘’]/
// The two ticks of a " are copies too.
const REPEATABLE = new RegExp(`^(?!["'])${ASCII.source}$`)

/** Puts in what the model skipped or ran together. Where the ink does not tell what that is, it doubts the neighbour. */
export function withMissed(read: Glyph[], line: MeasuredLine): Glyph[] {
  const { strip, owners, guidesAt } = line
  const written = read.filter(({ text }) => text !== ' ')
  const isChinese = HAN.test(spell(read))
  let glyphs = read
  function put(text: string, span: Span, inPlaceOf: Glyph[] = []): void {
    const kept = glyphs.filter((glyph) => !inPlaceOf.includes(glyph))
    glyphs = withMarks(kept, text, span, strip.pieces)
  }

  function mendJoined(span: Span, own: Glyph[]): void {
    const guides = guidesAt(span[0])
    if (!guides) return
    const mayBeLigature = /^[=≠≥→>]+$/.test(spell(own))
    const signs =
      pairOf(span, strip, guides, own) ?? (mayBeLigature && ligatureOf(shapeOf(strip, span, true), guides, spell(own)))
    // The second slash of a pair may have been given to the piece beside it.
    if (signs === '//' && isBesideSlash(own[0] as Glyph, written)) return
    if (signs) put(signs, span, own)
  }

  function mendSkipped(span: Span): void {
    const [at, guides, shape] = [centreOf(span), guidesAt(span[0]), shapeOf(strip, span, true)]
    const neighbour = written.findLast((glyph) => at - glyph.at < SKIPPED.after && glyph.at - at < SKIPPED.before)
    // Beside a piece that has two characters, a stroke or a dot may be one of those.
    const isClear = [...owners].every(([other, { length }]) => length < 2 || distanceTo(other, at) > SKIPPED.before)
    const twin = twinOf(span, line)
    const repeated = isClear && twin?.length === 1 && REPEATABLE.exec(spell(twin))?.[0]
    const isPair =
      twin?.length === 0 &&
      heightOf(shape) > STRIP_HEIGHT / 2 &&
      !written.some((glyph) => HAS_TWIN_STROKES.test(glyph.text) && Math.abs(glyph.at - at) < REACH.wide)
    if (!repeated && !isPair && !mayBeSkipped(span, written, strip)) return

    const operator = guides && !isChinese && ligatureOf(shape, guides, '')
    const mark = (neighbour || !guides) && !strip.isTilted && skippedMark(shape, guides)
    const text = repeated || operator || (mark && (isClear || /[()[\]{}`]/.test(mark)) && mark)
    if (text) put(text, span)
    else if (neighbour) doubt([neighbour], TOSS_UP)
  }

  const longMarks = isChinese ? longMarksIn(strip) : []
  for (const { text, span } of longMarks) {
    const isPart = (glyph: Glyph) => distanceTo(span, glyph.at) < STRIP_HEIGHT / 4 && PART_OF_LONG_MARK.test(glyph.text)
    put(text, span, written.filter(isPart))
  }
  for (const [span, own] of owners) {
    if (longMarks.some((mark) => distanceTo(mark.span, centreOf(span)) === 0)) continue
    if (own.length > 0) mendJoined(span, own)
    else mendSkipped(span)
  }
  return glyphs
}

function isBesideSlash(glyph: Glyph, written: Glyph[]): boolean {
  const at = written.indexOf(glyph)
  return written[at - 1]?.text === '/' || written[at + 1]?.text === '/'
}

/** The model writes "ll" or ">>" as one character. This gives what was read in a copy of a piece beside it. */
function twinOf(span: Span, { strip, owners }: MeasuredLine): Glyph[] | undefined {
  const { spans } = strip.pieces
  const index = spans.indexOf(span)
  const twin = [spans[index - 1], spans[index + 1]].find(
    (other) => other && distanceTo(other, centreOf(span)) < SKIPPED.before && isCopy(strip, span, other),
  )
  return twin && owners.get(twin)
}

/** It is no speck, no rule, nothing that the box cuts, and no part of a character that was read. */
function mayBeSkipped(span: Span, written: Glyph[], strip: Strip): boolean {
  const [from, to] = span
  if (to - from < SKIPPED.narrowest || from === 0 || to === strip.width) return false
  const isLow = shapeOf(strip, span, true).bottom > TICK.lowest
  function reachOf(text: string): number {
    if (QUOTE.test(text)) return isLow ? 0 : text === '"' ? REACH.close : REACH.wide
    if (text === '%') return REACH.close
    return ASCII.test(text) || /[，。、：；]/.test(text) ? 0 : REACH.wide
  }
  const isPart = written.some(({ text, at }) => Math.abs(at - centreOf(span)) < reachOf(text))
  return !isPart && !strip.rules.some((x) => x >= from && x < to)
}
