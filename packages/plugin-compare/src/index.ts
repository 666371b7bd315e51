import {
  type Context,
  cardOperations,
  isHubCompatible,
  loadRegistrar,
  onFirstUse,
  rowSchema,
  visionRowFields,
} from '@dsh-image/core-host'
import declaration from './declaration.ts'

export const name = 'image-compare'

// Of the shared settings, only `allowHosts` matters here.
export const Config = rowSchema(visionRowFields)

export async function apply(ctx: Context, config: unknown): Promise<void> {
  if (!isHubCompatible(ctx)) return
  const { deferTool, registerImageTool, serveBrowser, useAllowHosts } = await loadRegistrar(ctx)
  const allowHosts = useAllowHosts(ctx, config)
  const work = onFirstUse(ctx, async () => (await import('./work.ts')).start(ctx, allowHosts))
  registerImageTool(ctx, deferTool(declaration, work('tool')))
  serveBrowser(ctx, name, cardOperations(ctx, work('picture')))
}
