import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { open, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { deleteImages, type HandleRecord, pathsOf, privateFolder, readRecord } from '@dsh-image/core-host'
import { dayLogs } from './catalogue.ts'
import type { Copies } from './wire.ts'

// Each opens a few files, and a process may hold only so many.
const IMAGES_AT_ONCE = 50

async function inBatches<T>(ids: string[], work: (batch: string[]) => Promise<T>): Promise<T[]> {
  const results: T[] = []
  for (let start = 0; start < ids.length; start += IMAGES_AT_ONCE)
    results.push(await work(ids.slice(start, start + IMAGES_AT_ONCE)))
  return results
}

/** Those of a record's files that still hold the image. One that was written over is no copy. */
export async function workspaceFilesOf(id: string, record: HandleRecord): Promise<string[]> {
  const files: string[] = []
  for (const path of pathsOf(record)) if ((await hashFile(path).catch(() => '')).startsWith(id)) files.push(path)
  return files
}

async function hashFile(path: string): Promise<string> {
  const hash = createHash('sha256')
  await pipeline(createReadStream(path), hash)
  return hash.digest('hex')
}

export async function copiesOf(ids: string[]): Promise<Copies> {
  async function placesOf(id: string) {
    const record = (await readRecord(id)) ?? {}
    return { files: await workspaceFilesOf(id, record), isAttached: record.attachment !== undefined }
  }
  const places = (await inBatches(ids, (batch) => Promise.all(batch.map(placesOf)))).flat()
  return {
    files: [...new Set(places.flatMap(({ files }) => files))],
    attached: places.filter(({ isAttached }) => isAttached).length,
    alone: places.filter(({ files, isAttached }) => files.length === 0 && !isAttached).length,
  }
}

/** Removes our copies, thumbnails, elements and history. The history goes last, so that a failed delete can be tried again. */
export async function deleteForGood(ids: string[]): Promise<void> {
  await inBatches(ids, async (batch) => {
    await Promise.all(batch.map((id) => rm(join(privateFolder('elements'), `${id}.json`), { force: true })))
    await deleteImages(batch)
  })
  for (const path of await dayLogs()) await eraseEntries(path, new Set(ids))
}

/** Overwrites lines with spaces where they stand. A rewritten file would lose what another host appends meanwhile. */
async function eraseEntries(path: string, ids: Set<string>): Promise<void> {
  const log = await open(path, 'r+')
  try {
    // In this encoding, an index is also an offset in bytes.
    for (const { 0: line, 1: id = '', index } of (await log.readFile('latin1')).matchAll(/^\{"id":"(\w+)".*/gm))
      if (ids.has(id)) await log.write(' '.repeat(line.length), index)
  } finally {
    await log.close()
  }
}
