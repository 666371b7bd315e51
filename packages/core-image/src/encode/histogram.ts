import type { Pixels } from '../pixels.ts'

export interface ColourCount {
  /** A pixel as in a `Raster`, without its alpha. */
  rgb: number
  count: number
  /** It fills an area or a long line somewhere, so it is more than the soft edge of a letter. */
  solid: boolean
}

/** The exact colours of a picture. */
export interface Histogram {
  colours: ColourCount[]
  /** For each pixel, its index in `colours`. */
  ids: Uint16Array
}

// A scaled screen with a dozen colours of text has about 8,000. A photo within a screen passes this.
const MAX_COLOURS = 24_000
const TABLE_BITS = 16
// In pixels. The straight strokes of ordinary text are thinner than the first and shorter than the second.
const SOLID_SIDE = 3
const SOLID_LENGTH = 24

// A prime, so that the sample does not fall in step with rows or with JPEG's blocks.
const SAMPLE_STEP = 61

/** The share of pixels that repeat their left neighbour, from a sample. */
export function flatShareOf({ data }: Pixels): number {
  let [flat, all] = [0, 0]
  for (let at = 1; at < data.length / 3; at += SAMPLE_STEP, all++) if (rgbAt(data, at) === rgbAt(data, at - 1)) flat++
  return flat / all
}

/** Undefined for a picture with too many colours to be a drawing. */
export function histogramOf({ data, width, height }: Pixels): Histogram | undefined {
  const colours: ColourCount[] = []
  const ids = new Uint16Array(width * height)
  // Fibonacci hashing with linear probing, since a Map takes several times as long. A slot holds an id plus one.
  const table = new Uint16Array(1 << TABLE_BITS)
  const keys = new Int32Array(1 << TABLE_BITS)
  // For each column, how many successive rows have started a run of the same colour there.
  const depths = new Uint16Array(width)

  for (let y = 0; y < height; y++) {
    const row = y * width
    for (let x = 0; x < width; ) {
      const rgb = rgbAt(data, row + x)
      let length = 1
      while (x + length < width && rgbAt(data, row + x + length) === rgb) length++

      let slot = Math.imul(rgb, 0x9e3779b1) >>> (32 - TABLE_BITS)
      while (table[slot] && keys[slot] !== rgb) slot = (slot + 1) % table.length
      if (!table[slot]) {
        if (colours.length === MAX_COLOURS) return undefined
        keys[slot] = rgb
        table[slot] = colours.push({ rgb, count: 0, solid: false })
      }
      const id = (table[slot] as number) - 1
      const colour = colours[id] as ColourCount
      const middle = row + x + (length >> 1)
      const depth = y > 0 && ids[row + x - width] === id ? (depths[x] as number) + 1 : 1
      depths[x] = depth
      colour.count += length
      colour.solid ||=
        Math.max(length, depth) >= SOLID_LENGTH ||
        (length >= SOLID_SIDE && y > 1 && ids[middle - width] === id && ids[middle - 2 * width] === id)
      if (length === 1) ids[row + x] = id
      else ids.fill(id, row + x, row + x + length)
      x += length
    }
  }
  return { colours, ids }
}

const rgbAt = (data: Uint8Array, pixel: number) =>
  (data[pixel * 3] as number) | ((data[pixel * 3 + 1] as number) << 8) | ((data[pixel * 3 + 2] as number) << 16)
