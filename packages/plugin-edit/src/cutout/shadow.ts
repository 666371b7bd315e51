// A soft shadow is the background, darkened gradually. It is found by region growing from the removed background.
import type { Canvas } from '../canvas.ts'
import { type Background, isNoisy } from './background.ts'
import { outlineOf, pixelsAround } from './pixels.ts'

// In levels. `bend` is the largest second difference: a blur of 4 pixels at 40% opacity has 1.5, and rounding adds 1.
// `relief` is how much lighter a shadow may get on the way to the subject.
const LIMITS = { clean: { bend: 3, relief: 2 }, noisy: { bend: 7, relief: 6 } }
// A shadow's colour may differ from a darker background by this share of its depth. Web pages use bluish shadows.
const MAX_TINT = 0.2
// A shadow starts with no edge. If more of its outline than this has one, it is a pale subject.
const MAX_HARD_SHARE = 0.15
// Most of a shadow is faint. If its mean depth is over this share of its greatest, it is a grey subject out of focus.
const MAX_MEAN_DEPTH = 0.6

/** By pixel, the opacity of black that gives the shadow around the subject. Undefined if there is no shadow. */
export function findShadow(canvas: Canvas, removed: Uint8Array, background: Background): Uint8Array | undefined {
  const { width, height, data } = canvas
  const { colour, tolerance } = background
  const { bend, relief } = LIMITS[isNoisy(background) ? 'noisy' : 'clean']
  // Depth is measured in the background's brightest channel.
  const level = Math.max(colour[0], colour[1], colour[2])
  const channel = colour.indexOf(level)
  const depthAt = (pixel: number) => level - data[pixel * 4 + channel]

  function isDarkenedBackground(pixel: number): boolean {
    const depth = depthAt(pixel)
    const tint = (each: number) => Math.abs(data[pixel * 4 + each] - colour[each] * (1 - depth / level))
    return (
      depth > 0 && data[pixel * 4 + 3] === 255 && Math.max(tint(0), tint(1), tint(2)) <= tolerance + MAX_TINT * depth
    )
  }

  const bendsAt = (pixel: number, step: number) =>
    Math.abs(depthAt(pixel - step) - 2 * depthAt(pixel) + depthAt(pixel + step)) > bend

  function isSmooth(pixel: number): boolean {
    const [x, y] = [pixel % width, Math.floor(pixel / width)]
    return !(x > 0 && x < width - 1 && bendsAt(pixel, 1)) && !(y > 0 && y < height - 1 && bendsAt(pixel, width))
  }

  const outline = outlineOf(canvas, removed).filter(isDarkenedBackground)
  const { soft = [], hard = [] } = Object.groupBy(outline, (pixel) => (isSmooth(pixel) ? 'soft' : 'hard'))
  // For each pixel of the shadow, the greatest depth on the way to it.
  const deepest = new Uint8Array(removed.length)
  for (const pixel of soft) deepest[pixel] = depthAt(pixel)
  for (let ring = soft; ring.length > 0; ) {
    const inner: number[] = []
    for (const pixel of ring) {
      for (const next of [pixel - width, pixel + width, ...besideInRow(pixel, width)]) {
        if (removed[next] !== 0 || deepest[next] || !isDarkenedBackground(next)) continue
        if (isSmooth(next) && depthAt(next) >= deepest[pixel] - relief) inner.push(next)
        // The last pixel before the subject is smooth on one side only.
        else if (bendsAt(pixel, next - pixel)) continue
        deepest[next] = Math.max(deepest[pixel], depthAt(next))
      }
    }
    ring = inner
  }

  const edges = hard.filter((pixel) => pixelsAround(canvas, pixel, 2).some((other) => deepest[other]))
  if (edges.length >= MAX_HARD_SHARE * (edges.length + soft.length)) return undefined
  const depths = deepest.filter(Boolean)
  const mean = depths.reduce((sum, depth) => sum + depth, 0) / depths.length
  if (mean > MAX_MEAN_DEPTH * depths.reduce((most, depth) => Math.max(most, depth))) return undefined
  // The opacity starts at the tolerance, since a fainter shadow went with the background.
  const opacityAt = (pixel: number) => Math.max(1, (255 * (depthAt(pixel) - tolerance)) / (level - tolerance))
  return deepest.map((depth, pixel) => depth && Math.round(opacityAt(pixel)))
}

const besideInRow = (pixel: number, width: number) =>
  [pixel - 1, pixel + 1].filter((other) => Math.floor(other / width) === Math.floor(pixel / width))
