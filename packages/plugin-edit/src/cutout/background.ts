import { median } from '@dsh-image/core-image'
import { type Canvas, CLEAR, type Colour, colourAt } from '../canvas.ts'

export interface Background {
  colour: Colour
  /** How far its pixels stray from that colour, in levels of one channel. */
  tolerance: number
}

// In levels. A studio backdrop's shading stays within this, and a sky does not.
const MAX_SPREAD = 28
// In levels. JPEG at quality 80 rings by about 18 beside an edge, though the picture's border is clean.
const MIN_TOLERANCE = { lossless: 2, lossy: 18 }
// Shares of the border. In a portrait, the shoulders take up to a third.
const MIN_FLAT_SHARE = 0.62
const MAX_SHADED_SHARE = 0.1
// Pixels up to this many times the spread away count as shaded.
const SHADE_RATIO = 1.5
// Noise stays within these multiples of the border's upper quartile, and of its largest difference.
const NOISE = { ofQuartile: 3, ofLargest: 1.25 }

// In levels. From this tolerance on, a background has the noise of JPEG or of a camera.
const NOISY_TOLERANCE = 8

export const isNoisy = ({ tolerance }: Background) => tolerance >= NOISY_TOLERANCE

export const leastTolerance = (lossy: boolean) => MIN_TOLERANCE[lossy ? 'lossy' : 'lossless']

/** The largest difference in any channel. */
export function difference(a: Colour, b: Colour): number {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]))
}

export function borderPixels({ width, height }: Canvas): number[] {
  const across = Array.from({ length: width }, (_, x) => [x, (height - 1) * width + x])
  const down = Array.from({ length: height }, (_, y) => [y * width, (y + 1) * width - 1])
  return [...across, ...down].flat()
}

/** The flat or nearly flat colour along the border, if there is one. */
export function backgroundOf(canvas: Canvas, lossy: boolean): Background | undefined {
  const all = borderPixels(canvas).map((pixel) => colourAt(canvas, pixel))
  const border = all.filter(([, , , alpha]) => alpha > 0)
  if (border.length < all.length * (1 - MIN_FLAT_SHARE)) return { colour: CLEAR, tolerance: MIN_TOLERANCE.lossless }

  const colour = [0, 1, 2, 3].map((channel) => median(border.map((each) => each[channel]))) as Colour
  const differences = Uint8Array.from(border, (each) => difference(each, colour)).sort()
  const flat = differences.filter((level) => level <= MAX_SPREAD)
  // Many pixels just beyond the spread are more of the background, which a fill would leave behind in patches.
  const shaded = differences.filter((level) => level > MAX_SPREAD && level <= SHADE_RATIO * MAX_SPREAD)
  if (flat.length < border.length * MIN_FLAT_SHARE || shaded.length > border.length * MAX_SHADED_SHARE) return undefined

  // The upper quartile is not moved by a pale subject that touches the border.
  const spread = Math.min(
    NOISE.ofQuartile * flat[Math.floor(flat.length * 0.75)],
    NOISE.ofLargest * flat[flat.length - 1],
  )
  return { colour, tolerance: Math.max(leastTolerance(lossy), Math.ceil(spread) + 1) }
}
