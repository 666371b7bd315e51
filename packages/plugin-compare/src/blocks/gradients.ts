// Ink is found by its contrast with one colour. So a gradient with something on it is made flat, in a copy of the image.
import { areaOf, blue, green, grown, paste, type Raster, type Region, red, rgb, wholeOf } from '@dsh-image/core-image'
import { samplesOf } from '../boxes.ts'
import { crop, distance } from '../pixels/raster.ts'
import type { Block, Sheet } from './block.ts'

// Levels between neighbours. Browsers dither a gradient by 2, and one across a button gains about as much.
const MAX_STEP = 3
// Of its box. A banner's text covers less than the rest, and a photo is less smooth.
const MIN_SMOOTH_SHARE = 0.7
const SAMPLES = 64
// Of the samples. The others meet the text, or a bend in the gradient.
const MIN_LINEAR_SHARE = 0.5
// CSS pixels. Clouds are smooth over less.
const MAX_REACH = 16
// Levels from the gradient. Ink this strong keeps its colour, and fainter ink moves with the gradient.
const SOLID_INK = 48
// CSS pixels. A line of text does not fit in less.
const MIN_HEIGHT = 24

/** Undefined if none of the pictures among `blocks` is a gradient that has ink on it. */
export function withFlatGradients(sheet: Sheet, blocks: Block[]): Sheet | undefined {
  const found = blocks
    .filter(({ kind, isBox, pixels }) => kind === 'picture' && isBox && seemsSmooth(sheet, pixels))
    .flatMap(({ pixels }) => flattened(sheet, pixels) ?? [])
  if (found.length === 0) return undefined
  const copy = { ...sheet, data: sheet.data.slice(), gradients: found.map(({ fill }) => fill) }
  for (const { box, pixels } of found) paste<Raster>(copy, { ...box, data: pixels }, wholeOf(box), box)
  return copy
}

/** In a gradient, a pixel is the mean of those some way to either side. In a sky or on a map, it seldom is. */
function seemsSmooth({ data, width, pixelRatio }: Sheet, box: Region): boolean {
  if (Math.min(box.width, box.height) < MIN_HEIGHT * pixelRatio) return false
  const reach = Math.min(MAX_REACH * Math.round(pixelRatio), box.height >> 2, box.width >> 2)
  const isMean = (at: number, step: number) =>
    [red, green, blue].every((of) => Math.abs(of(data[at - step]) + of(data[at + step]) - 2 * of(data[at])) <= MAX_STEP)
  const smooth = samplesOf(grown(box, -reach), SAMPLES).filter(({ x, y }) =>
    [reach, reach * width].every((step) => isMean(y * width + x, step)),
  )
  return smooth.length > MIN_LINEAR_SHARE * SAMPLES
}

/** The pixels of `box` with the gradient's mean colour in place of the gradient. */
function flattened(sheet: Sheet, box: Region) {
  const { data: source } = crop(sheet, box)
  const isGround = groundOf(source, box.width)
  const ground = source.filter((_, at) => isGround[at])
  if (ground.length < MIN_SMOOTH_SHARE * areaOf(box)) return undefined
  const [r, g, b] = [red, green, blue].map((of) => ground.reduce((sum, pixel) => sum + of(pixel), 0) / ground.length)
  const fill = rgb(Math.round(r), Math.round(g), Math.round(b))
  let hasInk = false
  let paper = ground[0]
  const pixels = source.map((pixel, at) => {
    if (isGround[at]) paper = pixel
    const contrast = distance(pixel, paper)
    if (contrast <= MAX_STEP) return fill
    hasInk ||= contrast >= SOLID_INK && isGround[at - (at % box.width)] === 1
    const share = Math.max(0, 1 - contrast / SOLID_INK)
    const shifted = (of: typeof red) => Math.max(0, Math.min(255, of(pixel) + share * (of(fill) - of(paper))))
    return rgb(shifted(red), shifted(green), shifted(blue))
  })
  return hasInk ? { box, pixels, fill } : undefined
}

/** Flood fill by small steps, from the middle of the top row. */
function groundOf(pixels: Uint32Array, width: number): Uint8Array {
  const isGround = new Uint8Array(pixels.length)
  const waiting = [width >> 1]
  isGround[width >> 1] = 1
  const steps = [-width, width, -1, 1]
  for (let at = waiting.pop(); at !== undefined; at = waiting.pop()) {
    for (const step of steps) {
      const next = at + step
      if (isGround[next] !== 0 || distance(pixels[at], pixels[next]) > MAX_STEP) continue
      isGround[next] = 1
      waiting.push(next)
    }
  }
  return isGround
}
