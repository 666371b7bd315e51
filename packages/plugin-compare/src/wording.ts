import { formatRegion, oneLine } from '@dsh-image/core-image'
import { asImageData } from '@dsh-image/core-vision'
import type { Point } from './boxes.ts'
import type { ChangedRegion, Result } from './result.ts'

const MAX_NAMED = 3

const signed = (pixels: number) => `${pixels > 0 ? '+' : ''}${pixels} px`
const spaced = (value: string) => value.replace(/^(-?\d+)px$/, '$1 px')

/** Such as "16 px wider". Empty for no pixels. */
export function describeLength(pixels: number, more: string, less: string): string {
  return pixels === 0 ? '' : `${Math.abs(pixels)} px ${pixels > 0 ? more : less}`
}

export function describeShift({ x, y }: Point): string {
  return [describeLength(x, 'right', 'left'), describeLength(y, 'down', 'up')].filter(Boolean).join(' and ')
}

/** One line for each region. Selectors and text come from the images, so then the list goes inside a boundary. */
export function regionLines({ regions, moreRegions, cssPixels }: Result): string[] {
  if (regions.length === 0) return []
  const lines = regions.map((region, index) => {
    const [here, there] = [formatRegion(region.box), formatRegion(region.beforeBox)]
    const { followers, alike, others = [] } = region
    const named = others.slice(0, MAX_NAMED).join(', ') + (others.length > MAX_NAMED ? ', …' : '')
    const sentences = [
      sentenceFor(region),
      followers &&
        `${followers.count} thing${followers.count > 1 ? 's' : ''} after it moved ${signed(followers.by)} with it.`,
      alike && `The same in ${alike} more${named && `: ${named}`}.`,
      here !== there && region.change !== 'added' && `(in before: ${there})`,
    ]
    return oneLine(`${index + 1}. ${here} ${sentences.filter(Boolean).join(' ')}`)
  })
  const quotes = regions.some(({ selector, change, values }) => selector || (values && change === 'text'))
  return [
    `Regions, causes first, in pixels of after${cssPixels ? '; amounts are in CSS pixels' : ''}. What only followed from a change is left out.`,
    ...(quotes ? [asImageData(lines.join('\n'), 'the compared images')] : lines),
    ...(moreRegions
      ? [`${moreRegions.count} more lie within ${formatRegion(moreRegions.box)}; pass a region to list them.`]
      : []),
  ]
}

function sentenceFor(region: ChangedRegion): string {
  const { change, selector, property, values, by, growth, ratio, approximate } = region
  const subject = selector ?? 'This'
  const label = selector ? `${selector}: ` : ''
  if (change === 'added' || change === 'removed') {
    const text = values?.before || values?.after
    if (change === 'removed' && selector && !values) return `Something that before has is missing from ${selector}.`
    return `${subject} is only in ${change === 'added' ? 'after' : 'before'}${text ? `, with the text ${JSON.stringify(text)}` : ''}.`
  }
  if (by) {
    if (property === 'order') return `${subject} changed places with its neighbours, and moved ${describeShift(by)}.`
    const space = values
      ? ` The space ${by.x ? 'to its left' : 'above it'} is ${spaced(values.after)}; before, ${Number.parseFloat(values.before)}.`
      : ''
    return `${subject} moved ${describeShift(by)}.${space}`
  }
  if (property === 'text') {
    const [before, after] = [values?.before, values?.after].map((text) => text && JSON.stringify(text))
    if (after) return `${subject} says ${after}; before, ${before || 'other words, or another typeface'}.`
    return before
      ? `${subject} said ${before} in before. Now it has other words, or another typeface.`
      : `${label}The text, or its typeface, differs.`
  }
  if (property === 'font') return `${label}The same words are drawn in another style.`
  if (property === 'wrapping') return `${label}The text breaks into lines at other places.`
  if (property === 'background')
    return `${label}The gradient differs: ${region.before} -> ${region.after} at one point.`
  if (growth) return `${label}${property} is ${Math.abs(growth)} px ${growth > 0 ? 'more' : 'less'} than before.`
  if (!values)
    return ratio
      ? `${label}The text is about ${Math.round(ratio * 100)}% of its size before.`
      : `${label}${region.before} -> ${region.after}`
  const [now, old] = [spaced(values.after), Number.parseFloat(values.before)]
  if (property === 'width' || property === 'height')
    return `${subject} is ${now} ${property === 'width' ? 'wide' : 'tall'}; before, ${old}.`
  if (property === 'gap') return `${subject} has ${now} between its children; before, ${old}.`
  return `${label}${property} ${values.after || 'mixed'}; before, ${values.before || 'mixed'}${approximate ? ' (estimated)' : ''}.`
}
