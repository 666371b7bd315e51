import { blue, green, type Region, red, rgb } from '@dsh-image/core-image'
import type { Pair } from '../pair.ts'
import { distance } from '../pixels/raster.ts'
import { type Block, type Mark, ROUNDING_LEVELS } from './block.ts'

export interface InkColour {
  colour: number
  /** The level furthest from the paper in each channel. It is the colour even where sub-pixel smoothing tints every pixel. */
  extreme: number
  /** Whether several pixels have just this colour. Thin strokes may never reach their own. */
  isSolid: boolean
  /** Whether some pixel has about this colour. In a picture, or in text of several colours, none may. */
  isPlain: boolean
}

/** How the ink of a line is spread, whatever its colour. */
export interface Profile {
  /** For each of three bands of rows, the running total of ink from the left. */
  totals: Float32Array[]
  /** In full pixels of the comparison. */
  mass: number
  /** Where the ink thins out most, from the top of the box, in pixels of the comparison. */
  baseline: number
  /** The same for its centre of mass. */
  middle: number
}

// The correlation of ink, up to 1, from which two marks may be the same.
export const MIN_LIKENESS = 0.8
// Strips along a line, for its ascenders, its small letters and its descenders.
const BANDS = 3
// With fewer pixels of its strongest colour, a word may have only blends of its true one.
const MIN_SOLID_PIXELS = 3
// The least of its colour that the strongest pixel of a word has, at 12 px in a light face.
const MIN_STROKE_SHARE = 0.7
// Pixels of the comparison: about half a glyph, so that a stroke may stray without leaving its bin.
const BIN = 4
const MAX_BINS = 48
// A picture's profile serves only to know it again, so some rows are enough.
const PICTURE_ROWS = 96
// In heights of its line. A narrower part, such as a comma, has too little ink for a colour of its own.
const MIN_WORD_WIDTH = 0.6
// Levels by which rounding takes a blend off the straight way from the paper to the ink.
const BLEND_LEVELS = 2.5

/** `box` is a part of the line, in the sheet's own pixels. */
export function inkOf({ sheet: { data, width }, paper }: Mark, box: Region): InkColour {
  const low = [255, 255, 255]
  const high = [0, 0, 0]
  let [strongest, count, peak] = [0, 0, paper]
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let at = y * width + box.x, end = at + box.width; at < end; at++) {
      const pixel = data[at]
      if (pixel === paper) continue
      const strength = strengthOf(pixel, paper)
      if (strength > strongest) [strongest, count, peak] = [strength, 0, pixel]
      if (strength === strongest) count++
      for (let channel = 0; channel < 3; channel++) {
        const level = (pixel >>> (8 * channel)) & 255
        if (level < low[channel]) low[channel] = level
        if (level > high[channel]) high[channel] = level
      }
    }
  }
  const [r, g, b] = [red, green, blue].map((of, at) => (of(paper) - low[at] > high[at] - of(paper) ? low : high)[at])
  const extreme = strongest ? rgb(r, g, b) : paper
  const isSolid = count >= MIN_SOLID_PIXELS
  return {
    colour: isSolid ? peak : extreme,
    extreme,
    isSolid,
    isPlain: distance(extreme, peak) <= distance(extreme, paper) / 3,
  }
}

/** How far a pixel is from the paper. The sum of the channels evens out sub-pixel smoothing. */
export function strengthOf(pixel: number, paper: number): number {
  return Math.abs(red(pixel) - red(paper)) + Math.abs(green(pixel) - green(paper)) + Math.abs(blue(pixel) - blue(paper))
}

const profiles = new WeakMap<Mark, Profile>()

export function profileOf(mark: Mark): Profile {
  const profile = profiles.get(mark) ?? measure(mark)
  profiles.set(mark, profile)
  return profile
}

