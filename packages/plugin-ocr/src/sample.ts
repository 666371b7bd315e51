import { grown, intersect, median, type Pixels, type Size, wholeOf } from '@dsh-image/core-image'
import { heightOf, regionOf, type TurnedBox, widthOf } from './geometry.ts'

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
// A prime number of samples falls in step with no column.
const PAPER_SAMPLES = 211

/** A copy of the pixels in and around a box, small enough to send to another process. */
export function cropAround(pixels: Pixels, box: TurnedBox): Crop {
  const around = grown(regionOf(box), Math.ceil(CROP_MARGIN * heightOf(box)))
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
  const { data: source, width: columns, height: rows, x: left = 0, y: top = 0 } = crop
  const [along, down] = [widthOf(box) / width, heightOf(box) / height]
  const samples = Math.min(MAX_SAMPLES_ACROSS, Math.max(1, Math.round(down)))
  const [cos, sin, share] = [Math.cos(box.angle), Math.sin(box.angle), 1 / samples ** 2]
  const sums = new Float32Array(width * height * 3)
  for (let row = 0; row < height * samples; row++) {
    const v = box.top + ((row + 0.5) / samples) * down
    for (let column = 0; column < width * samples; column++) {
      const u = box.left + ((column + 0.5) / samples) * along
      const x = Math.min(columns - 1, Math.max(0, u * cos - v * sin - 0.5 - left))
      const y = Math.min(rows - 1, Math.max(0, u * sin + v * cos - 0.5 - top))
      const dx = x - (x | 0)
      const dy = y - (y | 0)
      const right = dx > 0 ? 3 : 0
      const below = dy > 0 ? 3 * columns : 0
      let from = 3 * ((y | 0) * columns + (x | 0))
      let to = 3 * (((row / samples) | 0) * width + ((column / samples) | 0))
      for (const end = to + 3; to < end; to++, from++) {
        const upper = (source[from] as number) * (1 - dx) + (source[from + right] as number) * dx
        const lower = (source[from + below] as number) * (1 - dx) + (source[from + below + right] as number) * dx
        sums[to] = (sums[to] as number) + (upper * (1 - dy) + lower * dy) * share
      }
    }
  }
  return { data: new Uint8Array(new Uint8ClampedArray(sums).buffer), width, height }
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
