import { extname } from 'node:path'
import { NEVER_ABORTED } from '../work/cancel.ts'
import type { Claim } from '../work/slots.ts'
import { createWorkers } from '../work/workers.ts'
import type { MagickJob, MagickResults } from './magick-worker.ts'

// `.ts` beside this file in the source, `.js` beside it in a bundle.
const script = new URL(`magick-worker${extname(import.meta.url)}`, import.meta.url)
// WebAssembly memory never shrinks, so the workers do not stay long.
const workers = createWorkers<MagickJob, unknown>(script, { count: 3, share: 1, idleMs: 3000, deadlineMs: 60_000 })

const SHARP_FORMATS = ['png', 'jpeg', 'webp', 'gif', 'avif', 'tiff']

/** Whether this is one of the formats that sharp cannot decode. */
export function needsMagick(format: string, bytes: Buffer): boolean {
  return !SHARP_FORMATS.includes(format) || (format === 'avif' && bytes.toString('latin1', 8, 12) === 'avis')
}

/** Runs ImageMagick, which is synchronous, in a worker thread. Cancelling ends the thread. */
export function runMagick<Task extends MagickJob['task']>(
  job: MagickJob & { task: Task },
  { signal = NEVER_ABORTED, owner }: Partial<Claim>,
): Promise<MagickResults[Task]> {
  return workers.run(job, { signal, owner }) as Promise<MagickResults[Task]>
}
