import type { Cell } from './rows.ts'

type Column = [left: number, right: number]

/** Gives each row one place for each column of the table that it is in. A row outside any table stays as it is. */
export function inColumns(rows: Cell[][]): (Cell | undefined)[][] {
  return bandsOf(rows).flatMap((band) => {
    if (band.filter((row) => row.length > 1).length < 2) return band
    const columns = underHeadings(columnsOf(band.flat()), band)
    const isPlain = (row: Cell[]) => row.length === 1 && row.every(({ right }) => right <= (columns[0]?.[1] ?? 0))
    return band.map((row) =>
      isPlain(row)
        ? row
        : columns.flatMap(([left, right]): (Cell | undefined)[] => {
            const own = row.filter((cell) => cell.left >= left && cell.right <= right)
            return own.length > 0 ? own : [undefined]
          }),
    )
  })
}

/** Runs of rows that share their columns. Each begins with a row of several cells. */
function bandsOf(rows: Cell[][]): Cell[][][] {
  const bands: { rows: Cell[][]; columns: Column[] }[] = []
  for (const row of rows) {
    const band = bands.at(-1)
    const columns = columnsOf(row, band?.columns)
    // A row with one cell may be a heading or a wrapped line. A second one, in the first column, ends the table.
    const isOver =
      row.length === 1 && band?.rows.at(-1)?.length === 1 && (row[0] as Cell).left < (band.columns[0]?.[1] ?? 0)
    if (
      band &&
      !isOver &&
      band.columns.length > 1 &&
      columns.length >= Math.max(...band.rows.map((each) => each.length))
    ) {
      band.rows.push(row)
      band.columns = columns
    } else bands.push({ rows: [row], columns: columnsOf(row) })
  }
  return bands.map((band) => band.rows)
}

/** A centred heading may not overlap its short values. Then it has a column to itself, beside one with no heading. */
function underHeadings(columns: Column[], [headings = [], ...body]: Cell[][]): Column[] {
  const holds = (cells: Cell[], [left, right]: Column) => cells.some((cell) => cell.left >= left && cell.right <= right)
  const values = body.flat()
  const isPair = (a: Column, b: Column) => !holds(values, a) && !holds(headings, b)
  const joined: Column[] = []
  for (const column of columns) {
    const last = joined.at(-1)
    if (last && body.length > 1 && (isPair(last, column) || isPair(column, last))) last[1] = column[1]
    else joined.push([...column])
  }
  return joined
}

function columnsOf(cells: Cell[], known: Column[] = []): Column[] {
  const columns: Column[] = []
  const spans = [...known, ...cells.map(({ left, right }): Column => [left, right])]
  for (const [left, right] of spans.sort((a, b) => a[0] - b[0])) {
    const last = columns.at(-1)
    if (last && left < last[1]) last[1] = Math.max(last[1], right)
    else columns.push([left, right])
  }
  return columns
}
