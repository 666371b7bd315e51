import { areaOf, grown, intersect, paste, type Region, wholeOf } from '@dsh-image/core-image'
import { label, outline } from './canvas.ts'
import type { Coverage } from './coverage.ts'
import { crop, mapPair, type Pair, type Raster, rgb, shrink } from './raster.ts'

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

/** `views` of the two images side by side, with changes boxed in pink and what was not compared in amber. */
export function drawPicture(images: Pair<Raster>, views: Pair<Region>, marks: Marks): Raster {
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
