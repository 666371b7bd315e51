import { grown, intersect, type Raster, type Region, type Size, wholeOf } from '@dsh-image/core-image'
import pixelmatch from 'pixelmatch'
import { mapPair, type Pair } from '../pair.ts'
import { CELL_SIDE, gridOf } from './cells.ts'
import { excessByCell } from './excess.ts'
import { bytesOf, crop, distance } from './raster.ts'
import { equalRowsOf } from './scan.ts'
import { type Noise, TOLERANCES } from './tolerances.ts'

/** A pixel that differs, and counts only beside one that has surely changed. */
export const DOUBTFUL = 1
export const CHANGED = 2

// Perceptual distance, where black to white is 1. About two levels of grey.
const FAINTEST = 0.006
// A pixel that differs by more levels needs no perceptual test.
const OBVIOUS_LEVELS = 24
// Of the noise tolerance. A cell between this and 1 is doubtful.
const DOUBTFUL_EXCESS = 0.7
// Browsers dither gradients by screen position, so a gradient that moves differs by this much.
const DITHER_LEVELS = 2
// The perceptual test would count even this step near black, where nobody sees it.
const NEAR_BLACK_LEVELS = 1
// Pixels. Anti-aliasing does not change alike over this length, and a thin border does.
const SHORTEST_LINE = 8
// Rows that are tested at a time, so that equal parts of a large image are skipped.
const BAND = 128
// Pixels around a band that its tests look at.
const APRON = 2 * CELL_SIDE

/** For each pixel of two images of one size: 0, `DOUBTFUL` or `CHANGED`. */
export function maskOfChanges(images: Pair<Raster>, noise: Noise): Uint8Array {
  const { width, height } = images.after
  const mask = new Uint8Array(width * height)
  for (let top = 0; top < height; top += BAND) {
    const core = { x: 0, y: top, width, height: Math.min(BAND, height - top) }
    const columns = differingColumns(images, core)
    if (!columns) continue
    const box = intersect(grown({ ...core, ...columns }, APRON), wholeOf(images.after)) as Region
    const marks = maskOfBand(
      mapPair(images, (image) => crop(image, box)),
      noise,
    )
    for (let y = top; y < top + core.height; y++) {
      const start = (y - box.y) * box.width
      mask.set(marks.subarray(start, start + box.width), y * width + box.x)
    }
  }
  return mask
}

/** From the first cell that differs in some rows to the last. */
function differingColumns(images: Pair<Raster>, rows: Region): { x: number; width: number } | undefined {
  const { before, after } = images
  let [left, right] = [after.width, 0]
  const isEqual = equalRowsOf(images)
  for (let y = rows.y; y < rows.y + rows.height; y++) {
    if (isEqual[y]) continue
    const start = y * after.width
    for (let x = 0; x < left; x++) if (before.data[start + x] !== after.data[start + x]) left = x
    for (let x = after.width; x > right; x--) if (before.data[start + x - 1] !== after.data[start + x - 1]) right = x
  }
  // The outer cells of a band are judged more loosely, so some equal ones are taken along.
  const x = left - (left % CELL_SIDE) - APRON
  return right > left ? { x, width: right + 2 * APRON - x } : undefined
}

function maskOfBand(band: Pair<Raster>, noise: Noise): Uint8Array {
  const excess = excessByCell(band, TOLERANCES[noise === 'none' ? 'rendering' : noise])
  const floor = noise === 'none' ? 0 : DOUBTFUL_EXCESS
  if (!excess.some((value) => value >= floor)) return new Uint8Array(band.after.data.length)

  const { before, after } = band
  const mask = byPixel(excess, after, (value) => (value > 1 ? CHANGED : value < floor ? 0 : DOUBTFUL))
  // The perceptual test is slow on photos, so it is spared the pixels that leave no question.
  const decided = new Uint8Array(mask.length)
  for (let at = 0; at < mask.length; at++) {
    const levels = mask[at] && distance(before.data[at], after.data[at])
    if (levels <= NEAR_BLACK_LEVELS) mask[at] = 0
    if (mask[at] === 0 || levels > OBVIOUS_LEVELS) decided[at] = 1
  }
  const differing = match(band, { includeAA: true, ignoreMask: decided })
  for (let at = 0; at < mask.length; at++) if (!decided[at] && !differing[at]) mask[at] = 0
  if (noise === 'none' && mask.includes(DOUBTFUL)) {
    const settled = byPixel(excess, after, (value) => Number(value > 1))
    settleDoubts(mask, band, settled)
  }
  return mask
}

/** Gives each pixel the verdict on its cell. */
function byPixel(excess: Float32Array, size: Size, verdict: (excess: number) => number): Uint8Array {
  const { width, height } = size
  const { columns } = gridOf(size)
  const pixels = new Uint8Array(width * height)
  for (let y = 0; y < height; y++) {
    const start = y * width
    if (y % CELL_SIDE > 0) pixels.copyWithin(start, start - width, start)
    else
      for (let x = 0, cell = (y / CELL_SIDE) * columns; x < width; x++)
        pixels[start + x] = x % CELL_SIDE > 0 ? pixels[start + x - 1] : verdict(excess[cell++])
  }
  return pixels
}

/** Without noise, a pixel that is neither anti-aliasing nor dithering has changed, however small the change. */
function settleDoubts(mask: Uint8Array, band: Pair<Raster>, settled: Uint8Array): void {
  const solid = match(band, { includeAA: false, ignoreMask: settled })
  for (let at = 0; at < mask.length; at++) {
    if (mask[at] !== DOUBTFUL) continue
    if (isOnLine(band, at, 1) || isOnLine(band, at, band.after.width)) mask[at] = CHANGED
    else if (distance(band.before.data[at], band.after.data[at]) <= DITHER_LEVELS) mask[at] = 0
    else if (solid[at]) mask[at] = CHANGED
  }
}

/** A thin border between a lighter and a darker area passes for anti-aliasing, but changes alike all along. */
function isOnLine({ before, after }: Pair<Raster>, at: number, stride: number): boolean {
  for (let next = at + stride; next < at + SHORTEST_LINE * stride; next += stride) {
    if (before.data[next] !== before.data[at] || after.data[next] !== after.data[at]) return false
  }
  return true
}

function match({ before, after }: Pair<Raster>, options: { includeAA: boolean; ignoreMask: Uint8Array }): Uint32Array {
  const marks = new Uint32Array(after.data.length)
  const settings = { ...options, threshold: FAINTEST, diffMask: true }
  pixelmatch(bytesOf(before.data), bytesOf(after.data), bytesOf(marks), after.width, after.height, settings)
  return marks
}
