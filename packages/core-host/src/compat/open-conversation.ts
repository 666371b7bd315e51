import type { ModelRoute, Requester } from '../caller.ts'
import type { Agent, Context } from '../host-types.ts'

interface WebApi {
  sessions?: {
    models?(request: { rpcId: string; payload: object }): Promise<{ result: { value?: { current?: ModelRoute } } }>
  }
}

interface SessionController {
  resolveAgent?(sessionId: string): Promise<unknown>
}

/**
 * The conversation that the browser has open, as a caller. A model that was picked but not yet used is known to the web
 * API, or from dsh 0.2.1 to the agent.
 */
export async function conversationOf(ctx: Context, sessionId: string | undefined): Promise<Requester> {
  if (!sessionId) return {}
  const api: WebApi | undefined = ctx.get('apiProxy')
  const models = await api?.sessions?.models?.({ rpcId: 'dsh-image', payload: { sessionId } })
  // That call loads a stored conversation. Hosts without the web API have a service for it.
  await (ctx.get('sessionController') as SessionController | undefined)?.resolveAgent?.(sessionId)
  const agent: (Agent & { model?: { current?(): ModelRoute } }) | undefined = ctx
    .get('agents')
    ?.get(sessionId as Agent['id'])
  return { agent, route: models?.result.value?.current ?? agent?.model?.current?.() }
}
