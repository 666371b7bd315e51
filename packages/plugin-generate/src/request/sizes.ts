import { areaOf, InputError, MAX_IMAGE_PIXELS, type Size } from '@dsh-image/core-image'

/** Pixels, or with `ratioOnly` just a shape. */
export interface WantedSize extends Size {
  ratioOnly: boolean
}

/** The sizes that a model takes, where they are not a list. */
export interface SizeRange {
  /** Both sides are multiples of it. */
  step?: number
  sides?: [min: number, max: number]
  area?: [min: number, max: number]
  maxRatio?: number
  /** The area for a ratio alone, where that is not a megapixel. */
  usualArea?: number
}

export const SIZE_FORMS = 'a size such as 1024x1024 or a ratio such as 16:9'

const NUMBER = String.raw`(\d{1,6}(?:\.\d+)?)\s*(?:px)?`
const SIZE = new RegExp(String.raw`^${NUMBER}\s*([x*×✕:/∶比])\s*${NUMBER}$`)
// Nobody who writes 16x9 or 4x3 means pixels.
const RATIO_WITH_X = /^(\dx\d|(16|21)x9|9x(16|21))$/
// In pixels: the most that WebP holds.
const MAX_SIDE = 16_383
const USUAL_AREA = 1024 * 1024
// In pixels. Sizes that we choose are multiples of it, which every model takes.
const GRID = 16
// Whole pixels seldom make a ratio exactly: 1664x928 is 16:9 within this share.
const RATIO_TOLERANCE = 0.01
// How much shape counts against area. A range always holds a near shape, so it needs the least.
const SHAPE_WEIGHT = { ratioOnly: 200, inList: 5, inRange: 1.2 }

function readSize(text: string): WantedSize | 'auto' | undefined {
  const plain = text.normalize('NFKC').replace(/\s+/g, ' ').trim().toLowerCase()
  if (plain === '' || plain === 'auto') return 'auto'
  const [, first, sign = '', second] = SIZE.exec(plain) ?? []
  const [width, height] = [Number(first), Number(second)]
  const ratioOnly = !'x*×✕'.includes(sign) || RATIO_WITH_X.test(`${width}x${height}`)
  const isWhole = Number.isInteger(width) && Number.isInteger(height)
  return width > 0 && height > 0 ? { width, height, ratioOnly: ratioOnly || !isWhole } : undefined
}

export const isSize = (text: string) => readSize(text) !== undefined

/** A size as people write it. Empty text and `auto` leave it to the model. */
export function parseSize(text: string): WantedSize | undefined {
  const size = readSize(text)
  if (!size) throw new InputError(`size must be ${SIZE_FORMS}.`)
  if (size === 'auto') return undefined
  if (!size.ratioOnly && (Math.max(size.width, size.height) > MAX_SIDE || areaOf(size) > MAX_IMAGE_PIXELS))
    throw new InputError(`size may be at most ${MAX_SIDE} px a side and ${MAX_IMAGE_PIXELS / 1e6} megapixels.`)
  return size
}

export const ratioOf = ({ width, height }: Size) => width / height
const gap = (a: number, b: number) => Math.abs(Math.log(a / b))

/** Whether `size` is what was wanted. */
export function satisfies(size: Size, wanted: WantedSize): boolean {
  if (wanted.ratioOnly) return gap(ratioOf(size), ratioOf(wanted)) < RATIO_TOLERANCE
  return size.width === wanted.width && size.height === wanted.height
}

/** The nearest size that a model takes. Shape counts for more than area. */
export function nearestSize(wanted: WantedSize, taken: SizeRange | Size[]): Size {
  const { usualArea = USUAL_AREA } = Array.isArray(taken) ? {} : taken
  const area = wanted.ratioOnly ? usualArea : areaOf(wanted)
  const shapeWeight = SHAPE_WEIGHT[wanted.ratioOnly ? 'ratioOnly' : Array.isArray(taken) ? 'inList' : 'inRange']
  const distance = (size: Size) => shapeWeight * gap(ratioOf(size), ratioOf(wanted)) + gap(areaOf(size), area)
  const candidates = Array.isArray(taken) ? taken : sizesNear(wanted, taken)
  return candidates.reduce((best, size) => (distance(size) < distance(best) ? size : best))
}

/** For each width on a grid, the height within the range that comes closest to the wanted shape. */
function sizesNear(wanted: WantedSize, range: SizeRange): Size[] {
  const { step = 1, sides = [64, 8192], area = [256 * 256, 4096 * 4096], maxRatio = 16 } = range
  const nearestHeight = (width: number, grid: number): Size[] => {
    const lowest = Math.ceil(Math.max(sides[0], area[0] / width, width / maxRatio) / grid)
    const highest = Math.floor(Math.min(sides[1], area[1] / width, width * maxRatio) / grid)
    if (width % grid !== 0 || width < sides[0] || width > sides[1] || lowest > highest) return []
    return [{ width, height: grid * Math.min(highest, Math.max(lowest, Math.round(width / ratioOf(wanted) / grid))) }]
  }
  const grid = Math.max(step, GRID)
  const widths = Array.from({ length: sides[1] / grid }, (_, index) => (index + 1) * grid)
  const asWanted = wanted.ratioOnly ? [] : nearestHeight(wanted.width, step)
  return [...asWanted, ...widths.flatMap((width) => nearestHeight(width, grid))]
}
