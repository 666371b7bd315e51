// Shapes as signed distance functions, after Inigo Quilez. The distance to the outline also gives the anti-aliasing.
import { blend, enclosing, grown, type Region } from '@dsh-image/core-image'
import { type Canvas, type Colour, eachRow } from '../canvas.ts'

export interface Point {
  x: number
  y: number
}

export interface MarkShape {
  bounds: Region
  /** In pixels, and negative inside. */
  distance(x: number, y: number): number
}

const length = (x: number, y: number) => Math.sqrt(x * x + y * y)

export const centreOf = ({ x, y, width, height }: Region): Point => ({ x: x + width / 2, y: y + height / 2 })

export function roundedBox(bounds: Region, radius: number): MarkShape {
  const centre = centreOf(bounds)
  return {
    bounds,
    distance(x, y) {
      const across = Math.abs(x - centre.x) - bounds.width / 2 + radius
      const down = Math.abs(y - centre.y) - bounds.height / 2 + radius
      return length(Math.max(across, 0), Math.max(down, 0)) + Math.min(Math.max(across, down), 0) - radius
    },
  }
}

/** A line of that width along the inside of the shape's outline. */
export function strokeOf({ bounds, distance }: MarkShape, width: number): MarkShape {
  return { bounds, distance: (x, y) => Math.abs(distance(x, y) + width / 2) - width / 2 }
}

export function polygon(corners: Point[]): MarkShape {
  return {
    bounds: enclosing(corners.map((corner) => ({ ...corner, width: 0, height: 0 }))),
    distance(x, y) {
      let nearest = Infinity
      let inside = false
      let from = corners[corners.length - 1]
      for (const to of corners) {
        const [dx, dy] = [to.x - from.x, to.y - from.y]
        const along = Math.min(1, Math.max(0, ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy)))
        nearest = Math.min(nearest, length(x - from.x - along * dx, y - from.y - along * dy))
        if (from.y > y !== to.y > y && x < from.x + ((y - from.y) * dx) / dy) inside = !inside
        from = to
      }
      return inside ? -nearest : nearest
    },
  }
}

/** Paints the shape, grown by `spread` pixels. */
export function paint(canvas: Canvas, { bounds, distance }: MarkShape, colour: Colour, spread = 0): Promise<void> {
  const whole = { ...bounds, x: Math.floor(bounds.x), y: Math.floor(bounds.y) }
  const reach = grown({ ...whole, width: Math.ceil(bounds.width), height: Math.ceil(bounds.height) }, spread + 1)
  return eachRow(canvas, reach, (y, left, right) => {
    for (let x = left; x < right; ) {
      const away = distance(x + 0.5, y + 0.5) - spread
      const cover = Math.min(1, 0.5 - away)
      if (cover > 0) blend(canvas, (y * canvas.width + x) * canvas.channels, colour, (cover * colour[3]) / 255)
      // Nothing nearer than that can be part of the shape.
      x += Math.max(1, Math.floor(away))
    }
  })
}
