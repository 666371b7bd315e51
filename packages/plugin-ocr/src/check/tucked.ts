// Kerning tucks a comma or a full stop under the arm of a letter, as in "year,". The model skips it, or misses its tail.
import { type Glyph, glyphAt } from '../read/ctc.ts'
import { spansOf } from './pieces.ts'
import { stop } from './punctuation.ts'
import { type Guides, type MeasuredLine, type Shape, shapeOf, strokesInRow } from './shapes.ts'

const HAS_ARM = /[frvwyFPTVWY]/
// Over the baseline, in heights of a small letter: a row that crosses a full stop, and one that is clear over it.
const ROW = { foot: 0.12, clear: 0.5 }
// In pixels: how far the letter's arm may reach beyond the mark.
const OVERHANG = 2

/** Puts such a mark back, or corrects it. */
export function withTuckedMarks(glyphs: Glyph[], { strip, shapes, guidesAt }: MeasuredLine): Glyph[] {
  if (strip.isTilted) return glyphs
  return glyphs.flatMap((letter, index) => {
    const [shape, next] = [shapes.get(letter), glyphs[index + 1]]
    const guides = HAS_ARM.test(letter.text) && guidesAt(letter.at)
    if (!shape || !guides) return letter
    if (!next || next.text === ' ') return [letter, markUnder(shape, guides) ?? []].flat()
    const dot = next.text === '.' && !next.isSettled && shapes.get(next)
    if (dot && !dot.isApart && markUnder(shapeOf(strip, [shape.left, dot.right], false), guides)?.text === ',')
      Object.assign(next, { text: ',', isSettled: true })
    return letter
  })
}

/** The mark in the bottom right corner of a shape, apart from the letter's own foot. */
function markUnder(shape: Shape, guides: Guides): Glyph | undefined {
  const { left, right } = shape
  const strokesAt = (height: number) => strokesInRow(shape, guides.baseline - height * guides.small)
  const feet = spansOf(strokesAt(ROW.foot))
  const [from = 0, to = 0] = feet.at(-1) ?? []
  if (feet.length < 2 || left + to < right - OVERHANG || strokesAt(ROW.clear).includes(true, from)) return undefined
  const text = stop({ ...shape, left: left + from, isApart: true }, guides, ',.')
  return text ? glyphAt(text, (left + from + right) / 2) : undefined
}
