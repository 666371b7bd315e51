// A flood fill from the border, or a colour key, and then a matte along the cut.
import { areaOf, InputError, type Note, remark, warning } from '@dsh-image/core-image'
import { type Canvas, type Colour, colourAt } from '../canvas.ts'
import { type Background, backgroundOf, borderPixels, difference, leastTolerance } from './background.ts'
import { softenEdges } from './matte.ts'
import { findShadow } from './shadow.ts'

const USE_GENERATE = 'generate_image can, with the image in reference_images and transparent: true.'
// In levels. A backdrop that was asked for as #00ff00 or white comes out this far from it.
const NAMED_COLOUR_SLACK = 32
// Under this share of the picture, a colour is a highlight and not the backdrop that was meant.
const MIN_NAMED_SHARE = 0.01
// From this share of the outline on, a faint edge is a glow or a pale subject.
const MAX_FAINT_SHARE = 0.2

const SHADOW = remark(
  'shadow',
  'grey that fades into the background was taken for a shadow, and is now partly transparent.',
)
const RIM = warning(
  'rim',
  `the subject has no clear outline, so the cut may be inexact there. To cut it cleanly: ${USE_GENERATE}`,
)

/** Works in place, on a canvas with alpha. With `colour`, that colour goes everywhere. */
export function removeBackground(
  canvas: Canvas,
  colour: Colour | undefined,
  lossy: boolean,
): { result: Canvas; notes: Note[] } {
  const found = backgroundOf(canvas, lossy)
  const background = colour ? keyFor(canvas, colour, found, lossy) : found
  if (!background) throw new InputError(`the background is not flat, so it cannot be removed here. ${USE_GENERATE}`)
  if (background.colour[3] === 0)
    return { result: canvas, notes: [remark('already-clear', 'the background was already transparent.')] }

  const matches = matchesOf(canvas, background)
  const removed = colour ? matches : reachedFromBorder(canvas, matches)
  if (!removed.includes(1)) throw new InputError('no pixel has that colour. Leave color out to have it found.')
  if (!removed.includes(0)) throw new InputError('the whole image has the colour of the background.')

  const shadow = findShadow(canvas, removed, background)
  const cut = shadow ? removed.map((isRemoved, pixel) => isRemoved || shadow[pixel]) : removed
  const faintShare = softenEdges(canvas, cut, background, shadow)
  const { data } = canvas
  for (let pixel = 0; pixel < cut.length; pixel++) {
    if (!cut[pixel]) continue
    data.fill(0, pixel * 4, pixel * 4 + 3)
    data[pixel * 4 + 3] = shadow?.[pixel] ?? 0
  }
  return {
    result: canvas,
    notes: [shadow && SHADOW, faintShare > MAX_FAINT_SHARE && RIM].filter((note) => typeof note === 'object'),
  }
}

/** The colour that was named, or the backdrop that it evidently stands for. */
function keyFor(canvas: Canvas, colour: Colour, found: Background | undefined, lossy: boolean): Background {
  const named = { colour, tolerance: leastTolerance(lossy) }
  if (!found || found.colour[3] === 0) return named
  const apart = difference(colour, found.colour)
  if (apart <= found.tolerance) return found
  const count = matchesOf(canvas, named).reduce((sum, match) => sum + match, 0)
  return apart <= NAMED_COLOUR_SLACK && count < areaOf(canvas) * MIN_NAMED_SHARE ? found : named
}

function matchesOf(canvas: Canvas, { colour, tolerance }: Background): Uint8Array {
  const matches = new Uint8Array(areaOf(canvas))
  for (let pixel = 0; pixel < matches.length; pixel++)
    if (canvas.data[pixel * 4 + 3] > 0 && difference(colourAt(canvas, pixel), colour) <= tolerance) matches[pixel] = 1
  return matches
}

/** A scanline fill. It also passes through pixels that are already clear. */
function reachedFromBorder(canvas: Canvas, matches: Uint8Array): Uint8Array {
  const { width, data } = canvas
  const reached = new Uint8Array(matches.length)
  const isOpen = (pixel: number) => reached[pixel] === 0 && (matches[pixel] === 1 || data[pixel * 4 + 3] === 0)
  const seeds = borderPixels(canvas)
  for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
    if (!isOpen(seed)) continue
    const rowStart = seed - (seed % width)
    let [left, right] = [seed, seed + 1]
    while (left > rowStart && isOpen(left - 1)) left--
    while (right < rowStart + width && isOpen(right)) right++
    reached.fill(1, left, right)
    for (const offset of [-width, width])
      for (let pixel = left + offset; pixel < right + offset; pixel++)
        if (isOpen(pixel) && (pixel === left + offset || !isOpen(pixel - 1))) seeds.push(pixel)
  }
  return reached
}
