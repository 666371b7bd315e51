import { blue, green, grown, hexOf, intersect, type Raster, type Region, red, wholeOf } from '@dsh-image/core-image'
import type { Result } from '../result.ts'
import type { Change } from './changes.ts'
import { areEqual, crop, distance, mapPair, type Pair } from './raster.ts'

export type Explanation = Pick<Result['regions'][number], 'change' | 'by' | 'colours'>

export const UNEXPLAINED: Explanation = { change: 'other' }

// Pixels around a region that count as its surroundings. Its box may leave out an anti-aliased rim.
const RIM = 2
// Pixels in each direction. Further moves are left unexplained.
const MAX_MOVE = 48
// Levels. Chromium weights the edges of glyphs by their colour, so they do not blend exactly.
const BLEND_SLACK = 16
// Fewer pixels of one colour may all be edges, which never reach the colour of the ink.
const MIN_SOLID_PIXELS = 8
// Keeps a pair that differs everywhere quick.
const MAX_AREA = 600_000
const MOVE_PROBES = 64

/** Says what happened in a region of two images without noise, if every pixel there agrees. */
export function explain(images: Pair<Raster>, change: Change): Explanation {
  const boxes = surroundings(images, change)
  if (change.kind !== 'changed' || !boxes || boxes.after.width * boxes.after.height > MAX_AREA) return UNEXPLAINED
  const parts = mapPair(images, (image, side) => crop(image, boxes[side]))
  const differing: number[] = []
  for (let at = 0; at < parts.after.data.length; at++)
    if (parts.before.data[at] !== parts.after.data[at]) differing.push(at)
  if (differing.length === 0) return UNEXPLAINED
  return recolouring(parts, differing) ?? move(images, boxes, differing) ?? appearance(parts) ?? UNEXPLAINED
}

/** Rows are lined up across their width, so what stays put beside content that moves looks changed. */
export function staysPut(images: Pair<Raster>, { kind, before, after }: Change): boolean {
  const isSame = (box: Region) =>
    Object.values(images).every(({ width, height }) => box.x + box.width <= width && box.y + box.height <= height) &&
    areEqual(mapPair(images, (image) => crop(image, box)))
  return kind === 'changed' && (before.x !== after.x || before.y !== after.y) && isSame(before) && isSame(after)
}

/** What appears in one region may have come from another, unless all the others are accounted for. */
export function withoutDoubtful(explanations: Explanation[], isComplete: boolean): Explanation[] {
  const kinds = new Set(explanations.map(({ change }) => change).filter((change) => change !== 'recoloured'))
  if (isComplete && kinds.size <= 1) return explanations
  return explanations.map((one) => (one.change === 'added' || one.change === 'removed' ? UNEXPLAINED : one))
}

/** The region with its rim, as far as both images have it. */
function surroundings(images: Pair<Raster>, { before, after }: Change): Pair<Region> | undefined {
  const [x, y] = [after.x - before.x, after.y - before.y]
  const inAfter = intersect(grown(after, RIM), wholeOf(images.after))
  const box = inAfter && intersect(inAfter, { ...wholeOf(images.before), x, y })
  return box && { after: box, before: { ...box, x: box.x - x, y: box.y - y } }
}

/** One colour took the place of another, in the same shape. */
function recolouring({ before, after }: Pair<Raster>, differing: number[]): Explanation | undefined {
  const contrast = (at: number) => distance(before.data[at], after.data[at])
  const strongest = differing.reduce((best, at) => (contrast(at) > contrast(best) ? at : best))
  const [from, to] = [before.data[strongest], after.data[strongest]]
  let solid = 0
  for (let at = 0; at < after.data.length; at++) {
    const [old, now] = [before.data[at], after.data[at]]
    if (old === from && now === to) solid++
    // Where either colour is found in both images, a shape has changed.
    else if (old === now && (old === from || old === to)) return undefined
    else if (old === from && distance(now, to) > BLEND_SLACK) return undefined
    else if (now === to && distance(old, from) > BLEND_SLACK) return undefined
    else if (old !== now && ![red, green, blue].every((of) => isPartOf(of(now) - of(old), of(to) - of(from))))
      return undefined
  }
  return solid < MIN_SOLID_PIXELS
    ? undefined
    : { change: 'recoloured', colours: { before: hexOf(from), after: hexOf(to) } }
}

function isPartOf(step: number, whole: number): boolean {
  return step >= Math.min(0, whole) - BLEND_SLACK && step <= Math.max(0, whole) + BLEND_SLACK
}

/** Block matching: exactly one shift must lead from each changed pixel to its like in the other image. */
function move(images: Pair<Raster>, boxes: Pair<Region>, differing: number[]): Explanation | undefined {
  const { width } = boxes.after
  const pixel = (side: keyof Pair<unknown>, at: number, dx: number, dy: number) => {
    const image = images[side]
    const x = boxes[side].x + (at % width) + dx
    const y = boxes[side].y + Math.floor(at / width) + dy
    return x < 0 || x >= image.width ? undefined : image.data[y * image.width + x]
  }
  // Golden-ratio sampling finds a mismatch early.
  const probes = Array.from(
    { length: MOVE_PROBES },
    (_, n) => differing[Math.floor(((n * 0.618034) % 1) * differing.length)],
  )
  const shifts = []
  for (let y = -MAX_MOVE; y <= MAX_MOVE; y++) {
    for (let x = -MAX_MOVE; x <= MAX_MOVE; x++) {
      const fits = (at: number) =>
        pixel('after', at, 0, 0) === pixel('before', at, -x, -y) &&
        pixel('before', at, 0, 0) === pixel('after', at, x, y)
      if (probes.every(fits)) shifts.push({ x, y, fits })
      if (shifts.length > 1) return undefined
    }
  }
  const [shift] = shifts
  if (!shift || !differing.every(shift.fits)) return undefined
  const by = { x: shift.x + boxes.after.x - boxes.before.x, y: shift.y + boxes.after.y - boxes.before.y }
  return by.x || by.y ? { change: 'moved', by } : undefined
}

/** One image is plain there, and the other has something that ends within the same background. */
function appearance(parts: Pair<Raster>): Explanation | undefined {
  const isAlone = (plain: Raster, { data, width, height }: Raster) => {
    const isEdge = (at: number) => at < width || at >= (height - 1) * width || (at + 1) % width <= 1
    return plain.data.every((pixel, at) => pixel === plain.data[0] && (!isEdge(at) || data[at] === pixel))
  }
  if (isAlone(parts.before, parts.after)) return { change: 'added' }
  return isAlone(parts.after, parts.before) ? { change: 'removed' } : undefined
}
