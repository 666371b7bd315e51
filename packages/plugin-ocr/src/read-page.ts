import { enclosing, median, type Pixels } from '@dsh-image/core-image'
import { type IsInCode, type PageText, surveyText } from '@dsh-image/core-vision'
import type { Alphabet } from './engine/engine.ts'
import type { Engine } from './engine/jobs.ts'
import { fittedLines, searchPage } from './find/search.ts'
import { findTableLines, linesAt, withoutStrokes } from './find/text-tables.ts'
import { heightOf, regionOf, type TurnedBox } from './geometry.ts'
import { layOut } from './layout/lay-out.ts'
import { withTableLines } from './layout/text-tables.ts'
import { withoutLoneIcons } from './read/icon-columns.ts'
import { isJunk, judge, strokesIn, withoutCodes } from './read/judge.ts'
import { secondPass } from './read/second-pass.ts'
import { readRightWayUp } from './read/way-up.ts'
import { lessonsIn } from './recall/lessons.ts'
import { recalling } from './recall/recalling.ts'

interface PageOptions {
  engine: Engine
  alphabet: Alphabet
  isInCode?: IsInCode | undefined
  /** After this long, no more work is started, and the result names what is left. */
  deadlineMs: number
  signal: AbortSignal
}

// In radians. A screenshot with only a short line or two can seem to slope by 0.03.
const NEARLY_LEVEL = 0.04

/** Finds the lines of an image, reads them and lays them out. */
export async function readPage(image: Pixels, options: PageOptions): Promise<PageText> {
  const { engine, alphabet, isInCode, deadlineMs, signal } = options
  const deadline = performance.now() + deadlineMs
  const tableLines = await findTableLines(image, signal)
  const isInTable = (box: TurnedBox) => linesAt(box, tableLines).length > 0
  const pixels = withoutStrokes(image, tableLines)
  const survey = await surveyText({ ...pixels, channels: 3 }, signal)
  // The search leaves half the time for reading what it found.
  const found = await searchPage(pixels, survey, engine, deadline - deadlineMs / 2)
  const boxes = [...found.boxes.filter((box) => !isInTable(box)), ...tableLines.flatMap(({ cells }) => cells)]
  const { read, study } = recalling(engine, pixels, alphabet)
  const [isUpright, lines] = await Promise.all([study(lessonsIn(pixels, boxes)), fittedLines(pixels, boxes, signal)])

  const { phrases: all, angle, late } = await readRightWayUp(lines, { angle: found.angle, isUpright }, read, deadline)
  const usualHeight = median(all.map(heightOf))
  const strokes = strokesIn(all)
  const { phrases = [], junk = [] } = Object.groupBy(all, (phrase) =>
    (isJunk(phrase, usualHeight) || strokes.has(phrase)) && !isInTable(phrase) ? 'junk' : 'phrases',
  )
  const isLevelAndWhole = Math.abs(angle) < NEARLY_LEVEL && found.unread.length + late.length === 0
  const second =
    isLevelAndWhole && phrases.length > 0
      ? await secondPass({ pixels, ink: survey.ink, phrases, junk, isInTable }, options, deadline)
      : { phrases: withoutLoneIcons(phrases, junk), late: [] }

  const lateLines = new Set(late.flatMap((box) => linesAt(box, tableLines)))
  const readLines = tableLines.filter((line) => !lateLines.has(line))
  const unread = [...found.unread, ...[...late, ...second.late].map(regionOf)]
  return {
    ...layOut(withTableLines(judge(await withoutCodes(second.phrases, isInCode)), readLines, angle), angle),
    ...(unread.length > 0 && { unread: enclosing(unread) }),
  }
}
