import { describeUndrawn, type Image, type Note, warning } from '@dsh-image/core-image'

/** What a tool that takes one picture misses of an image. The other sizes of an icon show nothing more. */
export function partialNotes({ name, format, frames, undrawn }: Image): Note[] {
  const text = `Only the first of the ${frames} frames or pages of ${name} was used.`
  return [
    ...(frames > 1 && format !== 'ico' ? [warning('first-frame', text, { frames, about: [name] })] : []),
    ...(undrawn ? [warning('undrawn', describeUndrawn(name, undrawn), undrawn)] : []),
  ]
}
