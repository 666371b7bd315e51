// Measures a corner's radius by least squares against drawn corners.

import { rgbOf } from '@dsh-image/core-image'
import { least } from '../boxes.ts'
import { distance } from '../pixels/raster.ts'
import type { Panel } from './block.ts'

// CSS pixels.
const MAX_RADIUS = 48
// A corner that no radius draws to within this share of its contrast is some other shape.
const MAX_ERROR = 0.1
// In radii: how far from the corner of its box an arc crosses the diagonal.
const DIAGONAL_GAP = 1 - Math.SQRT1_2

/** The square at the top left corner, in the sheet's own pixels. */
export function cornerOf({ pixels, sheet }: Panel) {
  const side = Math.min(MAX_RADIUS * sheet.grain, pixels.width / 2, pixels.height / 2)
  return { ...pixels, width: Math.floor(side), height: Math.floor(side) }
}

/** The radius of the top left corner, in pixels of the comparison. Undefined if that cannot be told. */
export function radiusOf(panel: Panel): number | undefined {
  const { sheet, fill, borders } = panel
  const { x, y, width: side } = cornerOf(panel)
  const [top, , , left] = borders
  if (x === 0 || y === 0 || side < 2 || top?.width !== left?.width) return undefined
  const pixelAt = (column: number, row: number) => sheet.data[(y + row) * sheet.width + x + column]
  const { width: border, colour: edge } = top ?? { width: 0, colour: fill }
  // What lies around the panel is read just outside it, where a shadow is about as dark as at the corner.
  const outside = pixelAt(-1, Math.min(side - 1, 2 * sheet.density) | 0)
  const contrast = Math.max(distance(edge, outside), distance(edge, fill))
  if (contrast < 4) return undefined

  // The diagonal reaches the fill the later, the larger the radius, which bounds the search.
  let depth = 0
  while (depth < side && pixelAt(depth, depth) !== fill) depth++
  if (depth === 0 && border > 0) while (depth < side && pixelAt(depth, depth) === fill) depth++
  const window = Math.min(side, Math.ceil((depth + 2) / DIAGONAL_GAP))
  const layers = [outside, edge, fill].map(rgbOf)
  const errorOf = (radius: number) => {
    let sum = 0
    for (let row = 0; row < window; row++) {
      // Beyond the other diagonal there may be text.
      for (let column = 0; column < window - row; column++) {
        const dx = radius - column - 0.5
        const dy = radius - row - 0.5
        const inward = dx > 0 && dy > 0 ? radius - Math.sqrt(dx * dx + dy * dy) : Math.min(column, row) + 0.5
        const covered = Math.max(0, Math.min(1, inward + 0.5))
        const filled = Math.max(0, Math.min(1, inward + 0.5 - border))
        for (let channel = 0; channel < 3; channel++) {
          const drawn =
            layers[0][channel] * (1 - covered) + layers[1][channel] * (covered - filled) + layers[2][channel] * filled
          sum += (((pixelAt(column, row) >>> (8 * channel)) & 255) - drawn) ** 2
        }
      }
    }
    return Math.sqrt(sum / ((3 * window * (window + 1)) / 2))
  }
  const smallest = Math.max(0, Math.floor((depth - border - 2) / DIAGONAL_GAP))
  const radii = Array.from({ length: Math.max(1, window + 1 - smallest) }, (_, step) => window - step)
  const radius = least(radii, errorOf) ?? 0
  return errorOf(radius) <= MAX_ERROR * contrast + 1 ? radius / sheet.density : undefined
}
