// Measures a corner's radius by the area that it cuts off.
import { areaOf, type Region } from '@dsh-image/core-image'
import { type Axis, endOf, X, Y } from '../boxes.ts'
import { distance } from '../pixels/raster.ts'
import type { Panel } from './block.ts'
import { insideOf } from './panels.ts'
import type { Component } from './runs.ts'

// CSS pixels.
const MAX_RADIUS = 48
// Pixels a row. A corner that its circle fits less well is some other shape.
const MAX_ERROR = 0.5
// Pixels. The corners that Chromium draws, from 2 to 24 px, measure larger by this much on average.
const BIAS = 0.15
// Pixels by which the border's arc reaches past the end of the cut.
const ARC_SLACK = 3
// What a corner cuts off fills less of its box than a badge does, unless it is only a few pixels.
const CUT = { filled: 0.7, smallSide: 8 }

/** The square at the top left corner, in the sheet's own pixels. */
export function cornerOf({ pixels, sheet }: Panel): Region {
  const side = Math.floor(Math.min(MAX_RADIUS * sheet.pixelRatio, pixels.width / 2, pixels.height / 2))
  return { ...pixels, width: side, height: side }
}

/** Whether a piece of ink is only what shows at a round corner of its panel. */
export function isInCorner({ box, area }: Component, panel: Panel): boolean {
  const inside = insideOf(panel)
  const meetsEdge = (axis: Axis) => box[axis.place] === inside[axis.place] || endOf(box, axis) === endOf(inside, axis)
  const side = Math.max(box.width, box.height)
  const isHollow = side <= CUT.smallSide || area < CUT.filled * areaOf(box)
  const isOutside = meetsEdge(X) && meetsEdge(Y) && isHollow && side <= Math.min(inside.width, inside.height)
  return isOutside || isOnArc(box, panel)
}

/** A faint border breaks into specks along its arc. */
function isOnArc(box: Region, panel: Panel): boolean {
  const { sheet, fill } = panel
  const { x, y, width, height } = insideOf(panel)
  const [across, down] = [box.x + box.width / 2 - x, box.y + box.height / 2 - y]
  const depth = Math.min(across, width - across) + Math.min(down, height - down)
  if (depth > cornerOf(panel).width) return false
  const corner = (down < height / 2 ? y : y + height - 1) * sheet.width + (across < width / 2 ? x : x + width - 1)
  const step = across < width / 2 ? 1 : -1
  for (let inset = 0; inset < depth - ARC_SLACK; inset++) if (sheet.data[corner + step * inset] === fill) return false
  return sheet.data[corner] !== fill
}

/** The radius of an upper corner, in pixels of the comparison. Undefined if that cannot be told. */
export function radiusOf(panel: Panel, corner: 'left' | 'right'): number | undefined {
  const { sheet, fill } = panel
  const [border] = panel.borders
  const inside = insideOf(panel)
  const [x, step] = corner === 'left' ? [inside.x, 1] : [endOf(inside, X) - 1, -1]
  const outermost = x - step >= 0 && x - step < sheet.width ? -1 : 0
  const { width: side } = cornerOf(panel)
  const insets: number[] = []
  // Each row begins no further in than the one above, which keeps the search clear of any text.
  for (let inset = side; inset > 0 && insets.length < side; ) {
    const start = (inside.y + insets.length) * sheet.width + x
    const contrastAt = (column: number) => distance(sheet.data[start + step * column], fill)
    while (inset > 0 && contrastAt(inset - 1) === 0) inset--
    // The pixels on the arc are partly filled. They end at the border, or where the contrast stops rising.
    const contrasts: number[] = []
    for (let column = inset - 1; column >= outermost && contrastAt(column) > (contrasts.at(-1) ?? 0); column--)
      contrasts.push(contrastAt(column))
    const full = Math.max(...contrasts, border ? distance(border.colour, fill) : 0)
    insets.push(contrasts.slice(0, inset).reduce((rest, contrast) => rest - (1 - contrast / full), inset))
  }
  const radius = Math.sqrt(insets.reduce((sum, inset) => sum + inset, 0) / (1 - Math.PI / 4))
  const expected = (row: number) => radius - Math.sqrt(radius ** 2 - Math.max(0, radius - row - 0.5) ** 2)
  const error = insets.reduce((sum, inset, row) => sum + Math.abs(inset - expected(row)), 0)
  if (error > MAX_ERROR * Math.max(2, radius)) return undefined
  return radius && (radius - BIAS + (border?.width ?? 0)) / sheet.density
}
