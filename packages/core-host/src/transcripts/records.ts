// How each note came about, for the person and for retries. The host's log has no room for data of ours, so a record is
// kept beside it, under the hash of its note. Forks of a conversation therefore find it too.
import { join } from 'node:path'
import { hashJson, messageOf } from '@dsh-image/core-image'
import { parseJson } from '@dsh-image/core-protocols'
import { warn } from '../compat/log.ts'
import type { Context } from '../host-types.ts'
import { privateFolder } from '../store/home.ts'
import { evictOccasionally, readPrivateText, writePrivateFile } from '../store/private-files.ts'
import type { NoteFacts } from './line-data.ts'
import type { TextBlock } from './wording.ts'

/** It is stored, so fields may be added but never changed. Notes of earlier releases have none. */
export interface NoteRecord extends NoteFacts {
  /** On how many more turns the image is read again. */
  retries: number
}

// A record is about 100 bytes, or 1 kB with its failures.
const BOUNDS = { maxFiles: 50_000, maxBytes: 50_000_000 }

const pathOf = ({ text }: TextBlock) => join(privateFolder('transcripts'), `${hashJson(text).slice(0, 32)}.json`)

export async function noteRecordOf(note: TextBlock | undefined): Promise<NoteRecord | undefined> {
  return note && (parseJson(await readPrivateText(pathOf(note))) as NoteRecord | undefined)
}

/** The note works without its record, so a fault here is only reported. */
export async function keepNoteRecord(ctx: Context, note: TextBlock, record: NoteRecord): Promise<TextBlock> {
  await writePrivateFile(pathOf(note), JSON.stringify({ ...record, format: 1 })).catch((error) =>
    warn(ctx, `The record of a reading could not be written: ${messageOf(error)}`),
  )
  evictOccasionally(privateFolder('transcripts'), BOUNDS)
  return note
}
