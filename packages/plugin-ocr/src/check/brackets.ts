import { heightOf, widthOf } from '../geometry.ts'
import { type Guides, type Shape, STROKE } from './shapes.ts'
import { descends, ON_BASELINE } from './stance.ts'

// A bracket's width, as a share of its height.
const WIDTH = { least: 0.16, most: 0.62 }
// As shares of its width: how far its ends stand from its back, and how much its two halves may differ.
const HOLLOW = 0.18
const UNEVEN = 0.22
// How far the back has moved in from the middle: at a brace's shoulders, and at a curved bracket's ends.
const BRACE_SHOULDER = 0.21
const CURVED_END = 0.25

/** The same as `bracketOf`, for a shape that is taller than the letters of its line. */
export function bracket(shape: Shape, { tall }: Guides): string | undefined {
  return shape.isApart && heightOf(shape) > (1 + ON_BASELINE) * tall ? bracketOf(shape) : undefined
}

/** The same, for a shape that was read as a letter. It must also hang under the baseline. */
export function hangingBracket(shape: Shape, guides: Guides): string | undefined {
  return descends(shape, guides) ? bracket(shape, guides) : undefined
}

/** The bracket that a shape is, told by the line of its back. The model often skips brackets, or mistakes them. */
export function bracketOf(shape: Shape): string | undefined {
  const { left, top, inkAt } = shape
  const [width, height] = [widthOf(shape), heightOf(shape)]
  if (width < WIDTH.least * height || width > WIDTH.most * height) return undefined
  /** Where the ink starts and ends between two heights, from 0 to 1. */
  function edgesIn(from: number, to: number): [number, number] {
    const rows = Array.from({ length: Math.ceil((to - from) * height) }, (_, y) => top + from * height + y)
    const inked = Array.from({ length: width }, (_, x) => rows.some((y) => inkAt(left + x, y) > STROKE))
    return [inked.indexOf(true) / width, (inked.lastIndexOf(true) + 1) / width]
  }
  const [upperEnd, upperShoulder, middle] = [edgesIn(0.02, 0.08), edgesIn(0.27, 0.33), edgesIn(0.44, 0.56)]
  const [lowerEnd, lowerShoulder] = [edgesIn(0.92, 0.98), edgesIn(0.67, 0.73)]
  const differ = (a: number[], b: number[]) => a.some((edge, side) => Math.abs(edge - (b[side] as number)) > UNEVEN)
  if (differ(upperEnd, lowerEnd) || differ(upperShoulder, lowerShoulder)) return undefined
  const [opens, closes] = [upperEnd[1] - middle[1] > HOLLOW, middle[0] - upperEnd[0] > HOLLOW]
  if (opens === closes) return undefined
  // The side that its back is on, which is also its place in a pair such as "()".
  const back = opens ? 0 : 1
  const inset = (a: [number, number], b: [number, number]) => Math.abs((a[back] + b[back]) / 2 - middle[back])
  if (inset(upperShoulder, lowerShoulder) > BRACE_SHOULDER) return '{}'[back]
  return (inset(upperEnd, lowerEnd) > CURVED_END ? '()' : '[]')[back]
}
