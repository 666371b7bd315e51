// Matting against a known backing colour (Smith and Blinn, 1996). An edge pixel is a mix of the background and the
// subject's colour, which is found by walking inwards for as long as the colour moves away from the background.
import { type Canvas, type Colour, colourAt } from '../canvas.ts'
import { type Background, difference, isNoisy } from './background.ts'
import { outlineOf, pixelsAround } from './pixels.ts'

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

/** Gives the pixels beside `removed` their opacity and their own colour. Returns the share of the outline that is faint. */
export function softenEdges(canvas: Canvas, removed: Uint8Array, background: Background, shadow?: Uint8Array): number {
  const { tolerance } = background
  const { width, height, data } = canvas
  const { least, most, perSide } = EDGE_WIDTH
  const edgeWidth = Math.min(most, Math.max(least, Math.round(Math.max(width, height) * perSide)))

  // What is behind the pixel in hand: the background, or a shadow on it.
  let back = background.colour
  const offset = (pixel: number, channel: number) => data[pixel * 4 + channel] - back[channel]
  const dot = (a: number, b: number) =>
    offset(a, 0) * offset(b, 0) + offset(a, 1) * offset(b, 1) + offset(a, 2) * offset(b, 2)
  const strength = (pixel: number) => Math.sqrt(dot(pixel, pixel))
  const isKept = (pixel: number) => removed[pixel] === 0 && data[pixel * 4 + 3] > 0

  const around = (pixel: number, reach?: number) => pixelsAround(canvas, pixel, reach).filter(isKept)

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
    isNoisy(background) &&
    difference(colourAt(canvas, pixel), back) < 2 * tolerance &&
    around(pixel, RINGING_REACH).some((other) => strength(other) > 5 * tolerance)

  const seen = removed.slice()
  const outline = outlineOf(canvas, removed)
  for (const pixel of outline) seen[pixel] = 1
  // Each pixel of a ring comes with the removed pixel that shows what is behind it.
  const behindOf = (pixel: number) =>
    shadow
      ? pixelsAround(canvas, pixel).reduce((darkest, other) => (shadow[other] > shadow[darkest] ? other : darkest))
      : pixel
  let ring = outline.map((pixel) => [pixel, behindOf(pixel)])
  let faint = 0
  // Written at the end, so that every pixel is judged by the original colours.
  const changes: [pixel: number, colour: Colour][] = []
  for (let depth = 0; depth < edgeWidth; depth++) {
    const inner: typeof ring = []
    for (const [pixel, behind] of ring) {
      const shade = (shadow?.[behind] ?? 0) / 255
      back = shade > 0 ? colourAt(canvas, behind) : background.colour
      const subject = subjectNear(pixel)
      const colour = colourAt(canvas, subject)
      const ringing = isRinging(subject)
      if (depth === 0 && !ringing && difference(colour, back) < tolerance + FAINT_LEVELS) faint++
      const opacity = ringing ? 0 : Math.max(0, dot(pixel, subject) / (dot(subject, subject) || 1))
      if (opacity >= SOLID) continue
      changes.push([pixel, overShadow(colour, (opacity * data[pixel * 4 + 3]) / 255, shade)])
      for (const next of around(pixel)) {
        if (!seen[next]) inner.push([next, behind])
        seen[next] = 1
      }
    }
    ring = inner
  }
  for (const [pixel, colour] of changes) data.set(colour, pixel * 4)
  return faint / outline.length
}

/** A colour at `opacity`, laid over black at the opacity `shade`. Both are from 0 to 1. */
function overShadow([red, green, blue]: Colour, opacity: number, shade: number): Colour {
  const alpha = opacity + (1 - opacity) * shade
  const share = shade > 0 ? opacity / alpha : 1
  return [red * share, green * share, blue * share, 255 * alpha].map(Math.round) as Colour
}
