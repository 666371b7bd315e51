import { dotsOf, LETTER_PITCH, loadSharp } from '@dsh-image/core-image'

// In pixels.
const DOT = 10
export const DIGIT_WIDTH = LETTER_PITCH * DOT
export const MARGIN = 40

/** A small PNG that shows a row of digits. Neighbouring dots are joined, so that the digits look like ordinary type. */
export async function drawCode(code: string): Promise<Buffer> {
  const dots = dotsOf(code)
  const has = (x: number, y: number) => dots.some((dot) => dot.x === x && dot.y === y)
  // A slanted stroke across a corner would fill it in.
  const strokes = dots.flatMap((a) =>
    dots
      .filter((b) => Math.hypot(a.x - b.x, a.y - b.y) < 2 && has(a.x, b.y) === has(b.x, a.y))
      .map((b) => `M${a.x} ${a.y}L${b.x} ${b.y}`),
  )
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${2 * MARGIN + code.length * DIGIT_WIDTH}" height="144">
    <rect width="100%" height="100%" fill="#fff"/>
    <path transform="translate(${MARGIN + DOT} 42) scale(${DOT})" stroke="#111" stroke-width="0.7" stroke-linecap="round" d="${strokes.join('')}"/>
  </svg>`
  return (await loadSharp())(Buffer.from(svg)).png().toBuffer()
}
