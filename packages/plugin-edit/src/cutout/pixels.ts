// A pixel is given by its index, counted row by row.
import type { Size } from '@dsh-image/core-image'
import type { Canvas } from '../canvas.ts'

/** The square of pixels that are at most `reach` away. */
export function pixelsAround({ width, height }: Size, pixel: number, reach = 1): number[] {
  const [x, y] = [pixel % width, Math.floor(pixel / width)]
  const found: number[] = []
  for (let row = Math.max(0, y - reach); row <= Math.min(height - 1, y + reach); row++)
    for (let column = Math.max(0, x - reach); column <= Math.min(width - 1, x + reach); column++)
      found.push(row * width + column)
  return found
}

/** The visible pixels that are kept and share a side with a removed one. */
export function outlineOf({ width, height, data }: Canvas, removed: Uint8Array): number[] {
  const outline: number[] = []
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      if (removed[pixel] || data[pixel * 4 + 3] === 0) continue
      const beside = (x > 0 && removed[pixel - 1]) || (x < width - 1 && removed[pixel + 1])
      if (beside || (y > 0 && removed[pixel - width]) || (y < height - 1 && removed[pixel + width])) outline.push(pixel)
    }
  }
  return outline
}
