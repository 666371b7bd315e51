import type { PageElements } from '@dsh-image/core-host'
import { areaOf, grown, type Region, scaleRegion } from '@dsh-image/core-image'
import { type Axis, edgeDistance, holds, least, X, Y } from '../boxes.ts'
import type { Finding } from '../finding.ts'
import type { Side } from '../pixels/raster.ts'
import { sidesOf, withHexColours } from './styles.ts'

/** The one image that is a page capture. `density` is its pixels for each pixel of the comparison. */
export interface Capture {
  side: Side
  page: PageElements
  density: number
}

// Pixels of the comparison. Boxes are rounded, and glyphs may overhang theirs.
const OVERHANG = 2
const OF_TEXT = ['text', 'color', 'font-size', 'font-weight', 'line-height', 'text-width', 'wrapping']

const PART_OF_AN_ICON = / > (path|circle|ellipse|rect|line|polyline|polygon|g|use)(:[^ ]+)?$/
const STYLE_NAMES: Record<string, string> = { 'border-color': 'border', 'padding-block': 'padding' }

type Element = PageElements['elements'][number]

/** Gives what was found in the pixels its element, and that element's own value in place of a measured one. */
export function withElement(finding: Finding, { side, page, density }: Capture): Finding {
  const { change, property = '' } = finding
  const box = scaleRegion((finding.lines ?? finding)[side], density)
  const isAbsent = change === (side === 'after' ? 'removed' : 'added')
  const element = elementAt(page, finding, box, side, OVERHANG * density, isAbsent)
  if (!element) return finding
  const named = { ...finding, selector: element.selector }
  const style = page.styles[element.style] ?? {}
  const other = side === 'after' ? 'before' : 'after'
  const valued = (own: string | number, theirs: string | number) => ({
    ...named,
    values: { before: own, after: own, [other]: theirs },
    growth: undefined,
  })
  const pixelsOf = (length: number) => (length * (page.scale ?? 1)) / density
  const growth = (finding.growth ?? 0) * (side === 'after' ? -1 : 1)
  if (change === 'text' || (!isAbsent && (change === 'added' || change === 'removed')))
    return valued(textIn(page, box) || element.text, '')
  if (property === 'font-size' && finding.ratio) {
    const own = pixelsOf(Number.parseFloat(style[property]))
    return {
      ...valued(own, Math.round(side === 'after' ? own / finding.ratio : own * finding.ratio)),
      approximate: true,
    }
  }
  if (property === 'line-height' && style[property]?.endsWith('px')) {
    const own = pixelsOf(Number.parseFloat(style[property]))
    return valued(own, own + growth)
  }
  if (property.startsWith('padding')) {
    const [own, ...others] = sidesOf(style, 'padding')
      .filter((_, at) => property === 'padding' || at % 2 === 0)
      .map(pixelsOf)
    return others.every((length) => length === own) && own + growth >= 0 ? valued(own, own + growth) : named
  }
  const colour = withHexColours(style.color)
  // The style of text that is faded, or of a placeholder, is not the colour that shows.
  if (property === 'color' && finding.values && isNearColour(colour, `${finding.values[side]}`))
    return valued(colour, finding.values[other])
  if (property === 'font-weight' && finding.values) return valued(style[property], finding.values[other])
  return named
}

function isNearColour(a: string, b: string): boolean {
  const [one, two] = [a, b].map((hex) => Buffer.from(hex.slice(1), 'hex'))
  return one.length === 3 && one.every((level, channel) => Math.abs(level - two[channel]) <= 40)
}

function textIn({ texts }: PageElements, box: Region): string {
  return texts
    .filter((run) => holds(grown(run.box, OVERHANG), box))
    .map(({ text }) => text)
    .join(' ')
    .slice(0, 120)
    .toWellFormed()
}

/** The smallest element that holds `box`. Of several with one box, the one whose style shows there. */
function elementAt(
  { elements, styles }: PageElements,
  finding: Finding,
  box: Region,
  side: Side,
  slack: number,
  isAbsent: boolean,
) {
  const { change, property = '', values } = finding
  const place = isAbsent ? { x: box.x + box.width / 2, y: box.y, width: 1, height: 1 } : box
  // The ink of a large heading may be taller than its line.
  const core = OF_TEXT.includes(property)
    ? { ...place, y: place.y + place.height / 6, height: place.height / 1.5 }
    : place
  const around = elements.filter(
    (element) =>
      holds(grown(element.box, slack), core) &&
      !PART_OF_AN_ICON.test(element.selector) &&
      (!isAbsent || element.box.height > 2 * box.height),
  )
  const smallest = least(around, (element) => areaOf(element.box))
  if (!smallest) return undefined
  const styleOf = ({ style }: Element) => styles[style] ?? {}
  const isLevel = ({ box: other }: Element, axis: Axis, reach = slack) =>
    Math.abs(other[axis.place] - smallest.box[axis.place]) <= reach
  const axis = property === 'width' || property === 'x' ? X : Y
  // A block fills its parent, so the outermost of one width is the one that has it set.
  if (property === 'width')
    return around.find((element) => isLevel(element, X) && Math.abs(element.box.width - box.width) <= slack) ?? smallest
  const hasMargin = (element: Element) =>
    isLevel(element, axis) && sidesOf(styleOf(element), 'margin')[axis === X ? 3 : 0] !== 0
  const same = around.filter((element) => edgeDistance(element.box, smallest.box) <= 2 * slack)
  if (change === 'moved') return around.findLast(hasMargin) ?? same[0]
  if (change === 'added' || change === 'removed') return same[0]
  const shows = (element: Element) => {
    const own = withHexColours(styleOf(element)[STYLE_NAMES[property] ?? property])
    return change === 'recoloured'
      ? own.includes(`${values?.[side]}`)
      : /^(padding|border-radius)/.test(property) && own !== '0px'
  }
  return same.findLast(shows) ?? same.at(-1)
}
