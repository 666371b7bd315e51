import type { InferValue } from '@deepseek-ai/dsh-tools'
import {
  type CardImage,
  type CardMeta,
  fieldOf,
  listOf,
  noteFields,
  recordOf,
  regionSchema,
  scalars,
} from '@dsh-image/core-host'
import { formatSize, type Note, type Notice, type Region } from '@dsh-image/core-image'
import { renderReading } from '@dsh-image/core-vision'
import { inNaturalOrder } from './folders.ts'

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
  textPages: { type: 'array', items: recordOf({ name: text, handle: text }) },
  readBy: text,
  ocr: flag,
  complete: flag,
  ...noteFields,
})

export type Value = InferValue<typeof resultSchema>

/** A value whose notes are not yet split into words and codes. */
export type Result = Omit<Value, 'notes' | 'notices'> & { notes: Note[] }

export function renderResult(result: Value): string {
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

export function cardOf(value: Value, region?: Region): CardMeta {
  const readBy = { code: 'read-by', params: { reader: value.readBy } }
  const findings = findingsOf(value)
  // Where nothing was located, a box shows the region that was read.
  const pictures = cardImages(value.images, value.boxes).map((image) =>
    region && !value.boxes ? { ...image, boxes: [region] } : image,
  )
  const pages = value.textPages?.map(({ name, handle }) => ({ handle, caption: name }))
  return {
    images: pages ? [...pictures, ...pages].sort((a, b) => inNaturalOrder(a.caption ?? '', b.caption ?? '')) : pictures,
    outcome: findings.length > 0 ? findings : [readBy],
    notices: findings.length > 0 ? [readBy, ...value.notices] : value.notices,
    ...answerOf(value),
  }
}

export function cardImages(images: Value['images'], boxes: Value['boxes'] = []): CardImage[] {
  return images.flatMap(({ name, handle, width, height }, index) => {
    const own = boxes.filter(({ image }) => image === index).map(({ label, box }) => ({ ...box, label }))
    return handle ? [{ handle, width, height, caption: name, boxes: own }] : []
  })
}

function findingsOf({ boxes, parts, complete, notices }: Value): Notice[] {
  // That nothing is there is known only from a whole answer.
  const isUnsure = !boxes?.length && !complete
  if (boxes || notices.some(({ code }) => code === 'ocr-not-located'))
    return [isUnsure ? { code: 'not-located' } : { code: 'located', params: { count: boxes?.length ?? 0 } }]
  const read = parts?.filter(({ failed }) => !failed).length ?? 0
  return parts && read < parts.length ? [{ code: 'parts-read', params: { read, count: parts.length } }] : []
}

function answerOf(value: Value): Pick<CardMeta, 'answer' | 'parts'> {
  const readable = ({ text, structure }: Pick<Value, 'text' | 'structure'>) =>
    structure ? [structure.summary, structure.text].filter(Boolean).join('\n\n') : text
  if (value.boxes) {
    const lines = value.boxes.map(
      ({ label, box }, index) => `${index + 1}. ${label} (${box.x}, ${box.y}; ${formatSize(box)})`,
    )
    return { answer: lines.join('\n') }
  }
  if (!value.parts) return { answer: readable(value) }
  return { parts: value.parts.flatMap((part) => (part.failed ? [] : { name: part.name, text: readable(part) })) }
}
