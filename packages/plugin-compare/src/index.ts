import {
  type Context,
  cardOperations,
  isHubCompatible,
  registerImageTool,
  rowSchema,
  serveBrowser,
  useAllowHosts,
  visionRowFields,
} from '@dsh-image/core-host'
import { createComparer } from './comparer.ts'
import { compareImages } from './tool.ts'

export const name = 'image-compare'

// Of the shared settings, only `allowHosts` matters here.
export const Config = rowSchema(visionRowFields)

export function apply(ctx: Context, config: unknown): void {
  if (!isHubCompatible(ctx)) return
  const comparer = createComparer()
  ctx.effect(() => comparer.close)
  registerImageTool(ctx, compareImages(ctx, comparer, useAllowHosts(ctx, config)))
  serveBrowser(ctx, name, cardOperations(ctx))
}
