import type { Size } from '@dsh-image/core-image'
import type { Reply } from '@dsh-image/core-protocols'
import type { Mode } from '../modes/mode.ts'

const THOUGHT_MARKERS: [open: string, close: string][] = [
  ['<think>', '</think>'],
  ['<thinking>', '</thinking>'],
  ['<thought>', '</thought>'],
  ['<reasoning>', '</reasoning>'],
  ['<|channel>thought', '<channel|>'], // Gemma 4
  ['<unused94>', '<unused95>'], // MedGemma
  ['◁think▷', '◁/think▷'], // Kimi-VL
  ['[THINK]', '[/THINK]'], // Mistral
  ['<seed:think>', '</seed:think>'],
  ['<mm:think>', '</mm:think>'], // MiniMax
  ['<|begin_of_thought|>', '<|end_of_thought|>'],
  ['<|START_THINKING|>', '<|END_THINKING|>'], // Cohere
  ['<|channel|>analysis', '<|channel|>final<|message|>'], // OpenAI's Harmony format
]

// The chat templates of these models open the thought for them, so a reply has only the closing tag.
const OPENS_IN_THOUGHT = /think|reason|qwq|qvq|\br1\b/i
const LONE_CLOSING_TAG = /^<\/think>\r?$/m

/** A model writes this before text that starts with a tag, so that the text is not taken for a thought. */
export const LITERAL_MARK = '[text]'

/**
 * The answer without a leading thought, or the markers that some models put around it. An image may show the same tags
 * as text, so a tag is taken for a marker only where nothing suggests that. `thought` tells whether one was removed.
 */
export function withoutThoughts(reply: Reply, model: string, form: Mode['reply']) {
  const start = endOfThought(reply, model, form)
  const answer = unwrapped(reply.text.slice(start), model, start > 0)
  // The first line keeps its indentation, which matters in code.
  const text = answer.replace(/^\s*\n|^ (?=\S)/, '').trimEnd()
  return { text: text.startsWith(`${LITERAL_MARK}\n`) ? text.slice(LITERAL_MARK.length + 1) : text, thought: start > 0 }
}

function endOfThought({ text, reasoned }: Reply, model: string, form: Mode['reply']): number {
  // The thought came in a field of its own.
  if (reasoned && form === 'verbatim') return 0
  const head = text.trimStart()
  const [, close] = THOUGHT_MARKERS.find(([open]) => head.startsWith(open)) ?? []
  if (close) return text.includes(close) ? text.indexOf(close) + close.length : text.length
  const mayBeThought = form === 'json' ? !/^[[{`]/.test(head) : !reasoned && OPENS_IN_THOUGHT.test(model)
  const lone = mayBeThought && !head.startsWith(LITERAL_MARK) && LONE_CLOSING_TAG.exec(text)
  return lone && !text.slice(0, lone.index).includes('<think>') ? lone.index + lone[0].length : 0
}

/** GLM puts box markers around its final answer, wherever that stands, and answer tags around all that follows a thought. */
function unwrapped(text: string, model: string, afterThought: boolean): string {
  const inside = (open: string, close: string) => {
    const whole = text.trim()
    return whole.startsWith(open) && whole.endsWith(close) ? whole.slice(open.length, -close.length) : undefined
  }
  const answer = (afterThought && inside('<answer>', '</answer>')) || text
  if (/glm/i.test(model)) return answer.replace(/<\|(begin|end)_of_box\|>/g, '')
  return inside('<|begin_of_box|>', '<|end_of_box|>') ?? answer
}

// A ruled line or a few equal rows stay below `minChars` or `minRepeats`. A looping phrase has at most `maxPeriod` characters.
const LOOP = { minChars: 400, minRepeats: 12, maxPeriod: 200 }
// In uploaded pixels. No line of legible text is lower, and no character narrower.
const SMALLEST_GLYPH = { width: 3, height: 8 }

/** Whether the text ends in one phrase said more often than `pictures` have room for. Logs and tables do repeat. */
export function endsInLoop(text: string, pictures: Size[]): boolean {
  const room = (side: keyof Size) => pictures.reduce((sum, picture) => sum + picture[side], 0) / SMALLEST_GLYPH[side]
  for (let period = 1; period <= LOOP.maxPeriod; period++) {
    let start = text.length - period
    while (start > 0 && text[start - 1] === text[start - 1 + period]) start--
    const run = text.slice(start)
    if (run.length < Math.max(LOOP.minChars, period * LOOP.minRepeats)) continue
    // In JSON a line break is escaped.
    const lines = run.split(/\n|\\n/).filter(Boolean).length
    return lines > 1 ? lines > room('height') : run.length > room('width')
  }
  return false
}
