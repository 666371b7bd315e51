import { enclosing, intersect, median, type Pixels, yieldToEventLoop } from '@dsh-image/core-image'
import { type Ink, type PageText, surveyText } from '@dsh-image/core-vision'
import type { Alphabet } from './engine/engine.ts'
import type { Engine } from './engine/jobs.ts'
import { blobsOf } from './find/blobs.ts'
import { boxesOfBlobs, linesOf } from './find/boxes.ts'
import { bridged } from './find/bridge.ts'
import { findBubbles } from './find/bubbles.ts'
import { detect, detectionScale } from './find/detect.ts'
import { type FoundBox, fittedToInk } from './find/fit.ts'
import { findMarks } from './find/marks.ts'
import { findTableLines, isOnLine, withoutStrokes } from './find/text-tables.ts'
import { heightOf, mean, regionOf, type TurnedBox, upsideDown, widthOf } from './geometry.ts'
import { inTurn } from './in-turn.ts'
import { layOut } from './layout/lay-out.ts'
import { withTableLines } from './layout/text-tables.ts'
import { readingEn } from './read/en.ts'
import { withoutLeadingIcons, withoutLoneIcons } from './read/icon-columns.ts'
import { isJunk, isScrap, isStroke, judge } from './read/judge.ts'
import { withLineEnds } from './read/line-ends.ts'
import { messagesOf, readBubble, readLone } from './read/lone.ts'
import type { Phrase, ReadBox } from './read/phrase.ts'
import { withLoneSigns } from './read/signs.ts'
import { recalling } from './recall/recalling.ts'

export interface PageOptions {
  engine: Engine
  alphabet: Alphabet
  /** After this long, no more work is started, and the result names what is left. */
  deadlineMs: number
  signal: AbortSignal
}

/** A page once the detector's boxes are read. */
interface FirstReading {
  pixels: Pixels
  ink: Ink
  phrases: Phrase[]
  junk: TurnedBox[]
  isInTable(box: TurnedBox): boolean
}

// The detector breaks up letters taller than this many of its pixels, so a poster is searched again, smaller.
const POSTER = { height: 110, reduction: 4 }
// Text that is upside down scores under this, so a page that does better is not tried the other way up.
const RIGHT_WAY_UP = 0.95
// In radians. A screenshot with only a short line or two can seem to slope by 0.03.
const NEARLY_LEVEL = 0.04
const LINES_TRIED = 3

/** Finds the lines of an image, reads them and lays them out. */
export async function readPage(image: Pixels, options: PageOptions): Promise<PageText> {
  const { engine, deadlineMs, signal } = options
  const deadline = performance.now() + deadlineMs
  const tableLines = await findTableLines(image, signal)
  const isInTable = (box: TurnedBox) => tableLines.some((line) => isOnLine(box, line))
  const pixels = withoutStrokes(image, tableLines)
  const survey = await surveyText({ ...pixels, channels: 3 }, signal)
  async function search(scale: number) {
    // The search leaves half the time for reading what it found.
    const { runs, unread } = await detect(pixels, survey.ink, scale, engine, deadline - deadlineMs / 2)
    return { ...boxesOfBlobs(blobsOf(runs), scale), unread }
  }
  const scale = detectionScale(pixels, survey)
  let found = await search(scale)
  const isPoster = found.boxes.length === 0 || median(found.boxes.map(heightOf)) * scale > POSTER.height
  if (isPoster && found.unread.length === 0) {
    const far = await search(scale / POSTER.reduction)
    if (far.boxes.length > 0) found = far
  }

  async function fitAll(boxes: TurnedBox[]): Promise<FoundBox[]> {
    const fitted: FoundBox[] = []
    for (const box of boxes) {
      await yieldToEventLoop(signal)
      fitted.push(fittedToInk(pixels, box, boxes))
    }
    return fitted
  }
  const readLine = recalling(engine, pixels, options.alphabet)
  const boxes = [...bridged(found.boxes.filter((box) => !isInTable(box))), ...tableLines.flatMap(({ cells }) => cells)]
  const { phrases: all, angle, late } = await readBoxes(linesOf(await fitAll(boxes)), found.angle, readLine, deadline)
  const usualHeight = median(all.map(heightOf))
  const phrases = all.filter((phrase) => isInTable(phrase) || !(isJunk(phrase, usualHeight) || isStroke(phrase, all)))
  const unread = [...found.unread, ...late.map(regionOf)]
  const junk = all.filter((phrase) => !phrases.includes(phrase))
  const isSearched = Math.abs(angle) < NEARLY_LEVEL && unread.length === 0 && phrases.length > 0
  const page = { pixels, ink: survey.ink, phrases, junk, isInTable }
  const whole = isSearched
    ? await withLoneCharacters(page, options, deadline)
    : { phrases: withoutLoneIcons(phrases, junk), late: [] }
  unread.push(...whole.late.map(regionOf))
  const judged = judge(whole.phrases)
  const readLines = tableLines.filter((line) => !late.some((box) => isOnLine(box, line)))
  return {
    ...layOut(withTableLines(judged, readLines, angle), angle),
    ...(unread.length > 0 && { unread: enclosing(unread) }),
  }
}

