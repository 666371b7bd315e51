// Counts strokes as crossings along a row, with hysteresis.
import type { Region } from '@dsh-image/core-image'
import type { Samples } from './ink.ts'

/** The upright strokes of letters, as met along rows through the middle of a box. */
export interface Strokes {
  /** The distance from each stroke to the next, with spaces left out. */
  pitches: number[]
  /** From the darkest pixel to the lightest. */
  contrast: number
  /** Near 1 where the rows cross the same strokes, and near 0 in grass or gravel. */
  uprightness: number
}

/** As shares of a box's height. */
export const ROWS_SAMPLED = [0.4, 0.6]
// In line heights. A wider gap between strokes is a space.
const WIDEST_PITCH = 1.1
// A swing of less than this share of the contrast is shading within one stroke.
const SWING = 0.3

export function measureStrokes({ data, width, channels }: Samples, box: Region): Strokes {
  const rowsOf = (channel: number) =>
    ROWS_SAMPLED.map((share) => {
      const start = ((box.y + Math.floor(box.height * share)) * width + box.x) * channels + channel
      const row = new Array<number>(box.width)
      for (let x = 0; x < box.width; x++) row[x] = data[start + x * channels] as number
      return row
    }) as [number[], number[]]
  // Text may differ from its ground in one channel alone.
  const rows = Array.from({ length: channels }, (_, channel) => rowsOf(channel)).reduce((best, next) =>
    rangeOf(next[0]) > rangeOf(best[0]) ? next : best,
  )
  const contrast = Math.max(...rows.map(rangeOf))
  const pitches = rows
    .flatMap((row) => pitchesAlong(row, contrast * SWING))
    .filter((pitch) => pitch <= box.height * WIDEST_PITCH)
  return { pitches, contrast, uprightness: edgeCorrelation(...rows) }
}

const rangeOf = (row: number[]) => Math.max(...row) - Math.min(...row)

/** The distances between the places where a row turns from lighter to darker by more than `swing`. */
function pitchesAlong(row: number[], swing: number): number[] {
  const pitches: number[] = []
  let direction = 1
  let extreme = row[0] as number
  let lastTurn = -1
  for (let x = 1; x < row.length; x++) {
    const step = ((row[x] as number) - extreme) * direction
    if (step <= 0 && step >= -swing) continue
    extreme = row[x] as number
    if (step > 0) continue
    direction = -direction
    if (direction > 0) continue
    if (lastTurn >= 0) pitches.push(x - lastTurn)
    lastTurn = x
  }
  return pitches
}

function edgeCorrelation(upper: number[], lower: number[]): number {
  let [shared, all] = [0, 1]
  for (let x = 2; x < upper.length; x++) {
    const above = (upper[x] as number) - (upper[x - 2] as number)
    const below = (lower[x] as number) - (lower[x - 2] as number)
    shared += 2 * above * below
    all += above * above + below * below
  }
  return shared / all
}
