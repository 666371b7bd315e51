// The scans that read every pixel of an image. They take several pixels a step, or leave the work to native code.
import { alpha, type Raster } from '@dsh-image/core-image'
import type { Pair } from '../pair.ts'
import { bytesOf } from './raster.ts'

/** The first index from `start` whose pixel is not `colour`, or else `end`. */
export function endOfRun(data: Uint32Array, start: number, end: number, colour: number): number {
  let at = start
  for (; at + 8 <= end; at += 8) {
    const first = (data[at] ^ colour) | (data[at + 1] ^ colour) | (data[at + 2] ^ colour) | (data[at + 3] ^ colour)
    const last = (data[at + 4] ^ colour) | (data[at + 5] ^ colour) | (data[at + 6] ^ colour) | (data[at + 7] ^ colour)
    if (first | last) break
  }
  while (at < end && (data[at] ^ colour) === 0) at++
  return at
}

function isOpaque(row: Int32Array): boolean {
  let shared = -1
  let at = 0
  for (; at + 8 <= row.length; at += 8)
    shared &= row[at] & row[at + 1] & row[at + 2] & row[at + 3] & row[at + 4] & row[at + 5] & row[at + 6] & row[at + 7]
  for (; at < row.length; at++) shared &= row[at]
  return alpha(shared) === 255
}

const compared = new WeakMap<Uint32Array, { before: Uint32Array; rows: boolean[] }>()

/** For each row that two images share, whether it is equal in both. Several steps ask, so the answer is kept. */
export function equalRowsOf({ before, after }: Pair<Raster>): boolean[] {
  if (before.width !== after.width) return []
  const known = compared.get(after.data)
  if (known?.before === before.data) return known.rows
  const rows = matchRows(before, after, 0)
  compared.set(after.data, { before: before.data, rows })
  return rows
}

const repeated = new WeakMap<Uint32Array, boolean[]>()

/** For each row, whether it equals the one above. */
export function repeatedRowsOf(raster: Raster): boolean[] {
  const rows = repeated.get(raster.data) ?? matchRows(raster, raster, 1)
  repeated.set(raster.data, rows)
  return rows
}

/** For each row of `lower`, whether it equals the row of `upper` that is `rise` rows higher. */
function matchRows(upper: Raster, lower: Raster, rise: number): boolean[] {
  const [a, b] = [bytesOf(upper.data), bytesOf(lower.data)]
  const stride = lower.width * Uint32Array.BYTES_PER_ELEMENT
  return Array.from({ length: Math.min(upper.height, lower.height) }, (_, y) => {
    const [from, to] = [(y - rise) * stride, y * stride]
    return from >= 0 && a.compare(b, to, to + stride, from, from + stride) === 0
  })
}

/** Whether each image has a pixel that is not opaque. `hasAlpha` is false for one whose file allows none. */
export function transparencyOf(images: Pair<Raster>, hasAlpha: Pair<boolean>): Pair<boolean> {
  const showsThrough = ({ data, width, height }: Raster, isSkipped: boolean[]) => {
    const words = new Int32Array(data.buffer, data.byteOffset, data.length)
    for (let y = 0; y < height; y++)
      if (!isSkipped[y] && !isOpaque(words.subarray(y * width, (y + 1) * width))) return true
    return false
  }
  const after = hasAlpha.after && showsThrough(images.after, repeatedRowsOf(images.after))
  return { before: hasAlpha.before && showsThrough(images.before, after ? [] : equalRowsOf(images)), after }
}
