import type { Bubble } from '../find/bubbles.ts'
import { isNarrow, type Mark } from '../find/marks.ts'
import { centreOf, heightOf, mean, middleOf, overlapAcross, type TurnedBox, widthOf } from '../geometry.ts'
import { pitchOf } from '../layout/monospace.ts'
import { glyphAt } from './ctc.ts'
import { LONE_WORD } from './judge.ts'
import { hasOtherPaper, type Phrase, type ReadBox, textOf } from './phrase.ts'

// Icons pass for characters, so a lone one must be this sure.
const SURE = { bracket: 0.3, grade: 0.5, other: 0.8 }
// In line heights. A brace that fills its box reads badly, so it is tried again with this much above and below.
const ROOMIER = 0.15
// In line heights: how far to the side of a bracket, and how far over or under it, a line of its code is.
const CODE_NEARBY = { across: 3, down: 2 }
// In line heights: how far the edges of two lines may differ when they are flush.
const FLUSH = 0.3
// In line heights: a hyphen is longer than a full stop, and shorter than a dash.
const DASH = { shortest: 0.2, long: 0.5 }
// In line heights: half as wide as a monospaced l, and at most a space and a half from the words on both sides.
const PIPE = { widest: 0.15, gap: 1.2 }
// This many marks, one under the other, can be a column of a table.
const FEWEST_STACKED = 3
// Alone, a C cannot be told from a c.
const GRADE = /^[A-Zc][-+]?$/
const OPERATOR = /^[=<>|&*!≥≤≠→]+$/

const isReply = (text: string) => /^\d+$|^[?？]$/.test(text) || LONE_WORD.test(text)

