import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import type { Size } from '@dsh-image/core-image'

/** Pixels row by row. Each is one word, with red in its lowest byte and alpha in its highest. */
export interface Rgba extends Size {
  data: Uint32Array
}

export type Rgb = [red: number, green: number, blue: number]

export const rgbOf = (pixel: number): Rgb => [pixel & 255, (pixel >>> 8) & 255, (pixel >>> 16) & 255]

export const isOpaque = (pixel: number) => pixel >>> 24 === 255

export function hexOf(pixel: number): string {
  if (pixel === 0) return 'transparent'
  return `#${Buffer.from([...rgbOf(pixel), ...(isOpaque(pixel) ? [] : [pixel >>> 24])]).toString('hex')}`
}

/** In RGB levels. */
export function distance(a: number, b: number): number {
  const other = rgbOf(b)
  return Math.hypot(...rgbOf(a).map((level, channel) => level - (other[channel] as number)))
}

const PIXELS_BETWEEN_YIELDS = 1_000_000

/** Visits each run of equal pixels in each row. */
export async function eachRun(
  { data, width, height }: Rgba,
  signal: AbortSignal,
  visit: (pixel: number, start: number, length: number) => void,
): Promise<void> {
  const rowsAtOnce = Math.ceil(PIXELS_BETWEEN_YIELDS / width)
  for (let y = 0; y < height; y++) {
    for (let start = y * width, end = start + width, at = start; start < end; start = at) {
      const pixel = data[start] as number
      while (at < end && data[at] === pixel) at++
      visit(pixel >>> 24 ? pixel : 0, start, at - start)
    }
    if ((y + 1) % rowsAtOnce === 0) await yieldToEventLoop(undefined, { signal })
  }
}
