import { grown, intersect, median, type Pixels, type Size, wholeOf } from '@dsh-image/core-image'
import { type Bounds, heightOf, regionOf, type TurnedBox, widthOf } from './geometry.ts'

/** An image, or the part of one that starts at `x` and `y`. */
export interface Crop extends Pixels {
  x?: number
  y?: number
}

/** How far each pixel is from the colour of the paper, from 0 to 255. */
export interface Contrast extends Size {
  values: Uint8Array
}

const MAX_SAMPLES_ACROSS = 3
// In heights of the box.
const CROP_MARGIN = 0.3
// A prime, so that the samples do not all fall in a few columns.
const PAPER_SAMPLES = 211

/** A copy of the pixels in and around a box, small enough to send to another process. */
export function cropAround(pixels: Pixels, box: TurnedBox, margin = CROP_MARGIN): Crop {
  const around = grown(regionOf(box), Math.ceil(margin * heightOf(box)))
  const { x, y, width, height } = intersect(around, wholeOf(pixels)) ?? { x: 0, y: 0, width: 1, height: 1 }
  const data = new Uint8Array(3 * width * height)
  for (let row = 0; row < height; row++) {
    const start = 3 * ((y + row) * pixels.width + x)
    data.set(pixels.data.subarray(start, start + 3 * width), 3 * row * width)
  }
  return { data, x, y, width, height }
}

/** Draws a box level, by bilinear sampling. Large letters take several samples a pixel, or thin strokes would be lost. */
export function sample(crop: Crop, box: TurnedBox, { width, height }: Size): Pixels {
  const [along, down] = [widthOf(box) / width, heightOf(box) / height]
  const samples = Math.min(MAX_SAMPLES_ACROSS, Math.max(1, Math.round(down)))
  if (box.angle === 0) return sampleLevel(crop, box, { width, height }, samples)
  const { data: source, width: columns, height: rows, x: left = 0, y: top = 0 } = crop
  const [cos, sin, share] = [Math.cos(box.angle), Math.sin(box.angle), 1 / samples ** 2]
  const data = new Uint8Array(width * height * 3)
  for (let row = 0, to = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      let red = 0
      let green = 0
      let blue = 0
      for (let each = 0; each < samples * samples; each++) {
        const u = box.left + (column + ((each % samples) + 0.5) / samples) * along
        const v = box.top + (row + (((each / samples) | 0) + 0.5) / samples) * down
        const x = clamp(u * cos - v * sin - 0.5 - left, columns - 1)
        const y = clamp(u * sin + v * cos - 0.5 - top, rows - 1)
        const dx = x - (x | 0)
        const dy = y - (y | 0)
        const at = 3 * ((y | 0) * columns + (x | 0))
        const right = dx > 0 ? 3 : 0
        const below = dy > 0 ? 3 * columns : 0
        red += blend(source, at, right, below, dx, dy)
        green += blend(source, at + 1, right, below, dx, dy)
        blue += blend(source, at + 2, right, below, dx, dy)
      }
      data[to++] = red * share + 0.5
      data[to++] = green * share + 0.5
      data[to++] = blue * share + 0.5
    }
  }
  return { data, width, height }
}

/** The same for a box that is not turned, in half the time: rows are blended first, and then columns. */
function sampleLevel(crop: Crop, box: Bounds, { width, height }: Size, samples: number): Pixels {
  const places = (from: number, length: number, count: number, size: number) =>
    new Float64Array(count * samples).map((_, at) =>
      clamp(from + ((at + 0.5) * length) / (count * samples) - 0.5, size - 1),
    )
  const xs = places(box.left - (crop.x ?? 0), widthOf(box), width, crop.width)
  const ys = places(box.top - (crop.y ?? 0), heightOf(box), height, crop.height)
  const [first, last] = [3 * Math.floor(xs[0] ?? 0), 3 * Math.ceil(xs.at(-1) ?? 0)]
  const [source, share] = [crop.data, 1 / samples ** 2]
  // With a pixel to spare, which the last column reads and gives no weight.
  const blended = new Float32Array(3 * crop.width + 3)
  const data = new Uint8Array(width * height * 3)
  for (let row = 0, to = 0; row < height; row++) {
    blended.fill(0, first, last + 3)
    for (const y of ys.subarray(row * samples, (row + 1) * samples)) {
      const [upper, lower, dy] = [3 * crop.width * Math.floor(y), 3 * crop.width * Math.ceil(y), y % 1]
      for (let at = first; at < last + 3; at++)
        blended[at] = (blended[at] as number) + mix(source, upper + at, lower + at, dy)
    }
    for (let each = 0; each < xs.length; ) {
      let red = 0
      let green = 0
      let blue = 0
      for (const end = each + samples; each < end; each++) {
        const x = xs[each] as number
        const at = 3 * (x | 0)
        const dx = x - (x | 0)
        red += (blended[at] as number) * (1 - dx) + (blended[at + 3] as number) * dx
        green += (blended[at + 1] as number) * (1 - dx) + (blended[at + 4] as number) * dx
        blue += (blended[at + 2] as number) * (1 - dx) + (blended[at + 5] as number) * dx
      }
      data[to++] = red * share + 0.5
      data[to++] = green * share + 0.5
      data[to++] = blue * share + 0.5
    }
  }
  return { data, width, height }
}

const mix = (values: Uint8Array, a: number, b: number, share: number) =>
  (values[a] as number) * (1 - share) + (values[b] as number) * share

/** Joins pictures of one height. */
export function sideBySide(parts: Pixels[]): Pixels {
  const [width, height] = [parts.reduce((sum, part) => sum + part.width, 0), parts[0]?.height ?? 0]
  const rows = Array.from({ length: height }, (_, y) =>
    parts.map((part) => part.data.subarray(3 * y * part.width, 3 * (y + 1) * part.width)),
  )
  return { data: Buffer.concat(rows.flat()), width, height }
}

const clamp = (value: number, most: number) => Math.min(most, Math.max(0, value))

function blend(source: Uint8Array, at: number, right: number, below: number, dx: number, dy: number): number {
  return mix(source, at, at + right, dx) * (1 - dy) + mix(source, at + below, at + below + right, dx) * dy
}

/** The median colour. */
export function paperOf({ data, width, height }: Pixels): number[] {
  const places = Array.from({ length: PAPER_SAMPLES }, (_, at) => 3 * Math.floor((at * width * height) / PAPER_SAMPLES))
  return [0, 1, 2].map((channel) => median(places.map((at) => data[at + channel] as number)))
}

export function contrastOf(pixels: Pixels, [red = 0, green = 0, blue = 0] = paperOf(pixels)): Contrast {
  const { data, width, height } = pixels
  const values = new Uint8Array(width * height)
  for (let at = 0, from = 0; at < values.length; at++) {
    const sum =
      Math.abs((data[from++] as number) - red) +
      Math.abs((data[from++] as number) - green) +
      Math.abs((data[from++] as number) - blue)
    values[at] = sum / 3
  }
  return { values, width, height }
}
