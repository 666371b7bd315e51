import {
  BlockAssembler,
  type ContentBlock,
  createUserMessage,
  type LlmFailure,
  type LlmResolvedModelInfo,
  type TokenUsage,
} from '@deepseek-ai/dsh-llm'
import { hashJson, messageOf } from '@dsh-image/core-image'
import {
  EndpointFailure,
  type FailureKind,
  isRetryable,
  presentable,
  providerAt,
  type Question,
  type Reader,
  type ReaderCall,
  type Reply,
  resolvesLocally,
  shapeRefusal,
  type Tokens,
  takesNoImages,
} from '@dsh-image/core-protocols'
import { attachForOneRequest, MARK_BYTES } from '../compat/attachments.ts'
import { keySources } from '../compat/keys.ts'
import { ownMessageSource } from '../compat/message-source.ts'
import type { Agent, Context } from '../host-types.ts'
import { hubOf } from '../hub.ts'
import { undeclaredFailure } from './advice.ts'
import { hostModelLimits, hostProviderSettings, modelInfo } from './host-models.ts'
import type { HostEndpoint } from './settings.ts'

/** A reader for one of the host's own models, which needs no key of ours. `field` is its place in the settings. */
export function hostReader(ctx: Context, endpoint: HostEndpoint, field: string, agent?: Agent): Reader {
  const route = { provider: endpoint.hostProvider, model: endpoint.model }
  const { base, keyName } = hostProviderSettings(ctx, route.provider)
  const provider = base && providerAt(base)
  const limits = hostModelLimits(ctx, route, endpoint)

  async function checkedInfo(): Promise<LlmResolvedModelInfo> {
    const info = await modelInfo(ctx, route).catch((error) => {
      const known = ctx.get('llm')?.listProviders() ?? []
      const providers = `The host's providers are: ${known.map(({ id }) => id).join(', ') || 'none'}`
      throw new EndpointFailure(
        'setting',
        `${field}.hostProvider or .model is unusable: ${messageOf(error)}. ${providers}`,
        { quote: messageOf(error) },
      )
    })
    if (info.inputModalities?.includes('image')) return info
    throw undeclaredFailure(ctx, route, field)
  }

  async function ask(
    { system, parts, maxOutputTokens }: Question,
    { signal, onBegin, onTokens }: ReaderCall,
  ): Promise<Reply> {
    const reasoningEffort = lowestEffort(await checkedInfo())
    const reply = new BlockAssembler()
    const removals: (() => Promise<void>)[] = []
    try {
      const content: ContentBlock[] = []
      for (const part of parts) {
        const attached = typeof part === 'string' ? undefined : await attachForOneRequest(ctx, part)
        if (attached) removals.push(attached.remove)
        content.push(attached?.block ?? { type: 'text', text: part as string })
      }
      const messages = [createUserMessage({ source: ownMessageSource(agent), content })]
      const request = { ...route, system, messages, reasoningEffort, maxTokens: maxOutputTokens, signal }
      hubOf(ctx).ownRequests.add(request)
      for await (const chunk of ctx.get('llm')?.stream(request) ?? []) {
        if (chunk.type !== 'finish') onBegin()
        reply.push(chunk)
      }
    } catch (error) {
      reply.push({ type: 'finish', reason: { kind: 'error', failure: { code: 'HOST', message: messageOf(error) } } })
    }
    await Promise.all(removals.map((remove) => remove()))
    if (reply.usage) onTokens?.(tokensOf(reply.usage))
    signal.throwIfAborted()
    const { finish } = reply
    if ('failure' in finish) throw hostFailure(finish.failure, keyName && (await keySources(ctx).cred(keyName)))
    const blocks = reply.blocks()
    return {
      text: blocks.map((block) => (block.type === 'text' ? block.text : '')).join(''),
      end: finish.kind === 'stop' ? 'complete' : finish.kind === 'max-tokens' ? 'length' : 'broken',
      reasoned: blocks.some(({ type }) => type === 'reasoning'),
    }
  }

  const label = `${route.model} of the host's ${route.provider}`
  return {
    label: endpoint.id ? `${endpoint.id} (${label})` : label,
    model: route.model,
    identity: hashJson([route, base, limits, endpoint.maxOutputTokens]),
    healthKey: hashJson([endpoint, base]),
    isLocal: async () => endpoint.local ?? (base ? resolvesLocally(base) : false),
    limits: { ...limits, maxBytes: limits.maxBytes - MARK_BYTES },
    maxRequests: endpoint.maxRequests ?? provider?.maxRequests,
    timeoutMs: endpoint.timeoutMs,
    maxOutputTokens: endpoint.maxOutputTokens,
    ask,
  }
}

/** The host counts cached input separately. */
function tokensOf({ inputTokens, outputTokens, cacheReadTokens = 0, cacheWriteTokens = 0 }: TokenUsage): Tokens {
  return { inputTokens: inputTokens + cacheReadTokens + cacheWriteTokens, outputTokens }
}

/** Reading an image needs little reasoning, and the provider's default effort is often high. */
function lowestEffort({ reasoning }: LlmResolvedModelInfo) {
  const offered = reasoning?.efforts.map(({ id }) => id) ?? []
  return ['off', 'none', 'minimal', 'low'].flatMap((name) => offered.filter((id) => id === name))[0] ?? offered[0]
}

const KINDS_BY_CODE: [FailureKind, RegExp][] = [
  ['auth', /AUTH|CREDENTIAL/],
  ['quota', /QUOTA/],
  ['rate-limit', /RATE_LIMIT/],
  ['timeout', /TIMEOUT/],
  ['network', /TRANSPORT|STREAM_CLOSED/],
  ['server', /SERVER/],
  ['empty', /EMPTY_RESPONSE/],
]

// The host may hold a key under a name that we cannot learn, so whatever is shaped like one is hidden too.
const LONG_WORD = /\bsk-[\w-]{8,}|[\w.-]{32,}/g
const hideKeyShaped = (word: string) =>
  word.startsWith('sk-') || (/\d/.test(word) && /[a-z]/i.test(word)) ? '[redacted]' : word

function adviceFor(kind: FailureKind): string | undefined {
  if (kind === 'no-images') return undefined
  return isRetryable(kind)
    ? 'Try again later.'
    : "Check this provider's key, balance and model in the host's own settings. Trying again or rewording will not help."
}

function hostFailure({ code, message, status, providerRetryAfterMs }: LlmFailure, key?: string): EndpointFailure {
  const kind = takesNoImages(message)
    ? 'no-images'
    : (KINDS_BY_CODE.find(([, pattern]) => pattern.test(code))?.[0] ?? 'rejected')
  const failure = new EndpointFailure(kind, `${status ? `HTTP ${status}` : code}: ${message}`, {
    status,
    retryAfterMs: providerRetryAfterMs,
    shape: kind === 'rejected' ? shapeRefusal(`${code} ${message}`, status) : undefined,
    quote: message,
    advice: adviceFor(kind),
  })
  return presentable(failure, (text) =>
    (key ? text.replaceAll(key, '[redacted]') : text).replace(LONG_WORD, hideKeyShaped),
  )
}
