import { describeUndrawn, type Image, warning } from '@dsh-image/core-image'
import { subjectName } from './fit/fit.ts'
import { withText } from './modes/mode.ts'
import type { Answer } from './session/session.ts'

const MAX_LABEL_CHARS = 50_000

/** Adds to an answer what the reader could not see of partly drawn SVGs: their text, and a note on the rest. */
export function withUndrawn<T extends Answer>(answer: T, images: Image[]): T {
  const partial = images.flatMap(({ undrawn, textLayer = [] }, index) =>
    undrawn ? { undrawn, textLayer, subject: subjectName(index, images.length) } : [],
  )
  if (partial.length === 0) return answer
  const labels = partial.flatMap(({ textLayer, subject }) => {
    const all = textLayer.join('\n')
    const shown =
      all.length > MAX_LABEL_CHARS ? `${all.slice(0, MAX_LABEL_CHARS).toWellFormed()}\n[… the file holds more]` : all
    return all
      ? `\n\n[${subject} has this text in its source, for the whole file and not in reading order]\n${shown}`
      : []
  })
  return {
    ...withText(answer, labels.join('')),
    notes: [
      ...answer.notes,
      ...partial.map(({ undrawn, subject }) => warning('undrawn', describeUndrawn(subject, undrawn), undrawn)),
    ],
    complete: false,
  }
}
