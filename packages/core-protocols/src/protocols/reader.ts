import type { ImageLimits } from '../providers.ts'
import type { Ending, Question } from './protocol.ts'
import type { Tokens } from './tokens.ts'

export interface Reply {
  text: string
  end: Ending
  reasoned: boolean
}

export interface ReaderCall {
  signal: AbortSignal
  /** To be called once the model has begun to reply. Keep-alive comments do not count. */
  onBegin(): void
  /** Takes the token counts as the provider reports them, also for a request that then fails. */
  onTokens?(tokens: Tokens): void
}

/** One place where images can be read: an HTTP endpoint or one of the host's models. */
export interface Reader {
  /** Names it in results. */
  label: string
  model: string
  /** A hash of every setting that shapes its answers. Keys the cache. */
  identity: string
  /** A hash of all its settings, so that fixing one also clears its bad record. */
  healthKey: string
  /** Whether it is the user's own server. Undefined while that cannot be told. */
  isLocal(): Promise<boolean | undefined>
  limits: ImageLimits
  /** How many requests it may have in flight, where that is less than usual. */
  maxRequests?: number
  timeoutMs: number
  /** The user's own cap. */
  maxOutputTokens?: number
  /** Ours, for a protocol that requires one. */
  defaultOutputTokens?: number
  /** Throws an `EndpointFailure` unless it is cancelled. */
  ask(question: Question, call: ReaderCall): Promise<Reply>
}
