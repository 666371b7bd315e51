// An edge map from horizontal gradients.
import { type Region, type Size, yieldToEventLoop } from '@dsh-image/core-image'

/** Grey or RGB, row by row. */
export interface Samples extends Size {
  data: Uint8Array
  channels: 1 | 3
}

/** How much any channel changes along each run of `CELL` pixels. Letters score high; horizontal rules score nothing. */
export interface Ink extends Size {
  /** Row by row: `FLAT` for a run of one colour, else 1 and up. */
  cells: Uint8Array
  columns: number
}

/** In pixels. A cell is one row high. */
export const CELL = 8
export const FLAT = 0
/** In a cell's ink. A cell is compared with the one above it, so that borders and scroll bars count as blank. */
export const NOTICEABLE_CHANGE = 8

// In levels of one channel. Sensor noise, paper grain and JPEG ringing stay below this.
const NOISE = 16
const PIXELS_BETWEEN_YIELDS = 1_000_000

export async function mapInk(samples: Samples, signal: AbortSignal): Promise<Ink> {
  const { width, height } = samples
  const columns = Math.ceil(width / CELL)
  const ink = { cells: new Uint8Array(columns * height), columns, width, height }
  const rows = Math.ceil(PIXELS_BETWEEN_YIELDS / width)
  for (let top = 0; top < height; top += rows) {
    mapRows(samples, ink, top, Math.min(top + rows, height))
    await yieldToEventLoop(signal)
  }
  return ink
}

function mapRows({ data, width, channels }: Samples, { cells, columns }: Ink, top: number, bottom: number): void {
  const words = new DataView(data.buffer, data.byteOffset, data.byteLength)
  const cellBytes = CELL * channels
  // A pixel is compared with the one two to its left, since an edge is spread over two.
  const lag = 2 * channels
  for (let y = top; y < bottom; y++) {
    const rowStart = y * width * channels
    const rowEnd = rowStart + width * channels
    for (let at = rowStart, cell = y * columns; at < rowEnd; at += cellBytes, cell++) {
      const end = Math.min(at + cellBytes, rowEnd)
      const from = Math.max(at, rowStart + lag)
      // Most of a screen is flat, and comparing four bytes at a time gets past it quickly.
      let same = from
      while (same + 4 <= end && words.getInt32(same, true) === words.getInt32(same - channels, true)) same += 4
      if (end - same < 4) continue
      let change = 0
      for (let pixel = from; pixel < end; pixel += channels) {
        let step = magnitude((data[pixel] as number) - (data[pixel - lag] as number))
        if (channels === 3) {
          const green = (data[pixel + 1] as number) - (data[pixel + 1 - lag] as number)
          const blue = (data[pixel + 2] as number) - (data[pixel + 2 - lag] as number)
          step = larger(larger(step, magnitude(green)), magnitude(blue))
        }
        change += above(step, NOISE)
      }
      cells[cell] = 1 + Math.min(254, change >> 2)
    }
  }
}

// These have no branches, which noise would make unpredictable.
const magnitude = (value: number) => (value ^ (value >> 31)) - (value >> 31)
const above = (value: number, floor: number) => (value - floor) & ~((value - floor) >> 31)
const larger = (a: number, b: number) => b + above(a, b)

/** The ink of each row within some columns of cells. */
export function inkByRow({ cells, columns, height }: Ink, from: number, to: number): Uint32Array {
  const rows = new Uint32Array(height)
  for (let y = 0; y < height; y++) {
    let sum = 0
    for (let cell = y * columns + from; cell < y * columns + to; cell++) sum += (cells[cell] as number) >> 1
    rows[y] = sum
  }
  return rows
}

/** The share of flat cells among those that a box touches. */
export function flatShareIn({ cells, columns }: Ink, { x, y, width, height }: Region): number {
  let [flat, all] = [0, 0]
  for (let row = y; row < y + height; row++) {
    for (let column = Math.floor(x / CELL); column * CELL < x + width; column++, all++) {
      if (cells[row * columns + column] === FLAT) flat++
    }
  }
  return flat / all
}
