// In monospaced type the spaces are wide, so the detector often misses the short words that end a line, as in `n = 0`.
import type { Ink } from '@dsh-image/core-vision'
import { blobsOutside } from '../find/marks.ts'
import { type Bounds, heightOf, middleOf, unionOf } from '../geometry.ts'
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

/** Reads each line of code again if ink follows it that was not read. `late` are those left at `deadline`. */
export async function withLineEnds(page: Phrase[], ink: Ink, read: ReadBox, deadline: number) {
  const pitch = pitchOf(page)?.width
  if (!pitch) return { phrases: page, late: [] }
  const unread = blobsOutside(ink, page)
  const all = [...page, ...unread]
  const taken = new Set<Bounds>()
  const lines = page
    .toSorted((a, b) => a.left - b.left)
    .flatMap((phrase) => {
      if (taken.has(phrase) || !phrase.isOnPaper) return []
      const rest = following(phrase, all, SPACE * pitch)
      for (const each of rest) taken.add(each)
      if (!rest.some((each) => unread.includes(each))) return []
      const padding = PADDING * heightOf(phrase)
      const box = { ...phrase, left: phrase.left - padding, right: unionOf(rest).right + padding }
      return { phrase, rest, box }
    })
  let phrases = page
  const late = await inTurn(lines, deadline, async ({ phrase, rest, box }) => {
    const [again, ...more] = await read(box)
    if (!again || more.length > 0 || again.confidence < SURE) return
    if (!goesOnFrom(phrase, again) || ENDS_IN_CURSOR.test(textOf(again))) return
    phrases = phrases.flatMap((each) => (each === phrase ? again : rest.includes(each) ? [] : each))
  })
  return { phrases, late: late.map(({ box }) => box) }
}

/** Two readings of one line can differ in their spaces. */
function goesOnFrom(first: Phrase, again: Phrase): boolean {
  const [start, whole] = [first, again].map((phrase) => textOf(phrase).replaceAll(' ', '')) as [string, string]
  return whole.length > start.length && whole.startsWith(start)
}

/** What goes on from the end of a phrase, with no gap wider than this. */
function following(phrase: Phrase, others: Bounds[], widestGap: number): Bounds[] {
  const isOnLine = (other: Bounds) =>
    other.left >= phrase.right &&
    middleOf(other) > phrase.top &&
    middleOf(other) < phrase.bottom &&
    heightOf(other) < 2 * heightOf(phrase)
  const chain: Bounds[] = []
  let end = phrase.right
  for (const other of others.filter(isOnLine).sort((a, b) => a.left - b.left)) {
    if (other.left - end > widestGap) break
    chain.push(other)
    end = Math.max(end, other.right)
  }
  return chain
}
