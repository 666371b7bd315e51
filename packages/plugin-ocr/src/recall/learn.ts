import { median } from '@dsh-image/core-image'
import type { Span } from '../check/pieces.ts'
import { mostStems, stemsAcross } from '../check/shapes.ts'
import { type Glyph, HAN } from '../read/ctc.ts'
import type { Columns } from './columns.ts'
import { type Cutting, cutApart, sharedInk } from './cuts.ts'
import {
  type Font,
  HOOKED,
  type Match,
  matchesAt,
  noteReading,
  OVERHANGS,
  type Spacing,
  type Template,
} from './font.ts'
import { joinVariants } from './variants.ts'

// The least confidence at which a character is learnt, since a wrong one would be repeated all over the image.
const SURE = { twice: 0.75, once: 0.97 }
// Not quotation marks: half of a " can have the pixels of a '. Nor underscores, which are counted by their length.
const LEARNABLE = /[!#-&(-^a-~\p{sc=Han}，。、：；？！（）]/u
// A whole Chinese character differs by at most this share from the usual width.
const USUAL_WIDTH = 0.1
// In heights of the line. A narrower gap is no space, and no character is wider.
const NO_SPACE = 0.17
const WIDEST = 1
// In heights of the line, from its top: the middle of the small letters.
const STEM_ROW = 0.55
// Until a letter is seen beside a space, the usual space of its line is taken, if the line has this many.
const FEWEST_SPACES = 3
// Capitals stand further apart, so that space does not hold for them.
const SMALL_LETTER = /[a-z]/

const widthOf = ([from, to]: Span) => to - from
const gapBetween = ({ span: a }: Cutting, { span: b }: Cutting) => Math.max(b[0] - a[1], a[0] - b[1])

/** Notes what the model surely read in a line. */
export function learn(font: Font, line: Columns, glyphs: Glyph[]): void {
  const written = cutApart(line, glyphs)
  const usualWidth = median(written.filter(({ text }) => HAN.test(text)).map(({ span }) => widthOf(span)))
  const usualSpace = usualSpaceIn(written)

  for (const [index, each] of written.entries()) {
    if (!isLearnable(each, line)) continue
    const { text, span, before, after, confidence, isRecalled } = each
    const matches = matchesOver(font, line, span)
    const templates = matches.map(({ template }) => template)
    // A template that lacks a column would leave it unexplained in every word.
    const isCovered = matches.some(({ span: [from, to] }) => from <= span[0] && to >= span[1])
    if (!isCovered && !isRecalled) templates.push(added(font, line, each, usualSpace))
    for (const template of templates) {
      noteGap(template.before, each, written[index - 1], before === ' ')
      noteGap(template.after, each, written[index + 1], after === ' ')
    }
    // What was recalled is no new evidence.
    if (isRecalled) continue
    for (const template of templates) noteReading(template, before + after, text)
    if (confidence < SURE.once) continue
    for (const template of templates) {
      template.isCertain ||= HAN.test(text) && Math.abs(widthOf(span) - usualWidth) <= USUAL_WIDTH * usualWidth
      if (template.readings.size === 1) joinVariants(font, template)
    }
  }
}

function isLearnable({ text, span, confidence, isClean }: Cutting, { values, width, height }: Columns): boolean {
  const hasRoom = widthOf(span) > 0 && widthOf(span) <= WIDEST * height
  // With a stem too many, it holds its neighbour too, and that letter would be lost all over the image.
  const isAlone =
    stemsAcross(values.subarray(Math.floor(STEM_ROW * height) * width).subarray(...span)) <= mostStems(text)
  return LEARNABLE.test(text) && confidence >= SURE.twice && hasRoom && isAlone && (isClean || HAN.test(text))
}

function usualSpaceIn(written: Cutting[]): number {
  const spaces = written.flatMap((each, index) => {
    const next = written[index + 1]
    return next?.before === ' ' && SMALL_LETTER.test(each.text) && SMALL_LETTER.test(next.text)
      ? gapBetween(each, next)
      : []
  })
  // `isSpaced` allows one pixel less than was seen, so one is added to this estimate.
  return spaces.length >= FEWEST_SPACES ? median(spaces) + 1 : Infinity
}

function noteGap(side: Spacing, own: Cutting, neighbour: Cutting | undefined, isSpace: boolean): void {
  if (!neighbour) return
  const gap = gapBetween(own, neighbour)
  if (!isSpace) side.joined = Math.max(side.joined, gap)
  else if (OVERHANGS.test(own.text) || !OVERHANGS.test(neighbour.text)) side.spaced = Math.min(side.spaced, gap)
}

/** Those that take up the span, but for a column at each end. */
function matchesOver(font: Font, line: Columns, [from, to]: Span): Match[] {
  return Array.from({ length: to - from }, (_, x) => matchesAt(font, line, from + x))
    .flat()
    .filter(({ span }) => Math.abs(span[0] - from) <= 1 && Math.abs(span[1] - to) <= 1)
}

function added(font: Font, line: Columns, { span, text }: Cutting, usualSpace: number): Template {
  // The column with the most ink is the likeliest to be this character's alone. An inner one is never blurred.
  const inset = widthOf(span) > 2 ? 1 : 0
  const inks = Array.from({ length: widthOf(span) - 2 * inset }, (_, x) => sharedInk(line, span[0] + inset + x, 0))
  const anchor = span[0] + inset + inks.indexOf(Math.max(...inks))
  const before = { joined: NO_SPACE * line.height, spaced: SMALL_LETTER.test(text) ? usualSpace : Infinity }
  const after = { ...before, joined: text === HOOKED ? 0 : before.joined }
  const template = { line, span, anchor, readings: new Map(), text, isCertain: false, before, after }
  const id = line.ids[anchor] as number
  if (id !== 0) font.byAnchor.set(id, [...(font.byAnchor.get(id) ?? []), template])
  return template
}
