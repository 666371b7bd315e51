import { formatRegion, oneLine } from '@dsh-image/core-image'
import { asImageData } from '@dsh-image/core-vision'
import type { Difference, Result } from './result.ts'

const signed = (pixels: number) => `${pixels > 0 ? '+' : ''}${pixels} px`
const repeats = ({ alike }: Difference) => (alike ? ` The same in ${alike} more.` : '')

/** What the elements tell. Selectors and text are the page's own, so they go inside a boundary. */
export function elementLines({ differences = [], moreDifferences, regions }: Result): string[] {
  const named = regions.flatMap(({ selector }, index) => (selector ? [{ selector, number: index + 1 }] : []))
  const places = [...Map.groupBy(named, ({ selector }) => selector)].map(([selector, group]) => {
    const numbers = group.map(({ number }) => number).join(', ')
    return `${group.length > 1 ? `Regions ${numbers} are` : `Region ${numbers} is`} in ${selector}`
  })
  const lines = [...differences.map((difference) => `- ${sentenceFor(difference)}${repeats(difference)}`), ...places]
  if (lines.length === 0) return []
  const heading =
    'Elements that differ, layout first. Sizes and places are in pixels of after; styles are computed CSS. Pictures, shadows and rarer styles show only as regions.'
  return [
    ...(differences.length > 0 ? [heading] : []),
    asImageData(lines.map(oneLine).join('\n'), 'the captured page'),
    ...(moreDifferences ? [`${moreDifferences} more differences of elements; pass a region to list them.`] : []),
  ]
}

function sentenceFor({ change, selector, box, property, before, after, followers }: Difference): string {
  const others = followers
    ? ` ${followers.count} element${followers.count > 1 ? 's' : ''} after it moved ${signed(followers.by)} with it.`
    : ''
  const saying = before || after ? `, with the text ${JSON.stringify(before || after)}` : ''
  switch (property) {
    case 'element':
      return change === 'added'
        ? `${selector} is only in after, at ${formatRegion(box)}${saying}.`
        : `${selector} is only in before, at ${formatRegion(box)} of before${saying}.`
    case 'text':
      return `${selector} says ${JSON.stringify(after)}; before, ${JSON.stringify(before)}.`
    case 'width':
    case 'height':
      return `${selector} is ${after} px ${property === 'width' ? 'wide' : 'tall'}; before, ${before}.${others}`
    case 'gap':
      return `${selector} has ${after} px between its children; before, ${before}.`
    case 'x':
    case 'y':
      return `${selector} moved ${signed(Number(after) - Number(before))} in ${property} within its parent.${others}`
    default:
      return `${selector}: ${property} ${after || 'mixed'}; before, ${before || 'mixed'}.`
  }
}
