import type { InferValue } from '@deepseek-ai/dsh-tools'
import { fieldOf, listOf, noteFields, recordOf, regionSchema, scalars } from '@dsh-image/core-host'
import { CHANGES } from './finding.ts'

const { text, number, flag } = scalars
const box = fieldOf(regionSchema.properties)
const image = fieldOf({ name: text, width: number, height: number, handle: { type: 'string' } })
const shift = fieldOf({ x: number, y: number })
const change = { type: 'string', enum: CHANGES, required: true } as const
const values = recordOf({ before: text, after: text })
const repeats = {
  /** How many other things have the same change. */
  alike: { type: 'number' },
  followers: recordOf({ count: number, by: number }),
} as const

/** Every `box` is in pixels of `after`, except where an entry names its own image. */
export const resultSchema = recordOf({
  identical: flag,
  exact: flag,
  /** Set when an SVG was only partly drawn. */
  partial: { type: 'boolean' },
  before: image,
  after: image,
  scale: number,
  shift,
  changedShare: number,
  regions: listOf({
    kind: { type: 'string', enum: ['changed', 'added', 'removed'], required: true },
    box,
    beforeBox: box,
    before: text,
    after: text,
    change,
    by: recordOf({ x: number, y: number }),
    colours: values,
    selector: { type: 'string' },
    property: { type: 'string' },
    values,
    approximate: { type: 'boolean' },
    growth: { type: 'number' },
    ratio: { type: 'number' },
    others: { type: 'array', items: { type: 'string' } },
    ...repeats,
  }),
  /** Whether amounts are in CSS pixels. Otherwise they are in pixels of `after`. */
  cssPixels: flag,
  /** The regions that have an element, for two captures. */
  differences: {
    type: 'array',
    items: recordOf({ change, selector: text, box, property: text, before: text, after: text, ...repeats }),
  },
  moreDifferences: { type: 'number' },
  moreRegions: recordOf({ count: number, box }),
  moved: listOf({ box, shift }),
  uncompared: listOf({ image: { type: 'string', enum: ['before', 'after'], required: true }, box, blank: flag }),
  picture: fieldOf({ handle: { type: 'string' }, width: number, height: number, path: { type: 'string' } }),
  ...noteFields,
})

export type Result = InferValue<typeof resultSchema>
export type ChangedRegion = Result['regions'][number]

/** The regions that have an element, in a flat form. `scale` is the pixels of `after` for each CSS pixel. */
export function differencesOf({ regions, moreRegions }: Pick<Result, 'regions' | 'moreRegions'>, scale = 1) {
  const differences = regions.flatMap((region) => {
    const { change, selector, property = 'element', values, by, alike, followers } = region
    if (!selector || !(values || by)) return []
    const box = change === 'removed' ? region.beforeBox : region.box
    const plain = (value = '') => (['width', 'height', 'gap'].includes(property) ? value.replace('px', '') : value)
    // A move along both axes has both coordinates, such as "24,72".
    const axes = (['x', 'y'] as const).filter((axis) => by?.[axis])
    const [before, after] = by
      ? [axes.map((axis) => box[axis] - Math.round(by[axis] * scale)).join(), axes.map((axis) => box[axis]).join()]
      : [plain(values?.before), plain(values?.after)]
    return [
      { change, selector, box, property, before, after, ...(alike && { alike }), ...(followers && { followers }) },
    ]
  })
  return differences.length > 0 ? { differences, ...(moreRegions && { moreDifferences: moreRegions.count }) } : {}
}

export const countOf = ({ regions, moreRegions }: Result) => regions.length + (moreRegions?.count ?? 0)
