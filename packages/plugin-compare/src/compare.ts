import type { PageElements } from '@dsh-image/core-host'
import { clipRegion, enclosing, type Raster, type Region, rgb, wholeOf } from '@dsh-image/core-image'
import { extentOf, type Point, shiftOf } from './boxes.ts'
import { findDifferences, type PixelFinding } from './find.ts'
import { inUnits } from './finding.ts'
import { mapPair, type Pair, SIDES, type Side } from './pair.ts'
import { align } from './pixels/align.ts'
import { samplesAcross } from './pixels/changes.ts'
import { colourChangeOf } from './pixels/colours.ts'
import { type Coverage, coverageOf, restrict } from './pixels/coverage.ts'
import { drawPicture } from './pixels/picture.ts'
import { flatten, shrink } from './pixels/raster.ts'
import { rowRunsOf } from './pixels/row-runs.ts'
import { transparencyOf } from './pixels/scan.ts'
import type { Noise } from './pixels/tolerances.ts'
import type { ChangedRegion, Result } from './result.ts'

export interface CompareJob {
  images: Pair<Raster>
  /** The stored elements of those that are page captures. */
  pages: Partial<Pair<PageElements>>
  /** Whether each may have transparency. */
  hasAlpha: Pair<boolean>
  /** Whether either was stored with loss. */
  lossy: boolean
  /** In pixels of `after`. The images are still lined up by all their content. */
  region?: Region
}

export interface Outcome extends Omit<Result, 'before' | 'after' | 'picture' | 'notes' | 'notices'> {
  noise: Noise
  ignored?: Region
  /** For each region, the boxes in which its text is read. */
  lines: Pair<Region>[]
  transparent: Pair<boolean>
}

export interface Compared {
  outcome: Outcome
  picture: Raster
}

const MAX_REGIONS = 20
// Pixels. A wider screenshot is most likely at 2x.
const MAX_PLAIN_WIDTH = 2200
// What transparent pixels are drawn on. Black, white and grey all show on it, and few designs use it.
const BACKDROP = rgb(131, 157, 189)

