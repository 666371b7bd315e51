// Post-processing for Differentiable Binarization (Liao et al., 2020), with each angle taken from image moments.
import type { PixelRun } from '../engine/engine.ts'
import {
  boundsOf,
  gapAcross,
  heightOf,
  middleOf,
  overlapAcross,
  rotatePoint,
  type TurnedBox,
  turnedTo,
  unionOf,
  type Vector,
  widthOf,
} from '../geometry.ts'
import type { FoundBox } from './fit.ts'
import { isLabelOf, partedFromLabels } from './labels.ts'

// Over a blob's pixels. A blob that the detector finds less likely than not to be text is left out.
const MIN_MEAN_PROBABILITY = 0.5
// In the detector's pixels. A thinner blob is a speck or a rule.
const MIN_THICKNESS = 2.5
// The detector marks a line's core. It is grown by this many times its area over its perimeter.
const UNCLIP_RATIO = 1.8
// In line heights. Without it, a colon at the end of a line of code is lost.
const END_PADDING = 0.5
// In line heights: a little over a space of monospaced type.
const FRAGMENT_REACH = 0.8
// In line heights. Boxes this close have cut a word.
const WORD_REACH = 0.25
// Text that is more times as tall as its neighbour, such as a price beside its label, is read apart.
const SAME_SIZE = 1.8
// A box is low when its neighbour is this many times as tall.
const LOW_BOX = 1.2
// A blob this many times as long as thick has a direction of its own.
const LONG = 4
// A line that strays from a direction by less than this many thicknesses, end to end, runs that way.
const STRAY = 0.5
// On a level page, the blob of a short word can stray this far by itself.
const STRAY_ON_SCREEN = 0.9
// In radians: a fifth of a degree.
const LEVEL = 0.0035
// In radians: a part of a line can seem to slope this much against the rest.
const SLIGHT_SLOPE = 0.05

interface Blob {
  outline: Vector[]
  /** From -45 to 135 degrees, so that neither level nor upright lines lie where the range wraps round. */
  angle: number
  length: number
  thickness: number
}

/** A box for each blob, and the direction that most run in. The text may be upside down in that direction. */
export function boxesOfBlobs(blobs: PixelRun[][], scale: number): { boxes: TurnedBox[]; angle: number } {
  const found = blobs.flatMap(measure)
  const angle = pageAngle(found.filter(isLong))
  const isLevel = angle === 0
  const boxes = found.map((blob) => {
    const stray = isLevel ? STRAY_ON_SCREEN : STRAY
    const strays = isLong(blob) && Math.abs(Math.sin(blob.angle - angle)) * blob.length > stray * blob.thickness
    return unclip(blob, strays ? blob.angle : angle, scale)
  })
  return { boxes, angle }
}

/** Joins the boxes of each line and gives its ends some room. They come back from top to bottom. */
export function linesOf(boxes: FoundBox[]): FoundBox[] {
  const joined = mergeOverlaps(partedFromLabels(boxes).map(alongItsLine).map(asTallAsItsLine))
  // A low box over the joint of two others lies inside their line only now.
  return mergeOverlaps(joined)
    .map(padEnds)
    .sort((a, b) => a.top - b.top)
}

const isLong = ({ length, thickness }: Blob) => length >= LONG * thickness

function measure(runs: PixelRun[]): Blob[] {
  let [area, weight, sumX, sumY, sumXX, sumYY, sumXY] = [0, 0, 0, 0, 0, 0, 0]
  for (const run of runs) {
    const [count, x, y] = [run.right - run.left, (run.left + run.right) / 2, run.y + 0.5]
    area += count
    weight += run.weight
    sumX += count * x
    sumY += count * y
    sumXX += count * (x * x + count ** 2 / 12)
    sumYY += count * (y * y + 1 / 12)
    sumXY += count * x * y
  }
  const xx = sumXX / area - (sumX / area) ** 2
  const yy = sumYY / area - (sumY / area) ** 2
  const xy = sumXY / area - (sumX * sumY) / area ** 2
  const spread = Math.hypot(xx - yy, 2 * xy)
  // The sides of the rectangle that has these moments.
  const [length, thickness] = [Math.sqrt(6 * (xx + yy + spread)), Math.sqrt(6 * (xx + yy - spread))]
  if (weight / area < MIN_MEAN_PROBABILITY || !(thickness >= MIN_THICKNESS)) return []
  const angle = Math.atan2(2 * xy, xx - yy) / 2
  const outline = runs.flatMap(({ y, left, right }): Vector[] => [
    [left + 0.5, y + 0.5],
    [right - 0.5, y + 0.5],
  ])
  return [{ outline, angle: angle < -Math.PI / 4 ? angle + Math.PI : angle, length, thickness }]
}

/** The median, weighted by length. */
function pageAngle(blobs: Blob[]): number {
  let rest = blobs.reduce((sum, { length }) => sum + length, 0) / 2
  for (const { angle, length, thickness } of blobs.toSorted((a, b) => a.angle - b.angle)) {
    rest -= length
    if (rest > 0) continue
    const square = angle > Math.PI / 4 ? Math.PI / 2 : 0
    return Math.abs(angle - square) < Math.max(LEVEL, (STRAY * thickness) / length) ? square : angle
  }
  return 0
}

