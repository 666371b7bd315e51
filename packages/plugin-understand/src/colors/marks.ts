// Tells the colour of a thin mark, such as a letter, from the blends at its soft edges. A blend has a colour beside it
// that is further from the background. The mark's own colour has none, and comes back in several rows.
import { intersect, type Raster, type Region, wholeOf } from '@dsh-image/core-image'
import { isOpaque, liesBetween, pixelRows, rgbDistance, tally } from './rgba.ts'

// In pixels from a stroke. It takes in the next letter, and stays inside a button's padding.
const REACH = { across: 14, down: 6 }
// A level stroke that covers part of a row has one blend all along it, but only in that row.
const OWN_COLOUR_ROWS = 3
// In RGB levels. The steps of a gradient differ by less.
const EDGE_CONTRAST = 32

/** Whether the pixel at index `at` is a blend of the two that lie `step` before and after it, at an edge. */
export function isSoftEdge({ data }: Raster, at: number, step: number): boolean {
  const pixel = data[at] as number
  const [before, after] = [data[at - step] ?? pixel, data[at + step] ?? pixel]
  if (before === pixel || after === pixel) return false
  return rgbDistance(before, after) >= EDGE_CONTRAST && liesBetween(pixel, before, after)
}

/** Whether the pixel at index `at` has the full colour of its mark. */
export function isOwnColour(pixels: Raster, at: number): boolean {
  const pixel = pixels.data[at] as number
  const rows = rowsAround(pixels, at).filter((row) => row.includes(pixel))
  return rows.length >= OWN_COLOUR_ROWS && strongestAround(pixels, at) === pixel
}

/** Of the colours near the pixel at index `at`, the furthest from the background that it could be a blend of. */
export function strongestAround(pixels: Raster, at: number): number {
  const pixel = pixels.data[at] as number
  const [background = pixel, ...others] = tally(rowsAround(pixels, at)).keys()
  const stronger = others.filter((other) => other !== pixel && isOpaque(other) && liesBetween(pixel, background, other))
  return stronger.sort((a, b) => rgbDistance(b, background) - rgbDistance(a, background))[0] ?? pixel
}

export function rowsAround(pixels: Raster, at: number): Uint32Array[] {
  const [x, y] = [at % pixels.width, Math.floor(at / pixels.width)]
  const around = { x: x - REACH.across, y: y - REACH.down, width: 2 * REACH.across + 1, height: 2 * REACH.down + 1 }
  return pixelRows(pixels, intersect(around, wholeOf(pixels)) as Region)
}
