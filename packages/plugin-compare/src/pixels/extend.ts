// Region growing by flood fill.

import type { Raster } from '@dsh-image/core-image'
import type { Pair } from '../pair.ts'
import { CHANGED } from './mask.ts'
import { distance } from './raster.ts'

// Levels. A fainter change is too near to rounding to be followed.
const FAINTEST_LEVELS = 4
// A pixel is alike if it is within this share of the change, which takes in the noise around a button's text.
const ALIKE_SHARE = 0.6

/**
 * Noise hides a faint change near edges and text, so a recoloured button is found only in its plain parts.
 * This extends those over all connected pixels that went from the same colour to the same colour.
 */
export function extendByColour(mask: Uint8Array, { before, after }: Pair<Raster>): void {
  const { width } = after
  const steps = [1, -1, width, -width]
  const isBeside = (at: number, next: number) =>
    next >= 0 && next < mask.length && Math.abs((at % width) - (next % width)) <= 1

  function flood(seed: number): void {
    const change = distance(before.data[seed], after.data[seed])
    const isAlike = (at: number) =>
      distance(before.data[at], before.data[seed]) + distance(after.data[at], after.data[seed]) < change * ALIKE_SHARE
    if (change < FAINTEST_LEVELS || !steps.every((step) => isAlike(seed + step))) return
    for (let at: number | undefined = seed, waiting: number[] = []; at !== undefined; at = waiting.pop()) {
      for (const step of steps) {
        const next = at + step
        if (mask[next] === CHANGED || !isBeside(at, next) || !isAlike(next)) continue
        mask[next] = CHANGED
        waiting.push(next)
      }
    }
  }

  for (let at = mask.indexOf(CHANGED); at >= 0 && at < mask.length; at++) {
    if (mask[at] === CHANGED && (mask[at + 1] !== CHANGED || mask[at - 1] !== CHANGED)) flood(at)
  }
}
