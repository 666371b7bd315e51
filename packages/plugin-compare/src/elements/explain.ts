import { elementsOf, type PageElements } from '@dsh-image/core-host'
import { areaOf, grown, type Image, intersect, type Region } from '@dsh-image/core-image'
import type { Findings } from '../pixels/compare.ts'
import type { Pair } from '../pixels/raster.ts'
import type { Result } from '../result.ts'
import { differencesBetween } from './differences.ts'

const MAX_DIFFERENCES = 20

type Explained = Pick<Result, 'regions' | 'differences' | 'moreDifferences' | 'notes'>

/** Adds what the stored elements tell, when either image is a page capture. */
export async function explainByElements(images: Pair<Image>, findings: Findings, focus?: Region): Promise<Explained> {
  const { identical, scale, regions } = findings
  if (identical) return { regions, notes: [] }
  const [before, after] = await Promise.all([elementsOf(images.before), elementsOf(images.after)])
  const isComparable = before && after && scale === 1 && !before.truncated && !after.truncated
  const differences = isComparable ? differencesBetween({ before, after }, focus) : []
  return {
    regions: regions.map((region) => {
      const selector = after ? selectorAt(after, region.box) : before && selectorAt(before, region.beforeBox)
      return selector ? { ...region, selector } : region
    }),
    ...(differences.length > 0 && { differences: differences.slice(0, MAX_DIFFERENCES) }),
    ...(differences.length > MAX_DIFFERENCES && { moreDifferences: differences.length - MAX_DIFFERENCES }),
    notes: scale !== 1 && (before || after) ? [scaleAdvice(after ? 'after' : 'before', scale)] : [],
  }
}

/** Allows a pixel for rounding. */
function holds(outer: Region, inner: Region): boolean {
  const shared = intersect(grown(outer, 1), inner)
  return shared !== undefined && areaOf(shared) === areaOf(inner)
}

/** The smallest element that holds `box`. Of two that are as small, the inner one. */
function selectorAt({ elements }: PageElements, box: Region): string | undefined {
  const around = elements.filter((element) => holds(element.box, box)).reverse()
  return around.sort((a, b) => areaOf(a.box) - areaOf(b.box))[0]?.selector
}

function scaleAdvice(capture: keyof Pair<unknown>, scale: number): string {
  const times = Number((capture === 'after' ? 1 / scale : scale).toFixed(3))
  return `To compare at one density, capture ${capture} again with screenshot's scale at ${times} times what it was. Until then, a region may come only from layout at another density.`
}
