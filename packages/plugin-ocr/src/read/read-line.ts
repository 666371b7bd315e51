import { checked } from '../check/check.ts'
import { settleByContext } from '../check/look-alikes.ts'
import { centreOf, type Span } from '../check/pieces.ts'
import { type Alphabet, STEP, STRIP_HEIGHT } from '../engine/engine.ts'
import type { Models } from '../engine/models.ts'
import type { FoundBox } from '../find/fit.ts'
import { widthOf } from '../geometry.ts'
import { type Crop, sample } from '../sample.ts'
import { type Glyph, glyphsOfSteps } from './ctc.ts'
import { type Phrase, phrasesOf, textOf } from './phrase.ts'
import { drawStrip, type Strip } from './strip.ts'
import { inWindows } from './windows.ts'

/** How a line is drawn for the model, whose time goes by the area. */
interface Drawing {
  height: number
  /** In pixels, between the line's closest letters. The model takes a step every 8, and needs two for "ll". */
  pitch: number
  /** Bounds on its width, as shares of the strip's. */
  narrowest: number
  widest: number
}

// On monospaced type and Chinese, the first takes 0.4 of the second's time.
const QUICK: Drawing = { height: 32, pitch: 15, narrowest: 0.6, widest: 1.1 }
const CAREFUL: Drawing = { height: STRIP_HEIGHT, pitch: 15, narrowest: 1, widest: 1.3 }
// This share of a line's letters are closer than its "closest".
const CLOSEST = 0.15
// A character under this confidence is read again, and so is a line that skipped more of its ink.
const CONVINCING = { character: 0.8, skipped: 0.03 }
// In pixels of the strip: how much is read on each side of such a character, or of one that was not recalled, and the
// blank at which that may end.
const CONTEXT = { doubtful: 1.5 * STRIP_HEIGHT, unknown: 30, blank: 10 }

/** Reads quickly what is not yet `known` of a line, and then its doubtful words with care. */
export async function readLine(
  crop: Crop,
  box: FoundBox,
  alphabet: Alphabet,
  { recognize }: Models,
  known?: Glyph[],
): Promise<Phrase[]> {
  const strip = drawStrip(crop, box)
  const closest = closestPitch(strip.pieces.spans)
  async function read([from, to]: Span, { height, pitch, narrowest, widest }: Drawing): Promise<Glyph[]> {
    // Squared, since even type can be squeezed further than its closest letters suggest.
    const stretch = Math.min(widest, Math.max(narrowest, (pitch / closest) ** 2))
    const width = STEP * Math.max(2, Math.round(((to - from) * stretch) / STEP))
    const toPage = (x: number) => box.left + (x / strip.width) * widthOf(box)
    const line = sample(crop, { ...box, left: toPage(from), right: toPage(to) }, { width, height })
    return glyphsOfSteps(await inWindows(line, recognize), to - from, alphabet).map((glyph) => ({
      ...glyph,
      at: from + glyph.at,
    }))
  }

  async function reread(glyphs: Glyph[], parts: Span[], drawing: Drawing): Promise<Glyph[]> {
    let line = glyphs
    for (const part of parts) line = spliced(line, part, await read(part, drawing))
    return line
  }

  const check = (glyphs: Glyph[]) => settleByContext(box.isOnPaper ? checked(glyphs, strip) : glyphs)
  const whole: Span = [0, strip.width]
  const recalled = known?.map((glyph) => ({ ...glyph, at: ((glyph.at - box.left) / widthOf(box)) * strip.width }))
  const first = check(
    await (recalled ? reread(recalled, weakParts(recalled, strip, CONTEXT.unknown), QUICK) : read(whole, QUICK)),
  )
  const quick = phrasesOf(box, strip, first)
  const isPatchy = first.length === 0 || quick.some(({ skipped }) => skipped > CONVINCING.skipped)
  const parts = isPatchy ? [whole] : weakParts(first, strip, CONTEXT.doubtful)
  if (parts.length === 0) return quick

  const careful = phrasesOf(box, strip, check(await reread(first, parts, CAREFUL)))
  const lost = Math.max(0, writtenIn(quick) - writtenIn(careful))
  return first.length > 0 && doubtOf(quick) < (doubtOf(careful) + lost) / 2 ? quick : careful
}

function spliced(glyphs: Glyph[], [from, to]: Span, again: Glyph[]): Glyph[] {
  const [before, after] = [glyphs.filter(({ at }) => at < from), glyphs.filter(({ at }) => at >= to)]
  // A space at a cut is kept, since the second reading saw only half of it.
  const spaceAt = (index: number) => (glyphs[index]?.text === ' ' ? [glyphs[index]] : [])
  return [...before, ...spaceAt(before.length), ...again, ...spaceAt(glyphs.length - after.length - 1), ...after]
}

const writtenIn = (phrases: Phrase[]) => phrases.map(textOf).join('').replaceAll(' ', '').length

function closestPitch(spans: Span[]): number {
  const steps = spans.slice(1).map((span, index) => centreOf(span) - centreOf(spans[index] as Span))
  return steps.sort((a, b) => a - b)[Math.floor(steps.length * CLOSEST)] ?? CAREFUL.pitch
}

/** The stretches around weak characters. Each ends at a blank. */
function weakParts(glyphs: Glyph[], { pieces, width }: Strip, context: number): Span[] {
  const blanks = pieces.blanks.filter(([from, to]) => to - from >= CONTEXT.blank)
  const parts: Span[] = []
  for (const { text, at, confidence } of glyphs) {
    if (text === ' ' || confidence >= CONVINCING.character) continue
    const [before, after] = [
      blanks.findLast(([, to]) => to < at - context),
      blanks.find(([from]) => from > at + context),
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
