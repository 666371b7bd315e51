import type { Events } from '@deepseek-ai/cordis'
import type { ContentBlock, GenerateOptions, Message, StreamChunk } from '@deepseek-ai/dsh-llm'
import { messageOf } from '@dsh-image/core-image'
import { type Caller, type ModelRoute, routeOf } from '../caller.ts'
import { inputsOf, replaceInput } from '../compat/history.ts'
import { isTurnRequest } from '../compat/llm-service.ts'
import { warn } from '../compat/log.ts'
import { rootOf } from '../compat/root.ts'
import type { Agent, Context } from '../host-types.ts'
import { hubOf, sharedState } from '../hub.ts'

export interface Rewriter {
  /** Logged with each attempt that it ends. No two rewriters share one. */
  code: string
  /** Whether it rewrites the requests to this model. */
  serves(route: ModelRoute | undefined): Promise<boolean>
  /** Asked of every message of every request. */
  isDue(message: Message): boolean
  /** New content for each message that is due, which is then due no longer unless the caller cancelled. Never throws. */
  rewrite(messages: Message[], caller: Caller): Promise<(ContentBlock[] | undefined)[]>
}

type Chunks = AsyncIterable<StreamChunk>

const supportOf = (ctx: Context) => sharedState(ctx, 'transcript support', { isMissing: false })

/** False once the host has shown that it cannot keep a transcript. */
export function supportsTranscripts(ctx: Context): boolean {
  return !supportOf(ctx).isMissing
}

export function reportUnsupportedHost(ctx: Context, reason: string): void {
  if (supportsTranscripts(ctx)) warn(ctx, `Images cannot be pasted to text-only models on this host: ${reason}`)
  supportOf(ctx).isMissing = true
}

/**
 * Has messages rewritten before any model gets them.
 *
 * A turn's request must equal its log, and the log can be changed only between attempts. So the first attempt is ended
 * before it reaches the model, the replacements are logged, and the host is asked to try again, which spends none of
 * its retries. Other requests, such as compaction's, are sent again with copies.
 */
export function rewriteRequests(ctx: Context, rewriter: Rewriter): void {
  const { ownRequests } = hubOf(ctx)
  const { code, serves, isDue } = rewriter

  function canLog(agent: Agent): boolean {
    try {
      return supportsTranscripts(ctx) && inputsOf(agent).some(({ message }) => isDue(message))
    } catch (error) {
      reportUnsupportedHost(ctx, `its conversations cannot be read (${messageOf(error)}).`)
      return false
    }
  }

  async function* intercept(request: GenerateOptions, next: () => Chunks): Chunks {
    const { provider, model, sessionId, signal = new AbortController().signal } = request
    const route = { provider, model }
    if (!(await serves(route))) return yield* next()

    const agent = sessionId && ctx.get('agents')?.get(sessionId)
    if (agent && isTurnRequest(request) && canLog(agent)) {
      const failure = { code, message: 'Images are being prepared for this model.' }
      return yield { type: 'finish', reason: { kind: 'error', failure } }
    }
    const contents = await rewriter.rewrite(request.messages, agent ? { agent, signal } : { route, signal })
    const messages = request.messages.map((message, at) => ({ ...message, content: contents[at] ?? message.content }))
    const copy = { ...request, messages }
    ownRequests.add(copy)
    yield* rootOf(ctx).get('llm')?.stream(copy) ?? []
  }

  async function rewriteLog(agent: Agent, signal: AbortSignal): Promise<void> {
    const inputs = inputsOf(agent)
    const messages = inputs.map(({ message }) => message)
    const contents = await rewriter.rewrite(messages, { agent, signal })
    try {
      for (const [at, input] of inputs.entries()) if (contents[at]) replaceInput(agent, input, contents[at])
    } catch (error) {
      // A conversation that is being closed refuses them too, which says nothing about the host.
      if (!signal.aborted) reportUnsupportedHost(ctx, `it refused to log a transcript (${messageOf(error)}).`)
    }
  }

  const logAndRetry: OmitThisParameter<Events['agent/request-error']> = async ({ agent, failure, signal }, next) => {
    if (failure.code !== code) return next()
    await rewriteLog(agent, signal)
    return { kind: 'retry' }
  }

  ctx.on('llm/stream', (request, next) =>
    ownRequests.has(request) || !request.messages.some(isDue) ? next() : intercept(request, next),
  )
  ctx.on('agent/request-error', logAndRetry, { prepend: true })
  // In a preset, the listener above hears only that preset's agents, but the row intercepts the requests of all.
  ctx.on('agent/request-error', logAndRetry, { global: true })
  // After Stop, no request follows that would convert an earlier tool's image. A result can be replaced only during its
  // own turn, so that is done here.
  ctx.on('tools/post-execute', async ({ agent, signal }, _result, next) => {
    if (!agent || !signal.aborted) return next()
    if ((await serves(routeOf(ctx, { agent }))) && canLog(agent)) await rewriteLog(agent, signal)
    return next()
  })
}
