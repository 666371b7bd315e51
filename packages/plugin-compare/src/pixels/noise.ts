import { quantile, type Raster } from '@dsh-image/core-image'
import type { Point } from '../boxes.ts'
import { mapPair, type Pair } from '../pair.ts'
import { CELL_SIDE, cellStatsOf } from './cells.ts'
import { shapeExcess } from './excess.ts'
import { crop, lumaOf, sampleEvenly } from './raster.ts'
import { type Noise, TOLERANCES } from './tolerances.ts'

/** What is known to have happened to the images. */
export interface Origins {
  lossy: boolean
  resampled: boolean
}

// Pixels a side: about one glyph of body text.
const BLOCK = 3 * CELL_SIDE
const MAX_BLOCKS = 3000
const MAX_TESTED = 300
// Blocks. One small change can touch this many, where their corners meet.
const OUTLIERS = 4
// Levels between neighbouring pixels. A gradient rises by less.
const MIN_EDGE = 16
// Levels squared. A block that varies less is flat, and has no shape to compare.
const MIN_VARIANCE = 100
// Blocks less alike than this have really changed, and say nothing about noise.
const UNRELATED = 0.7
// Two renderers hardly ever agree on a glyph. If this share of glyphs is this alike, one renderer drew both images.
const SAME_RENDERER = { share: 0.2, unlikeness: 0.03 }
// A first look at fewer blocks settles that, if it meets this many glyphs and this share of them is equal.
const GLIMPSE = { blocks: 300, glyphs: 10, share: 0.75 }
// The share of blocks that noise must explain. At another density, a badly drawn glyph is likelier than a changed one.
const EXPLAINED_SHARE = { resampled: 0.95, usual: 0.88 }
// The worst noise in an image is well above its typical noise, and must stay within the tolerance too.
const MOST_TYPICAL_EXCESS = { compression: 0.2, coarse: 0.45, hinting: 0.35 }

/** The least noise that explains the blocks which show the same thing in both images. */
export function noiseBetween(images: Pair<Raster>, { lossy, resampled }: Origins): Noise {
  const isPristine = !lossy && !resampled
  const glyphsAmong = (all: Related[]) =>
    all.filter((corner) => isIntricate(images.after, corner)).map(({ unlike }) => unlike)
  const glimpsed = isPristine ? glyphsAmong(relatedBlocks(images, GLIMPSE.blocks)) : []
  if (glimpsed.length >= GLIMPSE.glyphs && quantile(glimpsed, GLIMPSE.share) === 0) return 'none'
  const related = relatedBlocks(images, MAX_BLOCKS)
  if (isPristine && trimmedQuantile(glyphsAmong(related), SAME_RENDERER.share) <= SAME_RENDERER.unlikeness)
    return 'none'

  const blocks = sampleEvenly(related, MAX_TESTED).map(({ x, y }) =>
    mapPair(images, (image) => cellStatsOf(crop(image, { x, y, width: BLOCK, height: BLOCK }))),
  )
  const typical = (noise: Noise) => EXPLAINED_SHARE[resampled && noise !== 'hinting' ? 'resampled' : 'usual']
  const explains = (noise: keyof typeof MOST_TYPICAL_EXCESS) =>
    trimmedQuantile(
      blocks.map((cells) => shapeExcess(cells, 1, 1, TOLERANCES[noise].shape)),
      typical(noise),
    ) <= MOST_TYPICAL_EXCESS[noise]
  return (['compression', 'coarse', 'hinting'] as const).find(explains) ?? 'rendering'
}

type Related = Point & { unlike: number }

/** Of about `count` blocks on a grid, those that show the same thing in both images. */
function relatedBlocks(images: Pair<Raster>, count: number): Related[] {
  const { width, height } = images.after
  const step = Math.max(BLOCK, Math.ceil(Math.sqrt((width * height) / count)))
  const related: Related[] = []
  for (let y = 0; y + BLOCK <= height; y += step) {
    for (let x = 0; x + BLOCK <= width; x += step) {
      const unlike = unlikeness(images, y * width + x)
      if (unlike < UNRELATED) related.push({ x, y, unlike })
    }
  }
  return related
}

/** The greatest few never count, since in a sparse image they are the change itself. */
function trimmedQuantile(values: number[], share: number): number {
  return quantile(values, Math.min(share, (values.length - OUTLIERS - 0.5) / values.length))
}

/** Whether a block has edges that run both ways. */
function isIntricate({ data, width }: Raster, { x, y }: Point): boolean {
  return [1, width].every((stride) => {
    for (let index = 0; index < (BLOCK - 1) ** 2; index++) {
      const at = (y + Math.floor(index / (BLOCK - 1))) * width + x + (index % (BLOCK - 1))
      if (Math.abs(lumaOf(data[at]) - lumaOf(data[at + stride])) > MIN_EDGE) return true
    }
    return false
  })
}

/** From 0, for one shape in any two colours, to 1, for unrelated shapes or none. */
function unlikeness({ before, after }: Pair<Raster>, start: number): number {
  const count = BLOCK * BLOCK
  let sumA = 0
  let sumB = 0
  let sumAA = 0
  let sumBB = 0
  let sumAB = 0
  for (let row = 0; row < BLOCK; row++) {
    for (let at = start + row * after.width, end = at + BLOCK; at < end; at++) {
      const a = lumaOf(before.data[at] | 0)
      const b = lumaOf(after.data[at] | 0)
      sumA += a
      sumB += b
      sumAA += a * a
      sumBB += b * b
      sumAB += a * b
    }
  }
  const varianceA = sumAA - sumA ** 2 / count
  const varianceB = sumBB - sumB ** 2 / count
  if (Math.min(varianceA, varianceB) < MIN_VARIANCE * count) return 1
  return Math.sqrt(Math.max(0, 1 - (sumAB - (sumA * sumB) / count) ** 2 / (varianceA * varianceB)))
}