/** Lines two images up at the lower of their densities, compares them there, and reports in their own pixels. */
export function compare({ images: originals, pages, hasAlpha, lossy, region }: CompareJob): Compared {
  const transparent = transparencyOf(originals, hasAlpha)
  const opaque = mapPair(originals, (image, side) => (transparent[side] ? flatten(image, BACKDROP) : image))
  const { density, shift, fits } = align(opaque)
  const captured = SIDES.findLast((side) => pages[side]?.scale)
  // How many pixels of the comparison make a CSS pixel.
  const css = captured && (pages[captured]?.scale ?? 1) / density[captured]
  const pixelRatio = css ?? (opaque.after.width / density.after > MAX_PLAIN_WIDTH ? 2 : 1)
  const sheets = mapPair(opaque, (image, side) => ({
    ...image,
    density: density[side],
    pixelRatio: pixelRatio * density[side],
  }))
  const images = mapPair(opaque, (image, side) => shrink(image, density[side]))
  const scale = density.after / density.before
  const whole = coverageOf(images, shift.x, rowRunsOf(images, shift, fits))
  const focus = region ? scaled(region, 1 / density.after, images.after) : wholeOf(images.after)
  const scene = {
    sheets,
    images,
    pages,
    coverage: whole,
    focus,
    isFocused: region !== undefined,
    lossy,
    resampled: scale !== 1,
  }
  const { findings, changedPixels, noise, equal, ignored, layout } = findDifferences(scene)
  const coverage = region ? restrict(whole, focus) : whole
  const margins = layout
    ? coverage.margins.filter(
        ({ image, box }) => layout.hasUnseen && box.y > 0 && box.y + box.height === images[image].height,
      )
    : coverage.margins

  const own = (box: Region, side: Side = 'after') => scaled(box, density[side], originals[side])
  const colourAt = ({ x, y }: Point, side: Side) => {
    const box = own({ x, y, width: 1, height: 1 }, side)
    return originals[side].data[(box.y + (box.height >> 1)) * originals[side].width + box.x + (box.width >> 1)]
  }
  const unit = css ? 1 / css : density.after
  function describe({ before, after, pixels, lines: _lines, ...finding }: PixelFinding): ChangedRegion {
    const samples = (pixels?.samples() ?? samplesAcross({ before, after })).map((points) => mapPair(points, colourAt))
    const differing = samples.filter((pair) => pair.before !== pair.after)
    const colours = colourChangeOf(differing.length > 0 ? differing : samples)
    // Blocks are found on a backdrop, which must not be given as a colour of the image.
    const isSeeThrough =
      finding.change === 'recoloured' && SIDES.some((side) => colours[side].length !== '#000000'.length)
    const amounts = inUnits(isSeeThrough ? { ...finding, values: colours } : finding, unit)
    return {
      kind: finding.change === 'added' || finding.change === 'removed' ? finding.change : 'changed',
      box: own(after),
      beforeBox: own(before, 'before'),
      ...(amounts.colours ?? colours),
      ...amounts,
    }
  }
  // Rows that were added or removed move whole parts. Other shifts are in the findings that explain them.
  const { x, y } = shiftOf(whole.overlaps[0])
  const hasParts = !layout || (!x && !y && findings.some(({ change }) => change === 'added' || change === 'removed'))
  const parts = (hasParts ? coverage.overlaps : []).map((overlap) => {
    const { x, y } = shiftOf(overlap)
    return { box: own(overlap.after), shift: { x: Math.round(x * density.after), y: Math.round(y * density.after) } }
  })
  const overall = parts[0]?.shift ?? { x: 0, y: 0 }
  const rest = findings.slice(MAX_REGIONS).map(({ after }) => after)
  const inPlace =
    scale === 1 && coverage.margins.length === 0 && coverage.overlaps.map(shiftOf).every(({ x, y }) => !x && !y)
  const identical = inPlace && findings.length === 0

  const outcome: Outcome = {
    identical,
    exact: identical && equal,
    scale,
    shift: overall,
    changedShare: changedPixels && Math.min(1, changedPixels / comparedIn(coverage)),
    regions: findings.slice(0, MAX_REGIONS).map(describe),
    cssPixels: captured !== undefined,
    ...(rest.length > 0 && { moreRegions: { count: rest.length, box: own(enclosing(rest)) } }),
    moved: parts.filter(({ shift }) => shift.y !== overall.y),
    uncompared: margins.map((margin) => ({ ...margin, box: own(margin.box, margin.image) })),
    noise,
    lines: findings.slice(0, MAX_REGIONS).map(({ before, after, lines }) => mapPair(lines ?? { before, after }, own)),
    ignored: ignored && own(ignored),
    transparent,
  }
  const counterparts = [...coverage.overlaps, ...coverage.gaps].map(({ before }) => before)
  const views = {
    before: region && counterparts.length > 0 ? enclosing(counterparts) : wholeOf(images.before),
    after: focus,
  }
  const changes = findings.map((finding) =>
    mapPair<Region, Region>(finding, (box, side) => scaled(box, 1, images[side])),
  )
  return { outcome, picture: drawPicture(images, views, { changes, numbered: MAX_REGIONS, margins }) }
}

function comparedIn({ overlaps, gaps }: Coverage): number {
  return [...overlaps, ...gaps].reduce((total, boxes) => total + extentOf(boxes), 0)
}

/** Rounding may leave a shrunken image a part of a pixel short or long, so the box is kept inside `image`. */
function scaled({ x, y, width, height }: Region, factor: number, image: Raster): Region {
  const corner = { x: Math.min(x * factor, image.width - 1), y: Math.min(y * factor, image.height - 1) }
  const size = { width: Math.max(width * factor, 1 - corner.x), height: Math.max(height * factor, 1 - corner.y) }
  return clipRegion({ ...corner, ...size }, image)
}
