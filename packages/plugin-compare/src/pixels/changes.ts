import { areaOf, enclosing, grown, type Raster, type Region, wholeOf } from '@dsh-image/core-image'
import { type Coverage, moved, restrict } from './coverage.ts'
import { extendByColour } from './extend.ts'
import { maskOfChanges } from './mask.ts'
import { noiseBetween, type Origins } from './noise.ts'
import { patchesOf } from './patches.ts'
import { areEqual, crop, mapPair, type Pair, type Point } from './raster.ts'
import type { Noise } from './tolerances.ts'

/** One changed region, with its box in each image. */
export interface Change extends Pair<Region> {
  kind: 'changed' | 'added' | 'removed'
  pixels: number
  /** Where to look for its colours. */
  samples(): Pair<Point>[]
}

export interface FoundChanges {
  /** Largest first. */
  changes: Change[]
  noise: Noise
  /** Whether all that was compared is equal pixel for pixel. */
  equal: boolean
  /** In images without noise: the box of `after` around what was taken for anti-aliasing. */
  ignored?: Region
}

// Pixels around the focus that the tests for noise look at.
const CONTEXT = 12
const GAP_SAMPLES = 500

/** The changes within `focus`, a box of `after`. Noise is judged by all of the images. */
export function changesIn(images: Pair<Raster>, coverage: Coverage, focus: Region, origins: Origins): FoundChanges {
  const partsAt = (boxes: Pair<Region>) => mapPair(images, (image, side) => crop(image, boxes[side]))
  const differs = (boxes: Pair<Region>) => !areEqual(partsAt(boxes))
  const { overlaps, gaps } = restrict(coverage, focus)
  const equal = !overlaps.some(differs)
  const largest = coverage.overlaps.reduce((a, b) => (areaOf(b.after) > areaOf(a.after) ? b : a))
  const noise = equal ? 'none' : noiseBetween(partsAt(largest), origins)

  const patches = (equal ? [] : restrict(coverage, grown(focus, CONTEXT)).overlaps).flatMap((boxes) => {
    const parts = partsAt(boxes)
    const { width } = parts.after
    const place = (at: number) => mapPair(boxes, ({ x, y }) => ({ x: x + (at % width), y: y + Math.floor(at / width) }))
    const mask = maskOfChanges(parts, noise)
    if (noise !== 'none') extendByColour(mask, parts)
    clearOutside(mask, width, moved(focus, { x: -boxes.after.x, y: -boxes.after.y }))
    // At a fractional density, a renderer fills only part of the last row and column.
    if (origins.resampled) clearOutside(mask, width, moved(wholeOf(parts.after), { x: -1, y: -1 }))
    return patchesOf(mask, parts.after).map(({ box, pixels, samples, sure }) => ({
      ...mapPair(boxes, (origin) => moved(box, origin)),
      kind: 'changed' as const,
      pixels,
      samples: () => samples().map(place),
      sure,
    }))
  })
  const changes = [...patches.filter(({ sure }) => sure), ...gaps.map(changeOfGap)]
  const doubtful = noise === 'none' ? patches.filter(({ sure }) => !sure).map(({ after }) => after) : []
  return {
    changes: changes.sort((a, b) => extentOf(b) - extentOf(a)),
    noise,
    equal,
    ...(doubtful.length > 0 && { ignored: enclosing(doubtful) }),
  }
}

function clearOutside(mask: Uint8Array, width: number, box: Region): void {
  for (let y = 0, start = 0; start < mask.length; y++, start += width) {
    const row = mask.subarray(start, start + width)
    if (y < box.y || y >= box.y + box.height) row.fill(0)
    else row.fill(0, 0, Math.max(0, box.x)).fill(0, Math.max(0, box.x + box.width))
  }
}

export function extentOf({ before, after }: Pair<Region>): number {
  return Math.max(areaOf(before), areaOf(after))
}

function changeOfGap(gap: Coverage['gaps'][number]): Change {
  // Golden-ratio sampling avoids aliasing with a repeating pattern.
  const sample = (_: unknown, index: number) =>
    mapPair(gap, ({ x, y, width, height }) => ({
      x: x + Math.floor(((index * 0.618034) % 1) * width),
      y: y + Math.floor((index / GAP_SAMPLES) * height),
    }))
  return { ...gap, pixels: extentOf(gap), samples: () => Array.from({ length: GAP_SAMPLES }, sample) }
}
