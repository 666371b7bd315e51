import { describeUndrawn, type Image, warning } from '@dsh-image/core-image'
import { subjectName } from './fit/fit.ts'
import { withText } from './modes/mode.ts'
import type { Answer } from './session/session.ts'

const MAX_LABEL_CHARS = 50_000

/** Adds to an answer what the reader could not see of partly drawn SVGs: their text, and a note on the rest. */
export function withUndrawn<T extends Answer>(answer: T, images: Image[]): T {
  return images.reduce((sofar, { undrawn, textLayer = [] }, index) => {
    if (!undrawn) return sofar
    const subject = subjectName(index, images.length)
    const note = warning('undrawn', describeUndrawn(subject, undrawn), undrawn)
    return { ...withText(sofar, labelsOf(subject, textLayer)), notes: [...sofar.notes, note], complete: false }
  }, answer)
}

function labelsOf(subject: string, textLayer: string[]): string {
  const all = textLayer.join('\n')
  const rest = all.length > MAX_LABEL_CHARS ? '\n[… the file holds more]' : ''
  const heading = `[${subject} has this text in its source, for the whole file and not in reading order]`
  return all && `\n\n${heading}\n${all.slice(0, MAX_LABEL_CHARS).toWellFormed()}${rest}`
}
