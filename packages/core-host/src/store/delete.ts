import { open, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { historyLogs } from './history.ts'
import { privateFolder } from './home.ts'
import { removeCopies } from './images.ts'
import { addToRecord } from './records.ts'

// Each opens a few files, and a process may hold only so many.
const IMAGES_AT_ONCE = 50

/**
 * Removes our copies of images, with their thumbnails, elements and history. Each record stays, to say that it was
 * deleted and to keep its `screen` mark. The history goes last, so that a failed delete can be tried again.
 */
export async function deleteImages(ids: string[]): Promise<void> {
  for (let start = 0; start < ids.length; start += IMAGES_AT_ONCE)
    await Promise.all(ids.slice(start, start + IMAGES_AT_ONCE).map(markDeleted))
  await removeCopies(ids)
  for (const path of await historyLogs()) await eraseEntries(path, new Set(ids))
}

async function markDeleted(id: string): Promise<void> {
  await addToRecord(id, { deleted: true })
  await rm(join(privateFolder('elements'), `${id}.json`), { force: true })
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
