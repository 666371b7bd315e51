import { median } from '@dsh-image/core-image'
import type { Span } from '../check/pieces.ts'
import { type Glyph, HAN } from '../read/ctc.ts'
import { type Columns, contrastAt } from './columns.ts'
import { type Font, matchesAt, type Spacing, type Template } from './font.ts'

// The least confidence at which a character is learnt, since a wrong one would be repeated all over the image.
const SURE = { twice: 0.75, once: 0.97 }
// Not quotation marks: half of a " can have the pixels of a '. Nor underscores, which are counted by their length.
const LEARNABLE = /[!#-&(-^a-~\p{sc=Han}，。、：；？！（）]/u
// A whole Chinese character differs by at most this share from the usual width.
const USUAL_WIDTH = 0.1
// In heights of the line. A narrower gap is no space, and no character is wider.
const NO_SPACE = 0.17
const WIDEST = 1
// What a cut costs for each pixel that it is off the middle, in levels of contrast that it could cut through instead.
const OFF_MIDDLE = { letters: 20, chinese: 60 }
// In pixels of the strongest contrast. A cut through more ink is inside a letter.
const CLEAN_CUT = 1.3

const widthOf = ([from, to]: Span) => to - from

/** Notes what the model surely read in a line. */
export function learn(font: Font, line: Columns, glyphs: Glyph[]): void {
  const places = glyphs.flatMap(({ text }, index) => (text === ' ' ? [] : index))
  const written = places.map((index) => glyphs[index] as Glyph)
  const cuts = written.slice(1).map((glyph, index) => cutBetween(line, written[index] as Glyph, glyph))
  const spans = written.map((_, index) => inkBetween(line, cuts[index - 1] ?? 0, cuts[index] ?? line.width))
  const usualWidth = median(spans.filter((_, index) => HAN.test(written[index]?.text ?? '')).map(widthOf))
  const strongest = line.values.reduce((most, each) => Math.max(most, each), 0)
  const isClean = cuts.map((x) => sharedInk(line, x, 1) <= CLEAN_CUT * strongest)

  for (const [index, { text, confidence, isRecalled }] of written.entries()) {
    const [span, place] = [spans[index] as Span, places[index] as number]
    const width = widthOf(span)
    if (!LEARNABLE.test(text) || confidence < SURE.twice || width <= 0 || width > WIDEST * line.height) continue
    // After a wrong cut, the next letter has a part of this one.
    if (!HAN.test(text) && isClean.slice(Math.max(0, index - 2), index + 2).includes(false)) continue
    const isWhole = HAN.test(text) && Math.abs(width - usualWidth) <= USUAL_WIDTH * usualWidth
    const [before = ' ', after = ' '] = [glyphs[place - 1]?.text, glyphs[place + 1]?.text]
    const templates = templatesAt(font, line, span)
    if (templates.length === 0 && !isRecalled) templates.push(added(font, line, span))
    for (const template of templates) {
      noteGap(template.before, before, span[0] - (spans[index - 1]?.[1] ?? Number.NaN))
      noteGap(template.after, after, (spans[index + 1]?.[0] ?? Number.NaN) - span[1])
      // What was recalled is no new evidence.
      if (isRecalled) continue
      template.readings.set(before + after, text)
      template.isCertain ||= isWhole && confidence >= SURE.once
    }
  }
}

function noteGap(side: Spacing, neighbour: string, gap: number): void {
  if (neighbour === ' ' && gap < side.spaced) side.spaced = gap
  if (neighbour !== ' ' && gap > side.joined) side.joined = gap
}

/** Those that take up the span, but for a column at each end. */
function templatesAt(font: Font, line: Columns, [from, to]: Span): Template[] {
  return Array.from({ length: to - from }, (_, x) => matchesAt(font, line, from + x))
    .flat()
    .filter(({ span }) => Math.abs(span[0] - from) <= 1 && Math.abs(span[1] - to) <= 1)
    .map(({ template }) => template)
}

function added(font: Font, line: Columns, span: Span): Template {
  // The column with the most ink is the likeliest to be this character's alone. An inner one is never blurred.
  const inset = widthOf(span) > 2 ? 1 : 0
  const inks = Array.from({ length: widthOf(span) - 2 * inset }, (_, x) => sharedInk(line, span[0] + inset + x, 0))
  const anchor = span[0] + inset + inks.indexOf(Math.max(...inks))
  const spacing = () => ({ joined: NO_SPACE * line.height, spaced: Infinity })
  const template = { line, span, anchor, readings: new Map(), isCertain: false, before: spacing(), after: spacing() }
  const id = line.ids[anchor] as number
  if (id !== 0) font.set(id, [...(font.get(id) ?? []), template])
  return template
}

/** The contrast that a column has in the same rows as the one that is `back` columns before it. */
function sharedInk(line: Columns, x: number, back: number): number {
  let sum = 0
  for (let y = 0; y < line.height; y++) sum += Math.min(contrastAt(line, x - back, y), contrastAt(line, x, y))
  return sum
}

/** Where a cut between two characters goes through the least ink. */
function cutBetween(line: Columns, first: Glyph, second: Glyph): number {
  const [from, to] = [first.at - line.left, second.at - line.left]
  const offMiddle = HAN.test(first.text) && HAN.test(second.text) ? OFF_MIDDLE.chinese : OFF_MIDDLE.letters
  const costs = Array.from({ length: Math.max(1, to - from) }, (_, x) => Math.ceil(from) + x).map(
    (x) => sharedInk(line, x, 1) + offMiddle * Math.abs(x - (from + to) / 2),
  )
  return Math.max(0, Math.ceil(from) + costs.indexOf(Math.min(...costs)))
}

function inkBetween(line: Columns, from: number, to: number): Span {
  const inked = line.inked.subarray(from, to)
  return [from + Math.max(0, inked.indexOf(1)), from + inked.lastIndexOf(1) + 1]
}
