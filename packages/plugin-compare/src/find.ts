import type { PageElements } from '@dsh-image/core-host'
import { enclosing, grown, intersect, type Raster, type Region } from '@dsh-image/core-image'
import { ROUNDING_LEVELS, type Sheet } from './blocks/block.ts'
import { explainByBlocks } from './blocks/explain.ts'
import { unexplainedIn } from './blocks/remainder.ts'
import { extentOf, holds, shiftOf } from './boxes.ts'
import { differencesBetween } from './elements/differences.ts'
import { textIn, withElement } from './elements/naming.ts'
import { levelsBetween } from './elements/styles.ts'
import { CHANGES, type Finding, isOfLayout, movesRows, movesThings, withoutRepeats } from './finding.ts'
import { mapPair, type Pair, SIDES } from './pair.ts'
import {
  areEqualOutside,
  type Change,
  changeOfGap,
  changesOf,
  coloursOf,
  masksIn,
  noiseIn,
  partsAt,
  staysPut,
} from './pixels/changes.ts'
import { type Coverage, restrict } from './pixels/coverage.ts'
import type { Origins } from './pixels/noise.ts'
import { equalRowsOf } from './pixels/scan.ts'
import type { Noise } from './pixels/tolerances.ts'

/** Two images that are lined up. */
export interface Scene extends Origins {
  /** At their own densities. */
  sheets: Pair<Sheet>
  /** At the lower of them, which gives the pixels of the comparison. */
  images: Pair<Raster>
  pages: Partial<Pair<PageElements>>
  coverage: Coverage
  /** A box of `after`. */
  focus: Region
  /** False when that is all of it. */
  isFocused: boolean
}

/** It has `pixels` if neither blocks nor elements explain it. */
export type PixelFinding = Finding & { pixels?: Change }

export interface Found {
  /** Most important first. */
  findings: PixelFinding[]
  changedPixels: number
  noise: Noise
  /** Whether all that was compared is equal pixel for pixel. */
  equal: boolean
  /** In images without noise: the box of `after` around what was taken for anti-aliasing. */
  ignored?: Region
  /** Set when the findings account for every shift, and says whether a part of one image was still left out. */
  layout?: { hasUnseen: boolean }
}

// Pixels. At another density, rows are laid out to other fractions of a pixel, which add up.
const MAX_DRIFT = 2
// Pixels by which what an element draws may reach past its box.
const OVERHANG = 4

/** Blocks explain what they can, stored elements name it, and whatever else differs is found pixel by pixel. */
export function findDifferences(scene: Scene): Found {
  const found = findOnce(scene)
  const { images, coverage, lossy, resampled } = scene
  if (found.noise === 'none' || lossy || resampled) return found
  // Where every glyph changed, the few that resemble the old ones pass for noise. True noise lies outside the findings too.
  const boxes = found.findings.flatMap((finding) =>
    SIDES.map((side) => grown((finding.lines ?? finding)[side], OVERHANG)),
  )
  return areEqualOutside(images, coverage, boxes) ? findOnce(scene, 'none') : found
}

/** Measures the noise, unless it is `known`. */
function findOnce(scene: Scene, known?: Noise): Found {
  const { images, sheets, coverage, focus, lossy, resampled } = scene
  const { overlaps, gaps } = restrict(coverage, focus)
  const equal = overlaps.every((boxes) => equalRowsOf(partsAt(images, boxes)).every(Boolean))
  const shifts = coverage.overlaps.map(shiftOf)
  const isApart = shifts.some(({ x, y }) => x || y) || coverage.margins.some(({ blank }) => !blank)
  if (equal && !isApart && !resampled) return { findings: [], changedPixels: 0, noise: 'none', equal }

  const guessed = known ?? (equal ? 'none' : noiseIn(images, coverage, scene))
  const isRounding = resampled && Math.max(Math.abs(shifts[0].x), Math.abs(shifts[0].y)) <= MAX_DRIFT
  const isMerelyShifted = equal && shifts.length === 1 && !resampled
  const explanation =
    lossy || isMerelyShifted ? undefined : explainByBlocks(sheets, isRounding ? { x: 0, y: 0 } : shifts[0], guessed)
  const noise = explanation?.isExact ? 'none' : guessed
  const masks = masksIn(images, coverage, focus, noise, resampled)
  const { explained, changes, cleared } = explanation
    ? unexplainedIn(masks, explanation, images, noise)
    : { explained: [], changes: masks.flatMap(changesOf), cleared: 0 }
  const isDrift =
    isRounding &&
    shifts.some(({ x, y }) => x || y) &&
    gaps.every(({ before, after }) => Math.max(before.height, after.height) <= MAX_DRIFT)
  const accountsForShifts = explanation !== undefined && (isDrift || explained.some(movesRows))
  const rest = [
    ...changes.filter((change) => change.sure && !staysPut(images, change)),
    ...(accountsForShifts ? [] : gaps.map(changeOfGap)),
  ]
  const fromPixels = [...explained, ...rest.map(asFinding)]
  const all = fromPixels.length > 0 || isApart ? withElements(fromPixels, scene) : []
  // What was removed may lie past the end of `after`.
  const inFocus = all.filter(({ after }) => !scene.isFocused || intersect(after, focus))
  const findings = withoutRepeats(inFocus.sort(inReadingOrder)).sort(byImportance)
  const doubtful = noise === 'none' ? changes.filter(({ sure }) => !sure).map(({ after }) => after) : []
  return {
    findings,
    changedPixels: findings.length > 0 ? rest.reduce((sum, { pixels }) => sum + pixels, cleared) : 0,
    noise,
    equal,
    ...(doubtful.length > 0 && { ignored: enclosing(doubtful) }),
    ...(accountsForShifts && explanation?.isWhole && { layout: { hasUnseen: explanation.hasUnseen } }),
  }
}

