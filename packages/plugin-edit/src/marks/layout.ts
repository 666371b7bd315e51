// Label placement by scored candidate positions, as on maps.
import { areaOf, enclosing, grown, intersect, luma, type Region, type Size, wholeOf } from '@dsh-image/core-image'
import { type Canvas, colourAt } from '../canvas.ts'
import { centreOf, type Point } from './shapes.ts'

export interface Layout {
  label?: Region
  arrow?: { tail: Point; tip: Point }
}

// In line widths, longest first.
const ARROW_LENGTHS = [24, 14, 8]
// In line widths, so that the tip does not cover what it points at.
const TIP_GAP = 1.5
// Slanted arrows come first: they do not look like part of the page.
const DIRECTIONS = [
  [0.8, 0.6],
  [-0.8, 0.6],
  [0.8, -0.6],
  [-0.8, -0.6],
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
]

/** Labels along each side of a box. */
export function besideBox(box: Region, label: Size, canvas: Size, line: number): Layout[] {
  const [left, right] = [box.x, box.x + box.width - label.width]
  const [above, below] = [box.y - label.height - line, box.y + box.height + line]
  const middle = centreOf(box).y - label.height / 2
  return [
    { x: left, y: above },
    { x: left, y: below },
    { x: right, y: above },
    { x: right, y: below },
    { x: box.x + box.width + line, y: middle },
    { x: box.x - label.width - line, y: middle },
  ].map((corner) => ({ label: movedInside({ ...label, ...corner }, canvas, line) }))
}

/** Arrows from every direction, each with its label at the tail. */
export function aroundTarget(target: Region, label: Size | undefined, canvas: Size, line: number): Layout[] {
  return ARROW_LENGTHS.flatMap((length) =>
    DIRECTIONS.map(([dx, dy]) => {
      const tip = edgePoint(grown(target, TIP_GAP * line), dx, dy)
      const tail = { x: tip.x + dx * length * line, y: tip.y + dy * length * line }
      if (!label) return { arrow: { tail, tip } }
      // The tail ends a little inside the label.
      const inner = edgePoint(grown(wholeOf(label), -2 * line), -dx, -dy)
      const box = { ...label, x: tail.x - inner.x, y: tail.y - inner.y }
      return { arrow: { tail, tip }, label: movedInside(box, canvas, line) }
    }),
  )
}

/** Where an arrow from that direction meets the box. On a long box, a slanted one meets it near the end. */
function edgePoint(box: Region, dx: number, dy: number): Point {
  const { x, y } = centreOf(box)
  const inset = dx && dy ? Math.max(0, box.width - box.height) / 6 : 0
  return { x: x + Math.sign(dx) * (box.width / 2 - inset), y: y + (Math.sign(dy) * box.height) / 2 }
}

function movedInside(box: Region, { width, height }: Size, margin: number): Region {
  const clamp = (value: number, most: number) => Math.round(Math.max(margin, Math.min(value, most - margin)))
  return { ...box, x: clamp(box.x, width - box.width), y: clamp(box.y, height - box.height) }
}

export function boxesOf({ label, arrow }: Layout): Region[] {
  const ends = arrow && [arrow.tail, arrow.tip].map(({ x, y }) => ({ x: x - 1, y: y - 1, width: 2, height: 2 }))
  return [label, ends && enclosing(ends)].filter((box) => box !== undefined)
}

// Costs, on the scale of `busyness`. A line of text is about 0.3.
const COST = { coversMark: 2, perRank: 0.002 }

/** Of the layouts that are in the picture and off the target, the one that hides least. */
export function bestLayout(layouts: Layout[], canvas: Canvas, target: Region, taken: Region[], line: number) {
  const isInside = (box: Region) =>
    box.x >= 0 && box.y >= 0 && box.x + box.width <= canvas.width && box.y + box.height <= canvas.height
  const fits = ({ label, arrow }: Layout) =>
    boxesOf({ arrow }).every((box) => isInside(grown(box, line))) &&
    (!label || (isInside(label) && !intersect(label, grown(target, arrow ? 6 * line : 0))))
  const costOf = (box: Region) =>
    busyness(canvas, grown(box, line)) + COST.coversMark * taken.filter((other) => intersect(box, other)).length
  return layouts
    .map((layout, rank) => ({ layout, rank }))
    .filter(({ layout }) => fits(layout))
    .map(({ layout, rank }) => ({
      layout,
      cost: boxesOf(layout).reduce((sum, box) => sum + costOf(box), rank * COST.perRank),
    }))
    .sort((a, b) => a.cost - b.cost)[0]?.layout
}

// The most pixels that are looked at in one box.
const SAMPLES = 2000
// In grey levels. Less is a gradient or noise.
const EDGE_CONTRAST = 24

/** The share of sample points at which the brightness jumps. */
function busyness(canvas: Canvas, region: Region): number {
  const box = intersect(region, wholeOf(canvas)) as Region
  const stride = Math.ceil(Math.sqrt(areaOf(box) / SAMPLES))
  let samples = 0
  let edges = 0
  for (let y = Math.floor(box.y); y < box.y + box.height; y += stride) {
    let previous: number | undefined
    for (let x = Math.floor(box.x); x < box.x + box.width; x += stride, samples++) {
      const [red, green, blue, alpha] = colourAt(canvas, y * canvas.width + x)
      const level = alpha === 0 ? -255 : luma(red, green, blue)
      if (Math.abs(level - (previous ?? level)) > EDGE_CONTRAST) edges++
      previous = level
    }
  }
  return edges / samples
}