function measure({ kind, sheet, pixels: { x, y, width, height }, paper }: Mark): Profile {
  const { data, width: stride, density } = sheet
  const step = kind === 'picture' ? Math.ceil(height / PICTURE_ROWS) : 1
  const totals = Array.from({ length: BANDS }, () => new Float32Array(width + 1))
  const rows = new Float32Array(height + 1)
  let strongest = 1
  for (let row = 0; row < height; row += step) {
    // A row is shared between the two nearest bands, so that a box one pixel taller gives much the same.
    const place = Math.max(0, Math.min(BANDS - 1.001, ((row + 0.5) / height) * BANDS - 0.5))
    const [upper, lower, share] = [totals[Math.floor(place)], totals[Math.floor(place) + 1], place % 1]
    for (let column = 0, at = (y + row) * stride + x; column < width; column++, at++) {
      if (data[at] === paper) continue
      const strength = strengthOf(data[at], paper)
      if (strength > strongest) strongest = strength
      upper[column + 1] += strength * (1 - share)
      lower[column + 1] += strength * share
      rows[row] += strength
    }
  }
  for (const total of totals) for (let column = 0; column < width; column++) total[column + 1] += total[column]
  let baseline = height
  for (let row = height - 1; row > height / 2; row--)
    if (rows[row - 1] - rows[row] > rows[baseline - 1] - rows[baseline]) baseline = row
  const mass = totals.reduce((sum, total) => sum + total[width], 0) / strongest / density ** 2
  const middle = rows.reduce((sum, ink, row) => sum + ink * (row + 0.5), 0) / rows.reduce((sum, ink) => sum + ink, 0)
  return { totals, mass, baseline: baseline / density, middle: middle / density }
}

/** The correlation of two lines' profiles, once they have one length: 1 for the same words in any size or colour. */
export function likenessOf({ before, after }: Pair<Mark>): number {
  const bins = Math.max(3, Math.min(MAX_BINS, Math.round(Math.min(before.box.width, after.box.width) / BIN)))
  const [old, now] = [profileOf(before).totals, profileOf(after).totals]
  let [sumA, sumB, sumAA, sumBB, sumAB] = [0, 0, 0, 0, 0]
  // Bins overlap by half.
  const count = BANDS * (2 * bins - 1)
  for (let band = 0; band < BANDS; band++) {
    for (let step = 0; step < 2 * bins - 1; step++) {
      const from = step / 2 / bins
      const a = totalAt(old[band], from + 1 / bins) - totalAt(old[band], from)
      const b = totalAt(now[band], from + 1 / bins) - totalAt(now[band], from)
      sumA += a
      sumB += b
      sumAA += a * a
      sumBB += b * b
      sumAB += a * b
    }
  }
  const spread = Math.sqrt((sumAA - sumA ** 2 / count) * (sumBB - sumB ** 2 / count))
  return spread > 0 ? (sumAB - (sumA * sumB) / count) / spread : 1
}

/** Whether two blocks are of one kind, and have the same fill or much the same ink. */
export function looksAlike(before: Block, after: Block): boolean {
  if (before.kind === 'panel') return after.kind === 'panel' && distance(before.fill, after.fill) <= ROUNDING_LEVELS
  return before.kind === after.kind && likenessOf({ before, after }) > MIN_LIKENESS
}

function totalAt(total: Float32Array, share: number): number {
  const place = share * (total.length - 1)
  const column = Math.min(total.length - 2, Math.floor(place))
  return total[column] + (total[column + 1] - total[column]) * (place - column)
}

/** The words and icons of a line, in the sheet's own pixels. One that is too short to show its colour goes with the next. */
export function wordsOf(line: Mark): Region[] {
  const { pixels } = line
  const { totals } = profileOf(line)
  const space = Math.max(2, Math.round(pixels.height / 4))
  const words: Region[] = []
  let [left, right] = [0, 0]
  for (let column = 0; column < pixels.width; column++) {
    if (totals.every((total) => total[column + 1] === total[column])) continue
    if (column - right >= space && right - left >= MIN_WORD_WIDTH * pixels.height) {
      words.push({ ...pixels, x: pixels.x + left, width: right - left })
      left = column
    }
    right = column + 1
  }
  return [...words, { ...pixels, x: pixels.x + left, width: right - left }]
}

/** Whether `colour` may be `full` as a thin stroke shows it on `paper`. */
export function isPalerThan(colour: number, full: number, paper: number): boolean {
  const share = strengthOf(colour, paper) / strengthOf(full, paper)
  const isOnTheWay = [red, green, blue].every(
    (of) => Math.abs(of(paper) + share * (of(full) - of(paper)) - of(colour)) <= BLEND_LEVELS,
  )
  return share > MIN_STROKE_SHARE && share <= 1 && isOnTheWay
}
