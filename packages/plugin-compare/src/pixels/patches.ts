// Connected components of the changed cells, by breadth-first search.
import type { Region, Size } from '@dsh-image/core-image'
import { CELL_SIDE, gridOf } from './cells.ts'
import { CHANGED, DOUBTFUL } from './mask.ts'
import { sampleEvenly } from './raster.ts'

/** Changed pixels that lie together. */
export interface Patch {
  box: Region
  pixels: number
  /** False when all its pixels are doubtful. */
  sure: boolean
  /** The indexes of some of its pixels, spread over all of it. */
  samples(): number[]
}

// Cells this close belong together, which joins the letters of a word and the words of a line.
const REACH = { x: 4, y: 2 }
const SAMPLED_CELLS = 256

export function patchesOf(mask: Uint8Array, size: Size): Patch[] {
  const { width, height } = size
  const { columns, rows } = gridOf(size)
  const waiting = new Uint8Array(columns * rows)
  const counts = new Uint8Array(columns * rows)
  const blank = Buffer.alloc(width)
  const markedRows = new Set<number>()
  for (let y = 0; y < height; y++) {
    if (blank.compare(mask, y * width, (y + 1) * width) === 0) continue
    const firstCell = Math.floor(y / CELL_SIDE) * columns
    markedRows.add(firstCell)
    for (let x = 0, at = y * width; x < width; x++, at++) {
      if (mask[at] === 0) continue
      const cell = firstCell + ((x / CELL_SIDE) | 0)
      waiting[cell] |= mask[at]
      counts[cell]++
    }
  }

  function gather(seed: number): number[] {
    const cells = [seed]
    waiting[seed] = 0
    for (const cell of cells) {
      const column = cell % columns
      const row = Math.floor(cell / columns)
      const left = Math.max(0, column - REACH.x)
      const right = Math.min(columns - 1, column + REACH.x)
      for (let y = Math.max(0, row - REACH.y); y <= Math.min(rows - 1, row + REACH.y); y++) {
        for (let near = y * columns + left; near <= y * columns + right; near++) {
          if (waiting[near] === 0) continue
          waiting[near] = 0
          cells.push(near)
        }
      }
    }
    return cells
  }

  function pixelsIn(cell: number): number[] {
    const [left, top] = [(cell % columns) * CELL_SIDE, Math.floor(cell / columns) * CELL_SIDE]
    const found: number[] = []
    for (let y = top; y < Math.min(top + CELL_SIDE, height); y++) {
      for (let x = left; x < Math.min(left + CELL_SIDE, width); x++)
        if (mask[y * width + x] > 0) found.push(y * width + x)
    }
    return found
  }

  /** Only the outermost cells decide the box, so only their pixels are read. */
  function boxOf(cells: number[]): Region {
    const outermost = (place: (cell: number) => number) => {
      const [low, high] = rangeOf(cells, place)
      return cells.filter((cell) => place(cell) === low || place(cell) === high).flatMap(pixelsIn)
    }
    const [left, right] = rangeOf(
      outermost((cell) => cell % columns),
      (at) => at % width,
    )
    const [top, bottom] = rangeOf(
      outermost((cell) => Math.floor(cell / columns)),
      (at) => Math.floor(at / width),
    )
    return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 }
  }

  const patches: Patch[] = []
  for (const level of [CHANGED, DOUBTFUL]) {
    for (const firstCell of markedRows) {
      for (let seed = firstCell; seed < firstCell + columns; seed++) {
        if (!(waiting[seed] & level)) continue
        const cells = gather(seed)
        patches.push({
          box: boxOf(cells),
          pixels: cells.reduce((sum, cell) => sum + counts[cell], 0),
          sure: level === CHANGED,
          samples: () => sampleEvenly(cells, SAMPLED_CELLS).flatMap(pixelsIn),
        })
      }
    }
  }
  return patches
}

function rangeOf(items: number[], valueFor: (item: number) => number): [low: number, high: number] {
  let low = Infinity
  let high = -Infinity
  for (const item of items) {
    const value = valueFor(item)
    if (value < low) low = value
    if (value > high) high = value
  }
  return [low, high]
}