function asFinding(pixels: Change): PixelFinding {
  const { kind, before, after } = pixels
  return { change: kind === 'changed' ? 'other' : kind, before, after, pixels }
}

const inReadingOrder = ({ after: a }: Finding, { after: b }: Finding) => a.y - b.y || a.x - b.x

/** Causes first, then by size. */
function byImportance(a: Finding, b: Finding): number {
  return CHANGES.indexOf(a.change) - CHANGES.indexOf(b.change) || extentOf(b) - extentOf(a)
}

/** Two captures at one density have exact values for most things. The pixels add pictures, shadows and rarer styles. */
function withElements(findings: PixelFinding[], { pages, sheets, images, resampled }: Scene): Finding[] {
  const side = SIDES.findLast((each) => pages[each])
  const page = side && pages[side]
  if (!side || !page) return findings
  const { before, after } = pages
  const isComparable = before && after && !resampled && !before.truncated && !after.truncated
  const exact = isComparable ? differencesBetween({ before, after }) : []
  const capture = { side, page, density: sheets[side].density }
  return [
    ...exact.map((finding) => withMeasuredGap(finding, findings)),
    ...findings
      .filter((finding) => !exact.some((other) => accountsFor(other, finding, images)))
      .map((finding) => (isComparable ? checkedAgainst({ before, after }, finding) : finding))
      .map((finding) => withElement(finding, capture)),
  ]
}

/** Stored boxes are rounded one by one, so the gap between columns may be a pixel off. The drawn gap is not. */
function withMeasuredGap(exact: Finding, measured: Finding[]): Finding {
  const isSameGap = ({ property, values, after }: Finding) =>
    property === 'gap' &&
    intersect(after, exact.after) &&
    SIDES.every((side) => Math.abs(Number(values?.[side]) - Number(exact.values?.[side])) <= 1)
  return exact.property === 'gap' ? { ...exact, values: (measured.find(isSameGap) ?? exact).values } : exact
}

/** Text that both captures store alike was not reworded, however it is drawn. */
function checkedAgainst(pages: Pair<PageElements>, finding: Finding): Finding {
  const { before, after } = mapPair(pages, (page, side) => textIn(page, (finding.lines ?? finding)[side]))
  const isRedrawn = finding.change === 'text' && before !== '' && before === after
  return isRedrawn ? { ...finding, change: 'other', property: 'font' } : finding
}

/** Whether a difference of the elements is what the pixels found, or its cause. */
function accountsFor(exact: Finding, finding: PixelFinding, images: Pair<Raster>): boolean {
  if ((isOfLayout(finding) || finding.property === 'wrapping') && movesThings(exact)) return true
  if (isOfLayout(exact) && finding.change === 'recoloured') return false
  const isOneText = exact.change === 'text' && finding.change === 'text'
  const isWithin = SIDES.some((side) =>
    isOneText ? intersect(exact[side], finding[side]) : holds(grown(exact[side], OVERHANG), finding[side]),
  )
  return isWithin && !exceedsBackground(exact, finding, images)
}

/** A new background shows through what lies on it, and so changes that by no more than it changed itself. */
function exceedsBackground(exact: Finding, finding: PixelFinding, images: Pair<Raster>): boolean {
  if (exact.property !== 'background-color') return false
  const colours = finding.pixels ? coloursOf(images, finding.pixels) : finding.values
  const [cause, effect] = [exact.values, colours].map((pair) => levelsBetween(pair?.before, pair?.after))
  return !finding.approximate && effect > cause + ROUNDING_LEVELS
}
