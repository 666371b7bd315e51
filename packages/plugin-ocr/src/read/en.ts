// 嗯 ("mm") is among the commonest replies in a Chinese chat. The model only reads it when other Chinese follows.
import type { Pixels } from '@dsh-image/core-image'
import { type Alphabet, STRIP_HEIGHT } from '../engine/engine.ts'
import type { Engine } from '../engine/jobs.ts'
import { heightOf, type TurnedBox, widthOf } from '../geometry.ts'
import { contrastOf, paperOf, sample, sideBySide } from '../sample.ts'
import { spell } from './ctc.ts'
import { confidenceOf, type Phrase, textOf } from './phrase.ts'

// In line heights: the widths of one character and of three, how much of another line follows, and the paper around.
const WIDTH = { least: 0.5, most: 3, context: 2.5, margin: 0.25 }
// A confidence. A phrase under it is tried again, and the new reading must reach it.
const SURE = 0.95

/** Gives a function that tries a short and doubtful phrase as 嗯, with the start of one of the page's `lines` after it. */
export function readingEn(engine: Engine, pixels: Pixels, lines: Phrase[], alphabet: Alphabet) {
  const other = lines.find((line) => line.isOnPaper && line.confidence >= SURE && /^\p{sc=Han}{3}/u.test(textOf(line)))
  return async (phrase: Phrase): Promise<Phrase> => {
    const length = widthOf(phrase) / heightOf(phrase)
    const isShort = length >= WIDTH.least && length <= WIDTH.most && /^\p{sc=Han}*$/u.test(textOf(phrase))
    if (!other || !isShort || !phrase.isOnPaper || phrase.confidence >= SURE) return phrase
    const margin = WIDTH.margin * heightOf(phrase)
    const box = { ...phrase, left: phrase.left - margin, right: phrase.right + margin }
    const word = inBlack(pixels, box)
    const line = sideBySide([word, inBlack(pixels, { ...other, right: other.left + WIDTH.context * heightOf(other) })])
    const read = await engine.read(
      line,
      { left: 0, right: line.width, top: 0, bottom: line.height, angle: 0 },
      alphabet,
    )
    const glyphs = read
      .flatMap((part) => part.glyphs)
      .filter(({ text, at }) => text !== ' ' && at < word.width)
      .map((glyph) => ({ ...glyph, at: box.left + (glyph.at / word.width) * widthOf(box) }))
    const confidence = confidenceOf(glyphs)
    return /^嗯+$/.test(spell(glyphs)) && confidence >= SURE ? { ...phrase, glyphs, confidence, skipped: 0 } : phrase
  }
}

/** Draws a box on white, since two bubbles have different colours. */
function inBlack(pixels: Pixels, box: TurnedBox): Pixels {
  const size = { width: Math.round((STRIP_HEIGHT * widthOf(box)) / heightOf(box)), height: STRIP_HEIGHT }
  // In so small a box the ink can outweigh its paper, but not in its top row.
  const drawn = sample(pixels, box, size)
  const { values } = contrastOf(drawn, paperOf({ ...drawn, height: 1 }))
  const strongest = Math.max(1, ...values)
  const data = new Uint8Array(3 * values.length).map(
    (_, at) => 255 * (1 - (values[Math.floor(at / 3)] as number) / strongest),
  )
  return { ...size, data }
}
