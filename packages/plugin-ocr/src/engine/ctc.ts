// Greedy CTC decoding (Graves et al., 2006), over a choice of alphabets.
import type { Alphabet, Glyph } from './engine.ts'
import { type Choice, CJK, inContext, type Step } from './look-alikes.ts'

const BLANK = 0
const HAN = /\p{sc=Han}/u
const BRACKETS = /[{}[\]();,]/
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

// The model is shy of spaces. At this probability none is lost in mixed 12 px text.
const SPACE_PROBABILITY = 0.05
// Classes below this cannot change a step's outcome.
const NEGLIGIBLE = 0.002
// A line is Chinese once its Han characters' probabilities add up to this.
const HAN_EVIDENCE = 0.5

/** `dictionary` has a character on each line. The model's classes are the blank, those, and the space. */
export function createDecoder(dictionary: string) {
  const classes = ['', ...dictionary.replace(/\n$/, '').split('\n'), ' ']
  const latin = classes.map(toLatin)
  const spellings: Record<Alphabet, (string | undefined)[]> = {
    all: classes,
    latin,
    brackets: latin.map((text, index) => (index === BLANK || BRACKETS.test(text ?? '') ? text : undefined)),
  }

  return (probabilities: Float32Array, width: number, alphabet: Alphabet): Glyph[] => {
    const likely = Array.from({ length: probabilities.length / classes.length }, (): [number, number][] => [])
    for (let at = 0; at < probabilities.length; at++) {
      const probability = probabilities[at] as number
      if (probability > NEGLIGIBLE) likely[Math.floor(at / classes.length)]?.push([at % classes.length, probability])
    }
    const readAs = (each: Alphabet) =>
      bestPath(
        likely.map((step) => spelled(step, spellings[each])),
        width / likely.length,
      )
    const first = readAs(alphabet)
    const han = first.reduce((sum, { text, confidence }) => sum + (HAN.test(text) ? confidence : 0), 0)
    return inContext(alphabet === 'all' && han < HAN_EVIDENCE ? readAs('latin') : first)
  }
}

function toLatin(text: string): string | undefined {
  if (/[！-～]/.test(text)) return text.normalize('NFKC')
  return TWINS[text] ?? (CJK.test(text) ? undefined : text)
}

function spelled(likely: [number, number][], spelling: (string | undefined)[]): Step {
  const step: Step = new Map([['', 0]])
  for (const [index, probability] of likely) {
    const text = spelling[index]
    if (text !== undefined) step.set(text, (step.get(text) ?? 0) + probability)
  }
  return step
}

function bestPath(steps: Step[], stride: number): Choice[] {
  const choices: Choice[] = []
  let previous = ''
  let space = 0
  for (const [index, step] of steps.entries()) {
    const [text, confidence] = [...step].reduce((best, each) => (each[1] > best[1] ? each : best))
    const at = (index + 0.5) * stride
    const last = choices.at(-1)
    if (!text.trim()) space = Math.max(space, step.get(' ') ?? 0)
    else if (last && text === previous) {
      Object.assign(last, { at: last.at + stride / 2, confidence: Math.max(last.confidence, confidence) })
    } else {
      const isWithinChinese = last && CJK.test(last.text) && CJK.test(text)
      if (last && space > (isWithinChinese ? 0.5 : SPACE_PROBABILITY)) {
        choices.push({ text: ' ', at: (last.at + at) / 2, confidence: space, step })
      }
      choices.push({ text, at, confidence, step })
      space = 0
    }
    previous = text
  }
  return choices
}
