import type { Pixels } from '@dsh-image/core-image'
import { checked } from '../check/check.ts'
import { settleByContext } from '../check/look-alikes.ts'
import { centreOf, distanceTo, type Span } from '../check/pieces.ts'
import { type Alphabet, STEP, STRIP_HEIGHT } from '../engine/engine.ts'
import type { Models } from '../engine/models.ts'
import type { FoundBox } from '../find/fit.ts'
import { widthOf } from '../geometry.ts'
import { doubtSurprises, withConfirmed } from '../recall/expected.ts'
import type { Recalled } from '../recall/recall.ts'
import { type Crop, sample, sideBySide } from '../sample.ts'
import { type Glyph, glyphsOfSteps, HAN, spell } from './ctc.ts'
import { type Drawing, drawingsOf } from './drawings.ts'
import { type Phrase, phrasesOf, textOf } from './phrase.ts'
import { drawStrip, type Strip } from './strip.ts'
import { inWindows } from './windows.ts'

// A character under this confidence is read again, and so is a line that skipped more of its ink.
const CONVINCING = { character: 0.8, skipped: 0.03 }
// In pixels of the strip: how much is read on each side of such a character, and the blank at which that may end.
const CONTEXT = { reach: 1.5 * STRIP_HEIGHT, blank: 10 }

/** Reads quickly what is not yet `known` of a line, and then its doubtful words with care. */
export async function readLine(
  crop: Crop,
  box: FoundBox,
  alphabet: Alphabet,
  { recognize }: Models,
  known?: Recalled,
): Promise<Phrase[]> {
  const strip = drawStrip(crop, box)
  const drawings = drawingsOf(strip, spell(known?.glyphs ?? []))
  const toPage = (x: number) => box.left + (x / strip.width) * widthOf(box)
  const toStrip = (x: number) => ((x - box.left) / widthOf(box)) * strip.width

  /** The parts are drawn side by side, since each run of the model costs as much as two more characters. */
  async function reread(glyphs: Glyph[], parts: Span[], { height, stretch }: Drawing) {
    if (parts.length === 0) return glyphs
    const drawn = parts.map(([from, to]) => {
      const width = STEP * Math.max(2, Math.round(((to - from) * stretch) / STEP))
      return sample(crop, { ...box, left: toPage(from), right: toPage(to) }, { width, height })
    })
    const steps = await inWindows(sideBySide(drawn), recognize)
    const isChinese = HAN.test(spell(glyphs.filter(({ at }) => parts.every((part) => distanceTo(part, at) > 0))))
    return parts.reduce((line, [from, to], index) => {
      const own = glyphsOfSteps(steps.splice(0, (drawn[index] as Pixels).width / STEP), to - from, alphabet, isChinese)
      return spliced(
        line,
        [from, to],
        own.map((glyph) => ({ ...glyph, at: from + glyph.at })),
      )
    }, glyphs)
  }

  const check = (glyphs: Glyph[]) => settleByContext(box.isOnPaper ? checked(glyphs, strip) : glyphs)
  const whole: Span = [0, strip.width]
  const onStrip = (glyphs: Glyph[] = []) => glyphs.map((glyph) => ({ ...glyph, at: toStrip(glyph.at) }))
  const rest = known?.rest.map((span) => span.map(toStrip) as Span) ?? [whole]
  const expected = onStrip(known?.expected)
  const first = check(withConfirmed(await reread(onStrip(known?.glyphs), rest, drawings.quick), expected))
  doubtSurprises(first, expected)
  const quick = phrasesOf(box, strip, first)
  const isPatchy = first.length === 0 || quick.some(({ skipped }) => skipped > CONVINCING.skipped)
  const parts = isPatchy ? [whole] : weakParts(first, strip)
  if (parts.length === 0) return quick

  const careful = phrasesOf(box, strip, check(await reread(first, parts, drawings.careful)))
  const lost = Math.max(0, writtenIn(quick) - writtenIn(careful))
  return first.length > 0 && doubtOf(quick) < (doubtOf(careful) + lost) / 2 ? quick : careful
}

function spliced(glyphs: Glyph[], [from, to]: Span, again: Glyph[]): Glyph[] {
  const [before, after] = [glyphs.filter(({ at }) => at <= from), glyphs.filter(({ at }) => at >= to)]
  // A space at a cut is kept, since the second reading saw only half of it.
  const within = glyphs.slice(before.length, glyphs.length - after.length)
  const spaceAt = (index: number) => [within.at(index) ?? []].flat().filter(({ text }) => text === ' ')
  return [...before, ...spaceAt(0), ...again, ...spaceAt(-1), ...after]
}

const writtenIn = (phrases: Phrase[]) => phrases.map(textOf).join('').replaceAll(' ', '').length

/** The stretches around weak characters. Each ends at a blank. */
function weakParts(glyphs: Glyph[], { pieces, width }: Strip): Span[] {
  const blanks = pieces.blanks.filter(([from, to]) => to - from >= CONTEXT.blank)
  const parts: Span[] = []
  for (const { text, at, confidence } of glyphs) {
    if (text === ' ' || confidence >= CONVINCING.character) continue
    const [before, after] = [
      blanks.findLast(([, to]) => to < at - CONTEXT.reach),
      blanks.find(([from]) => from > at + CONTEXT.reach),
    ]
    const [from, to] = [before ? centreOf(before) : 0, after ? centreOf(after) : width]
    const last = parts.at(-1)
    if (last && from <= last[1]) last[1] = to
    else parts.push([from, to])
  }
  return parts
}

/** About how many characters are wrong. */
function doubtOf(phrases: Phrase[]): number {
  const wrong = ({ glyphs, confidence, skipped }: Phrase) => Math.max(1, glyphs.length) * (1 - confidence + skipped)
  return phrases.reduce((sum, phrase) => sum + wrong(phrase), 0)
}
