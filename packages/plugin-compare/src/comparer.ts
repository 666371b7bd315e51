import { extname } from 'node:path'
import { createWorkers, drawAhead, type Image, InputError, withPixelMemory } from '@dsh-image/core-image'
import type { Pair } from './pair.ts'
import type { Comparison, ImageFile, WorkerJob, WorkerReply } from './worker.ts'

export type CompareRequest = Pair<Image> & Omit<WorkerJob, 'files'>

export interface Comparer {
  compare(request: CompareRequest, signal: AbortSignal): Promise<Comparison>
  close(): Promise<void>
}

// The memory budget lets two large comparisons run at once. The others are for small ones.
const WORKERS = 4
const LAUNCH = {
  // On Linux, mapping the memory for a 4K screenshot in small pages takes as long as decoding it.
  env: { GLIBC_TUNABLES: 'glibc.malloc.hugetlb=1' },
  // Megabytes. The short-lived objects of a 4K pair fit in this, so none is collected midway.
  execArgv: ['--min-semi-space-size=32'],
}

/**
 * The pixels stay in a process of their own, which Stop can end. In the host's, each 4K pair would set off a garbage
 * collection that takes as long as the comparison.
 */
export function createComparer(): Comparer {
  const workers = createWorkers<WorkerJob, WorkerReply>(new URL(`worker${extname(import.meta.url)}`, import.meta.url), {
    kind: 'process',
    launch: LAUNCH,
    count: WORKERS,
    idleMs: 60_000,
    deadlineMs: 120_000,
  })
  return {
    async compare({ before, after, ...rest }, signal) {
      workers.warm()
      const [old, now] = await Promise.all([fileOf(before, signal), fileOf(after, signal)])
      // The side-by-side picture is as large as both again.
      const reply = await withPixelMemory(after.account, [before, after, before, after], { signal }, () =>
        workers.run({ ...rest, files: { before: old, after: now } }, { signal, owner: after.account.owner }),
      )
      if ('inputError' in reply) throw new InputError(reply.inputError)
      return reply
    },
    close: workers.close,
  }
}

/** A vector image goes as its drawing. */
async function fileOf(image: Image, signal: AbortSignal): Promise<ImageFile> {
  const { account: _account, sequence: _sequence, draw, ...file } = image
  await drawAhead(image, signal)
  return draw ? { ...file, format: 'png', bytes: Buffer.from(await draw(1, signal)) } : file
}
