// Finds a shift by cross-correlating projection profiles of the edges.
import type { Raster } from '@dsh-image/core-image'
import { lumaOf } from './raster.ts'

/** How much edge lies along each column (`x`) and each row (`y`). A shift of the image shifts both. */
export interface Profiles {
  x: Float32Array
  y: Float32Array
}

// About this many rows and columns are sampled, so that a large image costs little more than a small one.
const LINES_READ = 400
// Only this many of the strongest edges vote, since each is tried at every offset.
const PEAKS = 200

const known = new WeakMap<Raster, Profiles>()

export function profilesOf(raster: Raster): Profiles {
  const profiles = known.get(raster) ?? measure(raster)
  known.set(raster, profiles)
  return profiles
}

function measure({ data, width, height }: Raster): Profiles {
  const x = new Float32Array(width)
  const y = new Float32Array(height)
  // An odd step keeps out of phase with the even spacing of most layouts.
  const [stepX, stepY] = [width, height].map((side) => Math.floor(side / LINES_READ) | 1)
  for (let row = 1; row < height; row++) {
    const start = row * width
    for (let at = start; at < start + width; at += stepX)
      y[row] += Math.abs(lumaOf(data[at]) - lumaOf(data[at - width]))
    if (row % stepY > 0) continue
    for (let at = 1; at < width; at++) x[at] += Math.abs(lumaOf(data[start + at]) - lumaOf(data[start + at - 1]))
  }
  return { x, y }
}

/** The `count` offsets at which `to`, shrunk by `scale`, looks most like `from`. */
export function likelyOffsets(from: Float32Array, to: Float32Array, scale: number, count: number): number[] {
  const source = sharpened(from)
  const target = sharpened(shrunk(to, scale))
  return source.length <= target.length
    ? offsetsOf(source, target, count)
    : offsetsOf(target, source, count).map((offset) => 0 - offset)
}

/** The peaks come from the shorter profile, since all of it may lie in the longer. */
function offsetsOf(source: Float32Array, target: Float32Array, count: number): number[] {
  const votes = new Float32Array(source.length + target.length)
  for (const peak of highestPeaks(source, PEAKS)) {
    for (let at = 0; at < target.length; at++) votes[at - peak + source.length] += source[peak] * target[at]
  }
  return highestPeaks(votes, count).map((at) => at - source.length)
}

function shrunk(profile: Float32Array, scale: number): Float32Array {
  const result = new Float32Array(Math.ceil(profile.length / scale) + 1)
  for (let at = 0; at < profile.length; at++) result[Math.round(at / scale)] += profile[at]
  return result
}

/** The root keeps one long rule from outvoting the text, and only what stands out from its neighbours counts. */
function sharpened(profile: Float32Array): Float32Array {
  const roots = profile.map(Math.sqrt)
  return roots.map((root, at) => root - ((roots[at - 2] ?? root) + (roots[at + 2] ?? root)) / 2)
}

function highestPeaks(values: Float32Array, count: number): number[] {
  const peaks: number[] = []
  for (let at = 1; at < values.length - 1; at++) {
    if (values[at] > 0 && values[at] > values[at - 1] && values[at] >= values[at + 1]) peaks.push(at)
  }
  return peaks.sort((a, b) => values[b] - values[a]).slice(0, count)
}
