import { areaOf, clipRegion, enclosing, type Raster, type Region, rgb, wholeOf } from '@dsh-image/core-image'
import type { Result } from '../result.ts'
import { align } from './align.ts'
import { type Change, changesIn, extentOf } from './changes.ts'
import { colourChangeOf } from './colours.ts'
import { coverageOf, restrict, shiftOf } from './coverage.ts'
import { explain, staysPut, UNEXPLAINED, withoutDoubtful } from './explain.ts'
import { drawPicture } from './picture.ts'
import { flatten, mapPair, type Pair, type Point, shrink } from './raster.ts'
import { rowRunsOf } from './row-runs.ts'
import type { Noise } from './tolerances.ts'

export interface CompareJob {
  images: Pair<Raster>
  /** Whether either was stored with loss. */
  lossy: boolean
  /** In pixels of `after`. The images are still lined up by all their content. */
  region?: Region
}

export interface Findings extends Omit<Result, 'before' | 'after' | 'picture' | 'notes'> {
  noise: Noise
  ignored?: Region
  transparent: Pair<boolean>
}

export interface Compared {
  findings: Findings
  picture: Raster
}

const MAX_REGIONS = 20
// Black, white and grey all show on it, and few designs use it.
const BACKDROP = rgb(131, 157, 189)

/** Lines two images up at the lower of their densities, compares them there, and reports in their own pixels. */
export function compare({ images: originals, lossy, region }: CompareJob): Compared {
  const opaque = mapPair(originals, (image) => flatten(image, BACKDROP))
  const { density, shift, fits } = align(opaque)
  const images = mapPair(opaque, (image, side) => shrink(image, density[side]))
  const scale = density.after / density.before
  const whole = coverageOf(images, shift.x, rowRunsOf(images, shift, fits))
  const focus = region && scaled(region, 1 / density.after, images.after)
  const coverage = focus ? restrict(whole, focus) : whole
  const { noise, equal, ignored, ...found } = changesIn(images, whole, focus ?? wholeOf(images.after), {
    lossy,
    resampled: scale !== 1,
  })
  const changes = found.changes.filter((change) => !staysPut(images, change))
  const isExact = noise === 'none' && scale === 1
  const explanations = withoutDoubtful(
    changes.slice(0, MAX_REGIONS).map((change) => (isExact ? explain(images, change) : UNEXPLAINED)),
    !focus && changes.length <= MAX_REGIONS,
  )

  const own = (box: Region, side: keyof Pair<unknown> = 'after') => scaled(box, density[side], originals[side])
  const colourAt = ({ x, y }: Point, side: keyof Pair<unknown>) => {
    const box = own({ x, y, width: 1, height: 1 }, side)
    return originals[side].data[(box.y + (box.height >> 1)) * originals[side].width + box.x + (box.width >> 1)]
  }
  const describe = ({ kind, before, after, samples }: Change, index: number) => ({
    kind,
    box: own(after),
    beforeBox: own(before, 'before'),
    ...colourChangeOf(samples().map((points) => mapPair(points, colourAt))),
    ...explanations[index],
  })
  const parts = coverage.overlaps.map((overlap) => {
    const { x, y } = shiftOf(overlap)
    return { box: own(overlap.after), shift: { x: Math.round(x * density.after), y: Math.round(y * density.after) } }
  })
  const overall = parts[0]?.shift ?? { x: 0, y: 0 }
  const rest = changes.slice(MAX_REGIONS).map(({ after }) => after)
  const compared = sum(coverage.overlaps.map(({ after }) => areaOf(after))) + sum(coverage.gaps.map(extentOf))
  const inPlace = scale === 1 && coverage.margins.length === 0 && parts.every(({ shift }) => !shift.x && !shift.y)
  const identical = inPlace && changes.length === 0

  const findings: Findings = {
    identical,
    exact: identical && equal,
    scale,
    shift: overall,
    changedShare: compared && sum(changes.map(({ pixels }) => pixels)) / compared,
    regions: changes.slice(0, MAX_REGIONS).map(describe),
    ...(rest.length > 0 && { moreRegions: { count: rest.length, box: own(enclosing(rest)) } }),
    moved: parts.filter(({ shift }) => shift.y !== overall.y),
    uncompared: coverage.margins.map((margin) => ({ ...margin, box: own(margin.box, margin.image) })),
    noise,
    ignored: ignored && own(ignored),
    transparent: mapPair(opaque, (image, side) => image !== originals[side]),
  }
  const counterparts = [...coverage.overlaps, ...coverage.gaps].map(({ before }) => before)
  const views = {
    before: focus && counterparts.length > 0 ? enclosing(counterparts) : wholeOf(images.before),
    after: focus ?? wholeOf(images.after),
  }
  return {
    findings,
    picture: drawPicture(images, views, { changes, numbered: MAX_REGIONS, margins: coverage.margins }),
  }
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0)
}

/** Rounding may leave a shrunken image a part of a pixel short or long, so the box is kept inside `image`. */
function scaled({ x, y, width, height }: Region, factor: number, image: Raster): Region {
  const corner = { x: Math.min(x * factor, image.width - 1), y: Math.min(y * factor, image.height - 1) }
  return clipRegion({ ...corner, width: width * factor, height: height * factor }, image)
}
