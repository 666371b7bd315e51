// Our own copies of images. `images` drops the least recently used. One that was paid for and has no other copy moves
// on to `paid`, where only more paid pictures can push it out.
import { mkdir, readdir, readFile, rename, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { hashBytes } from '@dsh-image/core-image'
import { privateFolder } from './home.ts'
import {
  evictOccasionally,
  type FolderBounds,
  filesPastBounds,
  markUsed,
  readAndMarkUsed,
  writePrivateFile,
} from './private-files.ts'
import { type HandleRecord, ID_LENGTH, mayBePaid, pathsOf, readRecord } from './records.ts'

const IMAGE_BOUNDS = { maxFiles: 2000, maxBytes: 500_000_000 }
const PAID_BOUNDS = { maxFiles: 10_000, maxBytes: 5_000_000_000 }

const imagePath = (id: string) => join(privateFolder('images'), id)
const paidPath = (id: string) => join(privateFolder('paid'), id)

/** In the order in which an image moves, so that a reader does not miss one that is moving. */
export const storedPaths = (id: string) => [imagePath(id), paidPath(id)]

export async function storeImage(id: string, bytes: Uint8Array): Promise<void> {
  // The name is the content's hash, so a whole file need not be written again.
  if ((await sizeOfFirst([imagePath(id)])) === bytes.length) return markUsed(imagePath(id))
  await writePrivateFile(imagePath(id), bytes)
  evictOccasionally(privateFolder('images'), IMAGE_BOUNDS, evictImages)
}

export async function moveIntoStore(id: string, path: string): Promise<void> {
  await rename(path, imagePath(id))
  evictOccasionally(privateFolder('images'), IMAGE_BOUNDS, evictImages)
}

export async function readStored(id: string): Promise<Uint8Array | undefined> {
  return (await readAndMarkUsed(imagePath(id))) ?? readAndMarkUsed(paidPath(id))
}

/** Those of a record's files that still hold the image. One that was written over is no copy. */
export async function workspaceCopiesOf(id: string, record: HandleRecord): Promise<{ path: string; bytes: Buffer }[]> {
  const copies = []
  for (const path of pathsOf(record)) {
    const bytes = await readFile(path).catch(() => undefined)
    if (bytes && (await hashBytes(bytes)).startsWith(id)) copies.push({ path, bytes })
  }
  return copies
}

/** The size in bytes of the first of `paths` that exists. */
export async function sizeOfFirst(paths: string[]): Promise<number | undefined> {
  const found = await Promise.all(paths.map((path) => stat(path).catch(() => undefined)))
  return found.find(Boolean)?.size
}

async function evictImages(folder: string, bounds: FolderBounds): Promise<void> {
  const past = await filesPastBounds(folder, bounds)
  const replaceable: string[] = []
  for (const id of past) {
    const record = await readRecord(id)
    if (record && mayBePaid(record) && (await workspaceCopiesOf(id, record)).length === 0) {
      await mkdir(privateFolder('paid'), { recursive: true, mode: 0o700 })
      // Another eviction may have moved it already.
      await rename(imagePath(id), paidPath(id)).catch(() => {})
    } else replaceable.push(id)
  }
  await removeCopies(replaceable)
  if (replaceable.length < past.length) await removeCopies(await filesPastBounds(privateFolder('paid'), PAID_BOUNDS))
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
