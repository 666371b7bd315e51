import { enclosing, grown, intersect, type Raster, type Region, wholeOf } from '@dsh-image/core-image'
import { edgeDistance, holds, moved, movedBack, type Point, shiftOf, X, Y } from '../boxes.ts'
import { type Finding, isOfLayout, movesThings } from '../finding.ts'
import { middleShift } from '../layout/placed.ts'
import { mapPair, type Pair, SIDES } from '../pair.ts'
import { type Change, changedIn, changedPartOf, changesOf, coloursOf, type Mask, maskAt } from '../pixels/changes.ts'
import type { Noise } from '../pixels/tolerances.ts'
import { arePixelsEqual, type Block, boxesOf, isGradient, type Panel } from './block.ts'
import { cornerOf } from './corners.ts'
import type { Explanation } from './explain.ts'

// Pixels around a block that its anti-aliasing may reach, and around a new one that its shadow may.
const RIM = 2
const SHADOW = 12
// Pixels. A switch is no wider.
const MAX_ICON = 56
// Pixels, summed over four edges. Other glyphs, or another density, change the box of a line by this much.
const STILL = 6
// Shares of a length. Between two drawings, rounding adds up down a page, and along a line of text.
const DRIFT = { down: 0.03, across: 0.05 }

interface Remainder {
  explained: Finding[]
  /** What changed and has no explanation. */
  changes: Change[]
  /** How many changed pixels have one. */
  cleared: number
}

/** Checks the findings against the pixels that changed, and takes from the masks all that they account for. */
export function unexplainedIn(
  masks: Mask[],
  { findings, pairs, isExact }: Explanation,
  images: Pair<Raster>,
  noise: Noise,
): Remainder {
  const seen = findings.filter((finding) => isConfirmed(masks, finding) && (isExact || !isRedrawn(finding, images)))
  const explained = seen.map((finding) => narrowed(masks, finding))
  const hasCause = seen.some(movesThings)
  const erase = (boxes: Pair<Region>, margin: number) =>
    changedAt(
      masks,
      mapPair(boxes, (box) => grown(box, margin)),
      true,
    )

  let cleared = 0
  const borders = seen.filter(({ property }) => property?.startsWith('border-'))
  const repainted = seen.filter(({ property }) => property === 'background-color')
  for (const finding of seen) {
    if (finding.change === 'added' || finding.change === 'removed') cleared += erase(finding, SHADOW)
    else if (repainted.includes(finding)) cleared += erase(finding, 2 * RIM)
    else if (finding.property === 'font-size' || !(isOfLayout(finding) || borders.includes(finding)))
      cleared += erase(finding, RIM)
  }
  const rounded = seen.filter(({ property }) => property === 'border-radius')
  let pushed = 0
  const inPictures: Change[] = []
  for (const pair of pairs) {
    const boxes = boxesOf(pair)
    // What moved without a cause is left for the pixels to report.
    const mayMove = hasCause || (!isExact && isDrift(masks, boxes))
    const isMoved = mayMove && !isInPlace(masks, boxes, 0)
    if (pair.after.kind === 'panel') {
      // A gradient moves and stretches with its box.
      if (isMoved && isGradient(pair.after)) pushed += erase(boxes, 0)
      const isRestyled = borders.some(({ after }) => holds(boxes.after, after) && !holds(grown(boxes.after, -1), after))
      // Dividers cut a card into rows, and its lower corners belong to the last of them.
      const isRounded = rounded.some(({ after }) => after.x === boxes.after.x && after.width === boxes.after.width)
      for (const mask of isMoved || isRestyled || isRounded ? masks : [])
        for (const edge of edgesOf(pair as Pair<Panel>, shiftOf(mask)))
          pushed += changedIn(mask, grown(edge, RIM), 'after', true)
    } else if (pair.after.kind === 'line') {
      if (mayMove) pushed += erase(boxes, RIM)
    } else if (isMoved || repainted.some(({ after }) => holds(after, boxes.after))) {
      const inside = changesInPicture(pair, images, noise)
      if (inside || hasCause) pushed += erase(boxes, RIM)
      const isTold = (change: Change) =>
        seen.some(({ after }) => holds(boxes.after, after) && intersect(grown(after, RIM), change.after))
      inPictures.push(...(inside ?? []).filter((change) => change.sure && !isTold(change)))
    }
  }
  return {
    explained,
    changes: [...masks.flatMap(changesOf), ...inPictures].filter(
      (change) => !repainted.some((finding) => isRestOf(finding, change, images)),
    ),
    cleared: cleared + (hasCause || isExact ? pushed : 0),
  }
}

/** A knob or a label may cut a small box in two. The part that is no panel has the same change of colour. */
function isRestOf({ after, values }: Finding, change: Change, images: Pair<Raster>): boolean {
  if (!intersect(grown(after, Math.min(after.height, SHADOW)), change.after)) return false
  const colours = coloursOf(images, change)
  return SIDES.every((side) => colours[side] === values?.[side])
}

