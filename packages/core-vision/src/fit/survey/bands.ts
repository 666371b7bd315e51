// Text line detection by horizontal projection profiles.
import type { Region } from '@dsh-image/core-image'

/** Busy rows between quiet ones: what a line of text looks like in a narrow strip of the image. */
export interface InkBand extends Region {
  /** How many times busier its rows are than those just above and below. */
  prominence: number
}

export type Heights = [shortest: number, tallest: number]

// In ink, as `inkByRow` counts it. A row with less starts no band.
const FAINTEST_ROW = 6
// Rows with less than this share of a band's busiest row are outside it.
const FRINGE = 0.1
// Multiples of the ink in the rows above, at which a band starts and ends.
const OVER_GROUND = { start: 2, end: 1.5 }
// Between tightly set lines only a row or two is quiet. Such a row counts as a gap with this many times its ink.
const TIGHT_GAP_DOUBT = 12

/** Finds bands in a strip, given the ink of each row. A row is quiet by comparison with those above it, so text on a picture is found too. */
export function findBands(rows: Uint32Array, x: number, width: number, [shortest, tallest]: Heights): InkBand[] {
  const bands: InkBand[] = []
  const at = (y: number) => (y >= 0 && y < rows.length ? (rows[y] as number) : 0)
  const mean = (from: number, to: number) => {
    let sum = 0
    for (let y = from; y < to; y++) sum += at(y)
    return sum / (to - from)
  }

  for (let start = 0; start < rows.length; start++) {
    const floor = Math.min(at(start - 1), at(start - 2))
    if (at(start) < floor * OVER_GROUND.start + FAINTEST_ROW) continue
    let peak = at(start)
    let bottom = start + 1
    const isQuiet = (y: number) => at(y) <= floor * OVER_GROUND.end + peak * FRINGE
    for (; bottom - start <= tallest && !isQuiet(bottom); bottom++) peak = Math.max(peak, at(bottom))
    if (bottom - start > tallest) continue
    let top = start
    while (top < bottom && isQuiet(top)) top++
    if (bottom - top < shortest) continue
    const margin = Math.ceil((bottom - top) / 4)
    const beside = (from: number, gap: number) =>
      Math.min(mean(from, from + margin), TIGHT_GAP_DOUBT * (Math.min(at(gap), at(gap + 1)) + 1))
    const around = Math.max(beside(top - margin, top - 2), beside(bottom, bottom), 1)
    bands.push({ x, y: top, width, height: bottom - top, prominence: mean(top, bottom) / around })
    start = bottom
  }
  return bands
}
