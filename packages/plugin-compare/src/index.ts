import {
  type Context,
  cardOperations,
  isHubCompatible,
  onFirstUse,
  registerImageTool,
  rowSchema,
  serveBrowser,
  useAllowHosts,
  visionRowFields,
} from '@dsh-image/core-host'
import { compareImages } from './tool.ts'

export const name = 'image-compare'

// Of the shared settings, only `allowHosts` matters here.
export const Config = rowSchema(visionRowFields)

export function apply(ctx: Context, config: unknown): void {
  if (!isHubCompatible(ctx)) return
  const allowHosts = useAllowHosts(ctx, config)
  const work = onFirstUse(ctx, async () => (await import('./work.ts')).start(ctx, allowHosts))
  registerImageTool(ctx, compareImages(work('compare')))
  serveBrowser(ctx, name, cardOperations(ctx, work('picture')))
}
