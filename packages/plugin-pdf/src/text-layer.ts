import { enclosing, heightOf, isLevel, type PageBox, type TextRun, turned } from './box.ts'
import { chunk } from './chunk.ts'
import { type Glyph, readGlyphs } from './glyphs.ts'
import { findGrids, isRuledBetween, type TableGrid } from './grids.ts'
import { struckOutIn } from './strikes.ts'

export interface TextLayer {
  /** In the order in which the file draws them, turned so that most of the text is level. */
  runs: TextRun[]
  /** Text at a slant, such as a watermark. It belongs to none of the lines and cells that it crosses. */
  slanted: TextRun[]
  /** Turned as the runs are. */
  grids: TableGrid[]
  /** A point in each word, not turned. */
  anchors: Glyph['centre'][]
  length: number
  /** Characters for which the file gives no meaning. */
  unknown: number
}

// In line heights. A space is up to 0.55 in a monospaced font, and cells with Word's default padding are 0.85 apart.
const CELL_GAP = 0.75
// In line heights. Kerning overlaps two digits by up to 0.07. A cell that runs into the next overlaps more.
const MAX_DIGIT_OVERLAP = 0.2
// In font sizes. Superscripts are raised by about 0.35, and subscripts lowered by 0.14 or more.
const BASELINE_SHIFT = 0.12
// A superscript is at most this share of the size of its text. Browsers use 0.83, and TeX 0.7.
const SUPERSCRIPT_SIZE = 0.85
// A raised letter is over this share of the size of its text. The letter after a drop cap is raised too, but is smaller.
const MIN_RAISED_LETTER_SIZE = 0.5
const NUMERAL = /[\d+−–-]/
const VARIABLE = /[\p{sc=Latin}\p{sc=Greek}]/u
// Word raises the end of "5th", which is no exponent.
const ORDINAL_MARK = /(?<=\d)\^(?=(?:st|nd|rd|th)\b)/g

const isDigit = ({ letter }: Glyph) => letter >= '0' && letter <= '9'

export function readTextLayer(page: number, rules: PageBox[]): TextLayer {
  const { glyphs, turns } = readGlyphs(page)
  const turnedRules = rules.map((rule) => turned(rule, turns))
  const grids = findGrids(turnedRules)
  const linesOf = (some: Glyph[]) => chunk(some, (line, glyph) => follows(line.at(-1) as Glyph, glyph, grids))
  const level = linesOf(glyphs.filter(({ direction }) => direction !== undefined))
  const slanted = linesOf(glyphs.filter(({ direction }) => direction === undefined))
  const wordStarts = [...level, ...slanted].flatMap((line) => line.filter(({ space }, index) => space || index === 0))
  return {
    runs: level.map((line) => runOf(line, struckOutIn(line, turnedRules))),
    slanted: slanted.map((line) => runOf(line)),
    grids,
    anchors: wordStarts.map(({ centre }) => centre),
    length: glyphs.length,
    unknown: glyphs.filter(({ letter }) => /[\ufffd\p{Co}]/u.test(letter)).length,
  }
}

/** Text that is struck out goes between `~~`, as in Markdown. */
function runOf(line: Glyph[], struck = new Set<Glyph | undefined>()): TextRun {
  const markAt = (glyph: Glyph, neighbour?: Glyph) => (struck.has(glyph) && !struck.has(neighbour) ? '~~' : '')
  const text = line
    .map((glyph, index) => {
      const [last, next] = [line[index - 1], line[index + 1]]
      return separator(last, glyph) + markAt(glyph, last) + glyph.letter + markAt(glyph, next)
    })
    .join('')
    .replace(ORDINAL_MARK, '')
  return { ...enclosing(line.map(({ box }) => box)), text }
}

/** Either way along the line, since Arabic and Hebrew run to the left. */
function follows(last: Glyph, glyph: Glyph, grids: TableGrid[]): boolean {
  if (last.direction !== glyph.direction) return false
  const [a, b] = [turned(last.box, glyph.direction ?? 0), turned(glyph.box, glyph.direction ?? 0)]
  const height = Math.max(heightOf(a), heightOf(b))
  const gap = Math.max(b.left - a.right, a.left - b.right) / height
  if (gap > CELL_GAP) return false
  if (glyph.direction === undefined) return Math.max(b.top - a.bottom, a.top - b.bottom) / height <= CELL_GAP
  if (isDigit(last) && isDigit(glyph) && gap < -MAX_DIGIT_OVERLAP) return false
  return isLevel(a, b) && !isRuledBetween(grids, last.box, glyph.box)
}

/** Keeps an exponent or a footnote's mark apart from what it follows: `10^6`, and not `106`. */
function separator(last: Glyph | undefined, glyph: Glyph): string {
  if (!last) return ''
  if (glyph.space || glyph.direction !== 0) return glyph.space
  const rise = (last.baseline - glyph.baseline) / last.fontSize
  const size = glyph.fontSize / last.fontSize
  const isRaised = rise > BASELINE_SHIFT && size <= SUPERSCRIPT_SIZE
  if (isRaised && (NUMERAL.test(glyph.letter) || (VARIABLE.test(glyph.letter) && size > MIN_RAISED_LETTER_SIZE)))
    return '^'
  return Math.abs(rise) > BASELINE_SHIFT && isDigit(last) && isDigit(glyph) ? ' ' : ''
}
