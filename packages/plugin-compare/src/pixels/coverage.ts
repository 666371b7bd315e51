import { enclosing, intersect, type Raster, type Region, wholeOf } from '@dsh-image/core-image'
import { endOf, movedBack, shiftOf, Y } from '../boxes.ts'
import { type Pair, SIDES, type Side } from '../pair.ts'
import { distance } from './raster.ts'
import type { RowRun } from './row-runs.ts'

/** How two images of one density cover each other. Each pixel of either is in exactly one entry. */
export interface Coverage {
  /** Boxes of one size that show the same part. */
  overlaps: Pair<Region>[]
  /** Rows between overlaps that one image lacks. Its box there is the one row where they would be. */
  gaps: (Pair<Region> & { kind: 'added' | 'removed' })[]
  /** What lies around the overlaps. */
  margins: { image: Side; box: Region; blank: boolean }[]
}

// Levels. A blank margin may have this much noise from compression.
const BLANK_LEVELS = 10

export function coverageOf(images: Pair<Raster>, dx: number, runs: RowRun[]): Coverage {
  const x = Math.max(0, dx)
  const width = Math.min(images.after.width, images.before.width + dx) - x
  const overlaps = runs.map(({ top, bottom, dy }) => ({
    before: { x: x - dx, y: top - dy, width, height: bottom - top },
    after: { x, y: top, width, height: bottom - top },
  }))
  const gaps = overlaps.slice(1).flatMap((lower, index) => {
    const between = (side: Side) => {
      const y = endOf(overlaps[index][side], Y)
      return { ...lower[side], y, height: lower[side].y - y }
    }
    const [before, after] = [between('before'), between('after')]
    return [
      ...(after.height > 0 ? [{ kind: 'added' as const, before: { ...before, height: 1 }, after }] : []),
      ...(before.height > 0 ? [{ kind: 'removed' as const, before, after: { ...after, height: 1 } }] : []),
    ]
  })
  const margins = SIDES.flatMap((image) => {
    const covered = enclosing(overlaps.map((overlap) => overlap[image]))
    return marginsAround(covered, images[image]).map((box) => ({
      image,
      box,
      blank: isBlank(images[image], box, covered),
    }))
  })
  return { overlaps, gaps, margins }
}

/** The part of a coverage that concerns one box of `after`. */
export function restrict({ overlaps, gaps, margins }: Coverage, region: Region): Coverage {
  return {
    overlaps: overlaps.flatMap((overlap) => {
      const after = intersect(overlap.after, region)
      return after ? [{ after, before: movedBack(after, shiftOf(overlap)) }] : []
    }),
    gaps: gaps.flatMap((gap) => {
      const after = intersect(gap.after, region)
      return after ? [{ ...gap, after }] : []
    }),
    margins: margins.flatMap((margin) => {
      const box = margin.image === 'after' && intersect(margin.box, region)
      return box ? [{ ...margin, box }] : []
    }),
  }
}

function marginsAround(inner: Region, raster: Raster): Region[] {
  const whole = wholeOf(raster)
  const sides = [
    { ...whole, height: inner.y },
    { ...inner, x: 0, width: inner.x },
    { ...inner, x: inner.x + inner.width, width: whole.width },
    { ...whole, y: endOf(inner, Y) },
  ]
  return sides.flatMap((side) => intersect(side, whole) ?? [])
}

/** Whether a margin only carries on the edge of what was compared, or is all in the colour of one of its corners. */
function isBlank(raster: Raster, box: Region, covered: Region): boolean {
  const { data, width } = raster
  const [left, top, right, bottom] = [covered.x, covered.y, covered.x + covered.width - 1, endOf(covered, Y) - 1]
  const nearest = (x: number, y: number) =>
    data[Math.max(top, Math.min(bottom, y)) * width + Math.max(left, Math.min(right, x))]
  const corners = [top, bottom].flatMap((y) => [left, right].map((x) => () => nearest(x, y)))
  return [nearest, ...corners].some((expected) => matches(raster, box, expected))
}

function matches({ data, width }: Raster, box: Region, expected: (x: number, y: number) => number): boolean {
  for (let y = box.y; y < endOf(box, Y); y++) {
    for (let x = box.x; x < box.x + box.width; x++) {
      if (distance(data[y * width + x], expected(x, y)) > BLANK_LEVELS) return false
    }
  }
  return true
}
