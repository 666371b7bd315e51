import { describeUndrawn, type Image, type Note, warning } from '@dsh-image/core-image'

/**
 * What a tool that takes one picture misses of an image. The other sizes of an icon show nothing more. `subject` is
 * what the model is told in place of the name.
 */
export function partialNotes({ name, subject = name, format, frames, undrawn }: Image & { subject?: string }): Note[] {
  const text = `Only the first of the ${frames} frames or pages of ${subject} was used.`
  return [
    ...(frames > 1 && format !== 'ico' ? [warning('first-frame', text, { frames, about: [name] })] : []),
    ...(undrawn ? [warning('undrawn', describeUndrawn(subject, undrawn), undrawn)] : []),
  ]
}
