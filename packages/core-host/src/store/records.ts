// The handle index. `ID.jsonl` logs each change, so that concurrent writers lose nothing. `ID.json` is the sum of that
// log in format 1, which is all that earlier releases read and write.
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { ImageAttachmentRef } from '@deepseek-ai/dsh-attachment'
import { isObject, parseJson } from '@dsh-image/core-protocols'
import { privateFolder } from './home.ts'
import { appendLines, readLines } from './json-lines.ts'
import { readPrivateText, writePrivateFile } from './private-files.ts'

/** The places, besides our own store, where an image can be found, and what may be done with it. */
export interface HandleRecord {
  attachment?: ImageAttachmentRef
  /** The latest workspace file. It counts only while its content is unchanged. */
  path?: string
  earlierPaths?: string[]
  /** Set for the user's screen and what is made from it: the receivers that the user has approved. Nothing unsets it. */
  screen?: string[]
  /** A provider made it, so it may have cost money. */
  paid?: boolean
  deleted?: boolean
}

type Stored = { summary: unknown; record?: HandleRecord }

// In hex digits of the hash.
export const ID_LENGTH = 16

/** The digits of an image's handle, which name its files. */
export const idOf = (sha256: string) => sha256.slice(0, ID_LENGTH)

const summaryPath = (id: string) => join(privateFolder('handles'), `${id}.json`)
const logPath = (id: string) => join(privateFolder('handles'), `${id}.jsonl`)

export async function readRecord(id: string): Promise<HandleRecord | undefined> {
  return (await readBoth(id)).record
}

/** The latest first. */
export function pathsOf({ path, earlierPaths = [] }: HandleRecord): string[] {
  return path ? [path, ...earlierPaths] : []
}

/** Earlier releases wrote neither `paid` nor `deleted`. They saved each generated picture as a file. */
export function mayBePaid({ paid, path, deleted }: HandleRecord): boolean {
  return paid ?? (path !== undefined && deleted === undefined)
}

export async function addToRecord(id: string, given: HandleRecord): Promise<void> {
  const { summary, record: old } = await readBoth(id)
  // A paid picture of an earlier release has no mark, and after this change `mayBePaid` could no longer tell.
  const change = old && mayBePaid(old) ? { ...given, paid: true } : given
  const record = merge(old ?? {}, change)
  if (!isDeepStrictEqual(old, record)) await appendLines(logPath(id), [change])
  await updateSummary(id, { summary, record })
}

/** A write may replace a newer one by another host, so it is checked against the log again. */
async function updateSummary(id: string, { summary, record }: Stored): Promise<void> {
  const wanted = { format: 1, ...record }
  if (isDeepStrictEqual(summary, wanted)) return
  await writePrivateFile(summaryPath(id), JSON.stringify(wanted))
  return updateSummary(id, await readBoth(id))
}

async function readBoth(id: string): Promise<Stored> {
  const [summary, log] = await Promise.all([
    readPrivateText(summaryPath(id)).then(parseJson),
    readLines<HandleRecord>(logPath(id)),
  ])
  const changes = isObject(summary) ? [summary, ...log] : log
  return { summary, record: changes.length > 0 ? changes.reduce(merge, {}) : undefined }
}

/** Fields that a later release has added are kept. */
function merge(old: HandleRecord, change: HandleRecord): HandleRecord {
  const [path, ...earlier] = new Set([...pathsOf(change), ...pathsOf(old)])
  const screen = (old.screen || change.screen) && [...new Set([...(old.screen ?? []), ...(change.screen ?? [])])]
  const earlierPaths = earlier.length > 0 ? earlier : undefined
  return withoutUndefined({ ...old, ...withoutUndefined(change), path, earlierPaths, screen })
}

const withoutUndefined = (record: HandleRecord): HandleRecord => JSON.parse(JSON.stringify(record))
