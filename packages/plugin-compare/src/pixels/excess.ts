// Each function here gives a cell's difference as a multiple of what noise can explain. Above 1, it has changed.

import type { Raster } from '@dsh-image/core-image'
import { mapPair, type Pair } from '../pair.ts'
import { CELL_SIDE, type CellStats, cellStatsOf, contrastAt, meanAround, sharedColourContrast } from './cells.ts'
import type { Tolerance } from './tolerances.ts'

// Colour may have bled into the outer cells from what lay beyond them.
const RIM_LEVELS = 20
// A difference that runs on to both sides is likelier a level stroke drawn thicker than a changed glyph.
const LEVEL_DISCOUNT = 0.3

export function excessByCell(images: Pair<Raster>, { shape, tint }: Tolerance): Float32Array {
  const cells = mapPair(images, cellStatsOf)
  const { columns, rows } = cells.after
  const excess = new Float32Array(columns * rows)
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      const byTint = tintExcess(cells, column, row, tint)
      excess[cell] = byTint > 1 ? byTint : Math.max(byTint, shapeExcess(cells, column, row, shape))
    }
  }
  return excess
}

function tintExcess(cells: Pair<CellStats>, column: number, row: number, tint: Tolerance['tint']): number {
  const { before, after } = cells
  const cell = row * after.columns + column
  const onRim = Math.min(column, row, after.columns - 1 - column, after.rows - 1 - row) < 2
  let excess = 0
  for (let channel = 0; channel < 3 && excess <= 1; channel++) {
    const a = before.means[channel]
    const b = after.means[channel]
    const own = Math.abs(a[cell] - b[cell])
    if (own < tint.levels) continue
    // No edge has strayed into a cell that is plain in both images.
    if (channel === 0 && isPlain(before, cell) && isPlain(after, cell)) excess = own / tint.plain
    const difference = Math.min(own, Math.abs(meanAround(a, after, column, row) - meanAround(b, after, column, row)))
    if (excess > 1 || difference < tint.levels) continue
    const { share, bleed } = channel === 0 ? tint.brightness : tint.colour
    const allowed = tint.levels + share * contrastAt(cells, column, row) + (channel > 0 && onRim ? RIM_LEVELS : 0)
    if (difference < allowed / 2) continue
    excess = Math.max(excess, difference / (allowed + bleed * sharedColourContrast(cells, column, row)))
  }
  return excess
}

function isPlain({ darkest, lightest }: CellStats, cell: number): boolean {
  return lightest[cell] - darkest[cell] <= 1
}

export function shapeExcess(cells: Pair<CellStats>, column: number, row: number, shape: Tolerance['shape']): number {
  const { before, after } = cells
  const { width, height } = after
  const cell = row * after.columns + column
  const widest = Math.max(before.lightest[cell] - after.darkest[cell], after.lightest[cell] - before.darkest[cell])
  if (widest <= shape.levels) return 0
  let allowed = 0
  let worst = 0
  for (let y = row * CELL_SIDE; y < Math.min((row + 1) * CELL_SIDE, height); y++) {
    for (let x = column * CELL_SIDE; x < Math.min((column + 1) * CELL_SIDE, width) && worst <= allowed; x++) {
      const raw = Math.abs(before.lumas[y * width + x] - after.lumas[y * width + x])
      if (raw <= shape.levels) continue
      allowed ||=
        shape.levels +
        shape.share * contrastAt(cells, column, row) +
        shape.bleed * sharedColourContrast(cells, column, row)
      if (raw <= allowed / 2) continue
      const difference = differenceAt(cells, x, y, shape.soften)
      if (Math.abs(difference) <= worst) continue
      const toward = Math.sign(difference)
      const explained = Math.min(reach(after, x, y, toward, shape), reach(before, x, y, -toward, shape))
      const beside = (dx: number) => toward * differenceAt(cells, x + dx, y, shape.soften)
      const level = shape.slackY && LEVEL_DISCOUNT * Math.max(0, Math.min(beside(-2), beside(2)))
      worst = Math.max(worst, Math.abs(difference) - explained - level)
    }
  }
  return worst && worst / allowed
}

/** How much lighter (`toward` 1) or darker (-1) a pixel would get if the edges near it strayed. */
function reach(cells: CellStats, x: number, y: number, toward: number, shape: Tolerance['shape']): number {
  const { soften, slackX, slackY } = shape
  if (slackX + slackY === 0) return 0
  const centre = smoothed(cells, x, y, soften)
  const gain = (dx: number, dy: number) => toward * (smoothed(cells, x + dx, y + dy, soften) - centre)
  return slackX * Math.max(0, gain(-1, 0), gain(1, 0)) + slackY * Math.max(0, gain(0, -1), gain(0, 1))
}

function differenceAt({ before, after }: Pair<CellStats>, x: number, y: number, soften: number): number {
  return smoothed(before, x, y, soften) - smoothed(after, x, y, soften)
}

function smoothed(cells: CellStats, x: number, y: number, soften: number): number {
  const middle = smoothedDown(cells, x, y)
  return soften
    ? middle + soften * (smoothedDown(cells, x - 1, y) + smoothedDown(cells, x + 1, y) - 2 * middle)
    : middle
}

/** Glyphs differ most by their upright strokes, and renderings by their level ones, so columns are kept apart. */
function smoothedDown({ lumas, width, height }: CellStats, x: number, y: number): number {
  const column = Math.max(0, Math.min(width - 1, x))
  const at = (row: number) => lumas[Math.max(0, Math.min(height - 1, row)) * width + column]
  return (at(y - 2) + 4 * at(y - 1) + 6 * at(y) + 4 * at(y + 1) + at(y + 2)) / 16
}
