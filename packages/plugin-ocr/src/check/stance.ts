// How a character stands between the guides of its line.
import { heightOf, widthOf } from '../geometry.ts'
import type { Guides, Shape } from './shapes.ts'

// In heights of a tall letter.
export const ON_BASELINE = 0.1
export const SAME_HEIGHT = 0.12
const DESCENDS = 0.13
// How far under the baseline a comma's tail is, and how far beside it an underline would go on.
const TAIL = { depth: 0.09, clear: 0.25 }
// The contrast of such a tail, which can be faint.
const TAIL_INK = { least: 0.35, none: 0.15 }

export const aspectOf = (shape: Shape) => widthOf(shape) / heightOf(shape)
export const descends = ({ bottom }: Shape, { baseline, tall }: Guides) => bottom - baseline > DESCENDS * tall
export const floats = ({ bottom }: Shape, { baseline, tall }: Guides) => baseline - bottom > DESCENDS * tall
export const isHigh = ({ top }: Shape, { baseline, small, tall }: Guides) => baseline - top > (small + tall) / 2
export const isRaised = (shape: Shape, { baseline, small, tall }: Guides) =>
  baseline - shape.bottom > small - SAME_HEIGHT * tall && heightOf(shape) < small / 2

/** Whether it has ink just under the baseline. `undefined` when that is faint, or may be an underline. */
export function hasTail({ left, right, isApart, inkAt, anyInkAt }: Shape, { baseline, tall }: Guides) {
  if (!isApart) return undefined
  const y = baseline + TAIL.depth * tall
  // A tail can curl out from under its mark.
  const tail = Math.max(...Array.from({ length: right - left + 4 }, (_, x) => inkAt(left - 2 + x, y)))
  if (tail < TAIL_INK.none) return false
  // An underline has no gap, as there is between a comma and the tail of a y.
  const goesOn = (from: number) =>
    Array.from({ length: TAIL.clear * tall }, (_, x) => anyInkAt(from + x, y)).every((ink) => ink >= TAIL_INK.least)
  return tail > TAIL_INK.least && !goesOn(left - TAIL.clear * tall) && !goesOn(right) ? true : undefined
}
