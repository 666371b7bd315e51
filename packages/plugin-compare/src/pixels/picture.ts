import {
  areaOf,
  enclosing,
  grown,
  intersect,
  paste,
  type Raster,
  type Region,
  rgb,
  type Size,
  wholeOf,
} from '@dsh-image/core-image'
import { endOf, gapBetween, holds, minBy, X, Y } from '../boxes.ts'
import { mapPair, type Pair, SIDES } from '../pair.ts'
import { label, labelSize, outline } from './canvas.ts'
import type { Coverage } from './coverage.ts'
import { crop, shrink } from './raster.ts'

export interface Annotations {
  /** Most important first. */
  changes: Pair<Region>[]
  /** How many of them get their number. */
  numbered: number
  margins: Coverage['margins']
}

const FRAME = rgb(72, 76, 84)
const CHANGE = rgb(230, 0, 110)
const UNCOMPARED = rgb(255, 170, 0)
// The limits of one side. JPEG ends at 65,535 rows.
const MAX_PANEL = { width: 2600, height: 60_000, pixels: 16_000_000 }
// Pixels. A reader that is given a taller page whole sees two slivers.
const MAX_WHOLE_HEIGHT = 1600
// Pixels of the page around a change, how much of a tall change is shown, and the least width of a crop.
const CROP = { context: 60, height: 500, width: 800 }

/** `views` of the two images side by side. Of a tall page, or a large screen that changed little, only crops. */
export function drawPicture(images: Pair<Raster>, views: Pair<Region>, annotations: Annotations): Raster {
  const crops = cropsToShow(views, annotations)
  if (crops.length <= 1) return drawPanels(images, crops[0] ?? views, annotations)
  const rows = crops.map((boxes) => drawPanels(images, boxes, annotations))
  const size = {
    width: Math.max(...rows.map((row) => row.width)),
    height: rows.reduce((sum, row) => sum + row.height, 0),
  }
  const canvas = { ...size, data: new Uint32Array(size.width * size.height).fill(FRAME) }
  let y = 0
  for (const row of rows) {
    paste(canvas, row, wholeOf(row), { x: 0, y })
    y += row.height
  }
  return canvas
}

/** None if the views are shown whole. */
function cropsToShow(views: Pair<Region>, annotations: Annotations): Pair<Region>[] {
  const { width, height } = views.after
  if (height <= MAX_WHOLE_HEIGHT) return []
  if (height > 2 * width) return cropsOf(views, annotations, CROP.height)
  const crops = cropsOf(views, annotations, height)
  const isAllShown =
    annotations.changes.length <= annotations.numbered && annotations.margins.every(({ blank }) => blank)
  return isAllShown && crops.reduce((sum, { after }) => sum + after.height, 0) < height / 2 ? crops : []
}

/** From the top of the page down, with the first `tallest` rows of each change. Changes that are close share a crop. */
function cropsOf(views: Pair<Region>, { changes, numbered }: Annotations, tallest: number): Pair<Region>[] {
  const crops: Pair<Region>[] = []
  for (const change of changes.slice(0, numbered).sort((a, b) => a.after.y - b.after.y)) {
    const { before, after } = mapPair(views, (view, side) => {
      const { y, height } = grown({ ...change[side], height: Math.min(change[side].height, tallest) }, CROP.context)
      return intersect({ ...columnsAround(enclosing([change.before, change.after]), view), y, height }, view)
    })
    if (!before || !after) continue
    const boxes = { before, after }
    const last = crops.at(-1)
    if (last && gapBetween(last.after, after, Y) < 0)
      crops[crops.length - 1] = mapPair(last, (box, side) => enclosing([box, boxes[side]]))
    else crops.push(boxes)
  }
  return crops
}

function columnsAround(box: Region, view: Region): Pick<Region, 'x' | 'width'> {
  const width = Math.max(CROP.width, box.width + 2 * CROP.context)
  const centred = box.x + ((box.width - width) >> 1)
  return { x: Math.max(view.x, Math.min(centred, endOf(view, X) - width)), width }
}

// Pixels. Wider panels are shown smaller, so their labels are drawn with larger dots.
const WIDE_PANEL = 1400

/** Changes are boxed in pink, and what was not compared in amber. */
function drawPanels(images: Pair<Raster>, views: Pair<Region>, annotations: Annotations): Raster {
  const factor = Math.max(reductionFor(views.before), reductionFor(views.after))
  const panels = mapPair(images, (image, side) => shrink(crop(image, views[side]), factor))
  const dot = Math.max(panels.before.width, panels.after.width) > WIDE_PANEL ? 3 : 2
  const border = 8 * dot
  const top = 26 * dot
  const slots = mapPair(panels, ({ width }) => Math.max(width, 40 * dot) + 2 * border)
  const width = slots.before + slots.after
  const height = top + Math.max(panels.before.height, panels.after.height) + border
  const canvas = { width, height, data: new Uint32Array(width * height).fill(FRAME) }

  for (const side of SIDES) {
    const view = views[side]
    const left = border + (side === 'after' ? slots.before : 0)
    const place = (box: Region): Region[] => {
      const seen = intersect(box, view)
      if (!seen) return []
      const x = left + Math.floor((seen.x - view.x) / factor)
      const y = top + Math.floor((seen.y - view.y) / factor)
      return [{ x, y, width: Math.ceil(seen.width / factor), height: Math.ceil(seen.height / factor) }]
    }
    paste(canvas, panels[side], wholeOf(panels[side]), { x: left, y: top })
    label(canvas, side.toUpperCase(), { x: left - 2 * dot, y: 2 * dot }, dot, FRAME)
    for (const box of annotations.margins.flatMap(({ image, box, blank }) =>
      image === side && !blank ? place(box) : [],
    )) {
      outline(canvas, box, dot, UNCOMPARED)
    }
    const boxes = annotations.changes.map((change) => place(change[side]).map((box) => grown(box, 2)))
    for (const box of boxes.flat()) outline(canvas, box, dot, CHANGE)
    const taken = boxes.flat()
    for (const [index, [box]] of boxes.slice(0, annotations.numbered).entries()) {
      if (!box) continue
      const plate = placeBeside(grown(box, dot), labelSize(`${index + 1}`, dot), taken, canvas)
      label(canvas, `${index + 1}`, plate, dot, CHANGE)
      taken.push(plate)
    }
  }
  return canvas
}

/** The place at a corner of `box` that covers least of the other changes. A change that contains `box` may be covered. */
function placeBeside(box: Region, size: Size, taken: Region[], canvas: Size): Region {
  const [right, bottom] = [box.x + box.width, box.y + box.height]
  const places = [
    { x: box.x, y: box.y - size.height },
    { x: box.x - size.width, y: box.y },
    { x: right, y: box.y },
    { x: right - size.width, y: box.y - size.height },
    { x: box.x, y: bottom },
    { x: box.x + size.width, y: box.y - size.height },
  ].map((corner) => ({ ...corner, ...size }))
  const covered = (plate: Region) =>
    taken.reduce((sum, other) => {
      const shared = holds(other, box) ? undefined : intersect(plate, other)
      return sum + (shared ? areaOf(shared) : 0)
    }, 0)
  return (
    minBy(
      places.filter((plate) => holds(wholeOf(canvas), plate)),
      covered,
    ) ?? places[0]
  )
}

function reductionFor(view: Region): number {
  const { width, height, pixels } = MAX_PANEL
  return Math.ceil(Math.max(view.width / width, view.height / height, Math.sqrt(areaOf(view) / pixels)))
}
