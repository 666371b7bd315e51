import { areaOf, type Region } from '@dsh-image/core-image'
import { FLAT, type Ink, mapInk, type Samples } from './ink.ts'
import { findLines, type TextLine } from './lines.ts'

/** Where an image has text, and how far it can shrink. */
export interface Survey {
  ink: Ink
  lines: TextLine[]
  /** The scale at which its smallest text is still easy to read: 0 without text, and above 1 for tiny text. */
  legibleScale: number
}

// In uploaded pixels. They come to about 14 px type for Latin, and 16 px for Chinese.
const LEGIBLE_HEIGHT = 10
const LEGIBLE_PITCH = 4.6

// How many strokes prove that there is text of their size, in clear lines and in others.
const CLEAR_STROKES = 5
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
  return { ink, lines, legibleScale: legibleScaleOf(lines) }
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
export function incidentalText({ ink, lines }: Survey, scale: number): Region[] {
  const small = lines.filter((line) => scaleFor(line) > scale)
  const area = small.reduce((sum, line) => sum + areaOf(line), 0)
  const sample = Array.from(
    { length: CELLS_SAMPLED },
    (_, index) => ink.cells[Math.floor(((index * GOLDEN) % 1) * ink.cells.length)],
  )
  const flatShare = sample.filter((cell) => cell === FLAT).length / sample.length
  const isIncidental = flatShare < PHOTO.flatShare && area < areaOf(ink) * PHOTO.textShare
  return isIncidental ? small.sort((a, b) => b.strokes - a.strokes) : []
}

function scaleFor({ letterHeight, pitch }: TextLine): number {
  return Math.max(LEGIBLE_HEIGHT / letterHeight, LEGIBLE_PITCH / pitch)
}
