import { enclosing, type Raster, type Region } from '@dsh-image/core-image'
import { mapPair, type Pair } from '../pair.ts'
import { areEqual, crop } from '../pixels/raster.ts'

/** An opaque image. */
export interface Sheet extends Raster {
  /** Its pixels for each pixel of the comparison, which is made at the lower density of the two images. */
  density: number
  /** Its pixels for each CSS pixel, known or guessed. The usual sizes of text and borders are scaled by it. */
  pixelRatio: number
  /** The colours that stand in for gradients, which were made flat. */
  gradients?: number[]
}

export interface Border {
  width: number
  colour: number
}

interface Shape {
  sheet: Sheet
  /** In the sheet's own pixels. */
  pixels: Region
  /** In the pixels of the comparison, so it may hold fractions. */
  box: Region
  parent?: Panel
  /** Whether its box tells its size. That of a page's background, or of what lies between panels, does not. */
  isBox: boolean
}

/** A box of one colour, such as a card, a button or a rule. */
export interface Panel extends Shape {
  kind: 'panel'
  fill: number
  /** Top, right, bottom and left. */
  borders: (Border | undefined)[]
  /** With its borders and shadow, in the sheet's own pixels. */
  reach: Region
  /** Whether its edges fall on whole pixels. */
  isSharp: boolean
}

/** What is drawn on a panel: a line of text or an icon, or else a picture. */
export interface Mark extends Shape {
  kind: 'line' | 'picture'
  paper: number
  /** How many separate shapes it is made of. */
  pieces: number
}

export type Block = Panel | Mark

// Colour conversions round by this much.
export const ROUNDING_LEVELS = 2

export const ancestorsOf = ({ parent }: Block): Panel[] => (parent ? [parent, ...ancestorsOf(parent)] : [])
export const isGradient = ({ sheet, fill }: Panel) => sheet.gradients?.includes(fill) ?? false
export const boxesOf = (pair: Pair<Block>) => mapPair(pair, ({ box }) => box)
export const boxAround = (blocks: Block[]) => enclosing(blocks.map(({ box }) => box))

export function arePixelsEqual(pair: Pair<Block>): boolean {
  const { before, after } = mapPair(pair, ({ pixels }) => pixels)
  const isEqualInSize = before.width === after.width && before.height === after.height
  return isEqualInSize && areEqual(mapPair(pair, ({ sheet, pixels }) => crop(sheet, pixels)))
}
