import { hash } from 'node:crypto'
import { median, type Pixels } from '@dsh-image/core-image'
import { type Span, spansOf, strongestIn } from '../check/pieces.ts'
import type { TurnedBox } from '../geometry.ts'
import { contrastOf, cropAround } from '../sample.ts'

/** One letter as the screen drew it, or several that touch. */
export interface Bitmap {
  /** In pixels of the image. */
  span: Span
  /** The same only for the very same pixels, at the same height over the baseline. */
  id: string
  /** It is a bare upright stroke, which an l and an I can share. */
  isStem: boolean
}

// Ink has this contrast, and this share of the strongest within two columns. Less is the blur between two letters.
const INK = { contrast: 12, share: 0.4 }
// In heights of the line.
const WIDEST_STEM = 0.2

/** Cuts a level line at its blank columns. */
export function bitmapsOf(pixels: Pixels, box: TurnedBox): Bitmap[] {
  const crop = cropAround(pixels, box, 0)
  const { data, width, height, x = 0 } = crop
  const contrast = contrastOf(crop)
  const columns = strongestIn(contrast, 0, height)
  const leastIn = (from: number, to: number) =>
    Math.max(INK.contrast, INK.share * Math.max(...columns.subarray(Math.max(0, from), to)))
  const pieces = spansOf(Array.from(columns, (value, at) => value >= leastIn(at - 2, at + 3))).map(([from, to]) => {
    const least = leastIn(from, to)
    const rows = Array.from({ length: height }, (_, y) => y * width)
    const isInked = (row: number) => contrast.values.subarray(row + from, row + to).some((value) => value >= least)
    const [top, bottom] = [rows.findIndex(isInked), rows.findLastIndex(isInked) + 1]
    const bytes = Buffer.concat(rows.slice(top, bottom).map((row) => data.subarray(3 * (row + from), 3 * (row + to))))
    return { from, to, bottom, bytes }
  })
  const baseline = median(pieces.map(({ bottom }) => bottom))
  return pieces.map(({ from, to, bottom, bytes }) => ({
    span: [x + from, x + to],
    id: [to - from, bottom - baseline, hash('sha1', bytes, 'base64')].join(),
    isStem: to - from <= WIDEST_STEM * height,
  }))
}
