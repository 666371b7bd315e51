// Viterbi alignment of rows: each state is a vertical offset, and changing state has a cost.

import type { Raster } from '@dsh-image/core-image'
import type { Point } from '../boxes.ts'
import { mapPair, type Pair } from '../pair.ts'
import { likelyOffsets, profilesOf } from './profiles.ts'
import { lumaOf } from './raster.ts'

/** Rows of `after`, from `top` up to `bottom`, that lie `dy` below their place in `before`. */
export interface RowRun {
  top: number
  bottom: number
  dy: number
}

// The parts into which a row is cut. At 1920 px, each is about one word wide.
const SEGMENTS = 48
// How many of the likeliest vertical shifts are tried. Each costs a pass over all rows.
const OFFSETS_TRIED = 10
// In matching segments: about two lines of text. One element that moves alone stays a changed region.
const COST_OF_A_BREAK = 300
// What a plain segment scores, where one on a matching edge scores 1.
const FLAT_MATCH = 0.02
// Brightness within these grey levels is equal, and steps within this share are alike, also after JPEG.
const MATCH = { levels: 3, share: 0.25 }

/**
 * Pairs the rows of two images of one density, as a text diff pairs lines. A row added to a page pushes the rest
 * down, and without this either all above it or all below it would count as changed. `fits` says that
 * `shift` alone puts nearly every edge in its place.
 */
export function rowRunsOf(images: Pair<Raster>, shift: Point, fits: boolean): RowRun[] {
  const { before, after } = images
  const whole = { top: Math.max(0, shift.y), bottom: Math.min(after.height, before.height + shift.y), dy: shift.y }
  const left = Math.max(0, shift.x)
  const width = Math.min(after.width, before.width + shift.x) - left
  if (width < SEGMENTS || (fits && before.height === after.height)) return [whole]

  const rows = mapPair(images, (image, side) => summarise(image, side === 'after' ? left : left - shift.x, width))
  const likely = likelyOffsets(profilesOf(before).y, profilesOf(after).y, 1, OFFSETS_TRIED)
  const offsets = [...new Set([shift.y, 0, after.height - before.height, ...likely])]
  const path = bestPath(rows, offsets, after.height)
  if (path.length < 2) return [whole]
  return path
    .map(({ top, bottom, dy }) => ({ top: Math.max(top, dy), bottom: Math.min(bottom, before.height + dy), dy }))
    .filter(({ top, bottom }) => bottom > top)
}

/** The mean brightness of each segment of each row. */
function summarise({ data, width: stride, height }: Raster, left: number, width: number): Float32Array {
  const means = new Float32Array(height * SEGMENTS)
  const length = Math.floor(width / SEGMENTS)
  const step = Math.ceil(length / 12)
  for (let index = 0; index < means.length; index++) {
    const start = Math.floor(index / SEGMENTS) * stride + left + (index % SEGMENTS) * length
    let sum = 0
    for (let at = start; at < start + length; at += step) sum += lumaOf(data[at])
    means[index] = sum / Math.ceil(length / step)
  }
  return means
}

/** Counts the segments that differ from the row above in the same way. Plain ones only break ties. */
function likeness({ before, after }: Pair<Float32Array>, y: number, dy: number): number {
  if (y < 1 || y - dy < 1 || (y - dy) * SEGMENTS >= before.length) return 0
  let score = 0
  for (let here = y * SEGMENTS, there = (y - dy) * SEGMENTS; here < (y + 1) * SEGMENTS; here++, there++) {
    const step = after[here] - after[here - SEGMENTS]
    const error = Math.abs(step - (before[there] - before[there - SEGMENTS]))
    if (Math.abs(step) > MATCH.levels && error < MATCH.share * Math.abs(step)) score += 1
    if (Math.abs(after[here] - before[there]) < MATCH.levels) score += FLAT_MATCH
  }
  return score
}

/** The offset for each row that matches most, by dynamic programming. A greater offset skips the rows it adds. */
function bestPath(rows: Pair<Float32Array>, offsets: number[], height: number): RowRun[] {
  const scores = offsets.map(() => new Float32Array(height + 1))
  const cameFrom = offsets.map(() => new Uint8Array(height))
  const skipped = (from: number, to: number) => Math.max(0, offsets[to] - offsets[from])
  for (let y = 0; y < height; y++) {
    for (let to = 0; to < offsets.length; to++) {
      let best = scores[to][y]
      cameFrom[to][y] = to
      for (let from = 0; from < offsets.length; from++) {
        const end = y - skipped(from, to)
        if (end < 1 || scores[from][end] - COST_OF_A_BREAK <= best) continue
        best = scores[from][end] - COST_OF_A_BREAK
        cameFrom[to][y] = from
      }
      scores[to][y + 1] = best + likeness(rows, y, offsets[to])
    }
  }

  const runs: RowRun[] = []
  const totals = scores.map((score) => score[height])
  let state = totals.indexOf(Math.max(...totals))
  for (let bottom = height, y = height - 1; y >= 0; y--) {
    const from = cameFrom[state][y]
    if (from === state && y > 0) continue
    runs.unshift({ top: y, bottom, dy: offsets[state] })
    y -= skipped(from, state)
    bottom = y
    state = from
  }
  return runs
}
