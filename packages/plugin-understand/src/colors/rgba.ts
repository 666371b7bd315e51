import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import { alpha, type Raster, rgbOf } from '@dsh-image/core-image'

export const isOpaque = (pixel: number) => alpha(pixel) === 255

/** In RGB levels. */
export function rgbDistance(a: number, b: number): number {
  const other = rgbOf(b)
  return Math.hypot(...rgbOf(a).map((level, channel) => level - (other[channel] as number)))
}

const PIXELS_BETWEEN_YIELDS = 1_000_000

/** Visits each run of equal pixels in each row. */
export async function eachRun(
  { data, width, height }: Raster,
  signal: AbortSignal,
  visit: (pixel: number, start: number, length: number) => void,
): Promise<void> {
  const rowsAtOnce = Math.ceil(PIXELS_BETWEEN_YIELDS / width)
  for (let y = 0; y < height; y++) {
    for (let start = y * width, end = start + width, at = start; start < end; start = at) {
      const pixel = data[start] as number
      while (at < end && data[at] === pixel) at++
      visit(alpha(pixel) ? pixel : 0, start, at - start)
    }
    if ((y + 1) % rowsAtOnce === 0) await yieldToEventLoop(undefined, { signal })
  }
}
