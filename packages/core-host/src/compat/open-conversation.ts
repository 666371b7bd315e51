import type { Caller, ModelRoute } from '../caller.ts'
import type { Agent, Context } from '../host-types.ts'

interface WebApi {
  sessions?: {
    models?(request: { rpcId: string; payload: object }): Promise<{ result: { value?: { current?: ModelRoute } } }>
  }
}

/** The conversation that the browser has open, as a caller. Only the web API knows of a model picked but not yet used. */
export async function conversationOf(ctx: Context, sessionId: string | undefined): Promise<Omit<Caller, 'signal'>> {
  if (!sessionId) return {}
  const api: WebApi | undefined = ctx.get('apiProxy')
  const models = await api?.sessions?.models?.({ rpcId: 'dsh-image', payload: { sessionId } })
  return { agent: ctx.get('agents')?.get(sessionId as Agent['id']), route: models?.result.value?.current }
}
