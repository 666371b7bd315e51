import type { Raster, Size } from '@dsh-image/core-image'
import type { Point } from '../boxes.ts'
import { mapPair, type Pair } from '../pair.ts'
import { type Landmark, landmarksOf, vote } from './landmarks.ts'
import { likelyOffsets, profilesOf } from './profiles.ts'
import { sampleEvenly } from './raster.ts'
import { equalRowsOf, repeatedRowsOf } from './scan.ts'

export interface Alignment {
  /** By how much each image must shrink to have the density of the other. At least one is 1. */
  density: Pair<number>
  /** How far the content of `after` lies from that of `before`, once both have that density. */
  shift: Point
  /** Whether that puts nearly every edge in its place. */
  fits: boolean
}

interface Fit {
  scale: number
  offset: Point
  /** The share of landmarks found, and its lead over the share missed. */
  found: number
  lead: number
}

// The ratios between the densities of common screens and exports.
const USUAL_SCALES = [1.25, 4 / 3, 1.5, 1.75, 2, 2.5, 3, 4]
// The share by which a width may miss a usual scale, as when a window has a scroll bar or a side panel.
const SCALE_SLACK = 0.2
// The same for the height of a page whose width fits a scale exactly. Its layout may make it longer.
const HEIGHT_SLACK = 0.3
const NO_SHIFT = { x: 0, y: 0 }
const OFFSETS_TRIED = 8
const MAX_VOTERS = 2000
// In shares of the landmarks: how many must be found, and by how many a shift must beat staying put.
const MIN_FOUND = 0.25
const MIN_GAIN = 0.04
const MIN_GAIN_IF_SNAPPED = 0.3
// The best of many shifts lines up a few glyphs of two different words. That lead is up to three standard deviations of
// the vote. `most` lets an icon, which has very few landmarks, still be lined up.
const CHANCE = { deviations: 3.5, most: 0.5 }

/** Finds the density and shift under which most edges of one image are found in the other. */
export function align(images: Pair<Raster>): Alignment {
  if (isMostlyEqual(images)) return { density: { before: 1, after: 1 }, shift: NO_SHIFT, fits: true }
  const narrow = images.before.width < images.after.width ? 'before' : 'after'
  const from = images[narrow]
  const to = narrow === 'before' ? images.after : images.before
  const { scale, offset, lead } = bestFit(from, to)
  const sign = narrow === 'before' ? 1 : -1
  return {
    density: mapPair(images, (_, side) => (side === narrow ? 1 : scale)),
    shift: { x: sign * offset.x || 0, y: sign * offset.y || 0 },
    fits: lead >= 1 - MIN_GAIN,
  }
}

/** Whether most rows that have content are equal, and the last one too. After a shift, they would not be. */
function isMostlyEqual(images: Pair<Raster>): boolean {
  const { before, after } = images
  if (before.width !== after.width || before.height !== after.height) return false
  const isPlain = repeatedRowsOf(after)
  const verdicts = equalRowsOf(images).filter((_, y) => y > 0 && !isPlain[y])
  return verdicts.at(-1) === true && verdicts.filter(Boolean).length > verdicts.length / 2
}

function bestFit(from: Raster, to: Raster): Fit {
  const voters = sampleEvenly(landmarksOf(from), MAX_VOTERS)
  const scales = scalesBetween(from, to)
  const bySize = { scale: scales.find((scale) => fills(from, to, scale)) ?? 1, offset: NO_SHIFT, found: 0, lead: 0 }
  if (voters.length === 0) return bySize
  const fit = (scale: number, offset: Point) => ({ scale, offset, ...poll(voters, to, scale, offset) })
  const unlikely = to.width > from.width ? USUAL_SCALES : []
  const still = [...scales, ...unlikely].map((scale) => fit(scale, NO_SHIFT)).reduce(better)
  if (still.lead >= 1 - MIN_GAIN) return still

  const [source, target] = [profilesOf(from), profilesOf(to)]
  function bestShiftAt(scale: number): Fit {
    const centred = { x: (to.width / scale - from.width) >> 1, y: (to.height / scale - from.height) >> 1 }
    const along = (axis: keyof Point) => [
      ...new Set([0, ...likelyOffsets(source[axis], target[axis], scale, OFFSETS_TRIED), centred[axis]]),
    ]
    const ys = along('y')
    const { offset } = along('x')
      .flatMap((x) => ys.map((y) => fit(scale, { x, y })))
      .reduce(better)
    return [0, -1, 1]
      .flatMap((x) => [0, -1, 1].map((y) => fit(scale, { x: offset.x + x, y: offset.y + y })))
      .reduce(better)
  }
  const moved = scales.map(bestShiftAt).reduce(better)
  // Glyphs are snapped to whole pixels, so at another density they may all sit one off without having moved.
  const snapped = moved.scale > 1 && Math.hypot(moved.offset.x, moved.offset.y) < 2
  // A viewport can hold only its share of a long page's landmarks.
  const room = ({ scale }: Fit) => Math.min(1, to.height / scale / from.height)
  const isFound = (candidate: Fit) => candidate.found >= MIN_FOUND * room(candidate)
  const gain = (snapped ? MIN_GAIN_IF_SNAPPED : MIN_GAIN) * room(moved)
  const chance = room(moved) * Math.min(CHANCE.most, CHANCE.deviations / Math.sqrt(voters.length * room(moved)))
  if (isFound(moved) && moved.lead > Math.max(chance, still.lead + gain)) return moved
  return isFound(still) ? still : bySize
}

function better(a: Fit, b: Fit): Fit {
  return b.lead > a.lead ? b : a
}

function poll(voters: Landmark[], raster: Raster, scale: number, offset: Point) {
  let found = 0
  let lead = 0
  for (const voter of voters) {
    const value = vote(voter, raster, scale, offset)
    lead += value
    if (value > 0) found++
  }
  return { found: found / voters.length, lead: lead / voters.length }
}

/** Sizes only suggest a density: a window may be wider, or lose some width to a scroll bar. */
function scalesBetween(from: Size, to: Size): number[] {
  const ratio = to.width / from.width
  const usual = USUAL_SCALES.filter((scale) => ratio > 1 && Math.abs(ratio / scale - 1) < SCALE_SLACK)
  const isUsual = [1, ...usual].some((scale) => Math.abs(to.width - from.width * scale) <= 1)
  return [1, ...usual, ...(isUsual ? [] : [ratio])]
}

function fills(from: Size, to: Size, scale: number): boolean {
  return Math.abs(to.width / scale - from.width) <= 1 && Math.abs(to.height / scale / from.height - 1) <= HEIGHT_SLACK
}
