// Greedy CTC decoding (Graves et al., 2006), over a choice of alphabets.
import type { Alphabet, TimeStep } from '../engine/engine.ts'

/** A character, with its centre in pixels of the strip that it was read from. */
export interface Glyph {
  text: string
  at: number
  /** From 0 to 1. */
  confidence: number
  /** What else the model thought it might be. */
  step: TimeStep
  /** Its ink shows which look-alike it is. */
  isSettled?: boolean
  /** The same pixels were read elsewhere in the image, so the model did not see these. */
  isRecalled?: boolean
}

/** The confidence of a guess. It makes its line doubtful. */
export const TOSS_UP = 0.45
/** A confidence that is low enough for a second reading, and too high for a mark. */
export const READ_AGAIN = 0.75

export const glyphAt = (text: string, at: number): Glyph => ({ text, at, confidence: 1, step: new Map() })

export const spell = (glyphs: Glyph[]) => glyphs.map(({ text }) => text).join('')

/** Lowers their confidence to at most this. */
export function doubt(glyphs: Glyph[], confidence: number): void {
  for (const glyph of glyphs) glyph.confidence = Math.min(glyph.confidence, confidence)
}

const CJK = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3001-\u303f]/u
export const HAN = /\p{sc=Han}/u
const BRACKET_OR_BLANK = /^[{}[\]();,]?$/
// The model writes these for a dotted zero and for ASCII punctuation.
const TWINS: Record<string, string> = {
  θ: '0',
  '“': '"',
  '”': '"',
  '‘': "'",
  '’': "'",
  '【': '[',
  '】': ']',
  '。': '.',
}

// The model gives spaces a low probability. At the first, none is lost in mixed 12 px text. Chinese has few spaces.
const SPACE_PROBABILITY = { usual: 0.05, inChinese: 0.5 }
// A line is Chinese once its Han characters' probabilities add up to this.
const HAN_EVIDENCE = 0.5

const SPELLINGS: Record<Alphabet, (text: string) => string | undefined> = {
  all: (text) => text,
  latin: toLatin,
  brackets: (text) => toLatin(text)?.match(BRACKET_OR_BLANK)?.[0],
}

/** The characters of a line, or of a part of one that may be known to be Chinese. They are placed along `width`. */
export function glyphsOfSteps(steps: TimeStep[], width: number, alphabet: Alphabet, isChinese = false): Glyph[] {
  const readAs = (each: Alphabet) =>
    bestPath(
      steps.map((step) => spelled(step, each)),
      width / steps.length,
    )
  const first = readAs(alphabet)
  const han = first.reduce((sum, { text, confidence }) => sum + (HAN.test(text) ? confidence : 0), 0)
  return alphabet === 'all' && !isChinese && han < HAN_EVIDENCE ? readAs('latin') : first
}

function toLatin(text: string): string | undefined {
  if (/[！-～]/.test(text)) return text.normalize('NFKC')
  return TWINS[text] ?? (CJK.test(text) ? undefined : text)
}

function spelled(likely: TimeStep, alphabet: Alphabet): TimeStep {
  const step: TimeStep = new Map([['', 0]])
  for (const [written, probability] of likely) {
    const text = SPELLINGS[alphabet](written)
    if (text !== undefined) step.set(text, (step.get(text) ?? 0) + probability)
  }
  return step
}

function bestPath(steps: TimeStep[], stride: number): Glyph[] {
  const glyphs: Glyph[] = []
  let previous = ''
  let space = 0
  for (const [index, step] of steps.entries()) {
    const [text, confidence] = [...step].reduce((best, each) => (each[1] > best[1] ? each : best))
    const at = (index + 0.5) * stride
    const last = glyphs.at(-1)
    if (!text.trim()) space = Math.max(space, step.get(' ') ?? 0)
    else if (last && text === previous) {
      Object.assign(last, { at: last.at + stride / 2, confidence: Math.max(last.confidence, confidence) })
    } else {
      const isWithinChinese = last && CJK.test(last.text) && CJK.test(text)
      if (last && space > (isWithinChinese ? SPACE_PROBABILITY.inChinese : SPACE_PROBABILITY.usual)) {
        glyphs.push({ text: ' ', at: (last.at + at) / 2, confidence: space, step })
      }
      glyphs.push({ text, at, confidence, step })
      space = 0
    }
    previous = text
  }
  return glyphs
}