function isDrift(masks: Mask[], boxes: Pair<Region>): boolean {
  const { y, width, height } = boxes.after
  return (
    isInPlace(masks, boxes, 2 * STILL + DRIFT.down * (2 * y + height) + DRIFT.across * width) ||
    !masks.some((mask) => holds(grown(mask.after, 1), boxes.after))
  )
}

function changedAt(masks: Mask[], boxes: Pair<Region>, erase = false): number {
  return masks
    .flatMap((mask) => SIDES.map((side) => changedIn(mask, boxes[side], side, erase)))
    .reduce((sum, count) => sum + count, 0)
}

function isInPlace(masks: Mask[], { before, after }: Pair<Region>, slack: number): boolean {
  return masks.some(
    (mask) => holds(grown(mask.after, 1), after) && edgeDistance(moved(before, shiftOf(mask)), after) <= slack,
  )
}

/** Sizes and colours are measured. That a block is new, or that its glyphs are, the pixels must confirm. */
function isConfirmed(masks: Mask[], finding: Finding): boolean {
  const { change, property, values, by } = finding
  if (change === 'added' || change === 'removed') {
    const side = change === 'added' ? 'after' : 'before'
    return !masks.some((mask) => holds(mask[side], finding[side]) && changedIn(mask, finding[side], side) === 0)
  }
  const isMeasured = by !== undefined || (values !== undefined && property !== 'font-weight')
  return isMeasured || !isInPlace(masks, finding, STILL) || changedAt(masks, finding) > 0
}

/** At another density, the parts of a glyph, an icon or a switch join in other ways. Lined up, they match within noise. */
function isRedrawn({ change, property, before, after }: Finding, images: Pair<Raster>): boolean {
  const [width, height] = [X, Y].map(({ size }) => Math.ceil(Math.max(before[size], after[size])))
  const isResizedIcon = (property === 'width' || property === 'height') && Math.max(width, height) <= MAX_ICON
  if (!isResizedIcon && (change !== 'other' || property)) return false
  const size = { width: width + 2 * RIM, height: height + 2 * RIM }
  // The tips of a disc may or may not be in its box, so rows are lined up by the middle.
  const shift = { x: Math.trunc(after.x - before.x), y: Math.round(middleShift({ before, after }, Y)) }
  const box = { x: Math.floor(after.x) - RIM, y: Math.floor(after.y) - RIM, ...size }
  const boxes = { before: movedBack(box, shift), after: box }
  return (
    SIDES.every((side) => holds(wholeOf(images[side]), boxes[side])) &&
    !changesOf(maskAt(images, boxes, 'rendering')).some(({ sure }) => sure)
  )
}

/** Where a line stayed in its place, the pixels tell which part of it changed. */
function narrowed(masks: Mask[], finding: Finding): Finding {
  const { change, before, after } = finding
  const mask = masks.find((each) => holds(each.after, after))
  if (change !== 'text' || !mask || !isInPlace([mask], finding, STILL)) return finding
  const part = changedPartOf(mask, enclosing([moved(before, shiftOf(mask)), after]))
  return part ? { ...finding, ...part, lines: { before, after } } : finding
}

/** What the sides and corners of a panel swept over, in `after`, once `before` is moved by `shift`. */
function edgesOf(pair: Pair<Panel>, shift: Point): Region[] {
  const { before, after } = mapPair(pair, (panel) => {
    const { box, pixels, reach, sheet } = panel
    const rim = Math.max(reach.width - pixels.width, reach.height - pixels.height) / sheet.density
    const side = cornerOf(panel).width / sheet.density
    const [right, bottom] = [box.x + box.width, box.y + box.height]
    const sides = [
      { ...box, height: 0 },
      { ...box, y: bottom, height: 0 },
      { ...box, width: 0 },
      { ...box, x: right, width: 0 },
    ]
    const corners = [box.x, right - side].flatMap((x) =>
      [box.y, bottom - side].map((y) => ({ x, y, width: side, height: side })),
    )
    const border = Math.max(0, ...panel.borders.map((each) => each?.width ?? 0)) / sheet.density
    return [...sides.map((line) => grown(line, 2 * rim + border)), ...corners]
  })
  return after.map((box, index) => enclosing([moved(before[index], shift), box]))
}

/** Compares a picture that moved with itself in its old place. Undefined if its size changed. */
function changesInPicture(pair: Pair<Block>, images: Pair<Raster>, noise: Noise): Change[] | undefined {
  const { before, after } = boxesOf(pair)
  if (arePixelsEqual(pair)) return []
  if (Math.max(Math.abs(before.width - after.width), Math.abs(before.height - after.height)) >= 1) return undefined
  const size = { width: Math.floor(after.width) - 2 * RIM, height: Math.floor(after.height) - 2 * RIM }
  const inner = mapPair({ before, after }, ({ x, y }) => ({ x: Math.round(x) + RIM, y: Math.round(y) + RIM, ...size }))
  if (size.width < 1 || size.height < 1 || !SIDES.every((side) => holds(wholeOf(images[side]), inner[side])))
    return undefined
  // It may have moved by a part of a pixel.
  return changesOf(maskAt(images, inner, noise === 'none' ? 'rendering' : noise))
}
