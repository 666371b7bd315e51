import { median } from '@dsh-image/core-image'
import { mean, shareOf, widthOf } from '../geometry.ts'
import { type Glyph, glyphAt } from '../read/ctc.ts'
import { type Phrase, textOf } from '../read/phrase.ts'

const NARROW = /[fijlrtI.,:;'()[\]/]/
const ASCII = /[!-~]/
// The step beside a narrow letter, as a share of that between others. It is about 0.75 in proportional type.
const EVEN_STEPS = 0.9
// Of each kind. The model places characters only roughly, so fewer tell nothing.
const MIN_STEPS = 8
// Shorter lines give a rough measure of a character's width.
const MIN_LENGTH = 6
// The blank sides of a line's first and last characters, in characters.
const BEARINGS = 0.3
// Lines of monospaced type agree on a character's width to within this share.
const AGREEMENT = 0.02
// This share of at least so many lines must agree, since a line with a misread space does not.
const AGREEING = { lines: 3, share: 0.7 }
// In monospaced type, this share of the steps is this near to a character's width.
const REGULAR = { share: 0.8, within: 0.25 }
// A heading in another size has a pitch of its own.
const OTHER_PITCH = 0.15
const CODE = /[{};]$|\w\(|\w ?= ?\S|^[\w"-]+:$/
// In a listing, more than this share of the lines look like code.
const CODE_LINES = 0.3
// In characters, between the centres of neighbours' ink.
const SPACE = { never: 1.4, always: 1.65 }
// In characters. Within this, a centre is nearer to the edge of a place than to its middle.
const BETWEEN_PLACES = 0.25

const LIGATURES: Record<string, string> = { '≥': '>=', '≤': '<=', '≠': '!=', '→': '->', '←': '<-' }

type Step = { size: number; isNarrow: boolean }

export interface Pitch {
  /** Of one character, in pixels. */
  width: number
  /** The steps between characters show that the type is monospaced. */
  isCertain: boolean
}

/** For code and terminals, whose indentation has a meaning. A few lines can fail any one test, so there are three. */
export function pitchOf(phrases: Phrase[]): Pitch | undefined {
  const latin = phrases.filter((phrase) => phrase.glyphs.length >= MIN_LENGTH && /^[ -~]+$/.test(unjoined(phrase)))
  const widths = latin.map((phrase) => widthOf(phrase) / (unjoined(phrase).length - BEARINGS))
  const width = median(widths)
  const agree =
    widths.length >= AGREEING.lines &&
    shareOf(widths, (each) => Math.abs(each / width - 1) < AGREEMENT) > AGREEING.share
  const steps = latin.flatMap(({ glyphs }) => stepsOf(glyphs))
  const isEven = areEven(steps)
  const isRegular = shareOf(steps, ({ size }) => Math.abs(size / width - 1) < REGULAR.within) > REGULAR.share
  return agree || isEven || isCode(latin.map(textOf)) ? { width, isCertain: isEven && isRegular } : undefined
}

const unjoined = ({ glyphs }: Phrase) => glyphs.map(({ text }) => LIGATURES[text] ?? text).join('')

export const isCode = (lines: string[]) => shareOf(lines, (line) => CODE.test(line)) > CODE_LINES

/** From each character to the next, within words. */
function stepsOf(glyphs: Glyph[]): Step[] {
  return glyphs.flatMap((glyph, index) => {
    const next = glyphs[index + 1]
    if (!next || !ASCII.test(glyph.text) || !ASCII.test(next.text)) return []
    return { size: next.at - glyph.at, isNarrow: NARROW.test(glyph.text + next.text) }
  })
}

function areEven(steps: Step[]): boolean {
  const sizes = (isNarrow: boolean) => steps.filter((step) => step.isNarrow === isNarrow).map(({ size }) => size)
  const [narrow, other] = [sizes(true), sizes(false)]
  return Math.min(narrow.length, other.length) >= MIN_STEPS && mean(narrow) > EVEN_STEPS * mean(other)
}

/** In monospaced type the distance between two characters tells of a space better than the model does. */
export function respaced(read: Glyph[], pitch: number): Glyph[] {
  if (Math.abs(median(stepsOf(read).map(({ size }) => size)) / pitch - 1) > OTHER_PITCH) return read
  const glyphs = withoutLigatures(read, pitch)
  return glyphs.flatMap((glyph, index) => {
    const isSpace = glyph.text === ' '
    const [before, after] = [glyphs[index - 1], isSpace ? glyphs[index + 1] : glyph]
    if (!before || !after || !ASCII.test(before.text) || !ASCII.test(after.text)) return glyph
    const step = (after.at - before.at) / pitch
    if (isSpace) return step < SPACE.never ? [] : glyph
    return step > SPACE.always ? [glyphAt(' ', (before.at + after.at) / 2), glyph] : glyph
  })
}

/** A sign that stands for two characters has its centre between two places. */
function withoutLigatures(glyphs: Glyph[], pitch: number): Glyph[] {
  return glyphs.flatMap((glyph, index) => {
    const joined = LIGATURES[glyph.text]
    const before = joined && glyphs.slice(0, index).findLast(({ text }) => ASCII.test(text))
    if (!before || Math.abs((((glyph.at - before.at) / pitch) % 1) - 0.5) > BETWEEN_PLACES) return glyph
    return [...joined].map((text, place) => glyphAt(text, glyph.at + (place - 0.5) * pitch))
  })
}
