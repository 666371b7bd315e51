// Elastic matching of two lines of text: each window of about one glyph finds its own warp, by coordinate descent.
import { scaleRegion } from '@dsh-image/core-image'
import { mapPair, type Pair } from '../pair.ts'
import type { Mark } from './block.ts'
import { profileOf, strengthOf } from './ink.ts'

type Plane = { width: number; height: number; values: Float32Array }
/** In pixels: an offset, and how much further out the top and the bottom lie. */
type Warp = { x: number; y: number; tall: number }

// Pixels of the comparison, around a line.
const PAD = 4
// Pixels. Hinting moves a glyph this far from the one before it, and its top and bottom this far.
const MAX_WARP: Warp = { x: 1.5, y: 1.1, tall: 1.1 }
// Shares of full ink. A window that fits this well needs no better warp, and one that fits this badly gives no lead.
const GOOD_FIT = 0.08
const NO_FIT = 0.3
// One word of a line may be this many times as strong as in the other image.
const MAX_GAIN = 3
// Pixels. Lines of two font sizes are compared at no more than this height.
const SCALED_HEIGHT = 16
// A window is about one glyph wide: this share of the line's height, and at least this many pixels.
const WINDOW = { aspect: 0.7, least: 6 }

/** For each window along two lines, the share of full ink by which their glyphs differ, whatever their colours. */
export function glyphMisfits(pair: Pair<Mark>): number[] {
  const planes = mapPair(pair, planeOf)
  const middles = mapPair(pair, (line) => profileOf(line).middle)
  const { width, height } = pair.after.box
  const columns = Math.max(WINDOW.least, Math.round(WINDOW.aspect * height))
  const samples = new Float32Array((columns + 2) * planes.after.height)
  const misfits: number[] = []
  let warp = { x: 0, y: 0, tall: 0 }
  for (let left = 0; left === 0 || left + columns / 2 < width; left += columns >> 1) {
    const best = descend(warp, ({ x, y, tall }) =>
      misfitOf(planes, PAD + left - 1, samples, { x, y: y + middles.before - middles.after, tall }),
    )
    misfits.push(best.cost)
    warp = best.cost > NO_FIT ? { x: (pair.before.box.width / width - 1) * left, y: 0, tall: 0 } : best.warp
  }
  return misfits
}

function descend(start: Warp, costOf: (warp: Warp) => number): { warp: Warp; cost: number } {
  let best = { warp: start, cost: costOf(start) }
  for (const step of [1, 1 / 3]) {
    for (let last = Infinity; best.cost < last && best.cost > GOOD_FIT; ) {
      last = best.cost
      for (const key of ['x', 'y', 'tall'] as const) {
        for (const by of [step, -step]) {
          const warp = { ...best.warp, [key]: best.warp[key] + by }
          const cost = Math.abs(warp[key] - (key === 'x' ? start.x : 0)) > MAX_WARP[key] ? Infinity : costOf(warp)
          if (cost < best.cost) best = { warp, cost }
        }
      }
    }
  }
  return best
}

/** Two lines at one length, and small enough that the widths of their glyphs differ by little. */
export function atOneSize(pair: Pair<Mark>): Pair<Mark> {
  const width = Math.min(
    ...[pair.before.box, pair.after.box].map((box) => box.width * Math.min(1, SCALED_HEIGHT / box.height)),
  )
  return mapPair(pair, (line) => {
    const factor = line.box.width / width
    return {
      ...line,
      box: scaleRegion(line.box, 1 / factor),
      sheet: { ...line.sheet, density: line.sheet.density * factor },
    }
  })
}

/** The greatest difference in a window, once both have as much ink in it. `samples` has the size of the window. */
function misfitOf({ before: old, after: now }: Pair<Plane>, left: number, samples: Float32Array, warp: Warp): number {
  const width = Math.min(now.width - left, samples.length / now.height)
  const wholeX = Math.floor(warp.x)
  const partX = warp.x - wholeX
  let sumOld = 1
  let sumNow = 1
  samples.fill(0)
  for (let y = 0; y < now.height; y++) {
    const place = y + warp.y + warp.tall * ((2 * (y - PAD)) / (now.height - 2 * PAD) - 1)
    const row = Math.floor(place)
    for (let x = 0; x < width; x++) {
      sumNow += now.values[y * now.width + left + x]
      const column = left + x + wholeX
      if (column < 0 || row < 0 || column >= old.width - 1 || row >= old.height - 1) continue
      const at = row * old.width + column
      const upper = old.values[at] + (old.values[at + 1] - old.values[at]) * partX
      const lower = old.values[at + old.width] + (old.values[at + old.width + 1] - old.values[at + old.width]) * partX
      samples[y * width + x] = upper + (lower - upper) * (place - row)
      sumOld += samples[y * width + x]
    }
  }
  const gainOld = Math.max(1, Math.min(MAX_GAIN, sumNow / sumOld))
  const gainNow = Math.max(1, Math.min(MAX_GAIN, sumOld / sumNow))
  let worst = 0
  for (let y = 0; y < now.height; y++) {
    for (let x = 0; x < width; x++)
      worst = Math.max(
        worst,
        Math.abs(gainOld * samples[y * width + x] - gainNow * now.values[y * now.width + left + x]),
      )
  }
  return worst
}

/** Ink from 0 to 1 at the density of the comparison. Glyphs are fitted to rows, so it is smoothed most downward. */
function planeOf({ sheet: { data, width: stride, density }, pixels, box, paper }: Mark): Plane {
  const [width, height] = [box.width, box.height].map((side) => Math.ceil(side) + 2 * PAD)
  const values = new Float32Array(width * height)
  let strongest = 1
  for (let row = 0; row < pixels.height; row++) {
    const y = PAD + (row + 0.5) / density - 0.5
    for (let column = 0; column < pixels.width; column++) {
      const strength = strengthOf(data[(pixels.y + row) * stride + pixels.x + column], paper)
      if (strength === 0) continue
      strongest = Math.max(strongest, strength)
      const x = PAD + (column + 0.5) / density - 0.5
      const at = Math.floor(y) * width + Math.floor(x)
      const lower = strength * (y % 1)
      values[at] += (strength - lower) * (1 - (x % 1))
      values[at + 1] += (strength - lower) * (x % 1)
      values[at + width] += lower * (1 - (x % 1))
      values[at + width + 1] += lower * (x % 1)
    }
  }
  return { width, height, values: smoothed(smoothed(smoothed(values, width), width), 1, 1 / strongest / density ** 2) }
}

function smoothed(values: Float32Array, step: number, gain = 1): Float32Array {
  const result = new Float32Array(values.length)
  for (let at = step; at < values.length - step; at++)
    result[at] = (gain * (values[at - step] + 2 * values[at] + values[at + step])) / 4
  return result
}
