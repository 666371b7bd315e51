import { type Image, messageOf, type Note, type Notice, notesOf, noteText, noticesOf } from '@dsh-image/core-image'
import { type FailureFacts, isRetryable } from '@dsh-image/core-protocols'
import type { Caller, Requester } from '../caller.ts'
import { warn } from '../compat/log.ts'
import type { Context } from '../host-types.ts'
import type { ImageLabel } from '../image-label.ts'
import { readParts } from '../sources/parts/read-parts.ts'
import type { Vision } from '../vision/use-vision.ts'
import type { NoteFacts } from './line-data.ts'
import { type ImagePlace, withImageAt } from './places.ts'
import { questionFor } from './question.ts'
import { keepNoteRecord, noteRecordOf } from './records.ts'
import { quotedIn, skippedNote, type TextBlock, transcript, unreadNote, waitingNote } from './wording.ts'

/** What a plugin's own settings add to a reading. */
export interface Instruction {
  /** Unless it is empty, it replaces the request to record the whole image. */
  prompt: string
  notes: Note[]
}

export interface PlaceReader {
  vision: Vision
  /** `words` are the user's that go with the image. Throws why nothing may be read now. */
  instruction(words: string): Instruction
}

interface PlaceJob {
  place: ImagePlace
  /** The user's words, which steer the reading. */
  words: string
  caller: Caller
  skip: AbortSignal
}

// Each holds up a turn for as long as the endpoint takes to fail, so a lasting outage must soon stop costing that.
const MAX_RETRIES = 2
const READ_LATE = 'This text came after the replies that follow it, so those were written without it.'

/** Whether something is set up to read the caller's images. */
export async function canRead(vision: Vision, caller: Requester): Promise<boolean> {
  const { readers, ocr } = await vision.pipeline(caller)
  return readers.length > 0 || ocr !== undefined
}

/** The note that takes an image's place, with its record kept. Never throws, and never trades a text for a poorer one. */
export async function readPlace(ctx: Context, reader: PlaceReader, job: PlaceJob): Promise<TextBlock> {
  const { place, caller, skip } = job
  const earlier = await noteRecordOf(place.note).catch(() => undefined)
  const retriesAfter = (notices: Notice[]) =>
    notices.some(isPassingFault) ? Math.max(0, earlier ? earlier.retries - 1 : MAX_RETRIES) : 0
  const earlierText = place.role === 'read' ? place.note : undefined

  try {
    const signal = AbortSignal.any([caller.signal, skip])
    const { note, facts } = await withImageAt(ctx, place, { ...caller, signal }, (...opened) =>
      transcribe(ctx, reader, job, ...opened),
    )
    const retries = facts.ocr || facts.isPartial ? retriesAfter(facts.notices) : 0
    if (!earlierText || !earlier) return keepNoteRecord(ctx, note, { ...facts, retries })
    if (facts.ocr && !earlier.ocr) return keepNoteRecord(ctx, earlierText, { ...earlier, retries })
    // Another note for the same text would only cost the provider's prompt cache.
    const isSame = facts.readBy === earlier.readBy && quotedIn(note) === quotedIn(earlierText)
    return keepNoteRecord(ctx, isSame ? earlierText : note, { ...facts, retries })
  } catch (error) {
    if (skip.aborted) return skipPlace(ctx, place)
    // The next turn takes this note up again. An image left in its place would block the conversation for good if the
    // plugin were removed first.
    if (caller.signal.aborted) return place.note ?? waitingNote(place.label)
    const failure = failureNote(ctx, place.label, error)
    const notices = noticesOf(notesOf(error))
    const retries = retriesAfter(notices)
    return earlierText
      ? keepNoteRecord(ctx, earlierText, { notices, ...earlier, retries })
      : keepNoteRecord(ctx, failure, { notices, retries })
  }
}

/** The note for an image that is not to be read, or read again. Text that it already has stays. */
export async function skipPlace(ctx: Context, { label, role, note }: ImagePlace): Promise<TextBlock> {
  if (role !== 'read' || !note) return skippedNote(label)
  const record = await noteRecordOf(note)
  return record ? keepNoteRecord(ctx, note, { ...record, retries: 0 }) : note
}

/** Tells the terminal why an image was not read, and returns the note that tells the model. */
export function failureNote(ctx: Context, label: ImageLabel, error: unknown): TextBlock {
  warn(ctx, `${label.handle} was not read. ${messageOf(error)}`)
  return unreadNote(label, messageOf(error))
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

function isPassingFault({ code, params }: Notice): boolean {
  const { kind } = (params ?? {}) as Partial<FailureFacts>
  return code === 'endpoint-failed' && kind !== undefined && (isRetryable(kind) || kind === 'timeout')
}
