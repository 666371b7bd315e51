// Matting against a known backing colour (Smith and Blinn, 1996). An edge pixel is a mix of the background and the
// subject's colour, which is found by walking inwards for as long as the colour moves away from the background.
import { type Canvas, type Colour, colourAt } from '../canvas.ts'
import { type Background, difference } from './background.ts'

// In pixels. Anti-aliasing takes 1, and a photo's edge gets softer as the photo gets larger.
const EDGE_WIDTH = { least: 3, most: 8, perSide: 1 / 400 }
// From this opacity on, a pixel is the subject's own, and the pixels behind it are left alone.
const SOLID = 0.94
// The least cosine between two colours, seen from the background, at which one is a mix of the other.
const SAME_HUE = 0.85
// In levels. An edge that rises less than this above the tolerance is no clear outline.
const FAINT_LEVELS = 8
// In pixels: JPEG's ringing stays within a block, which is 16 wide for colour.
const RINGING_REACH = 14
const NOISY_TOLERANCE = 8

/** Gives the pixels beside `removed` their opacity and their own colour. Returns the share of the outline that is faint. */
export function softenEdges(canvas: Canvas, removed: Uint8Array, { colour: back, tolerance }: Background): number {
  const { width, height, data } = canvas
  const { least, most, perSide } = EDGE_WIDTH
  const edgeWidth = Math.min(most, Math.max(least, Math.round(Math.max(width, height) * perSide)))

  const offset = (pixel: number, channel: number) => data[pixel * 4 + channel] - back[channel]
  const dot = (a: number, b: number) =>
    offset(a, 0) * offset(b, 0) + offset(a, 1) * offset(b, 1) + offset(a, 2) * offset(b, 2)
  const strength = (pixel: number) => Math.sqrt(dot(pixel, pixel))
  const isKept = (pixel: number) => removed[pixel] === 0 && data[pixel * 4 + 3] > 0

  function around(pixel: number, reach = 1): number[] {
    const [x, y] = [pixel % width, Math.floor(pixel / width)]
    const found: number[] = []
    for (let row = Math.max(0, y - reach); row <= Math.min(height - 1, y + reach); row++)
      for (let column = Math.max(0, x - reach); column <= Math.min(width - 1, x + reach); column++)
        if (isKept(row * width + column)) found.push(row * width + column)
    return found
  }

  function subjectNear(start: number): number {
    // The hue of a nearly clear pixel is mostly noise.
    const hasHue = strength(start) > 3 * tolerance
    let best = start
    for (let step = 0; step < edgeWidth; step++) {
      const from = best
      let needed = strength(from) + Math.max(2, tolerance / 2)
      for (const next of around(from)) {
        const level = strength(next)
        if (level <= needed || (hasHue && dot(start, next) < SAME_HUE * level * strength(start))) continue
        best = next
        needed = level
      }
      if (best === from) break
    }
    return best
  }

  const isRinging = (pixel: number) =>
    tolerance >= NOISY_TOLERANCE &&
    difference(colourAt(canvas, pixel), back) < 2 * tolerance &&
    around(pixel, RINGING_REACH).some((other) => strength(other) > 5 * tolerance)

  const seen = removed.slice()
  let ring = outlineOf(canvas, removed)
  for (const pixel of ring) seen[pixel] = 1
  const outline = ring.length
  let faint = 0
  // Written at the end, so that every pixel is judged by the original colours.
  const changes: [pixel: number, colour: Colour][] = []
  for (let depth = 0; depth < edgeWidth; depth++) {
    const inner: number[] = []
    for (const pixel of ring) {
      const subject = subjectNear(pixel)
      const [red, green, blue] = colourAt(canvas, subject)
      const ringing = isRinging(subject)
      if (depth === 0 && !ringing && difference([red, green, blue, 255], back) < tolerance + FAINT_LEVELS) faint++
      const opacity = ringing ? 0 : Math.max(0, dot(pixel, subject) / dot(subject, subject))
      if (opacity >= SOLID) continue
      changes.push([pixel, [red, green, blue, Math.round(opacity * data[pixel * 4 + 3])]])
      for (const next of around(pixel)) {
        if (!seen[next]) inner.push(next)
        seen[next] = 1
      }
    }
    ring = inner
  }
  for (const [pixel, colour] of changes) data.set(colour, pixel * 4)
  return faint / outline
}

/** The visible pixels that are kept and share a side with a removed one. */
function outlineOf({ width, height, data }: Canvas, removed: Uint8Array): number[] {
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
