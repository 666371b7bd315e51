import {
  alpha,
  blue,
  deltaE,
  green,
  type Raster,
  type Region,
  red,
  rgbOf,
  toLab,
  yieldToEventLoop,
} from '@dsh-image/core-image'

export const isOpaque = (pixel: number) => alpha(pixel) === 255

/** In RGB levels. */
export function rgbDistance(a: number, b: number): number {
  return Math.sqrt((red(a) - red(b)) ** 2 + (green(a) - green(b)) ** 2 + (blue(a) - blue(b)) ** 2)
}

/** In ΔE2000. Colours of different opacity are as far apart as black and white. */
export function colourDistance(a: number, b: number): number {
  return alpha(a) === alpha(b) ? deltaE(toLab(...rgbOf(a)), toLab(...rgbOf(b))) : 100
}

// In RGB levels from the line between two colours. Rounding and JPEG keep a blend within this.
const BLEND_WITHIN = 12

/** Whether a colour could be a blend of `a` and `b`. */
export function liesBetween(pixel: number, a: number, b: number): boolean {
  const [toA, between] = [rgbDistance(pixel, a), rgbDistance(a, b)]
  const along = (toA ** 2 - rgbDistance(pixel, b) ** 2 + between ** 2) / (2 * between)
  return along > 0 && along < between && toA ** 2 - along ** 2 <= BLEND_WITHIN ** 2
}

export function isBlend(pixel: number, colours: number[]): boolean {
  return colours.some((a, index) => colours.slice(0, index).some((b) => liesBetween(pixel, a, b)))
}

export function pixelRows({ data, width }: Raster, box: Region): Uint32Array[] {
  return Array.from({ length: box.height }, (_, y) => {
    const start = (box.y + y) * width + box.x
    return data.subarray(start, start + box.width)
  })
}

/** How many pixels have each colour, the commonest first. */
export function tally(rows: Iterable<number>[]): Map<number, number> {
  const counts = new Map<number, number>()
  for (const row of rows) for (const pixel of row) counts.set(pixel, (counts.get(pixel) ?? 0) + 1)
  return new Map([...counts].sort(([, a], [, b]) => b - a))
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
    if ((y + 1) % rowsAtOnce === 0) await yieldToEventLoop(signal)
  }
}
