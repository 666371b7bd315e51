import { readdir, readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import type { ImageAttachmentRef } from '@deepseek-ai/dsh-attachment'
import { createQueue, hashBytes, hashJson, InputError, oneLine } from '@dsh-image/core-image'
import { parseJson } from '@dsh-image/core-protocols'
import type { Context } from '../host-types.ts'
import type { FoundFile } from '../sources/find.ts'
import { privateFolder } from './home.ts'
import { evict, markUsed, writePrivateFile } from './private-files.ts'

/** An entry of the handle index: the places, besides our own store, where the image can be found. */
interface HandleRecord {
  format: 1
  attachment?: ImageAttachmentRef
  /** A workspace file. It counts only while its content is unchanged. */
  path?: string
  /** Set for the user's screen and what is made from it: the receivers that the user has approved. */
  screen?: string[]
}

export const ID_LENGTH = 16
const SHORTEST_PREFIX = 8
const STORE_BOUNDS = { maxFiles: 2000, maxBytes: 500_000_000 }

const inTurn = createQueue()

const recordPath = (id: string) => join(privateFolder('handles'), `${id}.json`)
const storedPath = (id: string) => join(privateFolder('images'), id)

/** A handle is `image:` and the start of the content's SHA-256, which is also how the host names attachments. */
export function handleOfAttachment({ attachmentId }: ImageAttachmentRef): string {
  const digest = /[0-9a-f]{16,}$/.exec(attachmentId)?.[0] ?? hashJson(attachmentId)
  return `image:${digest.slice(0, ID_LENGTH)}`
}

/** Indexes an image that the host stores, such as a pasted one, and returns its handle. */
export async function keepAttachment(attachment: ImageAttachmentRef, screen?: string[]): Promise<string> {
  const handle = handleOfAttachment(attachment)
  await addToRecord(handle.slice('image:'.length), { attachment, screen })
  return handle
}

/** An image's bytes, with their hash if that is known. */
export interface Content {
  bytes: Uint8Array
  sha256?: string
}

/** Puts an image in the private store and returns its handle. `path` is a workspace copy that outlasts eviction. */
export async function keepImage(
  { bytes, sha256 }: Content,
  facts: Pick<HandleRecord, 'path' | 'screen'> = {},
): Promise<string> {
  const id = (sha256 ?? (await hashBytes(bytes))).slice(0, ID_LENGTH)
  // The record goes first, so that a capture of the screen is never stored without its mark.
  await addToRecord(id, facts)
  await writePrivateFile(storedPath(id), bytes).catch((error) => facts.path ?? Promise.reject(error))
  evict(privateFolder('images'), STORE_BOUNDS).catch(() => {})
  return `image:${id}`
}

/** Who may receive an image, if it shows the user's screen. Its content tells, so a copy in the workspace counts too. */
export async function screenReceiversOf({ sha256 }: { sha256: string }): Promise<string[] | undefined> {
  return (await readRecord(sha256.slice(0, ID_LENGTH)))?.screen
}

export function addScreenReceivers({ sha256 }: { sha256: string }, screen: string[]): Promise<void> {
  return addToRecord(sha256.slice(0, ID_LENGTH), { screen })
}

export async function isKnownHandle(handle: string): Promise<boolean> {
  return (await readRecord(await fullId(handle))) !== undefined
}

/** The image behind a handle, or behind a unique start of one. */
export async function findHandle(ctx: Context, handle: string, signal: AbortSignal): Promise<FoundFile> {
  const id = await fullId(handle)
  const sizeOf = async (path = '') => (await stat(path).catch(() => undefined))?.size
  const record = await readRecord(id)
  const size = (await sizeOf(storedPath(id))) ?? record?.attachment?.bytes ?? (await sizeOf(record?.path)) ?? 0
  return { name: handle, size, read: () => readHandle(ctx, handle, signal) }
}

export async function readHandle(ctx: Context, handle: string, signal: AbortSignal): Promise<Uint8Array> {
  const id = await fullId(handle)
  const stored = await readFile(storedPath(id)).catch(() => undefined)
  if (stored) {
    await markUsed(storedPath(id))
    return stored
  }
  const record = await readRecord(id)
  if (!record) throw new InputError(`${handle} is not a known image handle. Copy it exactly as it was given.`)
  const { attachment, path } = record
  const attached = attachment && ctx.get('attachments')?.readImage(attachment, signal)
  const bytes = (await attached?.catch(() => undefined))?.data ?? (path && (await readUnchanged(path, id)))
  signal.throwIfAborted()
  if (bytes) return bytes
  if (attachment)
    throw new InputError(`${handle} is gone from the host's attachments. Ask the user to attach it again.`)
  const copy = path ? `, and ${oneLine(path)} has been moved or changed` : ''
  throw new InputError(
    `${handle} was evicted from the private image store to keep it small${copy}. Capture or make it again.`,
  )
}

async function fullId(handle: string): Promise<string> {
  const digits = /^image:([0-9a-f]+)$/.exec(handle)?.[1] ?? ''
  if (digits.length < SHORTEST_PREFIX) throw new InputError('An image handle is "image:" and at least 8 hex digits.')
  if (digits.length >= ID_LENGTH) return digits.slice(0, ID_LENGTH)
  const names = await readdir(privateFolder('handles')).catch(() => [])
  const matches = names.filter((name) => name.startsWith(digits) && name.endsWith('.json'))
  if (matches.length > 1) throw new InputError(`${handle} is the start of several handles. Give all of it.`)
  return matches[0]?.slice(0, ID_LENGTH) ?? digits
}

async function readUnchanged(path: string, id: string): Promise<Uint8Array | undefined> {
  const bytes = await readFile(path).catch(() => undefined)
  return bytes && (await hashBytes(bytes)).startsWith(id) ? bytes : undefined
}

async function readRecord(id: string): Promise<HandleRecord | undefined> {
  return parseJson(await readFile(recordPath(id), 'utf8').catch(() => '')) as HandleRecord | undefined
}

/** One at a time, so that two places of the same image are both kept. */
function addToRecord(id: string, facts: Omit<HandleRecord, 'format'>): Promise<void> {
  return inTurn(async () => {
    const old = await readRecord(id)
    const screen = (old?.screen || facts.screen) && [...new Set([...(old?.screen ?? []), ...(facts.screen ?? [])])]
    const record = {
      ...old,
      format: 1,
      attachment: facts.attachment ?? old?.attachment,
      path: facts.path ?? old?.path,
      screen,
    }
    await writePrivateFile(recordPath(id), JSON.stringify(record))
  })
}
