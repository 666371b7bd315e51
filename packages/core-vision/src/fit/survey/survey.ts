import { areaOf, type Region } from '@dsh-image/core-image'
import { FLAT, type Ink, mapInk, type Samples } from './ink.ts'
import { findLines, type TextLine, type TextSize } from './lines.ts'

/** Where an image has text, and how far it can shrink. */
export interface Survey {
  ink: Ink
  lines: TextLine[]
  /** The scale at which its smallest text is still easy to read: 0 without text, and above 1 for tiny text. */
  legibleScale: number
  /** Little of it is of one flat colour. A scan counts as a photo too. */
  isPhoto: boolean
}

/** Some text, and the scale at which it is easy to read. */
export interface TextPlace extends Region {
  scale: number
}

// In uploaded pixels. They come to about 14 px type for Latin, and 16 px for Chinese.
const LEGIBLE_HEIGHT = 10
const LEGIBLE_PITCH = 4.6

// How many strokes prove that there is text of their size, in clear lines and in others.
export const CLEAR_STROKES = 5
const DOUBTFUL_STROKES = 12
// Any large photo has a few false lines with up to this many strokes.
const CHANCE_STROKES = 9

// Shares of the image that are flat, and that are small text. A photo stays below both.
const PHOTO = { flatShare: 0.3, textShare: 0.005 }
// Golden-ratio sampling avoids aliasing with the row stride.
const GOLDEN = (Math.sqrt(5) - 1) / 2
const CELLS_SAMPLED = 1000

export async function surveyText(samples: Samples, signal: AbortSignal): Promise<Survey> {
  const ink = await mapInk(samples, signal)
  const lines = await findLines(samples, ink, signal)
  return { ink, lines, legibleScale: legibleScaleOf(lines), isPhoto: flatShareOf(ink) < PHOTO.flatShare }
}

/** One small label counts for as much as a page of large text: it may be what the question is about. */
function legibleScaleOf(lines: TextLine[]): number {
  let evidence = 0
  for (const line of lines.toSorted((a, b) => scaleFor(b) - scaleFor(a))) {
    evidence += line.clear
      ? line.strokes / CLEAR_STROKES
      : Math.max(0, line.strokes - CHANCE_STROKES) / DOUBTFUL_STROKES
    if (evidence >= 1) return scaleFor(line)
  }
  return 0
}

/** The words in a photo, such as a street sign, that are too small to read at `scale`. None for any other image. */
export function incidentalText({ ink, lines, isPhoto }: Survey, scale: number): TextPlace[] {
  const small = lines.filter((line) => scaleFor(line) > scale)
  const area = small.reduce((sum, line) => sum + areaOf(line), 0)
  const isIncidental = isPhoto && area < areaOf(ink) * PHOTO.textShare
  return isIncidental
    ? small.sort((a, b) => b.strokes - a.strokes).map((line) => ({ ...line, scale: scaleFor(line) }))
    : []
}

function flatShareOf({ cells }: Ink): number {
  const sample = sampleOf(cells.length, CELLS_SAMPLED)
  return sample.filter((at) => cells[at] === FLAT).length / sample.length
}

/** At most `most` indexes into a list, spread evenly. */
export function sampleOf(length: number, most: number): number[] {
  const indexAt = (step: number) => (length <= most ? step : Math.floor(((step * GOLDEN) % 1) * length))
  return Array.from({ length: Math.min(length, most) }, (_, step) => indexAt(step))
}

export function scaleFor({ letterHeight, pitch }: TextSize): number {
  return Math.max(LEGIBLE_HEIGHT / letterHeight, LEGIBLE_PITCH / pitch)
}
