import type { Pixels } from '@dsh-image/core-image'
import { type Alphabet, THREAD_COUNT } from '../engine/engine.ts'
import type { Engine } from '../engine/jobs.ts'
import type { FoundBox } from '../find/fit.ts'
import { glyphAt } from '../read/ctc.ts'
import type { Phrase } from '../read/phrase.ts'
import { isRightWayUp } from '../read/way-up.ts'
import { type Columns, columnsOf } from './columns.ts'
import type { Font } from './font.ts'
import { learn } from './learn.ts'
import { recall } from './recall.ts'

// When more than this share of a line is unknown, reading all of it takes no longer.
const MOST_LEFT = 0.8
// Checking a line takes as long as reading this share of it.
const CHECKING = 0.07

/** A line that is being read. Its `work` is in pixels of its width. */
interface Started {
  line: Columns
  phrases: Promise<Phrase[]>
  work: number
}

/** Reads the lines of one image, and spares the model the letters that it has read before. */
export function recalling(engine: Engine, pixels: Pixels, alphabet: Alphabet) {
  const font: Font = { byAnchor: new Map(), byText: new Map() }
  let started: Started[] = []
  let turn: Promise<unknown> = Promise.resolve()

  async function learnFrom(lines: Started[]): Promise<void> {
    started = started.filter((each) => !lines.includes(each))
    for (const { line, phrases } of lines) learn(font, line, (await phrases).flatMap(withSpaceAfter))
  }

  /** `kept` picks what counts of the line's phrases. */
  async function start(box: FoundBox, kept: (phrases: Phrase[]) => Phrase[]): Promise<Started> {
    const line = columnsOf(pixels, box)
    await learnFrom(started.filter(isDue))
    const known = recall(font, line)
    const left = known.rest.reduce((sum, [from, to]) => sum + to - from, 0)
    const helps = known.glyphs.length > 0 && left <= MOST_LEFT * line.width
    const phrases = engine.read(pixels, box, alphabet, helps ? known : undefined).then(kept)
    const own = { line, phrases, work: (helps ? left : line.width) + CHECKING * line.width }
    started.push(own)
    return own
  }

  async function readInTurn(box: FoundBox, kept = (phrases: Phrase[]) => phrases): Promise<Phrase[]> {
    const own = turn.then(() => start(box, kept))
    turn = own
    return (await own).phrases
  }

  return {
    read: (box: FoundBox) => (box.angle === 0 && box.isOnPaper ? readInTurn(box) : engine.read(pixels, box, alphabet)),
    /** Reads these only to learn, and tells whether most were the right way up. */
    async study(lessons: FoundBox[]): Promise<boolean> {
      // Letters that are upside down must not be learnt, or they would pass for upright.
      const ifUpright = (phrases: Phrase[]) => (isRightWayUp(phrases) ? phrases : [])
      const readings = await Promise.all(lessons.map((box) => readInTurn(box, ifUpright)))
      await learnFrom(started)
      return readings.filter(({ length }) => length > 0).length > lessons.length / 2
    },
  }
}

/**
 * Whether its reading has probably ended: a line for each thread, and as much work, were started after it. Waiting
 * only for such lines keeps the threads busy, and the result does not depend on timing.
 */
function isDue({ work }: Started, index: number, all: Started[]): boolean {
  const later = all.slice(index + 1)
  return later.length >= THREAD_COUNT && later.reduce((sum, each) => sum + each.work, 0) >= work
}

const withSpaceAfter = ({ glyphs, right }: Phrase) => [...glyphs, glyphAt(' ', right)]
