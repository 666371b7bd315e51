import type { Raster, Size } from '@dsh-image/core-image'
import type { Pair } from '../pair.ts'
import { lumaOf } from './raster.ts'

/** The side of the squares by which noise is judged and changes are grouped. */
export const CELL_SIDE = 4

export interface CellGrid {
  columns: number
  rows: number
}

/** An image's brightness pixel by pixel, and a summary of each cell. */
export interface CellStats extends Size, CellGrid {
  lumas: Uint8Array
  darkest: Uint8Array
  lightest: Uint8Array
  /** Mean brightness, blueness and redness, as in JPEG. */
  means: [Float32Array, Float32Array, Float32Array]
}

export function gridOf({ width, height }: Size): CellGrid {
  return { columns: Math.ceil(width / CELL_SIDE), rows: Math.ceil(height / CELL_SIDE) }
}

export function cellStatsOf(raster: Raster): CellStats {
  const { data, width, height } = raster
  const { columns, rows } = gridOf(raster)
  const lumas = new Uint8Array(data.length)
  const darkest = new Uint8Array(columns * rows)
  const lightest = new Uint8Array(columns * rows)
  const [brightness, blueness, redness] = [0, 1, 2].map(() => new Float32Array(columns * rows))
  for (let top = 0, cell = 0; top < height; top += CELL_SIDE) {
    const bottom = Math.min(top + CELL_SIDE, height)
    for (let left = 0; left < width; left += CELL_SIDE, cell++) {
      const across = Math.min(CELL_SIDE, width - left)
      let low = 255
      let high = 0
      let sum = 0
      // Blue in the high half and red in the low one.
      let colours = 0
      for (let start = top * width + left; start < bottom * width; start += width) {
        for (let at = start; at < start + across; at++) {
          const pixel = data[at] | 0
          const value = lumaOf(pixel)
          lumas[at] = value
          if (value < low) low = value
          if (value > high) high = value
          sum += value
          colours += pixel & 0xff00ff
        }
      }
      const share = 1 / (across * (bottom - top))
      darkest[cell] = low
      lightest[cell] = high
      brightness[cell] = sum * share
      blueness[cell] = 0.564 * ((colours >> 16) - sum) * share
      redness[cell] = 0.713 * ((colours & 0xffff) - sum) * share
    }
  }
  return { width, height, columns, rows, lumas, darkest, lightest, means: [brightness, blueness, redness] }
}

type Plane = Uint8Array | Float32Array

/** The mean of a cell and its eight neighbours, weighted to the middle. Past an edge, the edge repeats. */
export function meanAround(plane: Plane, { columns, rows }: CellGrid, column: number, row: number): number {
  const left = column > 0 ? -1 : 0
  const right = column < columns - 1 ? 1 : 0
  const at = row * columns + column
  const above = row > 0 ? at - columns : at
  const below = row < rows - 1 ? at + columns : at
  const corners = plane[above + left] + plane[above + right] + plane[below + left] + plane[below + right]
  const sides = plane[above] + plane[below] + plane[at + left] + plane[at + right]
  return (corners + 2 * sides + 4 * plane[at]) / 16
}

/** From the least of `lows` to the greatest of `highs`, within `reach` cells. */
function spread(lows: Plane, highs: Plane, grid: CellGrid, column: number, row: number, reach: number): number {
  let low = 255
  let high = -255
  for (let y = Math.max(0, row - reach); y <= Math.min(grid.rows - 1, row + reach); y++) {
    for (let x = Math.max(0, column - reach); x <= Math.min(grid.columns - 1, column + reach); x++) {
      const at = y * grid.columns + x
      if (lows[at] < low) low = lows[at]
      if (highs[at] > high) high = highs[at]
    }
  }
  return high - low
}

export function contrastAt({ before, after }: Pair<CellStats>, column: number, row: number): number {
  return Math.max(
    spread(before.darkest, before.lightest, before, column, row, 1),
    spread(after.darkest, after.lightest, after, column, row, 1),
  )
}

/** Colour that only one image has is a change, not a source of noise, so the lesser contrast counts. */
export function sharedColourContrast({ before, after }: Pair<CellStats>, column: number, row: number): number {
  return Math.min(colourContrast(before, column, row), colourContrast(after, column, row))
}

function colourContrast(cells: CellStats, column: number, row: number): number {
  const [, blueness, redness] = cells.means
  return spread(blueness, blueness, cells, column, row, 2) + spread(redness, redness, cells, column, row, 2)
}
