import { readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { hashJson } from '@dsh-image/core-image'
import type { Cache } from '@dsh-image/core-vision'
import { evict, markUsed, throttle, writePrivateFile } from './private-files.ts'

export interface CacheSettings {
  enabled: boolean
  ttlSeconds: number
  maxEntries: number
}

const MAX_BYTES = 100_000_000
const SWEEP_EVERY_MS = 10 * 60_000
// A full cache keeps this share, so that it is not full again at the next answer.
const KEPT_SHARE = 0.9

const isSweepDue = throttle(SWEEP_EVERY_MS)

/** One file an entry, so that hosts can share the folder with no lock. A fault here costs a request, nothing more. */
export function diskCache<T>(folder: string, { enabled, ttlSeconds, maxEntries }: CacheSettings): Cache<T> {
  const pathOf = (key: string) => join(folder, `${key}.json`)

  async function get(key: string): Promise<T | undefined> {
    const { savedAt, checksum, value } = JSON.parse(await readFile(pathOf(key), 'utf8'))
    if (Date.now() - savedAt < ttlSeconds * 1000 && checksum === hashJson(value)) {
      await markUsed(pathOf(key))
      return value
    }
    await rm(pathOf(key))
    return undefined
  }

  async function set(key: string, value: T): Promise<void> {
    await writePrivateFile(pathOf(key), JSON.stringify({ savedAt: Date.now(), checksum: hashJson(value), value }))
    // Eviction looks at every file, so it runs only now and then.
    const full = (await readdir(folder)).length > maxEntries
    if (!isSweepDue(folder) && !full) return
    const maxFiles = full ? Math.ceil(maxEntries * KEPT_SHARE) : maxEntries
    await evict(folder, { maxFiles, maxBytes: MAX_BYTES, maxAgeMs: ttlSeconds * 1000 })
  }

  return {
    get: async (key) => (enabled ? get(key).catch(() => undefined) : undefined),
    set: async (key, value) => (enabled ? set(key, value).catch(() => {}) : undefined),
  }
}
