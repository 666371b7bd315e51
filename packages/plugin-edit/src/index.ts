import {
  type Context,
  cardOperations,
  isHubCompatible,
  loadRegistrar,
  onFirstUse,
  rowSchema,
  visionRowFields,
} from '@dsh-image/core-host'
import { at } from '@dsh-image/core-protocols'
import declaration from './declaration.ts'

export const name = 'image-edit'

// Of the shared settings, only `allowHosts` matters here.
export const Config = rowSchema(visionRowFields)

export async function apply(ctx: Context, config: unknown): Promise<void> {
  if (!isHubCompatible(ctx)) return
  const { deferTool, registerImageTool, serveBrowser, useAllowHosts } = await loadRegistrar(ctx)
  const allowHosts = useAllowHosts(ctx, config)
  const work = onFirstUse(ctx, async () => (await import('./work.ts')).start(ctx, allowHosts))
  registerImageTool(ctx, {
    ...deferTool(declaration, work('tool')),
    // Two edits of one file at once would each undo the other, and one may be a redaction.
    isConcurrencySafe: (args) => !at(args, 'overwrite'),
  })
  serveBrowser(ctx, name, cardOperations(ctx, work('picture')))
}
