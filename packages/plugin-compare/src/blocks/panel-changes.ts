import { hexOf, scaleRegion } from '@dsh-image/core-image'
import type { Finding } from '../finding.ts'
import { distance, mapPair, type Pair } from '../pixels/raster.ts'
import { arePixelsEqual, boxesOf, type Panel, ROUNDING_LEVELS } from './block.ts'
import { cornerOf, radiusOf } from './corners.ts'
import { borderBox } from './panels.ts'

// Pixels. A radius is measured to about a third of one.
const RADIUS_SLACK = { exact: 0.7, redrawn: 1.3 }

/** How one panel differs between the images, apart from its size and place. */
export function panelChanges(pair: Pair<Panel>, isExact: boolean): Finding[] {
  const { before, after } = pair
  const boxes = boxesOf(pair)
  const findings: Finding[] = []
  const isSharp = isExact || (before.isSharp && after.isSharp)
  const isRule = Math.min(after.box.width, after.box.height) <= 4
  if (distance(before.fill, after.fill) > ROUNDING_LEVELS && (!isRule || isSharp)) {
    const values = mapPair(pair, ({ fill }) => hexOf(fill))
    findings.push({ change: 'recoloured', property: isRule ? 'border-color' : 'background-color', ...boxes, values })
  }
  if (!isSharp || !before.isBox || !after.isBox) return findings
  const borders = after.borders.flatMap((now, side) => {
    const old = before.borders[side]
    return old && now ? [{ before: old, after: now, side }] : []
  })
  const widths = borders
    .map((border) => mapPair(border, ({ width }, side) => width / pair[side].sheet.density))
    .find((width) => Math.abs(width.before - width.after) >= 1)
  if (widths) findings.push({ change: 'resized', property: 'border-width', ...boxes, values: widths })
  const [tinted, second] = borders.filter(
    (border) => distance(border.before.colour, border.after.colour) > ROUNDING_LEVELS,
  )
  if (tinted) {
    const values = mapPair(tinted, ({ colour }) => hexOf(colour))
    const where = second
      ? boxes
      : mapPair(pair, (panel) => scaleRegion(borderBox(panel, tinted.side), 1 / panel.sheet.density))
    findings.push({ change: 'recoloured', property: 'border-color', ...where, values })
  }
  if (arePixelsEqual(mapPair(pair, (panel) => ({ ...panel, pixels: cornerOf(panel) })))) return findings
  if (!isExact && !before.borders[0] !== !after.borders[0]) return findings
  const [old, now] = [radiusOf(before), radiusOf(after)]
  // The tips of a disc are not part of its box, so its radius measures short.
  const isPill = (radius: number, { box }: Panel) =>
    radius >= (Math.abs(box.width - box.height) <= 2 ? 0.35 : 0.45) * Math.min(box.width, box.height)
  if (old === undefined || now === undefined || (isPill(old, before) && isPill(now, after))) return findings
  if (Math.abs(old - now) > RADIUS_SLACK[isExact ? 'exact' : 'redrawn'])
    findings.push({ change: 'other', property: 'border-radius', ...boxes, values: { before: old, after: now } })
  return findings
}
