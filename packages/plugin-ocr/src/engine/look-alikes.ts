import type { Glyph } from './engine.ts'

/** The probability of each character at one step along the strip. The blank is the empty string. */
export type Step = Map<string, number>

export interface Choice extends Glyph {
  step: Step
}

export const CJK = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3001-\u303f]/u

// A look-alike that suits its neighbours wins from this probability, as the S of "TS2553" does.
const TORN = 0.03

/** Each pattern matches one character. `from` is the probability that the model must give its twin. */
const RULES: { pattern: RegExp; twin(text: string): string; from: number }[] = [
  // A dotted zero is read as "o" with full confidence, in numbers and in hashes. A file mode such as 0o755 is left.
  { pattern: /(?<=\b\d[\do]*|\d\.\d+\.)o(?!(?<=\b0o)[0-7]{3}\b)(?=[\do]*\b)/gi, twin: () => '0', from: 0 },
  { pattern: /(?<=\b(?=[\da-fo]{7,}\b)(?=(?:[a-fo]*\d){2})[\da-fo]*)o/g, twin: () => '0', from: 0 },
  { pattern: /(?<=\d)[oO](?![a-zA-Z])|(?<![a-zA-Z])[oO](?=\d)/g, twin: () => '0', from: TORN },
  { pattern: /(?<=\d)[lI](?![a-zA-Z])|(?<![a-zA-Z])[lI](?=\d)|(?<=\bv)l\b/g, twin: () => '1', from: TORN },
  { pattern: /(?<=\b[A-Z]+)0(?=[A-Z]+\b)/g, twin: () => 'O', from: TORN },
  { pattern: /(?<=[a-z])1(?=[a-z])/g, twin: () => 'l', from: TORN },
  { pattern: /\b0(?=[a-z]{3,}\b)/g, twin: () => 'o', from: TORN },
  // A code of capitals and digits has no small letter.
  { pattern: /(?<=\b[A-Z]+\d*)l(?=\d{2,}\b)/g, twin: () => '1', from: 0 },
  // In sans-serif type these two are the same stroke.
  { pattern: /(?<=\b[A-Z]{2,})l(?![a-z])/g, twin: () => 'I', from: 0 },
  { pattern: /(?<=[A-Z])[cosuvwxz](?=[A-Z\d_])/g, twin: (text) => text.toUpperCase(), from: TORN },
  // One Chinese comment makes the model write a whole line of code with full-width punctuation.
  { pattern: /(?<=[ -~])[！-～](?=[！-～]* ?[!-~])|￥/g, twin: (text) => text.normalize('NFKC'), from: 0 },
]

/** Settles characters that look alike by their neighbours. */
export function inContext(choices: Choice[]): Glyph[] {
  const glyphs = choices.map(({ text, at, confidence }) => ({ text, at, confidence }))
  for (const { pattern, twin, from } of RULES) {
    // One code unit for each, so that a match's index is a glyph's.
    const line = glyphs.map(({ text }) => text[0]).join('')
    for (const { 0: text, index } of line.matchAll(pattern)) {
      const glyph = glyphs[index] as Glyph
      const probability = choices[index]?.step.get(twin(text)) ?? 0
      if (probability < from) continue
      Object.assign(glyph, { text: twin(text), confidence: Math.min(1, glyph.confidence + probability) })
    }
  }
  return glyphs
}
