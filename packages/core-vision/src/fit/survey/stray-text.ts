// Text that makes no level line of ink: a label of one letter, faint text, and text at an angle.
import { grown, intersect, type Region, wholeOf, yieldToEventLoop } from '@dsh-image/core-image'
import { crossesStroke, GLYPH_SIDE, type GlyphBox, glyphsIn } from './glyphs.ts'
import { CELL, flatShareIn, type Ink, NOTICEABLE_CHANGE, type Samples } from './ink.ts'
import { CLEAR_STROKES, type Survey, sampleOf, scaleFor, type TextPlace } from './survey.ts'

export interface StrayText extends TextPlace {
  /** It has several letters, so it is not an icon. */
  isWord: boolean
}

// In pixels. The image is searched square by square. With half a side around it, a square holds any letter whose middle
// is in it.
const SQUARE = GLYPH_SIDE.most
// On a screen one letter counts, since it may be what the question is about. A photo has such marks by chance, so there
// only a page of print counts. Up to `sampled` squares are looked at, which is all of an 8K screen. Of those that have
// marks and a `flatShare` of flat cells around them, up to `searched` are searched, and need this many `glyphs`.
const ON_SCREEN = { sampled: 33_000, flatShare: 0.4, searched: 4000, glyphs: 1 }
const IN_PHOTO = { sampled: 1000, flatShare: 0, searched: 40, glyphs: 4 }
// A page of print has letters in this many of the searched squares.
const SQUARES_OF_PRINT = 4
// A shape counts as large as its largest neighbour, up to this many times. It may be a small letter beside a capital,
// or a part of a Chinese character.
const NEIGHBOUR_RATIO = 2.5
// A square with its margin holds this many letters of a word. A pair of arrows has two.
const GLYPHS_OF_WORD = 3
const SQUARES_BETWEEN_YIELDS = 50

/** The places that hold letters outside the survey's lines, the smallest letters first. */
export async function findStrayText(survey: Survey, samples: Samples, signal: AbortSignal): Promise<StrayText[]> {
  const { ink, isPhoto } = survey
  const rule = isPhoto ? IN_PHOTO : ON_SCREEN
  const places: StrayText[] = []
  let searched = 0
  for (const square of squaresOutsideLines(survey, rule.sampled)) {
    // A screen has no noise, so faint text shows as any change at all.
    if (!hasMarks(square, ink, isPhoto ? NOTICEABLE_CHANGE : 1)) continue
    const window = intersect(grown(square, SQUARE / 2), wholeOf(ink)) as Region
    if (flatShareIn(ink, window) < rule.flatShare) continue
    if (!crossesStroke(samples, intersect(window, { ...square, x: 0, width: ink.width }) as Region)) continue
    const glyphs = glyphsIn(samples, window)
    const scales = glyphs
      .filter((glyph) => intersect(middleOf(glyph), square))
      .map((glyph) => scaleAmong(glyph, glyphs))
    if (glyphs.length >= rule.glyphs && scales.length > 0)
      places.push({ ...window, scale: Math.max(...scales), isWord: glyphs.length >= GLYPHS_OF_WORD })
    if (++searched === rule.searched) break
    if (searched % SQUARES_BETWEEN_YIELDS === 0) await yieldToEventLoop(signal)
  }
  return isPhoto && places.length < SQUARES_OF_PRINT ? [] : places.sort((a, b) => b.scale - a.scale)
}

/** At most `most` squares, without those that a line of text passes through. */
function squaresOutsideLines({ ink, lines }: Survey, most: number): Region[] {
  const across = Math.ceil(ink.width / SQUARE)
  const inLine = new Uint8Array(across * Math.ceil(ink.height / SQUARE))
  for (const { x, y, width, height } of lines.filter(({ clear, strokes }) => clear && strokes >= CLEAR_STROKES)) {
    for (let row = Math.floor(y / SQUARE); row * SQUARE < y + height; row++)
      inLine.fill(1, row * across + Math.floor(x / SQUARE), row * across + Math.ceil((x + width) / SQUARE))
  }
  return sampleOf(inLine.length, most)
    .filter((at) => !inLine[at])
    .map((at) => ({ x: (at % across) * SQUARE, y: Math.floor(at / across) * SQUARE, width: SQUARE, height: SQUARE }))
}

/** Whether any cell differs from the one above it. Those of a straight border do not. */
function hasMarks({ x, y }: Region, { cells, columns, width, height }: Ink, change: number): boolean {
  for (let row = Math.max(1, y); row < Math.min(y + SQUARE, height); row++) {
    for (let column = x / CELL; column * CELL < Math.min(x + SQUARE, width); column++) {
      const cell = row * columns + column
      if (Math.abs((cells[cell] as number) - (cells[cell - columns] as number)) >= change) return true
    }
  }
  return false
}

function middleOf({ x, y, width, height }: Region): Region {
  return { x: x + (width >> 1), y: y + (height >> 1), width: 1, height: 1 }
}

function scaleAmong(glyph: GlyphBox, all: GlyphBox[]): number {
  const reach = grown(glyph, glyph.letterHeight / 2)
  // A ring around a letter is not a neighbour.
  const isBeside = (other: GlyphBox) => intersect(other, reach) && !intersect(middleOf(other), glyph)
  const neighbours = all.filter(
    (other) => isBeside(other) && other.letterHeight <= glyph.letterHeight * NEIGHBOUR_RATIO,
  )
  return Math.min(...[glyph, ...neighbours].map(scaleFor))
}
