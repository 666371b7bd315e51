import type { Raster } from '@dsh-image/core-image'
import type { Point } from '../boxes.ts'
import { lumaOf } from './raster.ts'

/** A point on an edge, with the change in brightness across it in each direction. */
export interface Landmark extends Point {
  slopeX: number
  slopeY: number
}

// In grey levels across two pixels. JPEG noise stays below this.
const MIN_SLOPE = 24
// The share by which an edge may differ and still be the same, as after a change of density.
const SLOPE_TOLERANCE = 0.6

/** The strongest corner or edge in each square of a grid, in reading order. */
export function landmarksOf(raster: Raster): Landmark[] {
  const side = Math.max(4, Math.min(24, Math.round(Math.sqrt(raster.data.length) / 50)))
  const landmarks: Landmark[] = []
  for (let top = 1; top < raster.height - 1; top += side) {
    for (let left = 1; left < raster.width - 1; left += side) {
      const landmark = strongestIn(raster, left, top, side)
      if (landmark) landmarks.push(landmark)
    }
  }
  return landmarks
}

function strongestIn({ data, width, height }: Raster, left: number, top: number, side: number): Landmark | undefined {
  let best: Landmark | undefined
  let bestStrength = MIN_SLOPE
  for (let y = top; y < Math.min(top + side, height - 1); y += 2) {
    for (let x = left; x < Math.min(left + side, width - 1); x += 2) {
      const at = y * width + x
      const slopeX = lumaOf(data[at + 1]) - lumaOf(data[at - 1])
      const slopeY = lumaOf(data[at + width]) - lumaOf(data[at - width])
      const strength = Math.abs(slopeX) + Math.abs(slopeY)
      if (strength <= bestStrength) continue
      bestStrength = strength
      best = { x, y, slopeX, slopeY }
    }
  }
  return best
}

/** 1 if `raster`, shrunk by `scale`, has the same edge at `offset` from the landmark, -1 if not, 0 if it ends first. */
export function vote(landmark: Landmark, { data, width, height }: Raster, scale: number, offset: Point): number {
  const x = Math.floor((landmark.x + offset.x + 0.5) * scale)
  const y = Math.floor((landmark.y + offset.y + 0.5) * scale)
  const reach = Math.round(scale)
  if (x < reach || y < reach || x >= width - reach || y >= height - reach) return 0
  const at = y * width + x
  const slopeX = lumaOf(data[at + reach]) - lumaOf(data[at - reach])
  const slopeY = lumaOf(data[at + reach * width]) - lumaOf(data[at - reach * width])
  const error = Math.abs(slopeX - landmark.slopeX) + Math.abs(slopeY - landmark.slopeY)
  return error < SLOPE_TOLERANCE * (Math.abs(landmark.slopeX) + Math.abs(landmark.slopeY)) ? 1 : -1
}
