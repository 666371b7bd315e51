import { type Context, isHubCompatible, onFirstUse, recordPastes, serveBrowser } from '@dsh-image/core-host'
import { CHANNEL } from './wire.ts'

export const name = CHANNEL

const OPERATIONS = ['list', 'facts', 'copies', 'delete', 'attachment', 'usage', 'picture'] as const

export function apply(ctx: Context): void {
  if (!isHubCompatible(ctx)) return
  recordPastes(ctx)
  const work = onFirstUse(ctx, async () => (await import('./work.ts')).start(ctx))
  serveBrowser(ctx, CHANNEL, Object.fromEntries(OPERATIONS.map((operation) => [operation, work(operation)])))
}
