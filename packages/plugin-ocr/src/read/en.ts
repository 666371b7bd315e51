// 嗯 ("mm") is among the commonest replies in a Chinese chat. Alone, the model skips it, but reads its right part, 恩.
import type { Bubble } from '../find/bubbles.ts'
import { heightOf, type TurnedBox, widthOf } from '../geometry.ts'
import { type Crop, contrastOf, sample } from '../sample.ts'
import { glyphAt } from './ctc.ts'
import { type Phrase, type ReadBox, textOf } from './phrase.ts'

// Shares of the character's width: its left part ends before the first, and its right part starts after the second.
const PARTS = { left: 0.22, right: 0.33 }
// Of the character's height. The 口 of 嗯 takes about 0.7, and the 扌 of 摁 all of it.
const TALLEST_MOUTH = 0.85
// Of its height: no Chinese character with two parts is narrower.
const NARROWEST = 0.8
// The character is drawn this many pixels square, and ink has this share of its strongest contrast.
const DRAWN = { side: 32, ink: 0.4 }

/** Nothing, unless the bubble holds a 嗯. */
export async function readEn(pixels: Crop, bubble: Bubble, read: ReadBox): Promise<Phrase[]> {
  const { box, ink, paper } = bubble
  if (widthOf(ink) < NARROWEST * heightOf(ink) || !hasMouth(pixels, ink, paper)) return []
  const parts = await read({ ...box, left: ink.left + PARTS.right * widthOf(ink) })
  return parts
    .filter((part) => textOf(part) === '恩')
    .map((part) => ({ ...part, left: ink.left, glyphs: [glyphAt('嗯', (ink.left + ink.right) / 2)] }))
}

function hasMouth(pixels: Crop, ink: TurnedBox, paper: number[]): boolean {
  const { side } = DRAWN
  const { values } = contrastOf(sample(pixels, ink, { width: side, height: side }), paper)
  const least = DRAWN.ink * Math.max(...values)
  const rows = Array.from({ length: side }, (_, row) => values.subarray(row * side, (row + PARTS.left) * side))
  return rows.filter((row) => row.some((value) => value > least)).length < TALLEST_MOUTH * side
}
