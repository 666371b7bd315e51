import { isErrorNamed } from '@dsh-image/core-image'
import type { Problem } from '../problems.ts'

export type FailureKind = keyof typeof ADVICE

const ADVICE = {
  setting: 'Trying again will not help until the setting is fixed.',
  auth: "Check the endpoint's apiKey, and that the key is for this region and plan. Trying again or rewording will not help.",
  quota: 'Top up the account or use another endpoint. Trying again or rewording will not help.',
  'not-found': "Check the endpoint's baseUrl (many end in /v1), model and protocol. Trying again will not help.",
  'no-images': 'Choose a model that takes images. Trying again will not help.',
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
  /** The server's own words, for showing beside ours in another language. */
  quote?: string
  /** The cause and the fix in Chinese, where the kind says too little. */
  chinese?: string
  /** The setting at fault. */
  problem?: Problem
  /** Set when the server refused the form of a request, and may take another. */
  shape?: ShapeRefusal
  /** Replaces the usual advice for this kind. */
  advice?: string
}

/** One endpoint failed. The message gives the cause and the fix, and holds no secret. */
export class EndpointFailure extends Error {
  static override [Symbol.hasInstance] = isErrorNamed('EndpointFailure')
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
}

/** Whether the same request may well succeed in a moment. */
export function isRetryable(kind: FailureKind | undefined): boolean {
  return kind === 'rate-limit' || kind === 'server' || kind === 'network'
}

/** Whether the failure says something about one request, and nothing about the endpoint. */
export function concernsContent(kind: FailureKind): boolean {
  return kind === 'rejected' || kind === 'refused' || kind === 'empty'
}

const NEVER_CONNECTED =
  /^(ECONNREFUSED|ENOTFOUND|EAI_\w+|UND_ERR_CONNECT_TIMEOUT|UND_ERR_SOCKS5_\w+)$|CERT|^UNABLE_TO_VERIFY|WRONG_VERSION_NUMBER/
// The codes of these errors also occur later in a request, so only Node's and undici's words tell them apart.
const BEFORE_THE_REQUEST = /: connect E|before secure TLS connection|when HTTP Tunneling/

/** Whether a failure proves that the request was not sent. */
export function wasNeverSent({ kind, reason, details: { code = '' } }: EndpointFailure): boolean {
  return kind === 'setting' || (kind === 'network' && (NEVER_CONNECTED.test(code) || BEFORE_THE_REQUEST.test(reason)))
}

export function withoutFullStop(text: string): string {
  // Without the look-behind, a long run of spaces would be searched from each of its characters.
  return text.replace(/(?<![.。\s])[.。\s]+$/, '')
}
