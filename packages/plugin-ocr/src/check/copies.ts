import type { Strip } from '../read/strip.ts'
import type { Span } from './pieces.ts'

// Of their ink: how much two drawings of one character differ, as each falls on the pixels in its own way.
const MOST_DIFFERENCE = 0.2
// In pixels of a strip.
const SHIFTS = [-1, 0, 1]

/** Whether two pieces of a line show the same character. */
export function isCopy({ contrast: { values, width, height } }: Strip, a: Span, b: Span): boolean {
  const length = Math.max(a[1] - a[0], b[1] - b[0])
  const inkAt = ([from, to]: Span, x: number, y: number) =>
    x < 0 || from + x >= to ? 0 : (values[y * width + from + x] as number)
  return SHIFTS.some((shift) => {
    let [difference, ink] = [0, 0]
    for (let y = 0; y < height; y++) {
      for (let x = -1; x <= length; x++) {
        const [first, second] = [inkAt(a, x, y), inkAt(b, x + shift, y)]
        difference += Math.abs(first - second)
        ink += first + second
      }
    }
    return difference < MOST_DIFFERENCE * ink
  })
}
