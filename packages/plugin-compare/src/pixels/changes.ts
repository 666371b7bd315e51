import { areaOf, enclosing, grown, intersect, type Raster, type Region, wholeOf } from '@dsh-image/core-image'
import { extentOf, holds, moved, movedBack, type Point, samplesOf } from '../boxes.ts'
import { mapPair, type Pair, SIDES, type Side } from '../pair.ts'
import { fill } from './canvas.ts'
import { CELL_SIDE } from './cells.ts'
import { colourChangeOf } from './colours.ts'
import { type Coverage, restrict } from './coverage.ts'
import { extendByColour } from './extend.ts'
import { CHANGED, DOUBTFUL, maskOfChanges } from './mask.ts'
import { noiseBetween, type Origins } from './noise.ts'
import { patchesOf } from './patches.ts'
import { areEqual, crop } from './raster.ts'
import type { Noise } from './tolerances.ts'

/** Pixels that differ and lie together, with their box in each image. */
export interface Change extends Pair<Region> {
  kind: 'changed' | 'added' | 'removed'
  pixels: number
  /** False when it may be only noise or anti-aliasing. */
  sure: boolean
  /** Where to look for its colours. */
  samples(): Pair<Point>[]
}

/** For each pixel of two boxes of one size, whether it changed. */
export interface Mask extends Pair<Region> {
  marks: Uint8Array
}

// Pixels around the focus that the tests for noise look at.
const CONTEXT = 12
const BOX_SAMPLES = 500

export const partsAt = (images: Pair<Raster>, boxes: Pair<Region>) =>
  mapPair(images, (image, side) => crop(image, boxes[side]))

/** Noise is judged by all of the images, whatever the focus. */
export function noiseIn(images: Pair<Raster>, { overlaps }: Coverage, origins: Origins): Noise {
  const largest = overlaps.reduce((a, b) => (areaOf(b.after) > areaOf(a.after) ? b : a))
  return noiseBetween(partsAt(images, largest), origins)
}

export function maskAt(images: Pair<Raster>, boxes: Pair<Region>, noise: Noise): Mask {
  const parts = partsAt(images, boxes)
  const marks = maskOfChanges(parts, noise)
  if (noise !== 'none') extendByColour(marks, parts)
  return { before: boxes.before, after: boxes.after, marks }
}

/** The masks of what lies within `focus`, a box of `after`. */
export function masksIn(
  images: Pair<Raster>,
  coverage: Coverage,
  focus: Region,
  noise: Noise,
  resampled: boolean,
): Mask[] {
  return restrict(coverage, grown(focus, CONTEXT)).overlaps.map((boxes) => {
    const mask = maskAt(images, boxes, noise)
    const { width } = boxes.after
    clearOutside(mask.marks, width, movedBack(focus, boxes.after))
    // At a fractional density, a renderer fills only part of the last row and column.
    if (resampled) clearOutside(mask.marks, width, { ...boxes.after, x: -1, y: -1 })
    return mask
  })
}

function wholePixelsOf(box: Region): Region {
  const [x, y] = [Math.floor(box.x), Math.floor(box.y)]
  return { x, y, width: Math.ceil(box.x + box.width) - x, height: Math.ceil(box.y + box.height) - y }
}

/** The rows of a mask that a box of one image touches, each with the index of its first pixel. */
function rowsIn(mask: Mask, box: Region, side: Side): { start: number; marks: Uint8Array }[] {
  const shared = intersect(wholePixelsOf(box), mask[side])
  if (!shared) return []
  const { x, y, width } = mask[side]
  return Array.from({ length: shared.height }, (_, row) => {
    const start = (shared.y - y + row) * width + shared.x - x
    return { start, marks: mask.marks.subarray(start, start + shared.width) }
  })
}

