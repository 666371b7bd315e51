// Single letters, as connected components of a locally thresholded window. Unlike a line, a letter is found at any angle.
import { areaOf, grown, intersect, type Region, wholeOf } from '@dsh-image/core-image'
import type { Samples } from './ink.ts'
import type { TextSize } from './lines.ts'

export type GlyphBox = Region & TextSize

/** The longer side of a letter, in pixels. A smaller mark is punctuation. A larger one is legible at a third of its size. */
export const GLYPH_SIDE = { least: 6, most: 32 }
// In levels of one channel. Text of #f4f4f4 on white reaches 11.
const CONTRAST = { least: 8, ample: 64 }
// Contrast is measured on one row in this many. Any letter spans several of them.
const PROBE_STEP = 2
// As shares of the contrast, from the ground. Ink starts below one half, to keep thin strokes in one piece.
const LEVELS = { groundTo: 0.2, inkFrom: 0.35 }
// The least share of a window that is ground. Leaves and gravel have less.
const GROUND_SHARE = 0.5
// Within `margin` pixels of a letter, `share` of the pixels differ from their median by at most `spread` of the contrast.
// The grass of a photo in a screenshot has marks like letters, but not on such a ground.
const PLAIN = { margin: 3, share: 0.45, spread: 0.08 }
// Dots, dashes and arrowheads are convex: their solidity is near 1, and their outline is as long as that of their box.
// A T is less solid than this, and a bold R has a longer outline.
const CONVEX = { solidity: 0.72, outline: 1.3 }
// A shape of this side in pixels that fills this share of its box may hold a letter, like the count of unread messages.
const BADGE = { side: 12, fill: 0.55 }

const [GROUND, INK, SEEN] = [0, 1, 2]

interface Component extends Region {
  /** Indexes into the mask. */
  points: number[]
  /** The number of pixel edges between it and the ground. */
  outline: number
}

/** The letters that lie whole within `window`. */
export function glyphsIn(samples: Samples, window: Region): GlyphBox[] {
  const stride = window.width + 2
  return componentsOf(inkMask(samples, window), stride).flatMap((shape) => {
    const { x, y, width, height, points, outline } = shape
    const box = { x: window.x + x, y: window.y + y, width, height }
    const isBadge = Math.min(width, height) >= BADGE.side && points.length >= areaOf(box) * BADGE.fill
    const inside = isBadge && areaOf(box) < areaOf(window) ? glyphsIn(samples, box) : []
    const side = Math.max(width, height)
    const isWhole = x > 0 && y > 0 && x + width < window.width && y + height < window.height
    const isLetterSized = isWhole && side >= GLYPH_SIDE.least && side <= GLYPH_SIDE.most
    if (inside.length > 0 || !isLetterSized || isConvex(shape, stride) || !isOnPlain(samples, box)) return inside
    // A stroke has two edges as long as the letter, and half of the strokes run each way.
    const strokes = outline / side / 4
    return { ...box, letterHeight: side, pitch: side / strokes }
  })
}

/** Whether some row both rises and falls, as it does across a stroke. At a corner or on a gradient it does only one. */
export function crossesStroke({ data, width: stride, channels }: Samples, { x, y, width, height }: Region): boolean {
  for (let row = y; row < y + height; row += PROBE_STEP) {
    for (let channel = 0; channel < channels; channel++) {
      const start = (row * stride + x) * channels + channel
      let darkest = 255
      let lightest = 0
      let rises = false
      let falls = false
      for (let at = start; at < start + width * channels; at += channels) {
        const level = data[at] as number
        if (level < darkest) darkest = level
        if (level > lightest) lightest = level
        rises ||= level - darkest >= CONTRAST.least / 2
        falls ||= lightest - level >= CONTRAST.least / 2
      }
      if (rises && falls) return true
    }
  }
  return false
}