function unclip({ outline }: Blob, angle: number, scale: number): TurnedBox {
  const core = boundsOf(outline.map((point) => rotatePoint(point, -angle)))
  const [width, height] = [widthOf(core), heightOf(core)]
  const across = (UNCLIP_RATIO * width * height) / (2 * (width + height))
  return {
    left: (core.left - across) / scale,
    right: (core.right + across) / scale,
    top: (core.top - across) / scale,
    bottom: (core.bottom + across) / scale,
    angle,
  }
}

/**
 * Two parts of a line can get different directions, and what they share would be read twice. A level part is
 * trusted. Otherwise the longer part is.
 */
function alongItsLine(box: FoundBox, _: number, all: FoundBox[]): FoundBox {
  if (box.angle === 0) return box
  const line = all.find((other) => {
    const slope = Math.abs(other.angle - box.angle)
    const isSlight = slope > 0 && slope <= SLIGHT_SLOPE
    const isBetterGuide = other.angle === 0 || widthOf(other) > widthOf(box)
    if (!isSlight || !isBetterGuide) return false
    const turned = turnedTo(box, other.angle)
    return overlapAcross(turned, other) && inLine(turned, other)
  })
  if (!line) return box
  const { left, right } = turnedTo(box, line.angle)
  return { ...line, left, right }
}

/** A word with no tall letters, such as `-rw-r--r--`, gets a low box, and would be read far too large. */
function asTallAsItsLine(box: FoundBox, _: number, all: FoundBox[]): FoundBox {
  const taller = all.find((other) => {
    const isTaller = heightOf(other) > LOW_BOX * heightOf(box)
    const isNext = gapAcross(other, box) < heightOf(other) && inLine(other, box)
    return isTaller && other.angle === box.angle && isNext
  })
  return taller ? { ...box, top: taller.top, bottom: taller.bottom } : box
}

/** Boxes that overlap along a line would each read the character that they share. */
function mergeOverlaps(boxes: FoundBox[]): FoundBox[] {
  const merged: FoundBox[] = []
  for (const box of boxes.toSorted((a, b) => a.left - b.left)) {
    const before = merged.findLast(
      (other) => other.angle === box.angle && ((touches(other, box) && inLine(other, box)) || holds(other, box)),
    )
    if (!before) {
      merged.push(box)
      continue
    }
    const { top, bottom } =
      before.isOnPaper && box.isOnPaper ? unionOf([before, box]) : widthOf(before) > widthOf(box) ? before : box
    Object.assign(before, {
      top,
      bottom,
      right: Math.max(before.right, box.right),
      isLarge: before.isLarge || box.isLarge,
    })
  }
  return merged
}

/** Each end goes at most halfway to the next box. */
function padEnds(box: FoundBox, _: number, all: FoundBox[]): FoundBox {
  let [left, right] = [box.left - END_PADDING * heightOf(box), box.right + END_PADDING * heightOf(box)]
  for (const other of all) {
    if (
      other.angle !== box.angle ||
      Math.abs(middleOf(other) - middleOf(box)) > Math.max(heightOf(other), heightOf(box)) / 2
    )
      continue
    if (other.left < box.left) left = Math.max(left, Math.min(box.left, (other.right + box.left) / 2))
    if (other.right > box.right) right = Math.min(right, Math.max(box.right, (other.left + box.right) / 2))
  }
  return { ...box, left, right }
}

/**
 * A blob of one character is often off its centre, so it joins its neighbour from further away. So does text on its
 * side, where each word has a box, and would be read with no other space to measure by.
 */
function touches(before: FoundBox, after: FoundBox): boolean {
  const height = Math.max(heightOf(before), heightOf(after))
  const isLoose = hasFragment(before, after) || before.angle > Math.PI / 4
  return after.left - before.right < (isLoose ? FRAGMENT_REACH : WORD_REACH) * height
}

/** The detector gives `==` a low box of its own, which lies inside its line's once that is fitted. */
function holds(line: FoundBox, part: TurnedBox): boolean {
  return (
    Boolean(line.isOnPaper) &&
    part.right <= line.right + 1 &&
    Math.abs(middleOf(line) - middleOf(part)) < heightOf(line) / 5
  )
}

function inLine(a: FoundBox, b: FoundBox): boolean {
  const [least, most] = [Math.min(heightOf(a), heightOf(b)), Math.max(heightOf(a), heightOf(b))]
  return Math.abs(middleOf(a) - middleOf(b)) < most / 3 && (most < SAME_SIZE * least || hasFragment(a, b))
}

function hasFragment(a: FoundBox, b: FoundBox): boolean {
  return Math.min(widthOf(a), widthOf(b)) < Math.max(heightOf(a), heightOf(b)) && !isLabelOf(a, b) && !isLabelOf(b, a)
}
