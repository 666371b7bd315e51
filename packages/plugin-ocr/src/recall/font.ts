// A screen draws each letter with the same pixels every time, so the model need only read it a few times.
import { centreOf, distanceTo } from '../check/pieces.ts'
import { type Glyph, glyphAt, spell } from '../read/ctc.ts'
import type { Bitmap } from './bitmaps.ts'

/** The widest gap that was no space, and the narrowest that was one. In pixels. */
interface Spacing {
  joined: number
  spaced: number
}

interface Entry {
  /** What it was read as between each pair of neighbours. Each `at` is from the bitmap's left edge. */
  readings: Map<string, Glyph[]>
  before: Spacing
  after: Spacing
}

/** What the bitmaps of one image have been read as. */
export type Font = Map<string, Entry>

// The least confidence at which a letter is learnt, since a wrong one would be repeated all over the image.
const SURE = 0.75
// ASCII, but for quotation marks: half of a " can have the pixels of a '.
const LEARNABLE = /[!#-&(-~]/
// Between new neighbours, a bitmap is known once it has been read between this many others, nearly always the same.
const KNOWN = { readings: 2, agreement: 0.9 }

const gapBetween = (a: Bitmap, b: Bitmap) => b.span[0] - a.span[1]
const neighboursOf = (line: Bitmap[], index: number) => `${line[index - 1]?.id} ${line[index + 1]?.id}`

/** Notes what a line was surely read as. */
export function learn(font: Font, line: Bitmap[], glyphs: Glyph[]): void {
  const written = glyphs.filter(({ text }) => text !== ' ')
  const owned = line.map(({ span }) => written.filter(({ at }) => distanceTo(span, at) === 0))
  const entries = line.map(({ id, span }, index) => {
    const own = owned[index] as Glyph[]
    // Beside a bitmap that has no character, this one may be only a part of its own.
    const isWhole = owned.slice(Math.max(0, index - 1), index + 2).every(({ length }) => length > 0)
    if (!isWhole || !own.every(({ text, confidence }) => LEARNABLE.test(text) && confidence >= SURE)) return undefined
    const unseen = { joined: 0, spaced: Infinity }
    const entry = font.get(id) ?? { readings: new Map(), before: { ...unseen }, after: { ...unseen } }
    entry.readings.set(
      neighboursOf(line, index),
      own.map(({ text, at }) => glyphAt(text, at - span[0])),
    )
    font.set(id, entry)
    return entry
  })
  for (const [index, entry] of entries.entries()) {
    const previous = entries[index - 1]
    if (!entry || !previous) continue
    const gap = gapBetween(line[index - 1] as Bitmap, line[index] as Bitmap)
    const isJoined = glyphs[glyphs.indexOf(owned[index]?.[0] as Glyph) - 1]?.text !== ' '
    for (const side of [previous.after, entry.before]) {
      if (isJoined) side.joined = Math.max(side.joined, gap)
      else side.spaced = Math.min(side.spaced, gap)
    }
  }
}

/** A line's characters and spaces. Those that the model must still read have no confidence. */
export function recall(font: Font, line: Bitmap[]): Glyph[] {
  function hasSpace(a?: Bitmap, b?: Bitmap): boolean | undefined {
    if (!a || !b) return false
    const [gap, sides] = [gapBetween(a, b), [font.get(a.id)?.after, font.get(b.id)?.before]]
    const isSpaced = sides.some((side) => side && gap >= side.spaced)
    return isSpaced === sides.some((side) => side && gap <= side.joined) ? undefined : isSpaced
  }
  return line.flatMap((bitmap, index) => {
    const { id, span, isStem } = bitmap
    const readings = font.get(id)?.readings
    const reading = readings?.get(neighboursOf(line, index)) ?? usualOf([...(readings?.values() ?? [])], isStem)
    const [before, after] = [hasSpace(line[index - 1], bitmap), hasSpace(bitmap, line[index + 1])]
    const own =
      reading && before !== undefined && after !== undefined
        ? reading.map(({ text, at }) => ({ ...glyphAt(text, span[0] + at), step: new Map([[text, 1]]) }))
        : [{ ...glyphAt('?', centreOf(span)), confidence: 0 }]
    return before ? [glyphAt(' ', ((line[index - 1] as Bitmap).span[1] + span[0]) / 2), ...own] : own
  })
}

function usualOf(readings: Glyph[][], isStem: boolean): Glyph[] | undefined {
  const least = Math.max(KNOWN.readings, KNOWN.agreement * readings.length)
  const [text = '', [usual] = []] = [...Map.groupBy(readings, spell)].find(([, same]) => same.length >= least) ?? []
  return isStem && /[lI|]/.test(text) ? undefined : usual
}
