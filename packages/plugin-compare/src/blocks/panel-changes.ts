import { blue, green, hexOf, red, scaleRegion } from '@dsh-image/core-image'
import type { Finding } from '../finding.ts'
import { mapPair, type Pair } from '../pair.ts'
import { distance } from '../pixels/raster.ts'
import { arePixelsEqual, type Border, boxesOf, isGradient, type Panel, ROUNDING_LEVELS } from './block.ts'
import { cornerOf, radiusOf } from './corners.ts'
import { borderBox } from './panels.ts'

// Pixels. A radius is measured to about a third of one.
const RADIUS_SLACK = { exact: 0.7, redrawn: 1.3 }
// The least radius of a round end, as a share of the shorter side. A disc's radius measures less, since its tips are not
// part of its box. The lower share is for a disc of 24 px at 1x.
const PILL_SHARE = 0.45
const DISC_SHARE = { exact: 0.33, redrawn: 0.28 }

/** How one panel differs between the images, apart from its size and place. */
export function panelChanges(pair: Pair<Panel>, isExact: boolean): Finding[] {
  const { before, after } = pair
  const boxes = boxesOf(pair)
  const findings: Finding[] = []
  const isSharp = isExact || (before.isSharp && after.isSharp)
  const isRule = Math.min(after.box.width, after.box.height) <= 4
  if (distance(before.fill, after.fill) > ROUNDING_LEVELS && (isGradient(before) || isGradient(after)))
    findings.push({ change: 'other', property: 'background', ...boxes })
  else if (distance(before.fill, after.fill) > ROUNDING_LEVELS && (!isRule || isSharp)) {
    const values = mapPair(pair, ({ fill }) => hexOf(fill))
    findings.push({ change: 'recoloured', property: isRule ? 'border-color' : 'background-color', ...boxes, values })
  }
  if (!isSharp || !before.isBox || !after.isBox) return findings
  const frames = mapPair(pair, frameOf)
  const isBare = ({ borders }: Panel) => !borders.some(Boolean)
  if (isExact && ((frames.before && isBare(after)) || (frames.after && isBare(before)))) {
    const values = mapPair(frames, (frame) => frame ?? 'none')
    findings.push({ change: 'other', property: 'border', ...boxes, values })
  }
  const borders = after.borders.flatMap((now, side) => {
    const old = before.borders[side]
    return old && now ? [{ before: old, after: now, side }] : []
  })
  const widths = borders
    .map((border) => mapPair(border, ({ width }, side) => width / pair[side].sheet.density))
    .find((width) => Math.abs(width.before - width.after) >= 1)
  if (widths) findings.push({ change: 'resized', property: 'border-width', ...boxes, values: widths })
  const [tinted, second] = borders.filter(
    (border) => distance(border.before.colour, border.after.colour) > ROUNDING_LEVELS && !showsPaper(pair, border),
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
  const radiiAt = (corner: 'left' | 'right') => [radiusOf(before, corner), radiusOf(after, corner)]
  const left = radiiAt('left')
  // Text may reach into the left corner.
  const [old, now] = left.includes(undefined) ? radiiAt('right') : left
  const discShare = DISC_SHARE[isExact ? 'exact' : 'redrawn']
  const isPill = (radius: number, { box }: Panel) =>
    radius >= (Math.abs(box.width - box.height) <= 2 ? discShare : PILL_SHARE) * Math.min(box.width, box.height)
  if (old === undefined || now === undefined || (isPill(old, before) && isPill(now, after))) return findings
  if (Math.round(old) !== Math.round(now) && Math.abs(old - now) > RADIUS_SLACK[isExact ? 'exact' : 'redrawn'])
    findings.push({ change: 'other', property: 'border-radius', ...boxes, values: { before: old, after: now } })
  return findings
}

/** A translucent border changes by a share of the change in what lies under it. */
function showsPaper({ before, after }: Pair<Panel>, border: Pair<Border>): boolean {
  if (!before.parent || !after.parent) return false
  const papers = [before.parent.fill, after.parent.fill]
  const share = distance(border.before.colour, border.after.colour) / distance(papers[0], papers[1])
  const stepOf = (channel: typeof red) => channel(border.after.colour) - channel(border.before.colour)
  return (
    share <= 1 &&
    [red, green, blue].every((of) => Math.abs(stepOf(of) - share * (of(papers[1]) - of(papers[0]))) <= ROUNDING_LEVELS)
  )
}

/** As CSS writes it, if the panel has one border all round. */
function frameOf({ borders, sheet }: Panel): string | undefined {
  const [top] = borders
  const isEven = top && borders.every((border) => border?.width === top.width && border.colour === top.colour)
  return isEven ? `${Math.round(top.width / sheet.pixelRatio)}px solid ${hexOf(top.colour)}` : undefined
}
