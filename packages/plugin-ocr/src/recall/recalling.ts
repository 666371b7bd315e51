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

// A line learns only from those that started this many before it. So the result does not depend on timing.
const LAG = THREAD_COUNT + 1
// When more than this share of a line is unknown, reading all of it takes no longer.
const MOST_LEFT = 0.8

/** Reads the lines of one image, and spares the model the letters that it has read before. */
export function recalling(engine: Engine, pixels: Pixels, alphabet: Alphabet) {
  const font: Font = { byAnchor: new Map(), drawings: new Map() }
  const started: { line: Columns; phrases: Promise<Phrase[]> }[] = []
  let turn: Promise<unknown> = Promise.resolve()

  async function learnFrom(lines: typeof started): Promise<void> {
    for (const { line, phrases } of lines) learn(font, line, (await phrases).flatMap(withSpaceAfter))
  }

  function readInTurn(box: FoundBox, kept = (phrases: Phrase[]) => phrases): Promise<Phrase[]> {
    const line = columnsOf(pixels, box)
    const earlier = started.length >= LAG ? started.splice(0, 1) : []
    const recalled = turn.then(async () => {
      await learnFrom(earlier)
      const known = recall(font, line)
      const left = known.rest.reduce((sum, [from, to]) => sum + to - from, 0)
      return known.glyphs.length > 0 && left <= MOST_LEFT * line.width ? known : undefined
    })
    turn = recalled
    const phrases = recalled.then((known) => engine.read(pixels, box, alphabet, known)).then(kept)
    started.push({ line, phrases })
    return phrases
  }

  return {
    read: (box: FoundBox) => (box.angle === 0 && box.isOnPaper ? readInTurn(box) : engine.read(pixels, box, alphabet)),
    /** Reads these only to learn. Letters that are upside down must not be learnt, or they would pass for upright. */
    async study(lessons: FoundBox[]): Promise<void> {
      await Promise.all(lessons.map((box) => readInTurn(box, (phrases) => (isRightWayUp(phrases) ? phrases : []))))
      await learnFrom(started.splice(0))
    },
  }
}

const withSpaceAfter = ({ glyphs, right }: Phrase) => [...glyphs, glyphAt(' ', right)]
