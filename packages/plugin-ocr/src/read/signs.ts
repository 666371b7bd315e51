// Neither model makes much of a line of code that has only `"""` or `...`, so its ink is measured.
import type { Pixels } from '@dsh-image/core-image'
import type { Ink } from '@dsh-image/core-vision'
import { spansOf, strongestIn } from '../check/pieces.ts'
import { STROKE } from '../check/shapes.ts'
import { blobsOutside, joinEnds, mostMarksBeside } from '../find/marks.ts'
import { type Bounds, heightOf, middleOf, overlapAcross } from '../geometry.ts'
import { pitchOf } from '../layout/monospace.ts'
import { contrastOf, cropAround } from '../sample.ts'
import { glyphAt } from './ctc.ts'
import { type Phrase, textOf } from './phrase.ts'

// All in widths of a character: the length of three signs, and the sizes of one.
const LENGTH = { least: 1.5, most: 2.95 }
const TALLEST = { dash: 0.3, dot: 0.42, tick: 0.85 }
const WIDEST = { dot: 0.45, tick: 0.36, twoTicks: 0.75 }
// Also in widths of a character: the tallest ink that is looked at, and the gap within one line.
const SEARCH = { tallest: 1.5, gap: 3.5 }
// Each quotation mark can be two blobs, and more where it is faint.
const BLOBS_PER_MARK = 4
// What the model writes for three signs is no longer than this.
const LONGEST_MISREADING = 8

/** Adds the lines of three dots or three quotation marks, in place of what the model made of them. */
export function withLoneSigns(page: Phrase[], pixels: Pixels, ink: Ink): Phrase[] {
  const lines = page.filter((phrase) => textOf(phrase).length > LONGEST_MISREADING)
  const pitch = pitchOf(page)?.width
  if (!pitch || lines.length === 0) return page
  const low = blobsOutside(ink, lines).filter((blob) => heightOf(blob) <= SEARCH.tallest * pitch)
  if (low.length > BLOBS_PER_MARK * mostMarksBeside(lines)) return page
  const signs = joinEnds(low, SEARCH.gap * pitch).flatMap((group) => {
    // The dots of ii' can stand just over the box of their line.
    if (lines.some((line) => overlapAcross(line, group) && Math.abs(line.top - group.bottom) <= 1)) return []
    const nearest = lines.reduce((best, line) => (distance(line, group) < distance(best, group) ? line : best))
    return signsIn(pixels, group, pitch, nearest) ?? []
  })
  const isMisreading = (phrase: Phrase) =>
    textOf(phrase).length <= LONGEST_MISREADING &&
    signs.some((sign) => overlapAcross(sign, phrase) && Math.abs(middleOf(sign) - middleOf(phrase)) < pitch)
  return [...page.filter((phrase) => !isMisreading(phrase)), ...signs]
}

const distance = (a: Bounds, b: Bounds) => Math.hypot(a.left - b.left, a.top - b.top)

/** The phrase takes its height and its paper from `like`. */
function signsIn(pixels: Pixels, group: Bounds, pitch: number, like: Phrase): Phrase | undefined {
  const around = { left: group.left - pitch, right: group.right + pitch, top: group.top - 1, bottom: group.bottom + 1 }
  const crop = cropAround(pixels, { ...around, angle: 0 }, 0)
  const contrast = contrastOf(crop)
  const columns = strongestIn(contrast, 0, crop.height)
  const least = STROKE * Math.max(...columns)
  const strokes = spansOf(Array.from(columns, (value) => value > least))
  const [from = 0, to = 0] = [strokes[0]?.[0], strokes.at(-1)?.[1]]
  const rows = Array.from({ length: crop.height }, (_, y) => strongestIn(contrast, y, y + 1))
  const height = rows.filter((row) => row.some((value) => value > least)).length
  const sign = signOf(strokes.length, (to - from) / pitch, height / pitch)
  if (!sign) return undefined
  const centre = (crop.x ?? 0) + (from + to) / 2
  // Dots are at the foot of their line, and ticks at its head.
  const middle = middleOf(group) + (sign === '.' ? -1 : 1) * (heightOf(like) / 4)
  return {
    ...like,
    left: centre - (LENGTH.most / 2) * pitch,
    right: centre + (LENGTH.most / 2) * pitch,
    top: middle - heightOf(like) / 2,
    bottom: middle + heightOf(like) / 2,
    glyphs: [-1, 0, 1].map((place) => glyphAt(sign, centre + place * pitch)),
    confidence: 1,
    skipped: 0,
  }
}

function signOf(strokes: number, length: number, height: number): string | undefined {
  if (length < LENGTH.least || length > LENGTH.most || height > TALLEST.tick) return undefined
  // The three signs stand one character apart, so this is the width of one.
  const width = length - 2
  if (strokes === 3 && width < WIDEST.dot && height <= TALLEST.dot) return '.'
  if (strokes === 3 && width < WIDEST.tick) return "'"
  return strokes >= 3 && strokes <= 6 && width < WIDEST.twoTicks && height > TALLEST.dash ? '"' : undefined
}
