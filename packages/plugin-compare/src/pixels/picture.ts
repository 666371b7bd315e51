import {
  areaOf,
  enclosing,
  grown,
  intersect,
  paste,
  type Raster,
  type Region,
  rgb,
  wholeOf,
} from '@dsh-image/core-image'
import { label, outline } from './canvas.ts'
import type { Coverage } from './coverage.ts'
import { crop, mapPair, type Pair, shrink } from './raster.ts'

export interface Marks {
  /** Largest first. */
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
const MAX_WHOLE_HEIGHT = 3000
// Pixels of the page above and below a change, and the tallest change that is cropped.
const BAND = { context: 60, height: 800 }

/** `views` of the two images side by side. Of a tall page, only the rows around each numbered change. */
export function drawPicture(images: Pair<Raster>, views: Pair<Region>, marks: Marks): Raster {
  const { width, height } = views.after
  const bands = height > Math.max(MAX_WHOLE_HEIGHT, 2 * width) ? bandsOf(views, marks) : []
  const fitsBands = marks.changes.every(({ before, after }) => Math.max(before.height, after.height) <= BAND.height)
  if (bands.length === 0 || !fitsBands) return drawPanels(images, views, marks)
  const rows = bands.map((band) => drawPanels(images, band, marks))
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

/** From the top of the page down. Changes that are close share a band. */
function bandsOf(views: Pair<Region>, { changes, numbered }: Marks): Pair<Region>[] {
  const bands: Pair<Region>[] = []
  for (const change of changes.slice(0, numbered).sort((a, b) => a.after.y - b.after.y)) {
    const { before, after } = mapPair(views, (view, side) => {
      const { y, height } = grown(change[side], BAND.context)
      return intersect({ ...view, y, height }, view)
    })
    if (!before || !after) continue
    const band = { before, after }
    const last = bands.at(-1)
    if (last && intersect(last.after, after))
      bands[bands.length - 1] = mapPair(last, (box, side) => enclosing([box, band[side]]))
    else bands.push(band)
  }
  return bands
}

/** Changes are boxed in pink, and what was not compared in amber. */
function drawPanels(images: Pair<Raster>, views: Pair<Region>, marks: Marks): Raster {
  const factor = Math.max(reductionFor(views.before), reductionFor(views.after))
  const panels = mapPair(images, (image, side) => shrink(crop(image, views[side]), factor))
  const dot = Math.max(panels.before.width, panels.after.width) > 1400 ? 3 : 2
  const border = 8 * dot
  const top = 26 * dot
  const slots = mapPair(panels, ({ width }) => Math.max(width, 40 * dot) + 2 * border)
  const width = slots.before + slots.after
  const height = top + Math.max(panels.before.height, panels.after.height) + border
  const canvas = { width, height, data: new Uint32Array(width * height).fill(FRAME) }

  for (const side of ['before', 'after'] as const) {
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
    label(canvas, side.toUpperCase(), { x: left - 2 * dot, y: 13 * dot }, dot, FRAME)
    for (const box of marks.margins.flatMap(({ image, box, blank }) => (image === side && !blank ? place(box) : []))) {
      outline(canvas, box, dot, UNCOMPARED)
    }
    for (const [index, change] of marks.changes.entries()) {
      for (const box of place(change[side])) {
        outline(canvas, grown(box, 2), dot, CHANGE)
        if (index < marks.numbered) label(canvas, `${index + 1}`, grown(box, 2 + dot), dot, CHANGE)
      }
    }
  }
  return canvas
}

function reductionFor(view: Region): number {
  const { width, height, pixels } = MAX_PANEL
  return Math.ceil(Math.max(view.width / width, view.height / height, Math.sqrt(areaOf(view) / pixels)))
}
