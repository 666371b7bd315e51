import { type Region as Box, intersect } from '../../packages/core-image/src/index.ts'
import { sidesOf } from '../../packages/plugin-compare/src/elements/styles.ts'
import type { ChangedRegion } from '../../packages/plugin-compare/src/result.ts'
import type { Plant } from './plants.ts'

/** Where the elements of a plant are in each image. */
export type Places = (selector: string) => { before: Box[]; after: Box[] }

/** In these pages, the elements of a class have ids that begin with its name. */
export function isSelectedBy(found: string, selector: string): boolean {
  return selector.startsWith('.') ? found.startsWith(`#${selector.slice(1)}`) : found === selector
}

/** Whether a region gives the kind of a plant, and its amount within 1 px or its exact colours. */
function hasAmount(region: ChangedRegion, { property, before, after }: Plant): boolean {
  const { change, values, by, growth, ratio } = region
  if (property === 'display') return change === (after === 'none' ? 'removed' : 'added')
  // Without a text reader, the text of a file is left empty.
  if (property === 'text')
    return change === 'text' && [before, ''].includes(values?.before ?? '') && [after, ''].includes(values?.after ?? '')
  if (property.endsWith('color'))
    return region.property === property && values?.before === before && values.after === after
  const [old, now] = [before, after].map(Number.parseFloat) as [number, number]
  const isAcross = property === 'margin-left'
  const lengthOf = (value = '') => sidesOf({ margin: value }, 'margin')[isAcross ? 3 : 0] ?? 0
  const stated = lengthOf(values?.after) - lengthOf(values?.before)
  const isRight = (amount = Number.NaN) => Math.abs(amount - (now - old)) <= 1
  if (property.startsWith('margin')) return change === 'moved' && isRight(by ? by[isAcross ? 'x' : 'y'] : stated)
  return (
    region.property?.replace('-block', '') === property &&
    isRight(values ? stated : (growth ?? old * ((ratio ?? 1) - 1)))
  )
}

/** The plants that no region names, and the regions that name no plant. */
export function score(regions: ChangedRegion[], plants: Plant[], places: Places, hasElements: boolean) {
  const names = (region: ChangedRegion, plant: Plant) => {
    const { before, after } = places(plant.selector)
    const isRemoved = region.change === 'removed'
    const isThere = (isRemoved ? before : after).some((box) =>
      intersect(box, isRemoved ? region.beforeBox : region.box),
    )
    // Something that the capture lacks has no element to name.
    const needsName = hasElements && !(isRemoved && !region.values)
    const isNamed = !needsName || isSelectedBy(region.selector ?? '', plant.selector)
    const isListed = region.others?.some((selector) => isSelectedBy(selector, plant.selector))
    return ((isThere && isNamed) || isListed) && hasAmount(region, plant)
  }
  return {
    missed: plants.filter((plant) => !regions.some((region) => names(region, plant))),
    extra: regions.filter((region) => !plants.some((plant) => names(region, plant))),
  }
}
