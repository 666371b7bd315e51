import { randomUUID } from 'node:crypto'
import { mkdir, readdir, readFile, rename, rm, stat, unlink, utimes, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { codeOf } from '@dsh-image/core-image'

const PARTIAL = '.partial'
const ABANDONED_AFTER_MS = 10 * 60_000
// Without a pause, eight busy conversations keep an eviction running all the time.
const EVICTION_PAUSE_MS = 5000
const OWN_PARTIAL = /\.[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\.partial$/

/** Returns a test that passes at most once in `ms` for each folder. */
export function throttle(ms: number): (folder: string) => boolean {
  const passedAt = new Map<string, number>()
  return (folder) => {
    const isDue = Date.now() - (passedAt.get(folder) ?? 0) >= ms
    if (isDue) passedAt.set(folder, Date.now())
    return isDue
  }
}

const isSweepDue = throttle(ABANDONED_AFTER_MS)
// For each folder whose eviction runs or pauses, whether it has been written to since that began.
const isWrittenTo = new Map<string, boolean>()

/** Where a file is written before it gets its name. This also removes what killed writes left in that folder. */
export function partialPath(folder: string): string {
  if (isSweepDue(folder)) sweep(folder).catch(() => {})
  return join(folder, `.${randomUUID()}${PARTIAL}`)
}

/** Runs `write` on a partial file beside `path`, and removes what is left of it. */
export function withPartialFile(path: string, write: (partial: string) => Promise<void>): Promise<void> {
  const partial = partialPath(dirname(path))
  return write(partial).finally(() => unlink(partial).catch(() => {}))
}

async function sweep(folder: string): Promise<void> {
  for (const name of (await readdir(folder)).filter((each) => OWN_PARTIAL.test(each))) {
    const path = join(folder, name)
    if (Date.now() - (await stat(path)).mtimeMs > ABANDONED_AFTER_MS) await rm(path, { force: true })
  }
}

/** Writes an owner-only file whole or not at all, so that a crash or a second host never sees half of it. */
export async function writePrivateFile(path: string, data: string | Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 })
  await withPartialFile(path, (partial) => writeFile(partial, data, { mode: 0o600 }).then(() => rename(partial, path)))
}

/** Empty for a file that is not there. A temporary fault, such as too many open files, is thrown. */
export function readPrivateText(path: string): Promise<string> {
  const isAbsent = (error: unknown) => ['ENOENT', 'ENOTDIR', 'EACCES'].includes(codeOf(error) ?? '')
  return readFile(path, 'utf8').catch((error) => (isAbsent(error) ? '' : Promise.reject(error)))
}

/** Records a use, for `evict`. */
export async function markUsed(path: string): Promise<void> {
  const now = new Date()
  await utimes(path, now, now).catch(() => {})
}

/** Reads a file and records the use. Undefined if it cannot be read. */
export async function readAndMarkUsed(path: string): Promise<Buffer | undefined> {
  const [bytes] = await Promise.all([readFile(path).catch(() => undefined), markUsed(path)])
  return bytes
}

export interface FolderBounds {
  maxFiles: number
  maxBytes: number
  /** Since the last use. */
  maxAgeMs?: number
}

/** Removes the least recently used files of a folder until it is within bounds. */
export async function evict(folder: string, bounds: FolderBounds): Promise<void> {
  for (const name of await filesPastBounds(folder, bounds)) await rm(join(folder, name), { force: true })
}

/** `evict` in the background. It looks at every file, so all writes during one run and its pause share the next run. */
export async function evictOccasionally(folder: string, bounds: FolderBounds, run = evict): Promise<void> {
  if (isWrittenTo.has(folder)) return void isWrittenTo.set(folder, true)
  do {
    isWrittenTo.set(folder, false)
    await run(folder, bounds).catch(() => {})
    await sleep(EVICTION_PAUSE_MS, undefined, { ref: false })
  } while (isWrittenTo.get(folder))
  isWrittenTo.delete(folder)
}

/** The names of the least recently used files, without which a folder would be within bounds. */
export async function filesPastBounds(
  folder: string,
  { maxFiles, maxBytes, maxAgeMs = Infinity }: FolderBounds,
): Promise<string[]> {
  const found = await Promise.all(
    (await readdir(folder)).map(async (name) => {
      const info = name.endsWith(PARTIAL) ? undefined : await stat(join(folder, name)).catch(() => undefined)
      return info ? [{ name, size: info.size, usedAt: info.mtimeMs }] : []
    }),
  )
  let bytes = 0
  return found
    .flat()
    .sort((a, b) => b.usedAt - a.usedAt)
    .flatMap(({ name, size, usedAt }, newer) => {
      bytes += size
      return newer >= maxFiles || bytes > maxBytes || Date.now() - usedAt > maxAgeMs ? name : []
    })
}
