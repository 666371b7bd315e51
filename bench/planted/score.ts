import type { Plant } from './plants.ts'

export type Box = { x: number; y: number; width: number; height: number }

/** The fields of a region of `compare_images` that are scored. */
export interface Region {
  change: string
  box: Box
  beforeBox: Box
  selector?: string
  property?: string
  values?: { before: string; after: string }
  by?: { x: number; y: number }
  growth?: number
  ratio?: number
  others?: string[]
}

/** Where the elements of a plant are in each image. */
export type Places = (selector: string) => { before: Box[]; after: Box[] }

/** In these pages, the elements of a class have ids that begin with its name. */
export function isSelectedBy(found: string, selector: string): boolean {
  return selector.startsWith('.') ? found.startsWith(`#${selector.slice(1)}`) : found === selector
}

const meet = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
const sidesOf = (value = '') => {
  const [top = Number.NaN, right = top, bottom = top, left = right] = value.split(' ').map(Number.parseFloat)
  return { top, right, bottom, left }
}

/** Whether a region gives the kind of a plant, and its amount within 1 px or its exact colours. */
function hasAmount(region: Region, { property, before, after }: Plant): boolean {
  const { change, values, by, growth, ratio } = region
  if (property === 'display') return change === (after === 'none' ? 'removed' : 'added')
  // Text that nothing can read is left empty.
  if (property === 'text')
    return change === 'text' && [before, ''].includes(values?.before ?? '') && [after, ''].includes(values?.after ?? '')
  if (property.endsWith('color'))
    return region.property === property && values?.before === before && values.after === after
  const [old, now] = [before, after].map(Number.parseFloat) as [number, number]
  const side = property === 'margin-left' ? 'left' : 'top'
  const stated = sidesOf(values?.after)[side] - sidesOf(values?.before)[side]
  const isRight = (amount = Number.NaN) => Math.abs(amount - (now - old)) <= 1
  if (property.startsWith('margin')) return change === 'moved' && isRight(by ? by[side === 'left' ? 'x' : 'y'] : stated)
  return (
    region.property?.replace('-block', '') === property &&
    isRight(values ? stated : (growth ?? old * ((ratio ?? 1) - 1)))
  )
}

/** The plants that no region names, and the regions that name no plant. */
export function score(regions: Region[], plants: Plant[], places: Places, hasElements: boolean) {
  const names = (region: Region, plant: Plant) => {
    const { before, after } = places(plant.selector)
    const isRemoved = region.change === 'removed'
    const isThere = (isRemoved ? before : after).some((box) => meet(box, isRemoved ? region.beforeBox : region.box))
    // What a capture lacks has no element in it.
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
