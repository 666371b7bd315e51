import type { Problem } from './problems.ts'

/** A fault in what the caller asked for. No other endpoint and no retry can mend it. */
export class InputError extends Error {
  override name = 'InputError'
}

export type FailureKind =
  | 'setting'
  | 'auth'
  | 'quota'
  | 'not-found'
  | 'rejected'
  | 'refused'
  | 'empty'
  | 'malformed'
  | 'rate-limit'
  | 'server'
  | 'network'
  | 'timeout'
  | 'silent'

const ADVICE: Record<FailureKind, string> = {
  setting: 'Trying again will not help until the setting is fixed.',
  auth: "Check the endpoint's apiKey, and that the key is for this region and plan. Trying again or rewording will not help.",
  quota: 'Top up the account or use another endpoint. Trying again or rewording will not help.',
  'not-found': "Check the endpoint's baseUrl (many end in /v1), model and protocol. Trying again will not help.",
  rejected:
    'Check that the model accepts images, and the protocol, extraBody and limits of the endpoint. Trying again unchanged will not help.',
  refused: 'The provider declined this content. Trying again unchanged will not help; use another endpoint.',
  empty:
    "Check that the model accepts images; raise maxOutputTokens or turn its thinking off in the endpoint's extraBody. Trying again unchanged is unlikely to help.",
  malformed: "Check the endpoint's baseUrl (many end in /v1), protocol and proxy. Trying again will not help.",
  'rate-limit': 'Try again later.',
  server: 'The fault is on the provider side. Try again later.',
  network: "Check that the server is running, and the endpoint's baseUrl and proxy.",
  timeout: "Try again later, or raise the endpoint's timeoutMs if the model is slow.",
  silent: 'If it is only slow, raise image-vision.hedgeAfterMs.',
}

/** What a server refused: the number of images, the request's size, its output cap, or its system message. */
export interface ShapeRefusal {
  of: 'images' | 'size' | 'output' | 'system'
  /** The numbers in the server's message. One of them is often its limit. */
  numbers: number[]
}

export interface FailureDetails {
  status?: number
  retryAfterMs?: number
  /** The network error's code, such as `ECONNREFUSED`. */
  code?: string
  /** The setting at fault. */
  problem?: Problem
  /** Set when the server refused the form of a request, and may take another. */
  shape?: ShapeRefusal
  /** Replaces the usual advice for this kind. */
  advice?: string
}

/** One endpoint failed. The message gives the cause and the fix, and holds no secret. */
export class EndpointFailure extends Error {
  override name = 'EndpointFailure'
  readonly kind: FailureKind
  readonly reason: string
  readonly details: FailureDetails

  constructor(kind: FailureKind, reason: string, details: FailureDetails = {}) {
    super(`${withoutFullStop(reason)}. ${details.advice ?? ADVICE[kind]}`)
    this.kind = kind
    this.reason = reason
    this.details = details
  }

  get passing(): boolean {
    return isPassing(this.kind)
  }
}

/** Whether the same request may well succeed in a moment. */
export function isPassing(kind: FailureKind): boolean {
  return kind === 'rate-limit' || kind === 'server' || kind === 'network'
}

/** Whether the failure says something about one request, and nothing about the endpoint. */
export function concernsContent(kind: FailureKind): boolean {
  return kind === 'rejected' || kind === 'refused' || kind === 'empty'
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

export function codeOf(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | undefined)?.code
  return typeof code === 'string' ? code : undefined
}

export function withoutFullStop(text: string): string {
  // Without the look-behind, a long run of spaces would be searched from each of its characters.
  return text.replace(/(?<![.。\s])[.。\s]+$/, '')
}

/** Text that others chose, such as a file name, with its line breaks written out, so that it cannot start a line of ours. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]/gu, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`)
}
