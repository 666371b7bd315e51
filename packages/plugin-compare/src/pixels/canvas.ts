import { dotsOf, grown, intersect, LETTER_PITCH, type Raster, type Region, rgb, wholeOf } from '@dsh-image/core-image'
import type { Point } from '../boxes.ts'

const WHITE = rgb(255, 255, 255)

export function fill(canvas: Raster, box: Region, colour: number): void {
  const { x, y, width, height } = intersect(box, wholeOf(canvas)) ?? { x: 0, y: 0, width: 0, height: 0 }
  for (let row = y; row < y + height; row++) {
    canvas.data.fill(colour, row * canvas.width + x, row * canvas.width + x + width)
  }
}

/** A line around `box`, outside it. */
export function outline(canvas: Raster, box: Region, thickness: number, colour: number): void {
  const outer = grown(box, thickness)
  for (const y of [outer.y, box.y + box.height]) fill(canvas, { ...outer, y, height: thickness }, colour)
  for (const x of [outer.x, box.x + box.width]) fill(canvas, { ...outer, x, width: thickness }, colour)
}

export const labelSize = (text: string, dot: number) => ({
  width: (LETTER_PITCH * text.length + 3) * dot,
  height: 11 * dot,
})

/** White text on a plate of `colour`, whose top left corner is at `corner`. */
export function label(canvas: Raster, text: string, corner: Point, dot: number, colour: number): void {
  fill(canvas, { ...corner, ...labelSize(text, dot) }, colour)
  for (const { x, y } of dotsOf(text)) {
    fill(canvas, { x: corner.x + (2 + x) * dot, y: corner.y + (2 + y) * dot, width: dot, height: dot }, WHITE)
  }
}
