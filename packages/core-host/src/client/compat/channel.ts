import type { ConnectionHandle } from '@deepseek-ai/dsh-client-connection/client'
import type { RpcReply } from '../../card-data.ts'
import type { ClientContext } from '../page.ts'

/** Calls an operation of the plugin's server half, and throws its error. */
export type Channel = <T>(operation: string, payload?: object, signal?: AbortSignal) => Promise<T>

/** Hosts without a login serve plugins only to a page on their own machine. */
export function isChannelRefused(ctx: ClientContext): boolean {
  const connection = ctx.get('connection') as ConnectionHandle
  return 'api' in connection && !connection.isLoopback
}

/** The browser's end of `serveBrowser`. Needs the `connection` service. */
export function openChannel(ctx: ClientContext, channel: string): Channel {
  const connection = ctx.get('connection') as ConnectionHandle
  // `connection.api` went in dsh 0.1.2, before routes came. Asking such a host for one would log a 404 in the console.
  let hasRoutes = !('api' in connection)

  async function send(operation: string, payload: object, signal?: AbortSignal): Promise<RpcReply> {
    // Hosts with a login serve plugins under `api`, beside the page. Older ones answer 404 there, and have channels instead.
    if (hasRoutes) {
      const headers = { 'content-type': 'application/json' }
      const response = await fetch(`api/${channel}/${operation}`, {
        method: 'POST',
        headers,
        body: JSON.stringify(payload),
        signal,
      })
      if (response.ok) return response.json()
      if (response.status !== 404) return { error: `The host answered HTTP ${response.status}.` }
    }
    const result = await connection.rpc.call(`/${channel}`, operation, payload, signal)
    hasRoutes = false
    return result.ok ? (result.value as RpcReply) : { error: result.error.message }
  }

  return async <T>(operation: string, payload = {}, signal?: AbortSignal) => {
    const outcome = await send(operation, payload, signal)
    if ('error' in outcome) throw new Error(outcome.error)
    return outcome.value as T
  }
}
