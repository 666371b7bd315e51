// Our own copies of images. `images` drops the least recently used. One that was paid for and has no other copy moves
// on to `paid`, where only more paid pictures can push it out.
import { mkdir, readdir, readFile, rename, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { createQueue, hashBytes } from '@dsh-image/core-image'
import { privateFolder } from './home.ts'
import { filesPastBounds, markUsed, writePrivateFile } from './private-files.ts'
import { type HandleRecord, ID_LENGTH, pathsOf, readRecord } from './records.ts'

const IMAGE_BOUNDS = { maxFiles: 2000, maxBytes: 500_000_000 }
const PAID_BOUNDS = { maxFiles: 10_000, maxBytes: 5_000_000_000 }

const imagePath = (id: string) => join(privateFolder('images'), id)
const paidPath = (id: string) => join(privateFolder('paid'), id)

/** In the order in which an image moves, so that a reader does not miss one that is moving. */
export const storedPaths = (id: string) => [imagePath(id), paidPath(id)]

export async function storeImage(id: string, bytes: Uint8Array, isPaid = false): Promise<void> {
  await writePrivateFile(imagePath(id), bytes)
  evictSoon(isPaid)
}

export async function moveIntoStore(id: string, path: string): Promise<void> {
  await rename(path, imagePath(id))
  evictSoon(false)
}

export async function readStored(id: string): Promise<Uint8Array | undefined> {
  for (const path of storedPaths(id)) {
    const bytes = await readFile(path).catch(() => undefined)
    if (bytes) return markUsed(path).then(() => bytes)
  }
  return undefined
}

/** The first of a record's workspace files that still holds the image. */
export async function readWorkspaceCopy(id: string, record: HandleRecord): Promise<Uint8Array | undefined> {
  for (const path of pathsOf(record)) {
    const bytes = await readFile(path).catch(() => undefined)
    if (bytes && (await hashBytes(bytes)).startsWith(id)) return bytes
  }
  return undefined
}

/** The size in bytes of the first of `paths` that exists. */
export async function sizeOfFirst(paths: string[]): Promise<number | undefined> {
  const found = await Promise.all(paths.map((path) => stat(path).catch(() => undefined)))
  return found.find(Boolean)?.size
}

/** Earlier releases did not say, and did not write `deleted` either. They saved each generated picture as a file. */
export function mayBePaid({ paid, path, deleted }: HandleRecord): boolean {
  return paid ?? (path !== undefined && deleted === undefined)
}

// After an eviction. With none, eight busy conversations kept one running all the time.
const REST = { factor: 20, maxMs: 10_000 }

const evictions = createQueue()
let waiting: { forPaid: boolean } | undefined

/** An eviction looks at every file, so images that are stored while one runs or rests share the next. */
function evictSoon(forPaid: boolean): void {
  if (waiting) {
    waiting.forPaid ||= forPaid
    return
  }
  const next = { forPaid }
  waiting = next
  evictions(async () => {
    waiting = undefined
    const began = performance.now()
    await evictImages(next.forPaid)
    await sleep(Math.min(REST.factor * (performance.now() - began), REST.maxMs), undefined, { ref: false })
  }).catch(() => {})
}

async function evictImages(forPaid: boolean): Promise<void> {
  const replaceable: string[] = []
  for (const id of await filesPastBounds(privateFolder('images'), IMAGE_BOUNDS)) {
    const record = await readRecord(id)
    if (record && mayBePaid(record) && !(await readWorkspaceCopy(id, record))) {
      await mkdir(privateFolder('paid'), { recursive: true, mode: 0o700 })
      // Another eviction may have moved it already.
      await rename(imagePath(id), paidPath(id)).catch(() => {})
    } else replaceable.push(id)
  }
  await removeCopies(replaceable)
  if (forPaid) await removeCopies(await filesPastBounds(privateFolder('paid'), PAID_BOUNDS))
}

/** Removes images with their thumbnails, whose names begin with their ids. */
export async function removeCopies(ids: string[]): Promise<void> {
  if (ids.length === 0) return
  const folder = privateFolder('thumbnails')
  const thumbnails = (await readdir(folder).catch(() => [])).filter((name) => ids.includes(name.slice(0, ID_LENGTH)))
  const remove = (paths: string[]) => Promise.all(paths.map((path) => rm(path, { force: true })))
  await remove([...thumbnails.map((name) => join(folder, name)), ...ids.map(imagePath)])
  // Last, since an eviction may have moved an image there meanwhile.
  await remove(ids.map(paidPath))
}
