import { median } from '@dsh-image/core-image'
import { type Bounds, heightOf } from '../geometry.ts'
import type { Glyph } from '../read/ctc.ts'
import type { Strip } from '../read/strip.ts'
import { type Span, spansOf } from './pieces.ts'

/** The ink of one character, in pixels of its strip. */
export interface Shape extends Bounds {
  /** The contrast at a pixel, as a share of the character's strongest. */
  inkAt(x: number, y: number): number
  /** The same, with the ink of its neighbours. */
  anyInkAt(x: number, y: number): number
  /** Blank columns part it from both neighbours, so all of this ink is its own. */
  isApart: boolean
  hasAccent: boolean
}

/** The lines that letters stand between, as rows of the strip. */
export interface Guides {
  baseline: number
  /** The heights of a small letter and of a tall one. */
  small: number
  tall: number
}

/** A line, with the ink of each character. */
export interface MeasuredLine {
  strip: Strip
  /** The characters of each piece. */
  owners: Map<Span, Glyph[]>
  shapes: Map<Glyph, Shape>
  /** The guides at a place along the line, if it has letters to tell them by. */
  guidesAt(x: number): Guides | undefined
}

// Shares of a character's strongest contrast: that of a stroke, and that of a digit's thinnest stroke.
export const STROKE = 0.45
const THIN_STROKE = 0.2
// A stem has this share of the strongest contrast across its piece.
const STEM = 0.6
const SMALL = /[aemnr]/
const TALL = /[bdhkABD-HKLMNRT3-9]/
// The usual height of a small letter, as a share of a tall one's.
const X_HEIGHT = 0.73
// A photographed line bends, so the guides come from this many of the nearest letters.
const NEAREST = 7

/** Measures each character. Those that touch are parted at the faintest column between them. */
export function shapesOf(strip: Strip, owners: Map<Span, Glyph[]>): Map<Glyph, Shape> {
  const shapes = new Map<Glyph, Shape>()
  for (const [[start, end], glyphs] of owners) {
    const each = (end - start) / glyphs.length
    function cutBefore(index: number): number {
      if (index === 0 || index === glyphs.length) return index === 0 ? start : end
      const from = Math.round(start + (index - 1 / 3) * each)
      const near = strip.pieces.columns.subarray(from, Math.round(start + (index + 1 / 3) * each) + 1)
      return from + near.indexOf(Math.min(...near))
    }
    for (const [index, glyph] of glyphs.entries()) {
      const span: Span = [cutBefore(index), cutBefore(index + 1)]
      if (span[1] > span[0]) shapes.set(glyph, shapeOf(strip, span, glyphs.length === 1, /\d/.test(glyph.text)))
    }
  }
  return shapes
}

export function shapeOf(
  { contrast: { values, width, height }, pieces }: Strip,
  [from, to]: Span,
  isApart: boolean,
  isDigit = false,
): Shape {
  const own = pieces.columns.subarray(from, to)
  const peak = Math.max(1, ...own)
  const isStroke = (value: number) => value > STROKE * peak
  const rows: number[] = []
  for (let start = 0; start < height * width; start += width) {
    let strongest = 0
    for (let x = from; x < to; x++) strongest = Math.max(strongest, values[start + x] as number)
    rows.push(strongest)
  }
  // A digit is all one piece, however thin the stem of a 7 is.
  const bands = spansOf(rows.map((value) => value > (isDigit ? THIN_STROKE : STROKE) * peak)).flatMap(
    ([start, end]): Span[] => {
      const band = rows.slice(start, end)
      return band.some(isStroke) ? [[start + band.findIndex(isStroke), start + band.findLastIndex(isStroke) + 1]] : []
    },
  )
  const [top, bottom] = bands.reduce((best, band) => (band[1] - band[0] > best[1] - best[0] ? band : best), [0, 0])
  const anyInkAt = (x: number, y: number) => (values[Math.floor(y) * width + Math.floor(x)] ?? 0) / peak
  return {
    left: from + own.findIndex(isStroke),
    right: from + own.findLastIndex(isStroke) + 1,
    top,
    bottom,
    inkAt: (x, y) => (x < from || x >= to ? 0 : anyInkAt(x, y)),
    anyInkAt,
    isApart,
    hasAccent: bands.some(([start, end]) => start > 0 && end < top && top - end < (bottom - top) / 3),
  }
}

/** For each column of a shape, whether a stroke crosses it in this row. */
export function strokesInRow({ left, right, inkAt }: Shape, y: number): boolean[] {
  return Array.from({ length: right - left }, (_, x) => inkAt(left + x, y) > STROKE)
}

/** Measures by the letters that have no twin of another size. */
export function guidesOf(shapes: Map<Glyph, Shape>): MeasuredLine['guidesAt'] {
  const references = [SMALL, TALL].map((letters) =>
    [...shapes].flatMap(([{ text }, shape]) => (letters.test(text) ? shape : [])),
  )
  return (x) => {
    const [smalls = [], talls = []] = references.map((all) => {
      const from = all.findLastIndex(({ left }) => left < x) - (NEAREST >> 1)
      return all.slice(Math.max(0, Math.min(from, all.length - NEAREST))).slice(0, NEAREST)
    })
    if (smalls.length + talls.length === 0) return undefined
    const [small, tall] = [smalls, talls].map((some) => median(some.map(heightOf))) as [number, number]
    const baseline = median([...smalls, ...talls].map(({ bottom }) => bottom))
    return { baseline, small: small || tall * X_HEIGHT, tall: tall || small / X_HEIGHT }
  }
}

/** How many strokes cross the middle of the small letters. */
export function stemsIn([from, to]: Span, { baseline, small }: Guides, { contrast }: Strip): number {
  const start = Math.round(baseline - small / 2) * contrast.width
  return stemsAcross(contrast.values.subarray(start + from, start + to))
}

export function stemsAcross(row: Uint8Array): number {
  const least = STEM * Math.max(...row)
  return spansOf(Array.from(row, (value) => value > least)).length
}

/** The most stems that a text can have. There is no limit if it has a letter whose strokes vary with the font. */
export const mostStems = (text: string) =>
  /^[b-fh-jln-rtu]+$/.test(text) ? text.replace(/[^fijlrt]/g, '..').length : Infinity