/** Adds the characters that the detector missed, or found together with their bubble. */
async function withLoneCharacters(
  { pixels, ink, phrases: first, junk, isInTable }: FirstReading,
  { engine, alphabet }: PageOptions,
  deadline: number,
) {
  const orEn = readingEn(engine, pixels, first, alphabet)
  const read: ReadBox = async (box, own = alphabet) => Promise.all((await engine.read(pixels, box, own)).map(orEn))
  const ended = await withLineEnds(
    first.filter((phrase) => !isInTable(phrase)),
    ink,
    read,
    deadline,
  )
  const words = await Promise.all(ended.map(orEn))
  const phrases = [...words, ...first.filter(isInTable)]
  const lines = phrases.filter((phrase) => isInTable(phrase) || !isScrap(phrase))
  const bubbles = findBubbles(pixels, ink, lines, median(lines.map(heightOf)))
  const isInBubble = (box: TurnedBox) => bubbles.some((bubble) => intersect(regionOf(bubble.box), regionOf(box)))
  const guesses: Phrase[] = []
  const lateBubbles = await inTurn(bubbles, deadline, async (bubble) => {
    guesses.push(...(await readBubble(bubble, read)))
  })
  const page = [...phrases.filter((phrase) => !isInBubble(phrase)), ...messagesOf(guesses, lines)]
  // The edge of a window or a picture leaves marks too.
  const marks = findMarks(ink, phrases).flatMap((mark) =>
    !isInTable(mark) && !isInBubble(mark) && fittedToInk(pixels, mark).isOnPaper ? { ...mark, isOnPaper: true } : [],
  )
  const lone: Phrase[] = []
  const icons = junk.filter((box) => !isInBubble(box))
  const late = await inTurn(marks, deadline, async (mark) => {
    const own = await readLone(mark, page, read)
    lone.push(...own)
    if (own.length === 0 && !mark.isFlat) icons.push(mark)
  })
  const text = withoutLeadingIcons(withoutLoneIcons([...page, ...lone], icons), pixels, ink)
  return { phrases: withLoneSigns(text, pixels, ink), late: [...lateBubbles.map(({ box }) => box), ...late] }
}

/** The longest lines settle which way up the page is. A line across the page's direction is tried both ways. */
async function readBoxes(boxes: TurnedBox[], angle: number, read: ReadBox, deadline: number) {
  const isAcross = (box: TurnedBox) => Math.abs(Math.cos(box.angle - angle)) < Math.SQRT1_2
  async function eitherWayUp(some: TurnedBox[]): Promise<{ phrases: Phrase[]; isFlipped: boolean }> {
    const readAll = async (all: TurnedBox[]) => (await Promise.all(all.map((box) => read(box)))).flat()
    const phrases = await readAll(some)
    const flipped = scoreOf(phrases) < RIGHT_WAY_UP ? await readAll(some.map(upsideDown)) : []
    // Level text is far more often the right way up, even when it is in a script that reads badly either way.
    const isFlipped = scoreOf(flipped) > Math.max(scoreOf(phrases), some[0]?.angle === 0 ? 0.85 : 0)
    return { phrases: isFlipped ? flipped : phrases, isFlipped }
  }

  const longest = boxes
    .filter((box) => !isAcross(box))
    .sort((a, b) => widthOf(b) - widthOf(a))
    .slice(0, LINES_TRIED)
  const { phrases, isFlipped } = await eitherWayUp(longest)
  const rest = boxes.filter((box) => !longest.includes(box))
  const late = await inTurn(isFlipped ? rest.reverse() : rest, deadline, async (box) => {
    phrases.push(
      ...(isAcross(box) ? (await eitherWayUp([box])).phrases : await read(isFlipped ? upsideDown(box) : box)),
    )
  })
  return { phrases, angle: isFlipped ? angle + Math.PI : angle, late }
}

function scoreOf(phrases: Phrase[]): number {
  return mean(phrases.flatMap(({ glyphs, confidence, skipped }) => glyphs.map(() => confidence * (1 - skipped))))
}
