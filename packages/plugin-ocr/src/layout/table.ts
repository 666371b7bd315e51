import type { Cell } from './rows.ts'

type Column = [left: number, right: number]

/** Gives each row one place for each column of the table that it is in. A row outside any table stays as it is. */
export function inColumns(rows: Cell[][]): (Cell | undefined)[][] {
  return bandsOf(rows).flatMap((band) => {
    const columns = columnsOf(band.flat())
    if (band.filter((row) => row.length > 1).length < 2) return band
    return band.map((row) =>
      columns.flatMap(([left, right]): (Cell | undefined)[] => {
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
    if (band && band.columns.length > 1 && columns.length >= band.columns.length) {
      band.rows.push(row)
      band.columns = columns
    } else bands.push({ rows: [row], columns: columnsOf(row) })
  }
  return bands.map((band) => band.rows)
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
