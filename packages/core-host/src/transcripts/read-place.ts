import { messageOf, type Notice, notesOf, noticesOf } from '@dsh-image/core-image'
import { type FailureFacts, isRetryable } from '@dsh-image/core-protocols'
import type { Caller } from '../caller.ts'
import { warn } from '../compat/log.ts'
import type { Context } from '../host-types.ts'
import type { ImageLabel } from '../image-label.ts'
import type { NoteFacts } from './line-data.ts'
import type { ImagePlace } from './places.ts'
import { keepNoteRecord, noteRecordOf } from './records.ts'
import { quotedIn, skippedNote, type TextBlock, unreadNote, waitingNote } from './wording.ts'

export interface PlaceJob {
  place: ImagePlace
  /** The user's words, which steer the reading. */
  words: string
  caller: Caller
}

/** Made by `placeTranscriber`. Throws why the image was not read. */
export type Transcribe = (job: PlaceJob) => Promise<{ note: TextBlock; facts: NoteFacts }>

// Each retry delays a turn until the endpoint fails, so a long outage gets only a few.
const MAX_RETRIES = 2

/** The note that takes an image's place, with its record kept. Never throws, and never replaces a text with a poorer one. */
export async function readPlace(
  ctx: Context,
  transcribe: Transcribe,
  job: PlaceJob,
  skip: AbortSignal,
): Promise<TextBlock> {
  const { place, caller } = job
  const earlier = await noteRecordOf(place.note).catch(() => undefined)
  const retriesAfter = (notices: Notice[]) =>
    notices.some(isTemporaryFault) ? Math.max(0, earlier ? earlier.retries - 1 : MAX_RETRIES) : 0
  const earlierText = place.role === 'read' ? place.note : undefined

  try {
    const signal = AbortSignal.any([caller.signal, skip])
    const { note, facts } = await transcribe({ ...job, caller: { ...caller, signal } })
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
  const record = await noteRecordOf(note).catch(() => undefined)
  return record ? keepNoteRecord(ctx, note, { ...record, retries: 0 }) : note
}

/** Tells the terminal why an image was not read, and returns the note that tells the model. */
export function failureNote(ctx: Context, label: ImageLabel, error: unknown): TextBlock {
  warn(ctx, `${label.handle} was not read. ${messageOf(error)}`)
  return unreadNote(label, messageOf(error))
}

function isTemporaryFault({ code, params }: Notice): boolean {
  if (code === 'restart-needed') return true
  const { kind } = (params ?? {}) as Partial<FailureFacts>
  return code === 'endpoint-failed' && kind !== undefined && (isRetryable(kind) || kind === 'timeout')
}
