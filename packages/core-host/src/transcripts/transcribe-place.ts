import { type Image, type Note, noteText, noticesOf } from '@dsh-image/core-image'
import type { Caller, Requester } from '../caller.ts'
import { warn } from '../compat/log.ts'
import type { Context } from '../host-types.ts'
import type { ImageLabel } from '../image-label.ts'
import { readParts } from '../sources/parts/read-parts.ts'
import type { Vision } from '../vision/vision.ts'
import type { NoteFacts } from './line-data.ts'
import { withImageAt } from './open-place.ts'
import { questionFor } from './question.ts'
import type { PlaceJob, Transcribe } from './read-place.ts'
import { type TextBlock, transcript } from './wording.ts'

/** What a plugin's own settings add to a reading. */
export interface Instruction {
  /** Unless it is empty, it replaces the request to record the whole image. */
  prompt: string
  notes: Note[]
}

interface PlaceReader {
  vision: Vision
  /** `words` are the user's that go with the image. Throws why nothing may be read now. */
  instruction(words: string): Instruction
}

const READ_LATE = 'This text came after the replies that follow it, so those were written without it.'

/** Whether something is set up to read the caller's images. */
export async function canRead(vision: Vision, caller: Requester): Promise<boolean> {
  const { readers, ocr } = await vision.pipeline(caller)
  return readers.length > 0 || ocr !== undefined
}

/** Opens the image at a place, and has it read. */
export function placeTranscriber(ctx: Context, reader: PlaceReader): Transcribe {
  return (job) => withImageAt(ctx, job.place, job.caller, (...opened) => transcribe(ctx, reader, job, ...opened))
}

async function transcribe(
  ctx: Context,
  { vision, instruction }: PlaceReader,
  { place, words }: PlaceJob,
  image: Image,
  label: ImageLabel,
  caller: Caller,
): Promise<{ note: TextBlock; facts: NoteFacts }> {
  const { prompt, notes } = instruction(words)
  const asked = prompt.trim()
  const question = questionFor(words, asked)
  const read = (images: Image[]) => vision.read({ images, mode: 'record', prompt: question, notes }, caller)
  async function readEachPart() {
    const hasModel = (await vision.pipeline(caller)).readers.length > 0
    return readParts([image], { mode: 'record', hasModel, signal: caller.signal, read })
  }
  const reading = await (image.sequence ? readEachPart() : read([image]))

  const { readBy, ocr, text } = reading
  const failures = reading.notes.filter((note) => typeof note !== 'string' && note.code === 'endpoint-failed')
  if (failures.length > 0) warn(ctx, `${label.handle} was read by ${readBy}. ${failures.map(noteText).join(' ')}`)
  const isLate = place.note && place.role !== 'waiting'
  const note = transcript(label, {
    text,
    readBy: asked && !ocr ? `${readBy}, which was asked ${JSON.stringify(asked)}` : readBy,
    notes: [...reading.notes, ...(isLate ? [READ_LATE] : [])],
  })
  return { note, facts: { readBy, ocr, isPartial: !reading.complete, notices: noticesOf(reading.notes) } }
}
