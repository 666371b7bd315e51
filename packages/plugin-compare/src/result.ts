import type { InferValue } from '@deepseek-ai/dsh-tools'
import { fieldOf, listOf, notesSchema, recordOf, regionSchema, scalars } from '@dsh-image/core-host'

const { text, number, flag } = scalars
const box = fieldOf(regionSchema.properties)
const image = fieldOf({ name: text, width: number, height: number })
const shift = fieldOf({ x: number, y: number })
const change = {
  type: 'string',
  enum: ['moved', 'resized', 'recoloured', 'text', 'added', 'removed', 'other'],
  required: true,
} as const

const differenceSchema = recordOf({
  change,
  selector: text,
  /** In pixels of `before` for an element that was removed. */
  box,
  property: text,
  before: text,
  after: text,
  /** How many other elements have the same two values. */
  alike: { type: 'number' },
  followers: recordOf({ count: number, by: number }),
})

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
    colours: recordOf({ before: text, after: text }),
    selector: { type: 'string' },
  }),
  differences: { type: 'array', items: differenceSchema },
  moreDifferences: { type: 'number' },
  moreRegions: recordOf({ count: number, box }),
  moved: listOf({ box, shift }),
  uncompared: listOf({ image: { type: 'string', enum: ['before', 'after'], required: true }, box, blank: flag }),
  picture: fieldOf({ handle: { type: 'string' }, width: number, height: number, path: { type: 'string' } }),
  notes: notesSchema,
})

export type Difference = InferValue<typeof differenceSchema>
export type Result = InferValue<typeof resultSchema>
