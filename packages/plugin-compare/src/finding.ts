import { enclosing, type Region } from '@dsh-image/core-image'
import type { Point } from './boxes.ts'
import { mapPair, type Pair, SIDES, type Side } from './pair.ts'

/** Causes come before what they push, so layout is listed first. */
export const CHANGES = ['added', 'removed', 'resized', 'moved', 'text', 'recoloured', 'other'] as const

/** One difference, with its box in each image. Boxes and lengths are in the pixels of the comparison. */
export interface Finding extends Pair<Region> {
  change: (typeof CHANGES)[number]
  /** What differs, by its name in CSS where it has one. */
  property?: string
  /** A number is a length. */
  values?: Pair<string | number>
  /** The values were estimated, and may be a little off. */
  approximate?: boolean
  by?: Point
  /** How much a length grew, where only that is known. */
  growth?: number
  /** The size of text in `after`, as a multiple of that in `before`. */
  ratio?: number
  /** How many things moved with it, and how far. */
  followers?: { count: number; by: number }
  /** How many other things have the same change. */
  alike?: number
  /** The selectors of the first of those. */
  others?: string[]
  selector?: string
  /** For text of which only a part changed, all of its line. */
  lines?: Pair<Region>
}

export const isOfLayout = ({ change }: Finding) => CHANGES.indexOf(change) <= CHANGES.indexOf('moved')

// Pixels. Other glyphs make a line of body text taller by less than this, and one more line by more.
const MAX_GLYPH_GROWTH = 8

/** Whether it may have pushed what is below it. */
export function movesRows(finding: Finding): boolean {
  const { before, after } = finding.lines ?? finding
  const hasOtherLines = Math.abs(before.height - after.height) > MAX_GLYPH_GROWTH
  return (
    isOfLayout(finding) ||
    ['wrapping', 'border'].includes(finding.property ?? '') ||
    (finding.change === 'text' && hasOtherLines)
  )
}

/** Whether it may have pushed anything. */
export function movesThings(finding: Finding): boolean {
  const { before, after } = finding.lines ?? finding
  const isOfText = ['text', 'text-width', 'font-weight', 'font-family'].includes(finding.property ?? '')
  return movesRows(finding) || (isOfText && before.width !== after.width)
}

const MAX_OTHERS = 12
// By how much two measures of one change may differ. Equal columns are laid out to fractions of a pixel.
const SAME = { length: 0.7, column: 1, ratio: 0.03 }

/** One rule of CSS changes many things alike. The first stands for the rest. */
export function withoutRepeats<T extends Finding>(findings: T[]): T[] {
  const kept: T[] = []
  for (const finding of findings) {
    const hasAmount = finding.values ?? finding.growth ?? finding.ratio ?? finding.by
    const canRepeat = hasAmount && !['added', 'removed', 'text'].includes(finding.change)
    const first = canRepeat && kept.find((other) => isSame(other, finding))
    const { selector } = finding
    if (!first) kept.push({ ...finding })
    // The lines of one paragraph, or two sides of one border, are one thing.
    else if (!selector || ![first.selector, ...(first.others ?? [])].includes(selector)) {
      first.alike = (first.alike ?? 0) + 1
      if (selector && first.alike <= MAX_OTHERS) first.others = [...(first.others ?? []), selector]
    } else if (selector === first.selector) {
      for (const side of SIDES) first[side] = enclosing([first[side], finding[side]])
    }
  }
  return kept
}

/** A finding as a result gives it. `unit` is the result's pixels for each pixel of the comparison. */
export function inUnits(
  { values, by, growth, ratio, followers, selector, ...rest }: Omit<Finding, Side | 'lines'>,
  unit: number,
) {
  const length = (pixels: number) => Math.round(pixels * unit) || 0
  const written = values && mapPair(values, (value) => (typeof value === 'number' ? `${length(value)}px` : value))
  return {
    ...rest,
    ...(selector && { selector }),
    ...(written && { values: written }),
    ...(written && rest.change === 'recoloured' && { colours: written }),
    ...(by && { by: { x: length(by.x), y: length(by.y) } }),
    ...(growth && { growth: length(growth) }),
    ...(ratio && { ratio: Number(ratio.toFixed(2)) }),
    ...(followers && { followers: { ...followers, by: length(followers.by) } }),
  }
}

function isSame(a: Finding, b: Finding): boolean {
  const slack = ['width', 'gap', 'padding'].includes(a.property ?? '') ? SAME.column : SAME.length
  const isNear = (one: string | number = 0, other: string | number = 0) =>
    one === other || Math.abs(+one - +other) <= slack
  const amountsOf = ({ values, growth, by }: Finding) => [values?.before, values?.after, growth, by?.x, by?.y]
  const others = amountsOf(b)
  return (
    a.property === b.property &&
    amountsOf(a).every((amount, at) => isNear(amount, others[at])) &&
    Math.abs((a.ratio ?? 1) - (b.ratio ?? 1)) <= SAME.ratio
  )
}
