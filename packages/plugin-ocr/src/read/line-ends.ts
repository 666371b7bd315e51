// In monospaced type the spaces are wide, so the detector often misses the short words that end a line, as in `n = 0`.
import type { Ink } from '@dsh-image/core-vision'
import { inkBlobs, inkOutside } from '../find/marks.ts'
import { type Bounds, heightOf, middleOf } from '../geometry.ts'
import { inTurn } from '../in-turn.ts'
import { pitchOf } from '../layout/monospace.ts'
import { type Phrase, type ReadBox, textOf } from './phrase.ts'

// In widths of a character: a space, with the blank sides of its neighbours.
const SPACE = 2.3
// In line heights.
const PADDING = 0.5
const SURE = 0.9
// A text cursor is read as one of these.
const ENDS_IN_CURSOR = /(?:^| )[|lI1_]$|[^ -~]$/

/** Reads each line of code again if ink follows it that was not read. */
export async function withLineEnds(page: Phrase[], ink: Ink, read: ReadBox, deadline: number): Promise<Phrase[]> {
  const pitch = pitchOf(page)?.width
  if (!pitch) return page
  const unread = inkBlobs(inkOutside(ink, page), ink.columns)
  const taken = new Set<Bounds>()
  const lines = page
    .toSorted((a, b) => a.left - b.left)
    .flatMap((phrase) => {
      if (taken.has(phrase) || !phrase.isOnPaper) return []
      const rest = following(phrase, [...page, ...unread], SPACE * pitch)
      for (const each of rest) taken.add(each)
      return rest.some((each) => unread.includes(each)) ? { phrase, rest } : []
    })
  let phrases = page
  await inTurn(lines, deadline, async ({ phrase, rest }) => {
    const padding = PADDING * heightOf(phrase)
    const right = Math.max(...rest.map((each) => each.right)) + padding
    const [again, ...more] = await read({ ...phrase, left: phrase.left - padding, right })
    if (!again || more.length > 0 || again.confidence < SURE) return
    const text = textOf(again)
    if (!text.startsWith(textOf(phrase)) || text === textOf(phrase) || ENDS_IN_CURSOR.test(text)) return
    phrases = phrases.flatMap((each) => (each === phrase ? again : rest.includes(each) ? [] : each))
  })
  return phrases
}

/** What goes on from the end of a phrase, with no gap wider than this. */
function following(phrase: Phrase, others: Bounds[], widestGap: number): Bounds[] {
  const isOnLine = (other: Bounds) =>
    other.left >= phrase.right &&
    middleOf(other) > phrase.top &&
    middleOf(other) < phrase.bottom &&
    heightOf(other) < 2 * heightOf(phrase)
  const rest: Bounds[] = []
  let end = phrase.right
  for (const other of others.filter(isOnLine).sort((a, b) => a.left - b.left)) {
    if (other.left - end > widestGap) break
    rest.push(other)
    end = Math.max(end, other.right)
  }
  return rest
}
