import type { Agent, Context } from './host-types.ts'

export interface ModelRoute {
  provider: string
  model: string
}

/** On whose behalf work is done. A tool's `exec` is one. */
export interface Caller {
  /** Absent when a tool is run outside any conversation. */
  agent?: Agent
  /** The conversation's model, where the caller knows it better than the session does. */
  route?: ModelRoute
  signal: AbortSignal
}

export type Requester = Omit<Caller, 'signal'>

/** The model that the caller's conversation uses; outside a conversation, the host's default. */
export function routeOf(ctx: Context, { agent, route }: Requester): ModelRoute | undefined {
  const { provider, model } =
    route ??
    agent?.session.requestHeader()?.config ??
    agent?.options ??
    ctx.get('agentDefaultModel')?.currentSelection() ??
    {}
  return provider && model ? { provider, model } : undefined
}
