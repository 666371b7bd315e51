import { type Context, hubOf, isHubCompatible, onFirstUse, registerWhileLoaded } from '@dsh-image/core-host'

export const name = 'image-pdf'

export function apply(ctx: Context): void {
  if (!isHubCompatible(ctx)) return
  const work = onFirstUse(ctx, async () => (await import('./work.ts')).start(ctx))
  const { decoders } = hubOf(ctx)
  registerWhileLoaded(ctx, decoders, 'pdf', {
    formats: ['pdf', 'ai'],
    summary: 'PDF and TIFF pages (a.pdf#page=2-5,9)',
    open: work('openPdf'),
  })
  registerWhileLoaded(ctx, decoders, 'tiff-pages', { formats: ['tiff'], open: work('openTiff') })
}
