import type { PageElements } from '@dsh-image/core-host'
import { areaOf, grown, intersect, type Region, scaleRegion } from '@dsh-image/core-image'
import { type Axis, edgeDistance, holds, minBy, X, Y } from '../boxes.ts'
import { excerptsOf, MAX_QUOTED } from '../excerpts.ts'
import type { Finding } from '../finding.ts'
import type { Side } from '../pair.ts'
import { levelsBetween, sidesOf, withHexColours } from './styles.ts'
import { PART_OF_A_DRAWING } from './tree.ts'

/** The one image that is a page capture. `density` is its pixels for each pixel of the comparison. */
export interface CapturedSide {
  side: Side
  page: PageElements
  density: number
}

// Pixels of the comparison. Boxes are rounded, and glyphs may overhang theirs.
const OVERHANG = 2
// Of its height, at the top and at the bottom. The ink of a large heading may be taller than its line.
const INK_OVERHANG = 1 / 6
// Pixels of the capture. What shows of an element seldom lies further inside it.
const MAX_INSET = 48
// Levels. Thin strokes fall short of their colour by less.
const NEAR_LEVELS = 40
const OF_TEXT = ['text', 'color', 'font', 'font-size', 'font-weight', 'line-height', 'text-width', 'wrapping']

type Element = PageElements['elements'][number]

/** Gives what was found in the pixels its element, and that element's own value in place of a measured one. */
export function withElement(finding: Finding, { side, page, density }: CapturedSide): Finding {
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
  if (change === 'text') {
    const text = textIn(page, box) || element.text
    // The start of a long text may not hold the change.
    return text.length > MAX_QUOTED ? named : valued(text, '')
  }
  if (!isAbsent && (change === 'added' || change === 'removed'))
    return valued(excerptsOf({ before: '', after: textIn(page, box) || element.text }).after, '')
  if (property === 'font-size' && finding.ratio) {
    const own = pixelsOf(Number.parseFloat(style[property]))
    const theirs = Math.round(side === 'after' ? own / finding.ratio : own * finding.ratio)
    return theirs === Math.round(own) ? named : { ...valued(own, theirs), approximate: true }
  }
  if (property === 'line-height' && blocksWithin(page, box) > 1) return { ...named, property: 'gap' }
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
  if (property === 'color' && finding.values && levelsBetween(colour, finding.values[side]) <= NEAR_LEVELS)
    return valued(colour, finding.values[other])
  if (property === 'font-weight' && finding.values) return valued(style[property], finding.values[other])
  return named
}

/** How many block elements share the rows of `box`, and hold only some of them. The items of a list do. */
function blocksWithin({ elements, styles }: PageElements, box: Region): number {
  return elements.filter(
    (element) =>
      element.box.height < box.height &&
      intersect(element.box, box) &&
      !styles[element.style]?.display?.startsWith('inline'),
  ).length
}

export function textIn({ texts }: PageElements, box: Region): string {
  return texts
    .filter((run) => holds(grown(run.box, OVERHANG), box))
    .map(({ text }) => text)
    .join(' ')
}

/** The smallest element that holds `box`. Of several with one box, the one whose style shows there. */
function elementAt(
  { elements, styles, texts }: PageElements,
  finding: Finding,
  box: Region,
  side: Side,
  slack: number,
  isAbsent: boolean,
) {
  const { change, property = '', values } = finding
  const place = isAbsent ? { x: box.x + box.width / 2, y: box.y, width: 1, height: 1 } : box
  const core = OF_TEXT.includes(property)
    ? { ...place, y: place.y + INK_OVERHANG * place.height, height: (1 - 2 * INK_OVERHANG) * place.height }
    : place
  const around = elements.filter(
    (element) =>
      holds(grown(element.box, slack), core) &&
      !PART_OF_A_DRAWING.test(element.selector) &&
      (!isAbsent || element.box.height > 2 * box.height),
  )
  const styleOf = ({ style }: Element) => styles[style] ?? {}
  const owner = minBy(
    elements.filter((element) => hasProperty(element, styleOf(element), property, box, slack)),
    (element) => edgeDistance(element.box, box),
  )
  if (owner) return owner
  const smallest = minBy(around, (element) => areaOf(element.box))
  const shows = (element: Element) => withHexColours(styleOf(element)[property]).includes(`${values?.[side]}`)
  // The background of a short page fills the viewport all the same.
  if (!smallest) return property === 'background-color' ? elements.find(shows) : undefined
  const isLevel = ({ box: other }: Element, axis: Axis) =>
    Math.abs(other[axis.place] - smallest.box[axis.place]) <= slack
  const axis = property === 'width' || property === 'x' ? X : Y
  // A block fills its parent, so the outermost of one width is the one that has it set.
  if (property === 'width')
    return around.find((element) => isLevel(element, X) && Math.abs(element.box.width - box.width) <= slack) ?? smallest
  const hasMargin = (element: Element) =>
    isLevel(element, axis) && sidesOf(styleOf(element), 'margin')[axis === X ? 3 : 0] !== 0
  const same = around.filter((element) => edgeDistance(element.box, smallest.box) <= 2 * slack)
  // Things in several places of a column may have moved together. The first stands for them.
  const isMember = (element: Element) =>
    box[axis.place] - smallest.box[axis.place] > MAX_INSET &&
    holds(grown(box, MAX_INSET), element.box) &&
    intersect(box, element.box)
  if (property === 'x' || property === 'y') return around.findLast(hasMargin) ?? elements.find(isMember) ?? same[0]
  // The outermost element whose text all moved.
  const hasOnlyThisText = (element: Element) => {
    const runs = intersect(element.box, box) ? texts.filter((run) => holds(grown(element.box, slack), run.box)) : []
    return runs.length > 0 && runs.every((run) => intersect(run.box, box))
  }
  if (property === 'order') return elements.find(hasOnlyThisText) ?? same[0]
  if (change === 'added' || change === 'removed' || change === 'moved') return same[0]
  return same.findLast(shows) ?? same.at(-1)
}

/**
 * Whether an element has the border, padding or radius that was measured at `box`. What shows of an element need not be
 * all of it: a divider may cut it, and it may have no background of its own.
 */
function hasProperty(element: Element, style: Record<string, string>, property: string, box: Region, slack: number) {
  // The computed `border` is empty where the sides differ.
  if (property === 'border-color' || property === 'border-width')
    return !style.border?.startsWith('0px') && holds(element.box, box)
  const name = property === 'padding-block' ? 'padding' : property
  const sharesCorner = [X, Y].every(({ place }) => Math.abs(element.box[place] - box[place]) <= slack)
  return (name === 'padding' || name === 'border-radius') && sharesCorner && style[name] !== '0px'
}
