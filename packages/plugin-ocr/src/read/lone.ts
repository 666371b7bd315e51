import type { Alphabet } from '../engine/engine.ts'
import { heightOf, middleOf, type TurnedBox, widthOf } from '../geometry.ts'
import { LONE_WORD } from './judge.ts'
import { type Phrase, textOf } from './phrase.ts'

// Icons pass for characters, so a lone one must be this sure.
const SURE = { bracket: 0.3, other: 0.8 }
// In line heights. A brace that fills its box reads badly, so it is tried again with this much above and below.
const ROOMIER = 0.15
// In line heights, with the mark's padding.
const NARROW = 2

/** Reads a mark that the detector missed, if a character belongs there: a bracket in code, a cell, or a line's last. */
export async function readLone(
  mark: TurnedBox,
  page: Phrase[],
  read: (box: TurnedBox, alphabet?: Alphabet) => Promise<Phrase[]>,
): Promise<Phrase[]> {
  const height = heightOf(mark)
  const beside = page.filter((phrase) => Math.abs(middleOf(phrase) - middleOf(mark)) < height / 3)
  const inColumn = page.filter(({ left, right }) => left < mark.right && right > mark.left)
  const isCell = beside.length > 0 && inColumn.length > 0
  const endsParagraph = inColumn.some(
    (above) => Math.abs(above.left - mark.left) < height && Math.abs(mark.top - above.bottom) < height,
  )
  const isCode = page.some((phrase) => /[{[(]$|":/.test(textOf(phrase)))
  if (isCode) {
    for (const by of [0, ROOMIER * height]) {
      const found = await read({ ...mark, top: mark.top - by, bottom: mark.bottom + by }, 'brackets')
      const brackets = found.filter(({ confidence }) => confidence >= SURE.bracket)
      if (brackets.length > 0) return brackets
    }
  }
  const fits = (text: string) => /^\d+$/.test(text) || LONE_WORD.test(text)
  const guesses = isCell || endsParagraph ? await read(mark) : []
  const found = guesses.filter((phrase) => phrase.confidence >= SURE.other && fits(textOf(phrase)))
  if (found.length > 0 || !isCode) return found

  // A narrow mark that starts a line of code is a bracket, even when the model cannot tell which.
  const isNear = ({ left, right }: TurnedBox) => left < mark.right + 3 * height && right > mark.left - 3 * height
  const startsLine = beside.filter(isNear).every((phrase) => /^\d+$/.test(textOf(phrase)))
  const [nearest] = page.filter(isNear).sort((a, b) => Math.abs(a.top - mark.top) - Math.abs(b.top - mark.top))
  if (!nearest || !startsLine || widthOf(mark) > NARROW * height || Math.abs(nearest.top - mark.top) > 2 * height)
    return []
  return [{ ...nearest, ...mark, left: (mark.left + mark.right - height / 2) / 2, glyphs: [], confidence: 0 }]
}
