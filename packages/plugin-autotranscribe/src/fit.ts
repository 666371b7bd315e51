// A row of its own. The package's patch raises the host's limits for an image even while the main row is disabled, so
// models that see need their fitted copies then too.
import { type Context, isHubCompatible } from '@dsh-image/core-host'
import { fittedForModel } from './copies.ts'
import { rewriteRequests } from './host/requests.ts'
import { imageRewriter } from './rewriter.ts'

export const name = 'image-fit-pastes'
export const inject = ['llm']

export function apply(ctx: Context): void {
  if (!isHubCompatible(ctx)) return
  rewriteRequests(
    ctx,
    imageRewriter(ctx, 'images', (image, label, _words, caller) => fittedForModel(ctx, image, label, caller)),
  )
}
