// Ruled tables, by the lattice method: rules that touch make a grid, and the rules around a word give its cell.
import { centreOf, contains, enclosing, heightOf, isLevel, type PageBox, type TextRun, turned } from './box.ts'

export interface TableGrid extends PageBox {
  upright: PageBox[]
  level: PageBox[]
}

// In points. Rules this near are one line. A browser leaves 1.5 between the borders of two cells.
const SNAP = 3
// Cells with more lines are columns of text, or rows that have no rules between them.
export const MAX_CELL_LINES = 8
// A chart's grid holds a few labels, and a form has empty cells.
const MIN_FILLED_SHARE = 0.25

const touch = (a: PageBox, b: PageBox) =>
  a.left <= b.right + SNAP && b.left <= a.right + SNAP && a.top <= b.bottom + SNAP && b.top <= a.bottom + SNAP

// Word draws a rule in one piece for each cell, so the middle of a merged cell may be in the gap between two pieces.
const spans = (from: number, to: number, at: number) => from - SNAP / 2 <= at && at <= to + SNAP / 2

/** Each group of rules that makes at least two rows and two columns. */
export function findGrids(rules: PageBox[]): TableGrid[] {
  const grids: TableGrid[] = []
  const ungrouped = new Set(rules)
  for (const seed of ungrouped) {
    ungrouped.delete(seed)
    const group = [seed]
    for (const rule of group)
      for (const other of ungrouped) if (touch(rule, other) && ungrouped.delete(other)) group.push(other)
    const { upright = [], level = [] } = Object.groupBy(group, (rule) =>
      heightOf(rule) > rule.right - rule.left ? 'upright' : 'level',
    )
    const grid = { ...enclosing(group), upright, level }
    if (columnStarts(grid).length > 1 && rowStarts(grid).length > 1) grids.push(grid)
  }
  return grids
}

function startsOf(lines: number[], from: number, to: number): number[] {
  const sorted = [from, ...lines].sort((a, b) => a - b)
  return sorted.filter((at, index) => at < to - SNAP && at - (sorted[index - 1] ?? -Infinity) > SNAP)
}

const columnStarts = ({ upright, left, right }: TableGrid) =>
  startsOf(
    upright.map((rule) => rule.left),
    left,
    right,
  )
const rowStarts = ({ level, top, bottom }: TableGrid) =>
  startsOf(
    level.map((rule) => rule.top),
    top,
    bottom,
  )

/** Boxes that are joined by lines make a grid too. But in a table, one line runs all the way across and one all the way down. */
export function isDiagram(grid: TableGrid): boolean {
  const crosses = (rules: PageBox[], { left, right }: PageBox) =>
    rules.some(({ top }) => {
      const inLine = rules.filter((rule) => Math.abs(rule.top - top) <= SNAP).sort((a, b) => a.left - b.left)
      return (
        inLine.reduce((end, rule) => (rule.left <= end + SNAP ? Math.max(end, rule.right) : end), left) >= right - SNAP
      )
    })
  const turn = (box: PageBox) => turned(box, 1)
  return !crosses(grid.level, grid) || !crosses(grid.upright.map(turn), turn(grid))
}

/** Whether a grid's rule runs between two characters of one line. */
export function isRuledBetween(grids: TableGrid[], a: PageBox, b: PageBox): boolean {
  const [from, to] = [centreOf(a), centreOf(b)]
  const parts = ({ left, top, bottom }: PageBox) => (left - from.x) * (left - to.x) < 0 && spans(top, bottom, to.y)
  return grids.some((grid) => contains(grid, to) && grid.upright.some(parts))
}

/** The lines of each cell, row by row. A merged cell is at its first row and column. Undefined if it is no table. */
export function cellsOf(grid: TableGrid, runs: TextRun[]): TextRun[][][] | undefined {
  const [columns, rows] = [columnStarts(grid), rowStarts(grid)]
  const cells = rows.map(() => columns.map((): TextRun[] => []))
  for (const run of runs) {
    const { x, y } = centreOf(run)
    const before = grid.upright.filter(({ left, top, bottom }) => left < x && spans(top, bottom, y))
    const above = grid.level.filter(({ top, left, right }) => top < y && spans(left, right, x))
    const left = Math.max(grid.left, ...before.map((rule) => rule.left))
    const top = Math.max(grid.top, ...above.map((rule) => rule.top))
    cells[rows.findLastIndex((at) => at <= top)]?.[columns.findLastIndex((at) => at <= left)]?.push(run)
  }
  const filled = cells.flat().filter((cell) => cell.length > 0)
  if (filled.length < MIN_FILLED_SHARE * rows.length * columns.length || cells.some(holdsRows)) return undefined
  return cells.filter((row) => row.some((cell) => cell.length > 0))
}

/** Whether this is several rows with no rule between them. Amounts do not wrap, and seldom does every cell of a row. */
function holdsRows(row: TextRun[][]): boolean {
  const lineCount = (cell: TextRun[]) =>
    cell.filter((run, at) => at === 0 || !isLevel(run, cell[at - 1] as TextRun)).length
  const wrapped = row.filter((cell) => lineCount(cell) > 1)
  const isAmounts = (cell: TextRun[]) => cell.every(({ text }) => !/\p{L}/u.test(text))
  return (
    (wrapped.length > 1 && row.every((cell) => lineCount(cell) !== 1)) ||
    wrapped.some((cell) => isAmounts(cell) || lineCount(cell) > MAX_CELL_LINES)
  )
}
