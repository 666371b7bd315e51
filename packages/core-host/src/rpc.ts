import { messageOf } from '@dsh-image/core-image'
import type { RpcReply } from './card-data.ts'
import { registerRoutes, routeSeamOf } from './compat/routes.ts'
import { startFeatureNow } from './compat/seams.ts'
import type { Context } from './host-types.ts'
import { runAsSingleton } from './singleton.ts'

/** What the browser may call. Payloads come from the page, so each operation checks its own. */
export type Operations<Name extends string = string> = Record<Name, (payload: never, signal: AbortSignal) => unknown>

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

  const serve = (scope: Context) =>
    runAsSingleton(scope, `channel ${channel}`, () => registerRoutes(scope, channel, Object.keys(operations), run))
  const name = { en: 'its part of the web page', zh: '网页部分' }
  ctx.inject(['connection'], (scope) =>
    startFeatureNow(scope, { name, seams: [routeSeamOf(scope)] }, () => serve(scope)),
  )
}
