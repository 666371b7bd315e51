import { areaOf, type Pixels, paste, type Region, type Size } from '@dsh-image/core-image'
import { CELL } from '../survey/ink.ts'
import type { TileBox } from './layout.ts'
import type { LineSeam } from './seam.ts'

/** Some models refuse a side of fewer pixels, or a more slender shape. */
export const MIN_SIDE = 32
const MAX_RATIO = 140

const scaled = (length: number, scale: number) => Math.floor(length * scale + 1e-6)

export function scaledSize({ width, height }: Size, scale: number): Size {
  return { width: Math.max(1, scaled(width, scale)), height: Math.max(1, scaled(height, scale)) }
}

/** Where a box lies in the scaled image, which is of `size`. */
function scaledBox({ x, y, width, height }: Region, scale: number, size: Size): Region {
  const [left, top] = [Math.min(scaled(x, scale), size.width - 1), Math.min(scaled(y, scale), size.height - 1)]
  return { x: left, y: top, width: scaled(x + width, scale) - left || 1, height: scaled(y + height, scale) - top || 1 }
}

/** The size of a box's upload, which is padded at the right or bottom if it is too thin. */
export function uploadSize(box: Region, scale: number, size: Size): Size {
  const { width, height } = scaledBox(box, scale, size)
  const shortest = Math.max(MIN_SIDE, Math.ceil(Math.max(width, height) / MAX_RATIO))
  return { width: Math.max(width, shortest), height: Math.max(height, shortest) }
}

/** One box of the scaled image, with whatever lies beyond its seams painted over. */
export function cutTile(pixels: Pixels, box: TileBox, scale: number): Pixels {
  const part = scaledBox(box, scale, pixels)
  const size = uploadSize(box, scale, pixels)
  const tile: Pixels = { ...size, data: Buffer.alloc(areaOf(size) * 3, 255) }
  paste(tile, pixels, part)

  function paintBeyond({ rows }: LineSeam, side: 'above' | 'below'): void {
    const edge = Array.from({ length: part.width }, (_, x) => {
      const row = rows[Math.min(rows.length - 1, Math.floor((part.x + x) / scale / CELL))] as number
      return Math.min(scaled(row, scale), pixels.height - 1)
    })
    // The seam runs over paper, so its median colour is the paper's.
    const onSeam = edge.map((y, x) => (y * pixels.width + part.x + x) * 3)
    const byGreen = onSeam.sort((a, b) => (pixels.data[a + 1] as number) - (pixels.data[b + 1] as number))
    const middle = byGreen[part.width >> 1] as number
    const paper = pixels.data.subarray(middle, middle + 3)
    for (const [x, y] of edge.entries()) {
      const [from, to] = side === 'above' ? [0, y - part.y] : [y - part.y, part.height]
      for (let row = from; row < to; row++) tile.data.set(paper, (row * tile.width + x) * 3)
    }
  }

  if (box.above) paintBeyond(box.above, 'above')
  if (box.below) paintBeyond(box.below, 'below')
  return tile
}
