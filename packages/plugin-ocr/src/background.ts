// Background estimation by a median filter.
import { loadSharp, type Size } from '@dsh-image/core-image'

/** The background is judged from one pixel in each square of this side. */
export const BACKGROUND_STEP = 6

// In cells. The median's window is larger than any stroke of text, and a panel is wider than any letter.
const MEDIAN_WINDOW = 15
const NARROWEST_PANEL = 10
const UNKNOWN = -1

/** The range of background grey around each cell. At a panel's edge it spans both sides, so the edge leaves no mark. */
export async function backgroundOf(grey: Uint8Array, { width, height }: Size) {
  const sharp = await loadSharp()
  const columns = Math.ceil(width / BACKGROUND_STEP)
  const rows = Math.ceil(height / BACKGROUND_STEP)
  const samples = new Uint8Array(columns * rows).map(
    (_, cell) =>
      grey[Math.floor(cell / columns) * BACKGROUND_STEP * width + (cell % columns) * BACKGROUND_STEP] as number,
  )
  // The median suits scans and photos. On screens it misses buttons and corners, which the panels then supply.
  const background = await sharp(samples, { raw: { width: columns, height: rows, channels: 1 } })
    .median(Math.min(MEDIAN_WINDOW, columns, rows))
    .extractChannel(0)
    .raw()
    .toBuffer()
  const flat = flatCells(samples, columns)
  for (let start = 0; start < flat.length; start += columns) {
    paintPanels(flat.subarray(start, start + columns), background.subarray(start, start + columns))
  }
  const spread = (pick: (...values: number[]) => number) =>
    [1, columns].reduce<Uint8Array>(
      (cells, step) => cells.map((own, cell) => pick(own, cells[cell - step] ?? own, cells[cell + step] ?? own)),
      background,
    )
  return { darkest: spread(Math.min), lightest: spread(Math.max), columns }
}

/** The grey of each cell that is part of a uniform patch of three by three. */
function flatCells(samples: Uint8Array, columns: number): Int16Array {
  const flat = new Int16Array(samples.length).fill(UNKNOWN)
  const patch = [-columns, 0, columns].flatMap((row) => [row - 1, row, row + 1])
  samples.forEach((grey, cell) => {
    if (patch.every((step) => samples[cell + step] === grey)) for (const step of patch) flat[cell + step] = grey
  })
  return flat
}

/** Along one row, whatever lies between flat cells of one grey is text on that grey. */
function paintPanels(flat: Int16Array, background: Uint8Array): void {
  let first = 0
  let last = 0
  for (let cell = 0; cell <= flat.length; cell++) {
    if (flat[cell] === UNKNOWN) continue
    if (flat[cell] !== flat[last]) {
      if (last - first >= NARROWEST_PANEL) background.fill(flat[last] as number, first, last + 1)
      first = cell
    }
    last = cell
  }
}
