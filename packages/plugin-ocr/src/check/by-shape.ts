// The model leans on the words around a character, which misleads it in code. The character's own ink does not.
import { heightOf } from '../geometry.ts'
import type { Glyph } from '../read/ctc.ts'
import { bracket, hangingBracket } from './brackets.ts'
import { atSign, bySize, byTail, byUpperArm, cross, dollar, isLoneZero, round, stem } from './letters.ts'
import { backtick, dot, menu, pipe, star, stop } from './punctuation.ts'
import type { Guides, MeasuredLine, Shape } from './shapes.ts'
import { floats } from './stance.ts'

type Test = (shape: Shape, guides: Guides, text: string) => string | undefined

const BRACKETS = /[()[\]{}]/
// Above this confidence the model is right more often than the test: about a bracket, and about anything in a photo.
const SURE = 0.9

/** Each test is for characters that the model takes for one another. It names the one that the ink shows, if it can. */
const TESTS: [family: RegExp, test: Test][] = [
  [/[oO0e]/, (shape, guides, text) => hangingBracket(shape, guides) ?? round(shape, guides, text)],
  [/s/i, (shape, guides, text) => dollar(shape, guides) ?? bySize(shape, guides, text)],
  [
    /[cuvwxz]/i,
    (shape, guides, text) => (text === 'x' && floats(shape, guides) ? star(shape) : bySize(shape, guides, text)),
  ],
  [/[PY]/, byTail],
  [/k/i, byUpperArm],
  [/[lI1|L]/, stem],
  [/[ft]/, hangingBracket],
  [/\//, pipe],
  [/a/, atSign],
  [/×/, cross],
  [/三/, menu],
  [BRACKETS, bracket],
  [/[-·…]/, (shape, guides, text) => backtick(shape, guides, text) ?? dot(shape, guides, text)],
  [/[.,]/, (shape, guides, text) => dot(shape, guides, text) ?? stop(shape, guides, ',.')],
  [/[:;]/, (shape, guides) => stop(shape, guides, ';:')],
  [/["'′^]/, backtick],
]

/** Corrects the look-alikes that their ink settles. */
export function settleByShape({ strip, shapes, guidesAt }: MeasuredLine): void {
  for (const [glyph, shape] of shapes) {
    const [family, test] = TESTS.find(([family]) => family.test(glyph.text)) ?? []
    if (shapes.size === 1 && isLoneZero(glyph.text, shape))
      Object.assign(glyph, { text: '0', confidence: 1, isSettled: true })
    if (!test || glyph.isSettled || glyph.isRecalled) continue
    if ((strip.isTilted || BRACKETS.test(glyph.text)) && glyph.confidence > SURE) continue
    // In a photo the baseline is too unsure to tell a tail by.
    if (strip.isTilted && /[.,:;]/.test(glyph.text)) continue
    const guides = guidesAt(glyph.at) ?? ([stem, menu, cross].includes(test) ? roughGuides(shape, shapes) : undefined)
    const text = guides && test(shape, guides, glyph.text)
    if (!text) continue
    // The model's doubt between twins no longer counts, unless it favours something else altogether.
    const share = [...glyph.step].reduce((sum, [each, probability]) => sum + (family?.test(each) ? probability : 0), 0)
    Object.assign(glyph, { text, confidence: Math.max(share, glyph.confidence) > 0.5 ? 1 : share, isSettled: true })
  }
}

/** In a line with no letters to measure by: those of its smallest digit, or the shape's own. */
function roughGuides(shape: Shape, shapes: Map<Glyph, Shape>): Guides {
  const peers = [...shapes].flatMap(([{ text }, other]) => (/\d/.test(text) ? other : []))
  const smallest = peers.reduce((best, other) => (heightOf(other) < heightOf(best) ? other : best), peers[0] ?? shape)
  return { baseline: smallest.bottom, small: 0, tall: heightOf(smallest) }
}
