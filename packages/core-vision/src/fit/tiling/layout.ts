import { type Region, type Size, wholeOf } from '@dsh-image/core-image'
import type { ImageLimits } from '@dsh-image/core-protocols'
import type { Survey } from '../survey/survey.ts'
import { acrossWidth, downHeight } from './axes.ts'
import { carveSeam, type LineSeam, MAX_SLANT, slantOf } from './seam.ts'
import { cutSpans, type TileSpan } from './spans.ts'

/** What the reader of the tiles needs, beyond an endpoint's limits. */
export interface TilingRules {
  /** Text that the survey missed must survive too, so the survey alone is no reason to shrink the image. */
  fullSize?: boolean
  /** Each line of text lies in one band only, so that the readings of the bands can be put end to end. */
  disjoint?: boolean
  /** Of one tile, in uploaded pixels. */
  maxHeight?: number
}

export interface TileBox extends Region {
  /** Boxes of one band lie side by side, and hold the same rows. */
  band: number
  /** Where its edge is not straight, what lies beyond the seam belongs to the next band. */
  above?: LineSeam
  below?: LineSeam
}

/** One way to cut an image: band by band, each from left to right. */
export interface TileLayout {
  scale: number
  boxes: TileBox[]
}

// Text may shrink to this share of its legible size, if that saves cutting an image or its lines in two.
const TOLERANCE = 0.93
// Even tiny text may be scaled to this, so that an image just past the limit is not cut in two.
const ALWAYS_ALLOWED_SCALE = 0.97
// From this scale up, full size is preferred: its text is sharper and also takes fewer bytes.
const NEARLY_FULL_SIZE = 0.8
// An image this many times taller than wide is a long page, even with no text found. It keeps this width in pixels.
const SCROLL = { ratio: 3.5, width: 400 }
// Width over height.
const WIDEST_TILE_RATIO = 8
// In pixels, above and below a cut: several lines of any text that needs tiles.
const SLANT_WINDOW = 120

/** The scale at which all of `size` just fits in one upload. Above 1 if there is room to spare. */
export function scaleToFit({ width, height }: Size, limits: ImageLimits): number {
  return Math.min(
    limits.maxSide / Math.max(width, height),
    (limits.maxShortSide ?? Infinity) / Math.min(width, height),
    Math.sqrt(limits.maxPixels / (width * height)),
  )
}

export function wholeLayout(size: Size, scale: number): TileLayout {
  return { scale, boxes: [{ ...wholeOf(size), band: 0 }] }
}

/** The layouts that keep an image's text legible: the best first, then any with fewer tiles. */
export function legibleLayouts(survey: Survey, limits: ImageLimits, rules: TilingRules): TileLayout[] {
  const { ink: size, legibleScale } = survey
  const oneColumn = widestTile(limits) / size.width
  if (rules.fullSize) {
    // A 1080p screen loses under a fifth of its size in one column, and then no row has to be read across two tiles.
    const keepsRows = oneColumn >= Math.max(NEARLY_FULL_SIZE, legibleScale) && legibleScale > 0
    return [layOutTiles(survey, keepsRows ? Math.min(1, oneColumn) : 1, limits, rules)]
  }

  const isScroll = size.height > size.width * SCROLL.ratio && size.width >= SCROLL.width
  const wanted = Math.max(legibleScale, isScroll ? SCROLL.width / size.width : 0)
  const least = Math.min(wanted * TOLERANCE, ALWAYS_ALLOWED_SCALE)
  const whole = Math.min(1, scaleToFit(size, limits))
  const isTooTall = size.height * whole > (rules.maxHeight ?? Infinity)
  if (whole >= least) return [isTooTall ? layOutTiles(survey, whole, limits, rules) : wholeLayout(size, whole)]

  const at = (scale: number) =>
    layOutTiles(survey, Math.min(scale, 1, oneColumn >= least ? oneColumn : 1), limits, rules)
  const [usual, fewest] = [at(wanted), at(least)]
  const fullSize = wanted >= NEARLY_FULL_SIZE && wanted < 1 && at(1)
  return fullSize && fullSize.boxes.length <= limits.maxImages ? [fullSize, usual, fewest] : [usual, fewest]
}

/** Cuts an image into a grid of boxes that each fit the limits at `scale`. */
export function layOutTiles(survey: Survey, scale: number, limits: ImageLimits, rules: TilingRules = {}): TileLayout {
  // Rounding both edges of a scaled box can add a pixel to it.
  const slack = scale === 1 ? 0 : 1
  const widest = widestTile(limits)
  const fitsOneColumn = Math.round(survey.ink.width * scale) <= widest
  const columns = fitsOneColumn
    ? [{ from: 0, to: survey.ink.width }]
    : cutSpans(acrossWidth(survey), Math.floor((widest - slack) / scale))
  const width = Math.max(...columns.map(({ from, to }) => to - from))
  const tallest = Math.min(tallestTile(Math.ceil(width * scale) + slack, limits), rules.maxHeight ?? Infinity)
  const longest = Math.floor((tallest - slack) / scale)
  const bands = rules.disjoint ? disjointBands(survey, longest) : cutSpans(downHeight(survey), longest)
  const boxes = bands.flatMap(({ from: y, to: bottom, ...seams }, band) =>
    columns.map(({ from, to }) => ({ x: from, y, width: to - from, height: bottom - y, band, ...seams })),
  )
  return { scale, boxes }
}

/** Bands meet in a blank band or, where there is none, along a seam between the lines. */
function disjointBands(survey: Survey, longest: number): (TileSpan & Pick<TileBox, 'above' | 'below'>)[] {
  const axis = downHeight(survey)
  const roomForSeam = (at: number) => axis.overlapAt(at) + survey.ink.width * MAX_SLANT
  const cut = (costs: Float64Array) => cutSpans({ costs, overlapAt: roomForSeam }, longest)
  const level = cut(axis.costs)
  // On a slanted page, a level blank band can pass above the start of a row and below its end.
  const isSlanted = level
    .slice(1)
    .some(({ from }) => slantOf(survey.ink, { from: from - SLANT_WINDOW, to: from + SLANT_WINDOW }) !== 0)
  const spans = isSlanted ? cut(axis.costs.map((cost) => cost + 1)) : level
  const seams = spans.map(({ to }, index) => {
    const from = spans[index + 1]?.from ?? to
    return from < to ? carveSeam(survey, { from, to }) : undefined
  })
  return spans.map(({ from, to }, index) => {
    const [above, below] = [seams[index - 1], seams[index]]
    return { from: above ? Math.min(...above.rows) : from, to: below ? Math.max(...below.rows) : to, above, below }
  })
}

function widestTile({ maxSide, maxPixels }: ImageLimits): number {
  return Math.min(maxSide, Math.floor(Math.sqrt(maxPixels * WIDEST_TILE_RATIO)))
}

function tallestTile(width: number, { maxSide, maxPixels, maxShortSide = Infinity }: ImageLimits): number {
  return Math.min(maxSide, Math.floor(maxPixels / width), width > maxShortSide ? maxShortSide : Infinity)
}