/** Counts the pixels that surely changed in a box of one image. With `erase`, it unmarks the box. */
export function changedIn(mask: Mask, box: Region, side: Side, erase = false): number {
  let count = 0
  for (const { marks } of rowsIn(mask, box, side)) {
    for (let at = marks.indexOf(CHANGED); at >= 0 && at < marks.length; at++) if (marks[at] === CHANGED) count++
    if (erase) marks.fill(0)
  }
  return count
}

/** The boxes around what changed in a box of `after`. */
export function changedPartOf(mask: Mask, box: Region): Pair<Region> | undefined {
  const { width } = mask.after
  const around = (within: Region, level: number) => {
    const pixels = rowsIn(mask, within, 'after').flatMap(({ start, marks }) => {
      const [first, last] = [marks.findIndex((mark) => mark >= level), marks.findLastIndex((mark) => mark >= level)]
      return first < 0
        ? []
        : { x: (start % width) + first, y: Math.floor(start / width), width: last + 1 - first, height: 1 }
    })
    return pixels.length > 0 ? enclosing(pixels) : undefined
  }
  const core = around(box, CHANGED)
  const part = core && around(grown(moved(core, mask.after), CELL_SIDE), DOUBTFUL)
  return part && { before: moved(part, mask.before), after: moved(part, mask.after) }
}

export function changesOf(mask: Mask): Change[] {
  const { width } = mask.after
  const boxes = { before: mask.before, after: mask.after }
  const place = (at: number) => mapPair(boxes, ({ x, y }) => ({ x: x + (at % width), y: y + Math.floor(at / width) }))
  return patchesOf(mask.marks, mask.after).map(({ box, pixels, samples, sure }) => ({
    ...mapPair(boxes, (origin) => moved(box, origin)),
    kind: 'changed',
    pixels,
    samples: () => samples().map(place),
    sure,
  }))
}

function clearOutside(mask: Uint8Array, width: number, box: Region): void {
  for (let y = 0, start = 0; start < mask.length; y++, start += width) {
    const row = mask.subarray(start, start + width)
    if (y < box.y || y >= box.y + box.height) row.fill(0)
    else row.fill(0, 0, Math.max(0, box.x)).fill(0, Math.max(0, box.x + box.width))
  }
}

/** Whether every pixel that differs lies in one of `boxes`, which are in `after`. */
export function areEqualOutside(images: Pair<Raster>, { overlaps }: Coverage, boxes: Region[]): boolean {
  return overlaps.every((overlap) => {
    const parts = mapPair(partsAt(images, overlap), (part) => ({ ...part, data: part.data.slice() }))
    for (const box of boxes)
      for (const side of SIDES) fill(parts[side], movedBack(wholePixelsOf(box), overlap.after), 0)
    return areEqual(parts)
  })
}

/** Rows are lined up across their width, so what stays put beside content that moves looks changed. */
export function staysPut(images: Pair<Raster>, { before, after }: Change): boolean {
  const isSame = (box: Region) =>
    SIDES.every((side) => holds(wholeOf(images[side]), box)) && areEqual(partsAt(images, { before: box, after: box }))
  return (before.x !== after.x || before.y !== after.y) && isSame(before) && isSame(after)
}

/** The main colour of a change in each image. */
export function coloursOf(images: Pair<Raster>, change: Change): Pair<string> {
  const colourAt = ({ x, y }: Point, side: Side) => images[side].data[y * images[side].width + x]
  return colourChangeOf(change.samples().map((points) => mapPair(points, colourAt)))
}

export function changeOfGap(gap: Coverage['gaps'][number]): Change {
  return { ...gap, pixels: extentOf(gap), sure: true, samples: () => samplesAcross(gap) }
}

/** The same places in two boxes. */
export function samplesAcross({ before, after }: Pair<Region>): Pair<Point>[] {
  const olds = samplesOf(before, BOX_SAMPLES)
  return samplesOf(after, BOX_SAMPLES).map((point, index) => ({ before: olds[index], after: point }))
}
