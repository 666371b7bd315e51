// The model reads a whole word for one unknown letter. What is known of the others checks that reading.
import { NEARBY } from '../check/pieces.ts'
import { doubt, type Glyph, READ_AGAIN } from '../read/ctc.ts'

const around = (glyphs: Glyph[], { at }: Glyph, reach: number) =>
  glyphs.filter((glyph) => Math.abs(glyph.at - at) < reach)

/** A character that was read as expected is as sure as one that was recalled. */
export function withConfirmed(read: Glyph[], expected: Glyph[]): Glyph[] {
  return read.map((glyph) => {
    const same = around(expected, glyph, NEARBY / 3).find(({ text }) => text === glyph.text)
    return same ? { ...glyph, confidence: 1 } : glyph
  })
}

/** Where an expected character is missing, what was read there needs a second reading. */
export function doubtSurprises(read: Glyph[], expected: Glyph[]): void {
  for (const glyph of expected) {
    const near = around(read, glyph, NEARBY)
    if (near.every(({ text }) => text !== glyph.text)) doubt(near, READ_AGAIN)
  }
}
