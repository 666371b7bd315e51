import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import { enclosing, median, type Pixels } from '@dsh-image/core-image'
import { type PageText, surveyText } from '@dsh-image/core-vision'
import type { Alphabet } from './engine/engine.ts'
import type { Engine } from './engine/jobs.ts'
import { blobsOf } from './find/blobs.ts'
import { boxesOfBlobs, linesOf } from './find/boxes.ts'
import { detect, detectionScale } from './find/detect.ts'
import { type FoundBox, fittedToInk } from './find/fit.ts'
import { findMarks } from './find/marks.ts'
import { heightOf, mean, regionOf, type TurnedBox, upsideDown, widthOf } from './geometry.ts'
import { inTurn } from './in-turn.ts'
import { layOut } from './layout/lay-out.ts'
import { isJunk, judge } from './read/judge.ts'
import { readLone, withoutIcons } from './read/lone.ts'
import type { Phrase } from './read/phrase.ts'
import { recalling } from './recall/recalling.ts'

export interface PageOptions {
  engine: Engine
  alphabet: Alphabet
  /** After this long, no more work is started, and the result names what is left. */
  deadlineMs: number
  signal: AbortSignal
}

type ReadBox = (box: TurnedBox, alphabet?: Alphabet) => Promise<Phrase[]>

// The detector breaks up letters taller than this many of its pixels, so a poster is searched again, smaller.
const POSTER = { height: 110, reduction: 4 }
// Text that is upside down scores under this, so a page that does better is not tried the other way up.
const RIGHT_WAY_UP = 0.95
const LINES_TRIED = 3

/** Finds the lines of an image, reads them and lays them out. */
export async function readPage(pixels: Pixels, options: PageOptions): Promise<PageText> {
  const { engine, deadlineMs, signal } = options
  const deadline = performance.now() + deadlineMs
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
    for (const box of boxes) fitted.push(await yieldToEventLoop(fittedToInk(pixels, box, boxes), { signal }))
    return fitted
  }
  const read: ReadBox = (box, alphabet = options.alphabet) => engine.read(pixels, box, alphabet)
  const readLine = recalling(engine, pixels, options.alphabet)
  const {
    phrases: all,
    angle,
    late,
  } = await readBoxes(linesOf(await fitAll(found.boxes)), found.angle, readLine, deadline)
  const usualHeight = median(all.map(heightOf))
  const phrases = all.filter((phrase) => !isJunk(phrase, usualHeight))
  const unread = [...found.unread, ...late.map(regionOf)]
  const lone: Phrase[] = []
  const icons: TurnedBox[] = all.filter((phrase) => !phrases.includes(phrase))
  if (angle === 0 && unread.length === 0 && phrases.length > 0) {
    // The edge of a window or a picture leaves marks too.
    const marks = findMarks(survey.ink, phrases).flatMap((mark) =>
      fittedToInk(pixels, mark).isOnPaper ? { ...mark, isOnPaper: true } : [],
    )
    const left = await inTurn(marks, deadline, async (mark) => {
      const own = await readLone(mark, phrases, read)
      lone.push(...own)
      if (own.length === 0 && !mark.isFlat) icons.push(mark)
    })
    unread.push(...left.map(regionOf))
  }
  return {
    ...layOut(judge(withoutIcons([...phrases, ...lone], icons)), angle),
    ...(unread.length > 0 && { unread: enclosing(unread) }),
  }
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
