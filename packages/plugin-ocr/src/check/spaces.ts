import { median } from '@dsh-image/core-image'
import { STRIP_HEIGHT } from '../engine/engine.ts'
import { type Glyph, glyphAt } from '../read/ctc.ts'
import { BAR, RING } from './letters.ts'
import { centreOf, type Pieces, type Span } from './pieces.ts'

// As shares of the line's usual space. A blank over `always` is a space. One under `never` is not, nor is one that the
// model barely saw and that is under `faint`, or under `ones` between two 1s.
const SPACE = { always: 0.8, ones: 1.2, faint: 0.7, never: 0.45 }
// That usual space, in pixels of a strip. Under `least`, the line is too blurred to measure.
const USUAL = { least: 9, monospaced: 22 }
// Under this confidence, the model barely saw a space.
const FAINT = 0.5
// The usual space is measured from at least this many.
const FEWEST_SPACES = 2
// In a line with fewer spaces, a blank is one when it is this wide, and this many times the blanks in its words.
const PLAIN = { least: 13, times: 3 }
// Between centres: one and a half characters of monospaced type.
const ROOM_FOR_A_SPACE = 0.8 * STRIP_HEIGHT
// In proportional type these stand close, unless a space parts them. A 1 has wide blanks of its own, so it is
// left out. A capital I may still be spelt l here.
const BETWEEN_WORDS = /[,;][a-zA-Z"(/02-9]|[:)\]"'][a-zA-Z]|\.[A-Zl("02-9]|[a-zA-Z]["(]/

/** Mends the spaces by the width of the line's other spaces, and puts each midway between its neighbours. */
export function withTrueSpaces(glyphs: Glyph[], { blanks }: Pieces): Glyph[] {
  const gaps = glyphs.flatMap((after, index) => {
    if (after.text === ' ') return []
    const before = glyphs.findLast(({ text }, at) => at < index && text !== ' ') ?? after
    const pair = before === after ? '' : (before.text + after.text).replaceAll(BAR, 'l').replaceAll(RING, '0')
    const between = blanks.filter((blank) => centreOf(blank) > before.at && centreOf(blank) < after.at)
    const width = /^[!-~]{2}$/.test(pair) ? Math.max(0, ...between.map(([from, to]) => to - from)) : 0
    const hasSpace = pair !== '' && glyphs[index - 1]?.text === ' '
    const isFaint = hasSpace && (glyphs[index - 1] as Glyph).confidence < FAINT
    return { after, at: (before.at + after.at) / 2, pair, width, hasSpace, isFaint, inWords: /^[a-z]{2}$/i.test(pair) }
  })
  const known = gaps.flatMap(({ hasSpace, inWords, width }) => (hasSpace && inWords && width > 0 ? width : []))
  const usual = median(known)
  const inWord = median(gaps.flatMap(({ hasSpace, inWords, width }) => (inWords && !hasSpace ? width : [])))
  const isMeasured = known.length >= FEWEST_SPACES && usual > USUAL.least
  return gaps.flatMap(({ after, at, pair, width, hasSpace, isFaint, inWords }) => {
    // Only monospaced type has spaces wide enough to rule one out, but the model also sees one between two l's.
    const isNarrow = width < SPACE.never * usual && (usual > USUAL.monospaced || pair === 'll')
    // A 1 has a wide blank on each side.
    const isUnlikely = isFaint && !inWords && width < (pair === '11' ? SPACE.ones : SPACE.faint) * usual
    const isFalse = width > 0 && (isNarrow || isUnlikely)
    const isMissing =
      (inWords || (usual < USUAL.monospaced && BETWEEN_WORDS.test(pair))) && width > SPACE.always * usual
    const isPlain = /^[a-z]{2}$/.test(pair) && width >= Math.max(PLAIN.least, PLAIN.times * inWord)
    const isWrong = isMeasured ? (hasSpace ? isFalse : isMissing) : !hasSpace && isPlain
    return hasSpace === isWrong ? after : [{ ...glyphAt(' ', at), confidence: isFaint ? 0 : 1 }, after]
  })
}

/** Puts what the model skipped in its place, with a space on each side that has room for one. */
export function withMarks(glyphs: Glyph[], text: string, [from, to]: Span, { blanks }: Pieces): Glyph[] {
  const pitch = (to - from) / text.length
  const marks = [...text].map((each, index) => ({ ...glyphAt(each, from + (index + 0.5) * pitch), isSettled: true }))
  const [first, last] = [from + pitch / 2, to - pitch / 2]
  const before = glyphs.slice(0, glyphs.findLastIndex(({ text, at }) => text !== ' ' && at < first) + 1)
  const between = glyphs.slice(before.length).findIndex(({ text }) => text !== ' ')
  const after = between < 0 ? [] : glyphs.slice(before.length + between)
  const blankAt = (x: number) => blanks.flatMap(([start, end]) => (start === x || end === x ? end - start : []))[0] ?? 0
  // A space that the model saw is on the side whose blank is twice the other's. A bracket is lopsided by itself.
  const isSeen = between > 0 && !/[()[\]{}]/.test(text)
  const seen = isSeen ? Math.max(USUAL.least, 2 * Math.min(blankAt(from), blankAt(to))) : Infinity
  const space = (other: Glyph | undefined, at: number, edge: number) =>
    other && (Math.abs(other.at - at) > ROOM_FOR_A_SPACE || blankAt(edge) >= seen) ? [glyphAt(' ', edge)] : []
  return [...before, ...space(before.at(-1), first, from), ...marks, ...space(after[0], last, to), ...after]
}
