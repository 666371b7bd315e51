import type { Alphabet } from '../engine/engine.ts'
import { type Box, heightOf, middleOf } from '../geometry.ts'
import { type Phrase, textOf } from './phrase.ts'

// Icons pass for characters, so a lone one must be this sure.
const SURE = { bracket: 0.3, other: 0.8 }

/** Reads a mark that the detector missed, if a character belongs there: a bracket in code, a cell, or a line's last. */
export async function readLone(
  mark: Box,
  page: Phrase[],
  read: (box: Box, alphabet?: Alphabet) => Promise<Phrase[]>,
): Promise<Phrase[]> {
  const height = heightOf(mark)
  const beside = page.filter((phrase) => Math.abs(middleOf(phrase) - middleOf(mark)) < height / 3)
  const inColumn = page.filter(({ left, right }) => left < mark.right && right > mark.left)
  const isCell = beside.length > 0 && inColumn.length > 0
  const endsParagraph = inColumn.some(
    (above) => Math.abs(above.left - mark.left) < height && Math.abs(mark.top - above.bottom) < height,
  )
  if (page.some((phrase) => /[{[(]$|":/.test(textOf(phrase)))) {
    const brackets = (await read(mark, 'brackets')).filter(({ confidence }) => confidence >= SURE.bracket)
    if (brackets.length > 0) return brackets
  }
  if (!isCell && !endsParagraph) return []
  const fits = (text: string) => /^\d+$/.test(text) || (/^\p{sc=Han}[。？！]?$/u.test(text) && !/[口回三日]/.test(text))
  return (await read(mark)).filter((phrase) => phrase.confidence >= SURE.other && fits(textOf(phrase)))
}
