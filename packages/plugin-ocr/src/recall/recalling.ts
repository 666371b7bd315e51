import type { Pixels } from '@dsh-image/core-image'
import { type Alphabet, THREAD_COUNT } from '../engine/engine.ts'
import type { Engine } from '../engine/jobs.ts'
import type { FoundBox } from '../find/fit.ts'
import { glyphAt } from '../read/ctc.ts'
import type { Phrase } from '../read/phrase.ts'
import { type Columns, columnsOf } from './columns.ts'
import type { Font } from './font.ts'
import { learn } from './learn.ts'
import { recall } from './recall.ts'

// A line learns only from those that started this many before it. So the result does not depend on timing.
const LAG = THREAD_COUNT + 1
// When more than this share of a line is unknown, reading all of it takes no longer.
const MOST_LEFT = 0.8

/** Reads the lines of one image, and spares the model the letters that it has read before. */
export function recalling(engine: Engine, pixels: Pixels, alphabet: Alphabet): (box: FoundBox) => Promise<Phrase[]> {
  const font: Font = new Map()
  const started: { line: Columns; phrases: Promise<Phrase[]> }[] = []
  let turn: Promise<unknown> = Promise.resolve()

  return (box) => {
    if (box.angle !== 0 || !box.isOnPaper) return engine.read(pixels, box, alphabet)
    const line = columnsOf(pixels, box)
    const earlier = started.length >= LAG ? started.shift() : undefined
    const recalled = turn.then(async () => {
      if (earlier) learn(font, earlier.line, (await earlier.phrases).flatMap(withSpaceAfter))
      const known = recall(font, line)
      const left = known.rest.reduce((sum, [from, to]) => sum + to - from, 0)
      return known.glyphs.length > 0 && left <= MOST_LEFT * line.width ? known : undefined
    })
    turn = recalled
    const phrases = recalled.then((known) => engine.read(pixels, box, alphabet, known))
    started.push({ line, phrases })
    return phrases
  }
}

const withSpaceAfter = ({ glyphs, right }: Phrase) => [...glyphs, glyphAt(' ', right)]
