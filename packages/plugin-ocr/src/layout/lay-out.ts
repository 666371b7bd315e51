import { DOUBTFUL_MARK, type FoundLine, type PageText, UNREADABLE_MARK } from '@dsh-image/core-vision'
import { heightOf, middleOf, regionOf, rotatePoint, turnedTo } from '../geometry.ts'
import { glyphAt } from '../read/ctc.ts'
import { type Judged, jointVerdict } from '../read/judge.ts'
import { textOf } from '../read/phrase.ts'
import { type Pitch, pitchOf, respaced } from './monospace.ts'
import { panesOf } from './panes.ts'
import { areNumbered, type Cell, isNumber, rowsOf } from './rows.ts'
import { inColumns } from './table.ts'

// In line heights. Phrases that are closer are words of one cell, unless the second one is in a column.
const WORD_GAP = { always: 0.5, outsideColumns: 1.2 }
// In line heights: how far the edges of two cells in one column may differ.
const IN_COLUMN = 0.2
// In characters. Text further in, such as a dialog beside a terminal, is in another column.
const MAX_INDENT = 48
// A row of a listing has a line number, code, and perhaps a comment.
const LISTING_CELLS = 3
// Text on a slant of less than this many radians to the page is on one of its rows.
const SLANT = 0.2

/** Writes phrases out as text: pane after pane, with a tab between cells, and with the indentation of code. */
export function layOut(phrases: Judged[], angle: number): Required<Pick<PageText, 'text' | 'lines'>> {
  const cells = phrases.map((phrase) => cellOf(phrase, angle))
  const panes = panesOf(rowsOf(cells)).map(writePane)
  return { text: panes.map(({ text }) => text).join('\n\n'), lines: panes.flatMap(({ lines }) => lines) }
}

function cellOf(phrase: Judged, angle: number): Cell {
  const text = textOf(phrase)
  const bounds = turnedTo(phrase, angle)
  if (Math.abs(Math.sin(phrase.angle - angle)) > SLANT) return { ...bounds, phrase, text }
  // In a photo the lines fan out. Their left ends keep their order, and the box around a whole line would not.
  const [, middle] = rotatePoint([phrase.left, middleOf(phrase)], phrase.angle - angle)
  return { ...bounds, top: middle - heightOf(phrase) / 2, bottom: middle + heightOf(phrase) / 2, phrase, text }
}

function writePane(given: Cell[][]): { text: string; lines: FoundLine[] } {
  const pitch = pitchOf(given.flat().map(({ phrase }) => phrase))
  const laterCells = given.flatMap((row) => row.slice(1))
  const rows = given.map((row) => joinWords(row, laterCells).map((cell) => (pitch ? withPitch(cell, pitch) : cell)))
  const isListing = pitch && areNumbered(rows) && rows.every((row) => row.length <= LISTING_CELLS)
  // Code starts after its line number.
  const startOf = (row: (Cell | undefined)[]) => row[isListing && isNumber(row[0]) ? 1 : 0]
  const margin = Math.min(...rows.map((row) => startOf(row)?.left ?? Infinity))
  function indentOf({ left, phrase }: Cell): string {
    const spaces = pitch && phrase.verdict !== 'unreadable' ? Math.round((left - margin) / pitch.width) : 0
    return spaces > MAX_INDENT ? '\t' : ' '.repeat(spaces)
  }

  const written = (isListing ? rows : inColumns(rows)).map((row) => {
    const start = startOf(row)
    const isIndented = isListing || row.filter(Boolean).length === 1 || !isNumber(start)
    const cells = row.map((cell) => (cell ? (cell === start && isIndented ? indentOf(cell) : '') + marked(cell) : ''))
    return cells.join('\t')
  })
  return { text: written.join('\n'), lines: rows.flat().map(lineOf) }
}

function withPitch(cell: Cell, pitch: Pitch): Cell {
  if (!pitch.isCertain) return cell
  const phrase = { ...cell.phrase, glyphs: respaced(cell.phrase.glyphs, pitch.width) }
  return { ...cell, phrase, text: textOf(phrase) }
}

function followsOn(last: Cell, cell: Cell, laterCells: Cell[]): boolean {
  const standsAlone = ({ phrase }: Cell) => phrase.isRuled || phrase.verdict === 'unreadable'
  if (last.phrase.angle !== cell.phrase.angle || standsAlone(last) || standsAlone(cell)) return false
  const height = Math.min(heightOf(last), heightOf(cell))
  const gap = (cell.left - last.right) / height
  const linesUp = (other: Cell) =>
    other !== cell &&
    Math.min(Math.abs(other.left - cell.left), Math.abs(other.right - cell.right)) < IN_COLUMN * height
  return gap < WORD_GAP.always || (gap < WORD_GAP.outsideColumns && !laterCells.some(linesUp))
}

function joinWords(row: Cell[], laterCells: Cell[]): Cell[] {
  const cells: Cell[] = []
  for (const cell of row) {
    const last = cells.at(-1)
    if (!last || !followsOn(last, cell, laterCells)) {
      cells.push(cell)
      continue
    }
    const space = glyphAt(' ', (last.phrase.right + cell.phrase.left) / 2)
    const phrase = {
      ...last.phrase,
      verdict: jointVerdict(last.phrase, cell.phrase),
      right: cell.phrase.right,
      glyphs: [...last.phrase.glyphs, space, ...cell.phrase.glyphs],
    }
    cells[cells.length - 1] = { ...last, right: cell.right, phrase, text: textOf(phrase) }
  }
  return cells
}

function marked({ text, phrase: { verdict } }: Cell): string {
  return { sure: text, doubtful: `${text} ${DOUBTFUL_MARK}`, unreadable: UNREADABLE_MARK }[verdict]
}

function lineOf({ phrase, text }: Cell): FoundLine {
  const { glyphs, verdict } = phrase
  const box = regionOf(phrase)
  if (verdict === 'unreadable') return { text: '', box, verdict, characters: [] }
  const edge = (index: number) => {
    const [before, after] = [glyphs[index - 1], glyphs[index]]
    return before && after ? (before.at + after.at) / 2 : before ? phrase.right : phrase.left
  }
  const characters = glyphs.map((_, index) => regionOf({ ...phrase, left: edge(index), right: edge(index + 1) }))
  return { text, box, verdict, characters }
}
