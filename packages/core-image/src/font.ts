// Letters of 5 by 7 dots, a row to each base-32 digit. A system font may be missing, and is slow to load.
const GLYPHS: Record<string, string> = {
  0: 'ehhhhhe',
  1: '4c4444e',
  2: 'eh1248v',
  3: 'u11e11u',
  4: '26aiv22',
  5: 'vgu11he',
  6: '68guhhe',
  7: 'v124888',
  8: 'ehhehhe',
  9: 'ehhf12c',
  A: 'ehhvhhh',
  B: 'uhhuhhu',
  E: 'vgguggv',
  F: 'vgguggg',
  O: 'ehhhhhe',
  R: 'uhhukih',
  T: 'v444444',
}

/** From one letter to the next, in dots. */
export const LETTER_PITCH = 6

/** The dots of a text, from its top left corner. */
export function dotsOf(text: string): { x: number; y: number }[] {
  return [...text].flatMap((letter, index) =>
    [...(GLYPHS[letter] ?? '')].flatMap((digit, y) =>
      [0, 1, 2, 3, 4]
        .filter((x) => Number.parseInt(digit, 32) & (16 >> x))
        .map((x) => ({ x: index * LETTER_PITCH + x, y })),
    ),
  )
}
