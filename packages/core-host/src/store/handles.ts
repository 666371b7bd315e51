import { readdir } from 'node:fs/promises'
import { basename } from 'node:path'
import type { ImageAttachmentRef } from '@deepseek-ai/dsh-attachment'
import { hashBytes, hashJson, InputError, oneLine, type Size } from '@dsh-image/core-image'
import type { Context } from '../host-types.ts'
import type { FoundFile } from '../sources/find.ts'
import { addToHistory, type Origin } from './history.ts'
import { privateFolder } from './home.ts'
import { moveIntoStore, readStored, sizeOfFirst, storedPaths, storeImage, workspaceCopiesOf } from './images.ts'
import { addToRecord, type HandleRecord, ID_LENGTH, idOf, pathsOf, readRecord } from './records.ts'

// In hex digits. A model may shorten a handle, and fewer could match another image.
const SHORTEST_PREFIX = 8

/** A handle is `image:` and the start of the content's SHA-256, which is also how the host names attachments. */
export function handleOfAttachment({ attachmentId }: ImageAttachmentRef): string {
  const digest = /[0-9a-f]{16,}$/.exec(attachmentId)?.[0] ?? hashJson(attachmentId)
  return `image:${idOf(digest)}`
}

/** The whole handles that a text mentions. */
export const handlesInText = (text: string): string[] => text.match(/\bimage:[0-9a-f]{16}\b/g) ?? []

/** Indexes an image that the host stores, and returns its handle. An `origin` means that it has just arrived, which undoes a deletion. */
export async function keepAttachment(
  attachment: ImageAttachmentRef,
  screen?: string[],
  origin?: Origin,
): Promise<string> {
  const handle = handleOfAttachment(attachment)
  const id = await fullId(handle)
  const { width, height } = attachment
  await addToRecord(id, { attachment, screen, ...(origin && { deleted: false }) })
  if (origin) await addToHistory([{ id, time: Date.now(), origin, width, height, hasCopy: true }])
  return handle
}

/** An image's bytes, with their hash and size if those are known. */
export interface Content extends Partial<Size> {
  bytes: Uint8Array
  sha256?: string
}

type Facts = Pick<HandleRecord, 'path' | 'screen'> & { origin?: Origin }

/** Puts an image in the private store and returns its handle. `path` is a workspace copy that outlasts eviction. */
export async function keepImage({ bytes, sha256, ...size }: Content, facts: Facts = {}): Promise<string> {
  return keep({ ...size, sha256: sha256 ?? (await hashBytes(bytes)) }, facts, (id) => storeImage(id, bytes))
}

/** `keepImage` for a private file on the store's disk, which is moved and never read. */
export function keepFile(file: Size & { path: string; sha256: string }, origin: Origin): Promise<string> {
  return keep(file, { origin }, (id) => moveIntoStore(id, file.path))
}

async function keep(
  { sha256, width, height }: Partial<Size> & { sha256: string },
  { path, screen, origin }: Facts,
  store: (id: string) => Promise<void>,
): Promise<string> {
  const id = idOf(sha256)
  // The record goes first, so that a capture of the screen is never stored without its mark.
  await addToRecord(id, { path, screen, paid: origin?.kind === 'generated' || undefined, deleted: false })
  await store(id).catch((error) => path ?? Promise.reject(error))
  const file = path && basename(path)
  if (origin) await addToHistory([{ id, time: Date.now(), origin, width, height, file, hasCopy: Boolean(path) }])
  return `image:${id}`
}

/** Who may receive an image, if it shows the user's screen. This goes by its content, so a copy in the workspace counts too. */
export async function screenReceiversOf({ sha256 }: { sha256: string }): Promise<string[] | undefined> {
  return (await readRecord(idOf(sha256)))?.screen
}

/** False for one that the user has deleted. */
export async function isKnownHandle(handle: string): Promise<boolean> {
  const record = await readRecord(await fullId(handle))
  return record !== undefined && !record.deleted
}

/** The image behind a handle, or behind a unique start of one. */
export async function findHandle(ctx: Context, handle: string, signal: AbortSignal): Promise<FoundFile> {
  const id = await fullId(handle)
  const record = (await readRecord(id)) ?? {}
  const size = (await sizeOfFirst([...storedPaths(id), ...pathsOf(record)])) ?? record.attachment?.bytes ?? 0
  return { name: handle, size, paths: storedPaths(id), read: () => readHandle(ctx, handle, signal) }
}

/** Where there is no image, the error's `code` is `deleted` or `lost`. */
export async function readHandle(ctx: Context, handle: string, signal: AbortSignal): Promise<Uint8Array> {
  const id = await fullId(handle)
  const stored = await readStored(id)
  if (stored) return stored
  const record = await readRecord(id)
  if (!record) throw goneError('lost', `${handle} is not a known image handle. Copy it exactly as it was given.`)
  const { attachment, path, deleted } = record
  if (deleted)
    throw goneError('deleted', `${handle} was deleted by the user. Do not capture or make it again unless they ask.`)
  const attached = attachment && ctx.get('attachments')?.readImage(attachment, signal)
  const bytes = (await attached?.catch(() => undefined))?.data ?? (await workspaceCopiesOf(id, record))[0]?.bytes
  signal.throwIfAborted()
  if (bytes) return bytes
  if (attachment)
    throw goneError('lost', `${handle} is gone from the host's attachments. Ask the user to attach it again.`)
  const copy = path ? `, and ${oneLine(path)} has been moved or changed` : ''
  throw goneError(
    'lost',
    `${handle} was evicted from the private image store to keep it small${copy}. Capture or make it again.`,
  )
}

const goneError = (code: 'deleted' | 'lost', message: string) => Object.assign(new InputError(message), { code })

/** The 16 digits that name a handle's files. */
export async function fullId(handle: string): Promise<string> {
  const digits = /^image:([0-9a-f]+)$/.exec(handle)?.[1] ?? ''
  if (digits.length < SHORTEST_PREFIX) throw new InputError('An image handle is "image:" and at least 8 hex digits.')
  if (digits.length >= ID_LENGTH) return digits.slice(0, ID_LENGTH)
  const names = await readdir(privateFolder('handles')).catch(() => [])
  const matches = names.filter((name) => name.startsWith(digits) && name.endsWith('.json'))
  if (matches.length > 1) throw new InputError(`${handle} is the start of several handles. Give all of it.`)
  return matches[0]?.slice(0, ID_LENGTH) ?? digits
}
