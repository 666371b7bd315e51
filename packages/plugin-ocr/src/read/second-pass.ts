// The detector misses the ends of lines and lone characters. The ink that is left over shows where they are.
import { intersect, median, type Pixels, yieldToEventLoop } from '@dsh-image/core-image'
import type { Ink } from '@dsh-image/core-vision'
import type { Alphabet } from '../engine/engine.ts'
import type { Engine } from '../engine/jobs.ts'
import { findBubbles } from '../find/bubbles.ts'
import { fittedToInk } from '../find/fit.ts'
import { findMarks } from '../find/marks.ts'
import { heightOf, regionOf, type TurnedBox } from '../geometry.ts'
import { inTurn } from '../in-turn.ts'
import { readingEn } from './en.ts'
import { withoutLeadingIcons, withoutLoneIcons } from './icon-columns.ts'
import { isScrap } from './judge.ts'
import { withLineEnds } from './line-ends.ts'
import { messagesOf, readBubble, readLone } from './lone.ts'
import type { Phrase, ReadBox } from './phrase.ts'
import { withLoneSigns } from './signs.ts'

/** A page once the detector's boxes are read. */
interface FirstPass {
  pixels: Pixels
  ink: Ink
  phrases: Phrase[]
  junk: TurnedBox[]
  isInTable(box: TurnedBox): boolean
}

/** Adds what the detector missed, and takes out icons. `late` is what was not looked at by `deadline`. */
export async function secondPass(
  { pixels, ink, phrases: first, junk, isInTable }: FirstPass,
  { engine, alphabet, signal }: { engine: Engine; alphabet: Alphabet; signal: AbortSignal },
  deadline: number,
): Promise<{ phrases: Phrase[]; late: TurnedBox[] }> {
  const orEn = readingEn(engine, pixels, first, alphabet)
  const read: ReadBox = async (box, own = alphabet) => Promise.all((await engine.read(pixels, box, own)).map(orEn))
  const outsideTables = first.filter((phrase) => !isInTable(phrase))
  const { phrases: words, late: lateEnds } = await withLineEnds(outsideTables, ink, read, deadline)
  // A word that this has no time for stays marked as doubtful.
  await inTurn([...words.entries()], deadline, async ([index, phrase]) => {
    words[index] = await orEn(phrase)
  })
  const phrases = [...words, ...first.filter(isInTable)]

  const lines = phrases.filter((phrase) => !isScrap(phrase) || isInTable(phrase))
  const bubbles = findBubbles(pixels, ink, lines, median(lines.map(heightOf)))
  const bubbleRegions = bubbles.map(({ box }) => regionOf(box))
  function isInBubble(box: TurnedBox): boolean {
    const region = regionOf(box)
    return bubbleRegions.some((bubble) => intersect(bubble, region))
  }
  const guesses: Phrase[] = []
  const lateBubbles = await inTurn(bubbles, deadline, async (bubble) => {
    guesses.push(...(await readBubble(bubble, read)))
  })
  const page = [...phrases.filter((phrase) => !isInBubble(phrase)), ...messagesOf(guesses, lines)]

  const marks = findMarks(ink, phrases).filter((mark) => !isInTable(mark) && !isInBubble(mark))
  const lone: Phrase[] = []
  const icons = junk.filter((box) => !isInBubble(box))
  const lateMarks = await inTurn(marks, deadline, async (mark) => {
    await yieldToEventLoop(signal)
    // The edge of a window or a picture leaves marks too.
    if (!fittedToInk(pixels, mark).isOnPaper) return
    const onPaper = { ...mark, isOnPaper: true }
    const own = await readLone(onPaper, marks, page, read)
    lone.push(...own)
    if (own.length === 0 && !mark.isFlat) icons.push(mark)
  })

  const text = withoutLeadingIcons(withoutLoneIcons([...page, ...lone], icons), pixels, ink)
  const late = [...lateEnds, ...lateBubbles.map(({ box }) => box), ...lateMarks]
  return { phrases: withLoneSigns(text, pixels, ink), late }
}
