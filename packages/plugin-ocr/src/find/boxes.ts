// Post-processing for Differentiable Binarization (Liao et al., 2020), with each angle taken from image moments.
import type { Run } from '../engine/engine.ts'
import { type Box, boundsOf, heightOf, middleOf, type Point, rotate, widthOf } from '../geometry.ts'

const MIN_MEAN_PROBABILITY = 0.5
// In the detector's pixels. A thinner blob is a speck or a rule.
const MIN_THICKNESS = 2.5
// The detector marks a line's core. It is grown by this many times its area over its perimeter.
const UNCLIP_RATIO = 1.8
// In line heights. Without it, a colon at the end of a line of code is lost.
const END_PADDING = 0.5
// In line heights: a little over a space of monospaced type.
const FRAGMENT_REACH = 0.8
// Text that is more times as tall as its neighbour, such as a price beside its label, is read apart.
const SAME_SIZE = 1.8
// A box is low when its neighbour is this many times as tall.
const LOW_BOX = 1.2
// A blob this many times as long as thick has a direction of its own.
const LONG = 4
// A line that strays from a direction by less than this many thicknesses, end to end, runs that way.
const STRAY = 0.5
// In radians: a fifth of a degree.
const LEVEL = 0.0035

interface Blob {
  outline: Point[]
  /** From -45 to 135 degrees, so that neither level nor upright lines lie where the range wraps round. */
  angle: number
  length: number
  thickness: number
}

/** The lines in reading order, and the direction that most run in. That may be half a turn out. */
export function boxesOf(blobs: Run[][], scale: number): { boxes: Box[]; angle: number } {
  const found = blobs.flatMap(measure)
  const angle = pageAngle(found.filter(isLong))
  const boxes = found.map((blob) => {
    const strays = isLong(blob) && Math.abs(Math.sin(blob.angle - angle)) * blob.length > STRAY * blob.thickness
    return unclip(blob, strays ? blob.angle : angle, scale)
  })
  return {
    boxes: mergeOverlaps(boxes.map(asTallAsItsLine))
      .map(padEnds)
      .sort((a, b) => a.top - b.top),
    angle,
  }
}

const isLong = ({ length, thickness }: Blob) => length >= LONG * thickness

function measure(runs: Run[]): Blob[] {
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
  const outline = runs.flatMap(({ y, left, right }): Point[] => [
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

function unclip({ outline }: Blob, angle: number, scale: number): Box {
  const core = boundsOf(outline.map((point) => rotate(point, -angle)))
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

/** A word with no tall letters, such as `-rw-r--r--`, gets a low box, and would be read far too large. */
function asTallAsItsLine(box: Box, _: number, all: Box[]): Box {
  const taller = all.find((other) => {
    const gap = Math.max(other.left - box.right, box.left - other.right)
    const isTaller = heightOf(other) > LOW_BOX * heightOf(box)
    return isTaller && other.angle === box.angle && gap < heightOf(other) && inLine(other, box)
  })
  return taller ? { ...box, top: taller.top, bottom: taller.bottom } : box
}

/** Boxes that overlap along a line would each read the character that they share. */
function mergeOverlaps(boxes: Box[]): Box[] {
  const merged: Box[] = []
  for (const box of boxes.toSorted((a, b) => a.left - b.left)) {
    const before = merged.findLast((other) => other.angle === box.angle && touches(other, box) && inLine(other, box))
    if (!before) {
      merged.push(box)
      continue
    }
    const { top, bottom } = widthOf(before) > widthOf(box) ? before : box
    Object.assign(before, { top, bottom, right: Math.max(before.right, box.right) })
  }
  return merged
}

/** Each end goes at most halfway to the next box. */
function padEnds(box: Box, _: number, all: Box[]): Box {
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

/** A blob of one character is often off its centre, so it joins its neighbour from further away. */
function touches(before: Box, after: Box): boolean {
  const height = Math.max(heightOf(before), heightOf(after))
  return after.left - before.right < (hasFragment(before, after) ? FRAGMENT_REACH * height : 0)
}

function inLine(a: Box, b: Box): boolean {
  const [least, most] = [Math.min(heightOf(a), heightOf(b)), Math.max(heightOf(a), heightOf(b))]
  return Math.abs(middleOf(a) - middleOf(b)) < most / 3 && (most < SAME_SIZE * least || hasFragment(a, b))
}

function hasFragment(a: Box, b: Box): boolean {
  return Math.min(widthOf(a), widthOf(b)) < Math.max(heightOf(a), heightOf(b))
}
