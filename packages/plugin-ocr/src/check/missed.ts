import { STRIP_HEIGHT } from '../engine/engine.ts'
import { heightOf, widthOf } from '../geometry.ts'
import { doubt, type Glyph, HAN, spell, TOSS_UP } from '../read/ctc.ts'
import type { Strip } from '../read/strip.ts'
import { ASCII, skippedMark } from './by-shape.ts'
import { ligatureOf } from './ligatures.ts'
import { centreOf, distanceTo, type Span, spansOf } from './pieces.ts'
import { type MeasuredLine, shapeOf } from './shapes.ts'
import { withMarks } from './spaces.ts'

// How far from a character's centre a piece can be part of it: a Chinese character or a % has several, and a " two.
const REACH = { wide: 0.62 * STRIP_HEIGHT, quote: 0.3 * STRIP_HEIGHT }
// A piece that no character owns is a skipped one when it is this near to another. Further off, it is an icon.
const SKIPPED = { after: 1.3 * STRIP_HEIGHT, before: 0.6 * STRIP_HEIGHT, narrowest: 3 }
// A Chinese ellipsis has six dots, each at most this large. The last can be too faint to find.
const ELLIPSIS = { dots: 5, size: STRIP_HEIGHT / 4 }

/** Puts in what the model skipped or ran together. Where the ink does not tell what that is, it doubts the neighbour. */
export function withMissed(read: Glyph[], line: MeasuredLine): Glyph[] {
  const { strip, owners, guidesAt } = line
  const written = read.filter(({ text }) => text !== ' ')
  let glyphs = read
  function put(text: string, span: Span, inPlaceOf: Glyph[] = []): void {
    const kept = glyphs.filter((glyph) => !inPlaceOf.includes(glyph))
    glyphs = withMarks(kept, text, span, strip.pieces)
  }

  const isChinese = HAN.test(spell(read))
  const ellipses = isChinese ? ellipsesOf(line) : []
  for (const span of ellipses) {
    const dots = written.filter(({ at, text }) => distanceTo(span, at) < ELLIPSIS.size && /[-.·…:：]/.test(text))
    put('……', span, dots)
  }
  for (const [span, own] of owners) {
    const [at, guides] = [centreOf(span), guidesAt(span[0])]
    const isSkipped = own.length === 0
    if (ellipses.some((ellipsis) => distanceTo(ellipsis, at) === 0)) continue
    if (isSkipped ? !mayBeSkipped(span, written, strip) : !/^[=≠≥→>]+$/.test(spell(own))) continue
    const shape = shapeOf(strip, span, true)
    const neighbour = written.findLast((glyph) => at - glyph.at < SKIPPED.after && glyph.at - at < SKIPPED.before)
    const operator = guides && !(isSkipped && isChinese) && ligatureOf(shape, guides, spell(own))
    if (operator) put(operator, span, own)
    if (operator || !isSkipped) continue

    const mark = (neighbour || !guides) && !strip.isTilted && skippedMark(shape, guides)
    // Beside a piece that has two characters, a stroke or a dot may be one of those.
    const isClear = [...owners].every(([other, { length }]) => length < 2 || distanceTo(other, at) > SKIPPED.before)
    if (mark && (isClear || /[()[\]{}`]/.test(mark))) put(mark, span)
    else if (neighbour) doubt([neighbour], TOSS_UP)
  }
  return glyphs
}

function ellipsesOf({ strip }: MeasuredLine): Span[] {
  const { spans } = strip.pieces
  const shapes = spans.map((span) => shapeOf(strip, span, true))
  return spansOf(shapes.map((shape) => Math.max(widthOf(shape), heightOf(shape)) <= ELLIPSIS.size))
    .filter(([from, to]) => to - from >= ELLIPSIS.dots && to - from <= ELLIPSIS.dots + 1)
    .map(([from, to]) => [(spans[from] as Span)[0], (spans[to - 1] as Span)[1]])
}

/** It is no speck, no rule, nothing that the box cuts, and no part of a character that was read. */
function mayBeSkipped([from, to]: Span, written: Glyph[], { rules, width }: Strip): boolean {
  if (to - from < SKIPPED.narrowest || from === 0 || to === width) return false
  const reachOf = (text: string) => (text === '"' ? REACH.quote : ASCII.test(text) && text !== '%' ? 0 : REACH.wide)
  const isPart = written.some(({ text, at }) => Math.abs(at - (from + to) / 2) < reachOf(text))
  return !isPart && !rules.some((x) => x >= from && x < to)
}
