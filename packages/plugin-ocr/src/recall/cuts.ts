// The model only says roughly where each character is. The cuts between them go through the least ink.
import type { Span } from '../check/pieces.ts'
import { type Glyph, HAN } from '../read/ctc.ts'
import { type Columns, contrastAt } from './columns.ts'

/** A character that was read, and its columns. */
export interface Cutting extends Glyph {
  span: Span
  /** Its neighbours. The ends of the line count as spaces. */
  before: string
  after: string
  /** No cut near it goes through a letter. After such a cut, the next letter has a part of this one. */
  isClean: boolean
}

// What a cut costs for each pixel that it is off the middle, in levels of contrast that it could cut through instead.
const OFF_MIDDLE = { letters: 20, chinese: 60 }
// In pixels of the strongest contrast. A cut through more ink is inside a letter.
const CLEAN_CUT = 1.3

/** One for each character but the spaces. */
export function cutApart(line: Columns, glyphs: Glyph[]): Cutting[] {
  const written = glyphs
    .map((glyph, at) => ({ ...glyph, before: glyphs[at - 1]?.text ?? ' ', after: glyphs[at + 1]?.text ?? ' ' }))
    .filter(({ text }) => text !== ' ')
  const cuts = written.slice(1).map((glyph, index) => cutBetween(line, written[index] as Glyph, glyph))
  const strongest = line.values.reduce((most, each) => Math.max(most, each), 0)
  const areClean = cuts.map((x) => sharedInk(line, x, 1) <= CLEAN_CUT * strongest)
  return written.map((glyph, index) => ({
    ...glyph,
    span: inkBetween(line, cuts[index - 1] ?? 0, cuts[index] ?? line.width),
    isClean: areClean.slice(Math.max(0, index - 2), index + 2).every(Boolean),
  }))
}

/** The contrast that a column has in the same rows as the one that is `back` columns before it. */
export function sharedInk(line: Columns, x: number, back: number): number {
  let sum = 0
  for (let y = 0; y < line.height; y++) sum += Math.min(contrastAt(line, x - back, y), contrastAt(line, x, y))
  return sum
}

function cutBetween(line: Columns, first: Glyph, second: Glyph): number {
  const [from, to] = [first.at - line.left, second.at - line.left]
  const offMiddle = HAN.test(first.text) && HAN.test(second.text) ? OFF_MIDDLE.chinese : OFF_MIDDLE.letters
  const costs = Array.from({ length: Math.max(1, to - from) }, (_, x) => Math.ceil(from) + x).map(
    (x) => sharedInk(line, x, 1) + offMiddle * Math.abs(x - (from + to) / 2),
  )
  return Math.max(0, Math.ceil(from) + costs.indexOf(Math.min(...costs)))
}

function inkBetween(line: Columns, from: number, to: number): Span {
  const inked = line.inked.subarray(from, to)
  return [from + Math.max(0, inked.indexOf(1)), from + inked.lastIndexOf(1) + 1]
}
