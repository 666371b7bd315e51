import type { Finding } from '../finding.ts'
import { SIDES } from '../pair.ts'
import { distance } from '../pixels/raster.ts'
import type { NodeMatch } from './tree.ts'

type StyleChange = Pick<Finding, 'change' | 'property' | 'values'>

const INHERITED = ['color', 'font-family', 'font-weight', 'line-height']
const KINDS: Record<string, Finding['change']> = {
  'background-color': 'recoloured',
  color: 'recoloured',
  'font-size': 'resized',
  'line-height': 'resized',
  padding: 'resized',
  margin: 'moved',
  display: 'moved',
  border: 'other',
  'border-radius': 'other',
  'font-family': 'other',
  'font-weight': 'other',
}

/** Writes the opaque colours in a computed value as hex. */
export function withHexColours(value = ''): string {
  return value.replace(
    /rgb\((\d+), (\d+), (\d+)\)/g,
    (_, ...channels) => `#${Buffer.from(channels.slice(0, 3).map(Number)).toString('hex')}`,
  )
}

/** The greatest difference in any channel of two colours. Not a number unless both are opaque and in hex. */
export function levelsBetween(...colours: [unknown, unknown]): number {
  if (!colours.every((colour) => /^#[\da-f]{6}$/.test(`${colour}`))) return Number.NaN
  const [a, b] = colours.map((colour) => Number.parseInt(`${colour}`.slice(1), 16))
  return distance(a, b)
}

/** The computed values that differ, without those that only follow from another change. */
export function styleChanges(match: NodeMatch, parent: NodeMatch): StyleChange[] {
  return Object.entries(KINDS).flatMap(([property, change]): StyleChange[] => {
    if (!differs(match, property) || isDerived(property, match, parent)) return []
    const [before, after] = [match.before, match.after].map(({ style }) => withHexColours(style[property]))
    const [old, now] = [before, after].map((value) => /^(.+) (#\w+)$/.exec(value))
    if (property === 'border' && old && now && old[1] === now[1])
      return [{ change: 'recoloured', property: 'border-color', values: { before: old[2], after: now[2] } }]
    return [{ change, property, values: { before, after } }]
  })
}

/** Whether a value that takes up room differs, be it inherited or not. */
export function hasNewMetrics(match: NodeMatch): boolean {
  const [old, now] = [match.before, match.after].map(({ style }) => Number.parseFloat(style.border) || 0)
  const metrics = ['font-family', 'font-size', 'font-weight', 'line-height', 'padding']
  return old !== now || metrics.some((property) => differs(match, property))
}

/** The top, right, bottom and left of a computed margin, padding or border, in CSS pixels. */
export function sidesOf(style: Record<string, string>, property: 'margin' | 'padding' | 'border'): number[] {
  const lengths = (style[property] ?? '').split(' ', property === 'border' ? 1 : 4)
  const [top, right = top, bottom = top, left = right] = lengths.map((length) => Number.parseFloat(length) || 0)
  return [top, right, bottom, left]
}

export function growthOfSides({ before, after }: NodeMatch, property: 'margin' | 'padding' | 'border'): number[] {
  const old = sidesOf(before.style, property)
  return sidesOf(after.style, property).map((length, side) => length - old[side])
}

const sizeOf = (style: Record<string, string>) => Number.parseFloat(style['font-size'])

export function differs({ before, after }: NodeMatch, property: string): boolean {
  return before.style[property] !== after.style[property]
}

function isDerived(property: string, match: NodeMatch, parent: NodeMatch): boolean {
  const [old, now] = SIDES.map((side) => match[side].style)
  if (property === 'line-height') {
    const ratio = (style: typeof old) => Number.parseFloat(style[property]) / sizeOf(style)
    if (Math.abs(ratio(old) - ratio(now)) < 0.001) return true
  }
  if (property === 'font-size') {
    // A size in `em`, as that of a heading is, follows its parent's.
    const [was, is] = SIDES.map((side) => sizeOf(match[side].style) / sizeOf(parent[side].style))
    return Math.abs(was - is) < 0.001
  }
  if (INHERITED.includes(property))
    return SIDES.every((side) => match[side].style[property] === parent[side].style[property])
  // The items of a flex box or a grid are computed as blocks.
  if (property === 'display') return differs(parent, property)
  // A border takes the colour of the text unless it has its own.
  if (property === 'border') return old.border.replace(old.color, '') === now.border.replace(now.color, '')
  return property === 'margin' && isAutoMargin(match, parent)
}

// CSS pixels. Few margins that are set by hand are wider.
const WIDEST_MARGIN = 64

/** An `auto` margin is computed from the widths around it. */
export function isAutoMargin(match: NodeMatch, parent: NodeMatch): boolean {
  const [top, right, bottom, left] = growthOfSides(match, 'margin')
  const [, rightNow, , leftNow] = sidesOf(match.after.style, 'margin')
  if (top !== 0 || bottom !== 0) return false
  const isWidthNew = [match, parent].some(({ before, after }) => before.box.width !== after.box.width)
  const isCentred = isWidthNew && Math.abs(leftNow - rightNow) < 1
  return isCentred || ((left === 0 || leftNow > WIDEST_MARGIN) && (right === 0 || rightNow > WIDEST_MARGIN))
}
