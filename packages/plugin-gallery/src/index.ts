import { type Context, isHubCompatible, type Operations, recordPastes, serveBrowser } from '@dsh-image/core-host'
import { lazy } from '@dsh-image/core-image'
import { type Api, CHANNEL } from './wire.ts'

export const name = CHANNEL

const OPERATIONS: (keyof Api | 'picture')[] = ['list', 'facts', 'copies', 'delete', 'attachment', 'usage', 'picture']

export function apply(ctx: Context): void {
  if (!isHubCompatible(ctx)) return
  recordPastes(ctx)
  const load = lazy(async () => {
    const module: typeof import('./operations.ts') = await import(new URL('operations.js', import.meta.url).href)
    return module.galleryOperations(ctx)
  })
  const onFirstUse =
    (operation: string): Operations[string] =>
    async (payload, signal) =>
      (await load())[operation]?.(payload, signal)
  serveBrowser(ctx, CHANNEL, Object.fromEntries(OPERATIONS.map((operation) => [operation, onFirstUse(operation)])))
}
