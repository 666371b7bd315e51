import type { InferValue } from '@deepseek-ai/dsh-tools'
import { type CardMeta, fieldOf, listOf, notesSchema, recordOf, regionSchema, scalars } from '@dsh-image/core-host'
import { formatSize } from '@dsh-image/core-image'
import { renderReading } from '@dsh-image/core-vision'

const { text, integer, number, flag } = scalars

const structure = recordOf({
  summary: text,
  text,
  layout: listOf({ type: text, position: text, text }),
  entities: listOf({ name: text, type: text }),
})

export const resultSchema = recordOf({
  text,
  structure,
  parts: { type: 'array', items: recordOf({ name: text, text, structure, failed: { type: 'boolean' } }) },
  boxes: { type: 'array', items: recordOf({ image: integer, label: text, box: fieldOf(regionSchema.properties) }) },
  colors: { type: 'array', items: recordOf({ image: integer, hex: text, share: number }) },
  textColors: {
    type: 'array',
    items: recordOf({ image: integer, text, background: text, contrast: number, approximate: flag }),
  },
  images: listOf({ name: text, width: integer, height: integer, handle: { type: 'string' } }),
  readBy: text,
  ocr: flag,
  complete: flag,
  notes: notesSchema,
})

export type Result = InferValue<typeof resultSchema>

export function renderResult(result: Result): string {
  const images = result.images.map((image) => `${image.name} (${formatSize(image)})`).join(', ')
  const units = result.boxes?.length ? ' Boxes are in pixels of the original; pass one as region to read it.' : ''
  if (result.parts) {
    // Names that come from a folder are data, so they are given only in the headings of the text.
    const [size, ...others] = new Set(result.images.map(formatSize))
    const sizes = size && others.length === 0 ? ` Each picture is ${size}.` : ''
    return `Read by ${result.readBy}.${sizes}${units}\n${renderReading(result)}`
  }
  return `${images}, read by ${result.readBy}.${units}\n${renderReading(result)}`
}

/** The card shows the pages and frames that were looked at, and the images that things were looked for in. */
export function cardOf({ images, boxes = [] }: Result): CardMeta {
  return {
    images: images.flatMap(({ name, handle, width, height }, index) => {
      const own = boxes.filter(({ image }) => image === index).map(({ label, box }) => ({ ...box, label }))
      return handle ? [{ handle, width, height, caption: name, boxes: own }] : []
    }),
  }
}
