// Bottom-up page layout: runs make blocks, blocks side by side make rows, and neighbouring rows make tables.
import { centreOf, contains, enclosing, heightOf, isLevel, overlapOf, type TextRun } from './box.ts'
import { chunk } from './chunk.ts'
import { cellsOf, MAX_CELL_LINES, type TableGrid } from './grids.ts'
import { type Block, blockOf, inReadingOrder, isList } from './reading-order.ts'

// In line heights, between the lines of one block. Text at a line spacing of 1.6 has 0.45.
const LINE_GAP = 0.5
// In line heights. A cell that is centred beside one of two lines is off by 0.5.
const SAME_BASELINE = 0.25
// In points. A line that starts further in is centred, or in another column.
const MAX_INDENT = 140

/** The text of a page in reading order, with a tab between the cells of a row. */
export function layOutPage(runs: TextRun[], grids: TableGrid[]): string {
  if (runs.length === 0) return ''
  const area = enclosing(runs)
  const tables = ruledTables(runs, grids)
  const stretches = chunk(runs, ([first], run) => tables.get(first as TextRun) === tables.get(run))
  const blocks = [...new Set(stretches.flatMap((stretch) => tables.get(stretch[0] as TextRun) ?? blocksOf(stretch)))]
  const rows = rowsOf(inReadingOrder(blocks))

  function indented(line: TextRun): string {
    const letterWidth = Math.max((line.right - line.left) / line.text.length, heightOf(line) / 4, 1)
    const spaces = line.left - area.left < MAX_INDENT ? Math.round((line.left - area.left) / letterWidth) : 0
    return ' '.repeat(spaces) + line.text
  }

  const isTableRow = (row: Block[]) => row.length > 1 && row.every(({ lines }) => lines.length <= MAX_CELL_LINES)
  const groups = chunk(rows, (group, row) => isTableRow(row) && isTableRow(group[0] as Block[]))
  return groups
    .flatMap((group) =>
      isTableRow(group[0] as Block[])
        ? tableOf(group)
        : group.flat().flatMap(({ lines, table }) => table ?? lines.map(indented)),
    )
    .join('\n')
    .toWellFormed()
}

/** For each run in a ruled table, that table. */
function ruledTables(runs: TextRun[], grids: TableGrid[]): Map<TextRun, Block> {
  const tables = new Map<TextRun, Block>()
  for (const grid of grids) {
    const lines = runs.filter((run) => !tables.has(run) && contains(grid, centreOf(run)))
    const table = cellsOf(grid, lines)?.map((row) => row.map(textOfCell).join('\t').trimEnd())
    const block = { ...grid, lines, table }
    if (table) for (const run of lines) tables.set(run, block)
  }
  return tables
}

// Chinese and Japanese wrap anywhere, with no space.
const WRAP_IN_CJK =
  /(?<=[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}，；：])\n|\n(?=[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}])/gu

function textOfCell(lines: TextRun[]): string {
  return lines
    .map(({ text }) => text)
    .join('\n')
    .replace(WRAP_IN_CJK, '')
    .replaceAll('\n', ' ')
}

const sharesBaseline = (a: TextRun, b: TextRun) => Math.abs(a.bottom - b.bottom) < SAME_BASELINE * heightOf(a)

function blocksOf(runs: TextRun[]): Block[] {
  const stacks = chunk(runs, (lines, run, index) => {
    const [before, above, next] = [runs[index - 2], lines.at(-1) as TextRun, runs[index + 1]]
    const startsRow = next && sharesBaseline(run, next)
    // A paragraph that starts close under a table is no part of its last cell.
    const spansRow = before && sharesBaseline(above, before) && overlapOf(before, run) > 0
    const isBelow = run.top > above.top && run.top - above.bottom <= LINE_GAP * heightOf(run)
    return isBelow && overlapOf(above, run) > 0 && !startsRow && !spansRow
  })
  return chunk(stacks, (group, lines) => areTableColumns(lines, group.at(-1) as TextRun[]))
    .flatMap((group) =>
      group.length === 1
        ? group
        : (group[0] as TextRun[]).flatMap((_, row) => group.map((lines) => [lines[row] as TextRun])),
    )
    .map(blockOf)
}

/** A table that is drawn column by column has stacks of lines, with each line level with one in the next stack. */
function areTableColumns(a: TextRun[], b: TextRun[]): boolean {
  const areLevel = a.length === b.length && a.every((line, index) => isLevel(line, b[index] as TextRun))
  return a.length > 2 && areLevel && (isList(a) || isList(b))
}

function rowsOf(blocks: Block[]): Block[][] {
  const isBeside = (row: Block[], block: Block) =>
    !row[0]?.table && !block.table && isLevel(enclosing(row), block) && row.every((cell) => overlapOf(cell, block) <= 0)
  return chunk(blocks, isBeside).map((row) => row.sort((a, b) => a.left - b.left))
}

/** The fullest row gives the columns, so that an empty cell keeps its place. */
function tableOf(rows: Block[][]): string[] {
  const columns = rows.reduce((fullest, row) => (row.length > fullest.length ? row : fullest))
  return rows.map((row) => {
    const cells: string[] = []
    for (const [index, cell] of row.entries()) {
      const overlaps = columns.map((column) => overlapOf(column, cell))
      const nearest = Math.min(overlaps.indexOf(Math.max(...overlaps)), columns.length - row.length + index)
      cells[Math.max(nearest, cells.length)] = textOfCell(cell.lines)
    }
    return cells.join('\t')
  })
}
