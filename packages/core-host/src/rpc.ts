import { messageOf } from '@dsh-image/core-image'
import type { RpcReply } from './card-data.ts'
import { registerRoutes } from './compat/routes.ts'
import type { Context } from './host-types.ts'
import { runAsSingleton } from './singleton.ts'

/** What the browser may call. Payloads come from the page, so each operation checks its own. */
export type Operations = Record<string, (payload: never, signal: AbortSignal) => unknown>

/** Serves a plugin's browser half through the host's guarded channel. In a headless profile it does nothing. */
export function serveBrowser(ctx: Context, channel: string, operations: Operations): void {
  async function run(name: string, payload: unknown, signal: AbortSignal): Promise<RpcReply> {
    try {
      const operation = Object.hasOwn(operations, name) ? operations[name] : undefined
      if (!operation) return { error: `${channel} has no operation "${name}". Reload the page.` }
      return { value: (await operation(payload as never, signal)) ?? null }
    } catch (error) {
      return { error: messageOf(error) }
    }
  }

  ctx.inject(['connection'], (scope) =>
    runAsSingleton(scope, `channel ${channel}`, () => registerRoutes(scope, channel, Object.keys(operations), run)),
  )
}
