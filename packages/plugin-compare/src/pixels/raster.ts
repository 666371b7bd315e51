import {
  alpha,
  blend,
  blue,
  green,
  luma,
  paste,
  type Raster,
  type Region,
  red,
  rgb,
  rgbOf,
} from '@dsh-image/core-image'
import type { Pair } from '../pair.ts'

export const lumaOf = (pixel: number) => luma(red(pixel), green(pixel), blue(pixel))

/** The greatest difference in any one colour. */
export function distance(a: number, b: number): number {
  return Math.max(Math.abs(red(a) - red(b)), Math.abs(green(a) - green(b)), Math.abs(blue(a) - blue(b)))
}

/** At most `count` items, evenly spread. */
export function sampleEvenly<T>(items: T[], count: number): T[] {
  const step = Math.ceil(items.length / count)
  return items.filter((_, index) => index % step === 0)
}

export function bytesOf({ buffer, byteOffset, byteLength }: Uint32Array): Buffer {
  return Buffer.from(buffer, byteOffset, byteLength)
}

export function areEqual({ before, after }: Pair<Raster>): boolean {
  return bytesOf(before.data).equals(bytesOf(after.data))
}

export function flatten(raster: Raster, backdrop: number): Raster {
  const data = raster.data.slice()
  const canvas = { data: bytesOf(data), channels: 4 }
  for (let at = 0; at < data.length; at++) {
    const pixel = data[at]
    if (alpha(pixel) === 255) continue
    data[at] = backdrop
    if (alpha(pixel) > 0) blend(canvas, 4 * at, rgbOf(pixel), alpha(pixel) / 255)
  }
  return { ...raster, data }
}

/** Whole rows are shared with `raster`, not copied. */
export function crop(raster: Raster, box: Region): Raster {
  const { y, width, height } = box
  if (width === raster.width && height === raster.height) return { width, height, data: raster.data }
  if (width === raster.width) return { width, height, data: raster.data.subarray(y * width, (y + height) * width) }
  const part = { width, height, data: new Uint32Array(width * height) }
  paste(part, raster, box)
  return part
}

/** Each new pixel is the mean of the area that it covers, which is how a renderer draws at a lower density. */
export function shrink(raster: Raster, factor: number): Raster {
  if (factor === 1) return raster
  if (factor === 2) return halved(raster)
  const [width, height] = [raster.width, raster.height].map((side) => Math.max(1, Math.round(side / factor)))
  const data = new Uint32Array(width * height)
  const columns = footprints(width, factor, raster.width)
  const rows = footprints(height, factor, raster.height)
  const { taps } = columns
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let r = 0.5
      let g = 0.5
      let b = 0.5
      for (let row = y * taps; row < (y + 1) * taps; row++) {
        const start = rows.sources[row] * raster.width
        for (let column = x * taps; column < (x + 1) * taps; column++) {
          const pixel = raster.data[start + columns.sources[column]]
          const weight = rows.weights[row] * columns.weights[column]
          r += red(pixel) * weight
          g += green(pixel) * weight
          b += blue(pixel) * weight
        }
      }
      data[y * width + x] = rgb(r, g, b)
    }
  }
  return { width, height, data }
}

/** The usual case. An odd last row or column is repeated. */
function halved({ data: source, width: stride, height: rows }: Raster): Raster {
  const [width, height] = [Math.ceil(stride / 2), Math.ceil(rows / 2)]
  const data = new Uint32Array(width * height)
  const rowAt = (y: number) => source.subarray(y * stride, (y + 1) * stride)
  for (let y = 0; y < height; y++)
    halveRows(rowAt(2 * y), rowAt(Math.min(2 * y + 1, rows - 1)), data.subarray(y * width))
  return { width, height, data }
}

/** Red and blue are added in one step. */
function halveRows(upper: Uint32Array, lower: Uint32Array, target: Uint32Array): void {
  for (let left = 0, last = upper.length - 1; left <= last; left += 2) {
    const right = left < last ? left + 1 : left
    const a = upper[left] | 0
    const b = upper[right] | 0
    const c = lower[left] | 0
    const d = lower[right] | 0
    const redBlue = (a & 0xff00ff) + (b & 0xff00ff) + (c & 0xff00ff) + (d & 0xff00ff) + 0x20002
    const greens = (a & 0xff00) + (b & 0xff00) + (c & 0xff00) + (d & 0xff00) + 0x200
    target[left >> 1] = ((redBlue >> 2) & 0xff00ff) | ((greens >> 2) & 0xff00) | (255 << 24)
  }
}

/** Along one axis: the `taps` old pixels under each new one, and the share of it that each covers. */
function footprints(length: number, factor: number, sourceLength: number) {
  const taps = Math.ceil(factor) + (Number.isInteger(factor * 2) ? 0 : 1)
  const sources = new Int32Array(length * taps)
  const weights = new Float32Array(length * taps)
  for (let at = 0; at < sources.length; at++) {
    const start = Math.floor(at / taps) * factor
    const source = Math.floor(start) + (at % taps)
    sources[at] = Math.min(source, sourceLength - 1)
    weights[at] = Math.max(0, Math.min(source + 1, start + factor) - Math.max(source, start)) / factor
  }
  return { taps, sources, weights }
}
