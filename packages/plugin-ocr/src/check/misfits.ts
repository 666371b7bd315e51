import { median } from '@dsh-image/core-image'
import { widthOf } from '../geometry.ts'
import { doubt, type Glyph, READ_AGAIN, spell, TOSS_UP } from '../read/ctc.ts'
import type { Strip } from '../read/strip.ts'
import type { Span } from './pieces.ts'
import { type Guides, type MeasuredLine, mostStems, type Shape, shapeOf, stemsIn, strokesInRow } from './shapes.ts'

// In heights of a tall letter. Wider ink is two characters that touch, as in `&&`.
const WIDEST: [letters: RegExp, width: number][] = [
  [/[a-lno-vx-z\d]/, 1],
  [/[&A-LN-VX-Z]/, 1.3],
]
// In heights of a tall letter. Ink that is read as "rm" and is narrower, with three stems, is "rn".
const WIDEST_RN = 1.35
// Ink that is this many times too wide for its one character is surely two, as in `RR`.
const SURELY_TWO = 1.15
// An f or a t that is this many times as wide as usual has an i in it.
const WITH_AN_I = 1.45

/** Doubts the characters whose ink has an accent, or more width or more strokes than they have. */
export function doubtMisfits(line: MeasuredLine): void {
  const { strip, owners, shapes, guidesAt } = line
  for (const [glyph, shape] of shapes) {
    if (glyph.isRecalled) continue
    // The dictionary has few accented letters.
    if (shape.hasAccent && shape.isApart && /[acenosuz]/.test(glyph.text)) doubt([glyph], TOSS_UP)
    const [, widest = Infinity] = WIDEST.find(([letters]) => letters.test(glyph.text)) ?? []
    const excess = widthOf(shape) / (widest * (guidesAt(glyph.at)?.tall ?? Infinity))
    if (excess > 1) doubt([glyph], shape.isApart && excess > SURELY_TWO ? TOSS_UP : READ_AGAIN)
  }
  doubt(widerThanTheirLike(line), READ_AGAIN)
  for (const [span, own] of owners) {
    if (own.every(({ isRecalled }) => isRecalled)) continue
    const [text, guides] = [spell(own), guidesAt(span[0])]
    // The ligatures fi and ffl often lose a letter.
    if (/[fF][eil]/.test(text)) doubt(own, READ_AGAIN)
    // The model can place a full stop in the next word, where it has no ink of its own.
    if (/^\.[a-z]/i.test(text)) doubt(own, READ_AGAIN)
    if (!guides) continue
    if (hasOtherStems(span, text, guides, strip)) doubt(own, TOSS_UP)
    // A full stop under a closing quotation mark is left out.
    if (text === '"' && touchesBaseline(shapeOf(strip, span, true), guides)) doubt(own, TOSS_UP)
    for (const { index } of text.matchAll(/rm/g)) {
      const [r, m] = own.slice(index).map((glyph) => shapes.get(glyph))
      // In "rn" the model often counts the r twice: alone, and as a part of an m.
      const isRn =
        r && m && m.right - r.left < WIDEST_RN * guides.tall && stemsIn([r.left, m.right], guides, strip) === 3
      if (isRn) Object.assign(own[index + 1] as Glyph, { text: 'n', confidence: READ_AGAIN })
    }
  }
}

/** An i that touches an f or a t is often skipped, which leaves that letter wider than the line's others. */
function widerThanTheirLike({ strip, shapes, guidesAt }: MeasuredLine): Glyph[] {
  return [...'ft'].flatMap((letter) => {
    const like = [...shapes].filter(([{ text }]) => text === letter)
    const usual = median(like.map(([, shape]) => widthOf(shape)))
    return like.flatMap(([glyph, { left, right }]) => {
      const guides = !glyph.isRecalled && right - left > WITH_AN_I * usual && guidesAt(left)
      return guides && stemsIn([left, right], guides, strip) > 1 ? glyph : []
    })
  })
}

/** Whether a piece has more upright strokes than the letters read in it, or no room for a letter that was read twice. */
function hasOtherStems(span: Span, text: string, guides: Guides, strip: Strip): boolean {
  if (mostStems(text) === Infinity) return false
  const isCramped = /([^fijlrt])\1/.test(text) && span[1] - span[0] < guides.tall
  return isCramped || stemsIn(span, guides, strip) > mostStems(text)
}

function touchesBaseline(shape: Shape, { baseline }: Guides): boolean {
  return strokesInRow(shape, baseline - 2).includes(true)
}
