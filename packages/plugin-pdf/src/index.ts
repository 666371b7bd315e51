import { type Context, hubOf, isHubCompatible, registerWhileLoaded } from '@dsh-image/core-host'
import { createWorkers } from '@dsh-image/core-image'
import { pdfDecoder } from './pdf.ts'
import { tiffDecoder } from './tiff.ts'
import type { PdfJob, PdfReply } from './worker.ts'

export const name = 'image-pdf'

// WebAssembly memory never shrinks, so the workers do not stay long. A conversation has one at a time, so a
// slow file holds up no other conversation.
const ENGINES = { count: 3, share: 1, idleMs: 10_000, deadlineMs: 30_000 }

export function apply(ctx: Context): void {
  if (!isHubCompatible(ctx)) return
  const engines = createWorkers<PdfJob, PdfReply>(new URL('worker.js', import.meta.url), ENGINES)
  ctx.effect(() => engines.close)
  const { decoders } = hubOf(ctx)
  registerWhileLoaded(ctx, decoders, 'pdf', pdfDecoder(engines))
  registerWhileLoaded(ctx, decoders, 'tiff-pages', tiffDecoder)
}