/** The levels of the channel with most contrast, since text may differ from its ground in hue alone. */
function levelsIn({ data, width: stride, channels }: Samples, { x, y, width, height }: Region) {
  let best = { channel: 0, darkest: 0, contrast: 0 }
  for (let channel = 0; channel < channels && best.contrast < CONTRAST.ample; channel++) {
    let darkest = 255
    let lightest = 0
    for (let row = 0; row < height; row += PROBE_STEP) {
      const start = ((y + row) * stride + x) * channels + channel
      for (let at = start; at < start + width * channels; at += channels) {
        const level = data[at] as number
        if (level < darkest) darkest = level
        if (level > lightest) lightest = level
      }
    }
    if (lightest - darkest > best.contrast) best = { channel, darkest, contrast: lightest - darkest }
  }
  const levels = new Uint8Array(best.contrast < CONTRAST.least ? 0 : width * height)
  for (let row = 0, to = 0; to < levels.length; row++) {
    const start = ((y + row) * stride + x) * channels + best.channel
    for (let column = 0; column < width; column++) levels[to++] = data[start + column * channels] as number
  }
  return { ...best, levels }
}

/** Each pixel as ground or ink, with a border of ground around them. Empty unless most of the window is ground. */
function inkMask(samples: Samples, window: Region): Uint8Array {
  const { levels, darkest, contrast } = levelsIn(samples, window)
  const darkTo = Math.floor(darkest + contrast * LEVELS.groundTo)
  const lightFrom = Math.ceil(darkest + contrast * (1 - LEVELS.groundTo))
  let dark = 0
  let light = 0
  for (let at = 0; at < levels.length; at++) {
    if ((levels[at] as number) <= darkTo) dark++
    else if ((levels[at] as number) >= lightFrom) light++
  }
  if (Math.max(dark, light) < areaOf(window) * GROUND_SHARE) return new Uint8Array()
  const ground = dark > light ? darkest : darkest + contrast
  const inkFrom = Math.ceil(contrast * LEVELS.inkFrom)
  const { width, height } = window
  const mask = new Uint8Array((width + 2) * (height + 2))
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (Math.abs((levels[y * width + x] as number) - ground) >= inkFrom) mask[(y + 1) * (width + 2) + x + 1] = INK
    }
  }
  return mask
}

/** Flood fill over eight neighbours. `stride` is the width of the mask with its border. */
function componentsOf(mask: Uint8Array, stride: number): Component[] {
  const steps = [-1, 1, -stride, stride, -stride - 1, -stride + 1, stride - 1, stride + 1]
  const components: Component[] = []
  for (let start = mask.indexOf(INK); start >= 0; start = mask.indexOf(INK, start)) {
    const points = [start]
    let outline = 0
    let left = stride
    let right = 0
    let last = start
    mask[start] = SEEN
    for (const at of points) {
      left = Math.min(left, at % stride)
      right = Math.max(right, at % stride)
      last = Math.max(last, at)
      for (let way = 0; way < steps.length; way++) {
        const next = at + (steps[way] as number)
        // The first four steps cross an edge, and the others a corner.
        if (mask[next] === GROUND && way < 4) outline++
        if (mask[next] !== INK) continue
        mask[next] = SEEN
        points.push(next)
      }
    }
    const [top, bottom] = [Math.floor(start / stride), Math.floor(last / stride)]
    components.push({ x: left - 1, y: top - 1, width: right + 1 - left, height: bottom + 1 - top, points, outline })
  }
  return components
}

/** Solidity is here a shape's area over that of a rectangle with the same second moments, which holds at any angle. */
function isConvex({ points, width, height, outline }: Component, stride: number): boolean {
  const [xs, ys] = [points.map((at) => at % stride), points.map((at) => Math.floor(at / stride))]
  const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length
  const covariance = (us: number[], vs: number[]) =>
    mean(us.map((u, at) => u * (vs[at] as number))) - mean(us) * mean(vs)
  // A side of length 1, such as that of a pixel, has a variance of 1/12.
  const spread = (covariance(xs, xs) + 1 / 12) * (covariance(ys, ys) + 1 / 12) - covariance(xs, ys) ** 2
  return xs.length / (12 * Math.sqrt(spread)) > CONVEX.solidity && outline < 2 * (width + height) * CONVEX.outline
}

function isOnPlain(samples: Samples, box: Region): boolean {
  const { levels, contrast } = levelsIn(samples, intersect(grown(box, PLAIN.margin), wholeOf(samples)) as Region)
  const median = levels.sort()[levels.length >> 1] as number
  const plain = levels.filter((level) => Math.abs(level - median) <= contrast * PLAIN.spread)
  return plain.length > levels.length * PLAIN.share
}