/** Reads a mark that the detector missed, if text belongs there: a sign in code, a cell, or a line of one character. */
export async function readLone(mark: Mark, marks: Mark[], page: Phrase[], read: ReadBox): Promise<Phrase[]> {
  const height = heightOf(mark)
  const beside = page.filter((phrase) => Math.abs(middleOf(phrase) - middleOf(mark)) < height / 3)
  const inColumn = page.filter((phrase) => overlapAcross(phrase, mark))
  if (mark.isFlat) return beside.length > 1 && inColumn.length > 1 ? asDash(await read(mark), mark, beside) : []
  const isCode = page.some((phrase) => /[{[(]$|":/.test(textOf(phrase)))
  const brackets = isCode ? await readBrackets(mark, read) : []
  if (brackets.length > 0) return brackets

  const isCell = beside.length > 0 && inColumn.length > 0
  // A column of single digits with no heading has nothing but marks.
  const isStacked = beside.length > 0 && marks.filter((other) => overlapAcross(other, mark)).length >= FEWEST_STACKED
  const endsParagraph = inColumn.some(
    (above) => Math.abs(above.left - mark.left) < height && Math.abs(mark.top - above.bottom) < height,
  )
  const isNext = (gap: number) => Math.abs(gap) < height / 2
  const isInLine =
    beside.some(({ right }) => isNext(mark.left - right)) && beside.some(({ left }) => isNext(left - mark.right))
  const guesses = isCell || isStacked || isInLine || endsParagraph || inColumn.length > 1 ? await read(mark) : []
  // It has a row to itself, and lines up with other lines on the same background, as a short reply in a chat does.
  const isLine = (guess: Phrase) => beside.length === 0 && inColumn.filter((other) => linesUp(other, guess)).length > 1
  const found = guesses.filter((guess) => {
    const text = textOf(guess)
    if (OPERATOR.test(text)) return isInLine
    if (GRADE.test(text)) return guess.confidence >= SURE.grade && inColumn.some((other) => GRADE.test(textOf(other)))
    // No icon passes for two Chinese characters.
    if (/\p{sc=Han}{2}/u.test(text)) return guess.confidence >= SURE.other
    const isExpected = isCell || (isStacked && /\d/.test(text)) || endsParagraph || isLine(guess)
    return isExpected && guess.confidence >= SURE.other && isReply(text)
  })
  if (found.length > 0) return found
  const pipes = guesses.filter((guess) => isPipe(guess, beside) && pitchOf(page))
  if (pipes.length > 0) return pipes.map((pipe) => surely('|', pipe))
  if (isInLine) return guesses.map(unreadable)
  return isCode ? unknownBracket(mark, page, beside) : guesses.filter(isLine).map(unreadable)
}

export async function readBubble(bubble: Bubble, read: ReadBox): Promise<Phrase[]> {
  // In so small a box the character can outweigh its paper.
  return (await read(bubble.box)).map((guess) => ({
    ...guess,
    left: bubble.ink.left,
    right: bubble.ink.right,
    paper: mean(bubble.paper),
  }))
}

/** Picks the messages from what was read in bubbles. A round button looks like one, but does not line up with messages of its colour. */
export function messagesOf(guesses: Phrase[], page: Phrase[]): Phrase[] {
  const replies = guesses.filter((guess) => guess.confidence >= SURE.other && isReply(textOf(guess)))
  const isLegible = (guess: Phrase) => guess.confidence >= SURE.grade && /^[\p{L}\d!！]+$/u.test(textOf(guess))
  const others = guesses.filter(
    (guess) => !replies.includes(guess) && [...page, ...replies].some((line) => linesUp(line, guess)),
  )
  return [...replies, ...others.map((guess) => (isLegible(guess) ? guess : unreadable(guess)))]
}

/** A table's cell that holds only a dash. The model reads one as anything, so its length decides. */
function asDash([ink, ...more]: Phrase[], mark: Mark, row: Phrase[]): Phrase[] {
  const height = heightOf(mark)
  const isApart = (other: Phrase) => other.left - mark.right > height / 2 || mark.left - other.right > height / 2
  if (ink?.pieces !== 1 || more.length > 0 || widthOf(ink) < DASH.shortest * height || !row.every(isApart)) return []
  // Among the days of a week, it is the number one.
  const long = row.some((other) => /^[二三]$/.test(textOf(other))) ? '一' : '—'
  return [surely(widthOf(ink) > DASH.long * height ? long : '-', ink)]
}

async function readBrackets(mark: TurnedBox, read: ReadBox): Promise<Phrase[]> {
  for (const by of [0, ROOMIER * heightOf(mark)]) {
    const found = await read({ ...mark, top: mark.top - by, bottom: mark.bottom + by }, 'brackets')
    const brackets = found.filter(({ confidence }) => confidence >= SURE.bracket)
    if (brackets.length > 0) return brackets
  }
  return []
}

/** A narrow mark that starts a line of code is a bracket, even when the model cannot tell which. */
function unknownBracket(mark: TurnedBox, page: Phrase[], beside: Phrase[]): Phrase[] {
  const height = heightOf(mark)
  const [across, down] = [CODE_NEARBY.across * height, CODE_NEARBY.down * height]
  const isNear = ({ left, right }: TurnedBox) => left < mark.right + across && right > mark.left - across
  const startsLine = beside.filter(isNear).every((phrase) => /^\d+$/.test(textOf(phrase)))
  const [nearest] = page.filter(isNear).sort((a, b) => Math.abs(a.top - mark.top) - Math.abs(b.top - mark.top))
  if (!nearest || !startsLine || !isNarrow(mark) || Math.abs(nearest.top - mark.top) > down) return []
  return [unreadable({ ...nearest, ...mark, left: (mark.left + mark.right - height / 2) / 2 })]
}

/** In monospaced type an l, an I and a 1 have serifs, so a bare stroke is none of them. */
function isPipe(guess: Phrase, row: Phrase[]): boolean {
  const isNear = (gap: number) => gap > 0 && gap < PIPE.gap * heightOf(guess)
  const isBetween =
    row.some(({ right }) => isNear(guess.left - right)) && row.some(({ left }) => isNear(left - guess.right))
  return isBetween && /^[|lI1]$/.test(textOf(guess)) && widthOf(guess) < PIPE.widest * heightOf(guess)
}

const surely = (text: string, ink: Phrase): Phrase => ({
  ...ink,
  glyphs: [glyphAt(text, centreOf(ink))],
  confidence: 1,
  skipped: 0,
})

const unreadable = (phrase: Phrase): Phrase => ({ ...phrase, glyphs: [], confidence: 0 })

function linesUp(a: Phrase, b: Phrase): boolean {
  const offset = Math.min(Math.abs(a.left - b.left), Math.abs(a.right - b.right))
  return offset < FLUSH * heightOf(b) && !hasOtherPaper(a, b)
}
