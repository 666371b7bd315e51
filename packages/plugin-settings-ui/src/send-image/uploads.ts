// A file comes from the page in chunks, so that none is held whole and no large request stalls the host.
import { createHash, type Hash } from 'node:crypto'
import { appendFile, mkdir, rm } from 'node:fs/promises'
import { dirname } from 'node:path'
import { partialPath, privateFolder } from '@dsh-image/core-host'
import { tooManyBytes } from '@dsh-image/core-image'
import { MAX_MEGABYTES } from './wire.ts'

export interface Arrival {
  path: string
  size: number
  hash: Hash
  /** Drops it if its page was closed. */
  expiry: NodeJS.Timeout
}

const ABANDONED_AFTER_MS = 5 * 60_000

export type Uploads = ReturnType<typeof createUploads>

export function createUploads() {
  const arrivals = new Map<string, Arrival>()

  function begin(id: string): Arrival {
    const expiry = setTimeout(drop, ABANDONED_AFTER_MS, id).unref()
    const arrival = { path: partialPath(privateFolder('images')), size: 0, hash: createHash('sha256'), expiry }
    arrivals.set(id, arrival)
    return arrival
  }

  async function drop(id: string): Promise<void> {
    const arrival = arrivals.get(id)
    if (!arrival) return
    arrivals.delete(id)
    clearTimeout(arrival.expiry)
    await rm(arrival.path, { force: true }).catch(() => {})
  }

  return {
    async append(id: string, chunk: Buffer): Promise<void> {
      const arrival = arrivals.get(id) ?? begin(id)
      arrival.size += chunk.length
      if (arrival.size > MAX_MEGABYTES * 1e6) throw tooManyBytes('The file')
      arrival.expiry.refresh()
      arrival.hash.update(chunk)
      await mkdir(dirname(arrival.path), { recursive: true, mode: 0o700 })
      await appendFile(arrival.path, chunk, { mode: 0o600 })
    },
    /** Runs `work` on a whole file, which is then removed unless `work` has moved it. */
    async finish<T>(id: string, work: (arrival: Arrival) => Promise<T>): Promise<T> {
      const arrival = arrivals.get(id)
      if (!arrival) throw new Error('The upload was lost. Send it again.')
      return work(arrival).finally(() => drop(id))
    },
    drop,
  }
}
