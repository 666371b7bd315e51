import { median } from '@dsh-image/core-image'
import { STRIP_HEIGHT } from '../engine/engine.ts'
import { type Glyph, glyphAt } from '../read/ctc.ts'
import { BAR, RING } from './by-shape.ts'
import { centreOf, type Pieces } from './pieces.ts'

// As shares of the line's usual space: a blank between letters over the first is one, and under the second is not.
const SPACE = { always: 0.8, never: 0.45 }
// That usual space in pixels of a strip. Under the first the line is too blurred to measure.
const USUAL = { least: 9, monospaced: 22 }
const FEWEST_SPACES = 3
// Between centres: one and a half characters of monospaced type.
const ROOM_FOR_A_SPACE = 0.8 * STRIP_HEIGHT

/** Mends the spaces by the width of the line's other spaces, and puts each midway between its neighbours. */
export function withTrueSpaces(glyphs: Glyph[], { blanks }: Pieces): Glyph[] {
  const gaps = glyphs.flatMap((after, index) => {
    if (after.text === ' ') return []
    const before = glyphs.findLast(({ text }, at) => at < index && text !== ' ') ?? after
    const pair = before === after ? '' : (before.text + after.text).replaceAll(BAR, 'l').replaceAll(RING, '0')
    const between = blanks.filter((blank) => centreOf(blank) > before.at && centreOf(blank) < after.at)
    const width = /^[!-~]{2}$/.test(pair) ? Math.max(0, ...between.map(([from, to]) => to - from)) : 0
    const hasSpace = pair !== '' && glyphs[index - 1]?.text === ' '
    return { after, at: (before.at + after.at) / 2, pair, width, hasSpace, inWords: /^[a-z]{2}$/i.test(pair) }
  })
  const known = gaps.flatMap(({ hasSpace, inWords, width }) => (hasSpace && inWords && width > 0 ? width : []))
  const usual = median(known)
  const isMeasured = known.length >= FEWEST_SPACES && usual > USUAL.least
  return gaps.flatMap(({ after, at, pair, width, hasSpace, inWords }) => {
    // Only monospaced type has spaces wide enough to rule one out, but the model also sees one between two l's.
    const isFalse = width > 0 && width < SPACE.never * usual && (usual > USUAL.monospaced || pair === 'll')
    const isMissing = inWords && width > SPACE.always * usual
    const isWrong = isMeasured && (hasSpace ? isFalse : isMissing)
    return hasSpace === isWrong ? after : [glyphAt(' ', at), after]
  })
}

/** Puts a mark that the model skipped in its place, with a space on each side that has room for one. */
export function withMark(glyphs: Glyph[], mark: Glyph): Glyph[] {
  const before = glyphs.slice(0, glyphs.findLastIndex(({ text, at }) => text !== ' ' && at < mark.at) + 1)
  const after = glyphs.slice(before.length + Number(glyphs[before.length]?.text === ' '))
  const spaceTo = (other?: Glyph) =>
    other && Math.abs(other.at - mark.at) > ROOM_FOR_A_SPACE ? [glyphAt(' ', mark.at)] : []
  return [...before, ...spaceTo(before.at(-1)), mark, ...spaceTo(after[0]), ...after]
}
