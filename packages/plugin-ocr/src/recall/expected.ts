// The model reads a whole word for one unknown letter. What is known of the others checks that reading.
import { NEARBY } from '../check/pieces.ts'
import { doubt, type Glyph, READ_AGAIN } from '../read/ctc.ts'

// Enough to need no second reading, and too little to make a template certain.
const CONFIRMED = 0.95

const isNear = (a: Glyph, b: Glyph) => Math.abs(a.at - b.at) < NEARBY

/** Pairs each expected character with one that was read the same. One letter cannot stand for both of a "tt". */
function paired(read: Glyph[], expected: Glyph[]): { found: Set<Glyph>; missing: Glyph[] } {
  const [found, missing] = [new Set<Glyph>(), [] as Glyph[]]
  for (const wanted of expected) {
    const same = read.find((glyph) => glyph.text === wanted.text && isNear(glyph, wanted) && !found.has(glyph))
    if (same) found.add(same)
    else missing.push(wanted)
  }
  return { found, missing }
}

/** Raises the confidence of the characters that were read as expected. */
export function withConfirmed(read: Glyph[], expected: Glyph[]): Glyph[] {
  const { found } = paired(read, expected)
  return read.map((glyph) =>
    found.has(glyph) ? { ...glyph, confidence: Math.max(glyph.confidence, CONFIRMED) } : glyph,
  )
}

/** Where an expected character is missing, what was read there needs a second reading. */
export function doubtSurprises(read: Glyph[], expected: Glyph[]): void {
  const { missing } = paired(read, expected)
  doubt(
    read.filter((glyph) => missing.some((wanted) => isNear(glyph, wanted))),
    READ_AGAIN,
  )
}
