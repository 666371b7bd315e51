import { type Context, isHubCompatible, loadRegistrar, onFirstUse } from '@dsh-image/core-host'
import { CHANNEL } from './wire.ts'

export const name = CHANNEL

const OPERATIONS = ['list', 'facts', 'copies', 'delete', 'attachment', 'usage', 'picture'] as const

export async function apply(ctx: Context): Promise<void> {
  if (!isHubCompatible(ctx)) return
  const { recordPastes, serveBrowser } = await loadRegistrar(ctx)
  recordPastes(ctx)
  const work = onFirstUse(ctx, async () => (await import('./work.ts')).start(ctx))
  serveBrowser(ctx, CHANNEL, Object.fromEntries(OPERATIONS.map((operation) => [operation, work(operation)])))
}
