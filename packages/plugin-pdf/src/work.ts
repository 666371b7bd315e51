import type { Context } from '@dsh-image/core-host'
import { type Claim, createWorkers, type SourceFile } from '@dsh-image/core-image'
import { openPdf } from './pdf.ts'
import { openTiff } from './tiff.ts'
import type { PdfJob, PdfReply } from './worker.ts'

// WebAssembly memory never shrinks, so the workers do not stay long. A conversation has one at a time, so a
// slow file holds up no other conversation.
const ENGINES = { count: 3, share: 1, idleMs: 10_000, deadlineMs: 30_000 }

export function start(ctx: Context) {
  const engines = createWorkers<PdfJob, PdfReply>(new URL('worker.js', import.meta.url), ENGINES)
  ctx.effect(() => engines.close)
  return { openPdf: (file: SourceFile, claim: Claim) => openPdf(engines, file, claim), openTiff }
}
