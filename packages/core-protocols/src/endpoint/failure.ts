import { at, listAt, parseJson, textAt } from '../json.ts'
import { type HttpResponse, header } from '../net/http.ts'
import { EndpointFailure, type FailureKind, type ShapeRefusal } from './errors.ts'

export interface ErrorReport {
  /** The HTTP status; absent for an error inside a successful reply. */
  status?: number
  /** The parsed body or event. */
  payload: unknown
  providerId?: string
  retryAfterMs?: number
}

// Far more than is shown, so that a secret cut here is never seen.
const MAX_MESSAGE_LENGTH = 20_000

// Tried in order against the provider's error codes and message. A status alone misleads: an empty balance
// arrives as 400, 402, 403 or 429.
const SIGNS: [FailureKind, RegExp][] = [
  ['refused', /moderation|flagged|content_filter|content.policy|data_?inspection_?failed|SensitiveContent|^1301\b/i],
  [
    'quota',
    /insufficient[_ ](quota|balance|credits?)|balance is insufficient|credit.balance|spend_limit|billing_error|Arrearage|FreeTierOnly|Overdue|exceeded_current_quota|PerDay|^(1113|1304|1308|1309|1310)\b/i,
  ],
  ['auth', /invalid.?api.?key|incorrect api key|api.key.(not.valid|invalid)|authentication_error|unauthenticated/i],
  ['rate-limit', /rate.?limit|throttling|limit_requests|RESOURCE_EXHAUSTED|^(1302|1303|1305)\b/i],
  ['server', /overloaded|server_error|\bapi_error/i],
  ['not-found', /model_?not_?found|not_found_error/i],
]

// Providers have no codes for these, so their words are all there is. The first match wins.
const SHAPE_SIGNS: [ShapeRefusal['of'], RegExp][] = [
  [
    'system',
    /(developer|system)[ _](instruction|message|role|prompt)s?.{0,40}(not (enabled|supported|allowed)|unsupported|incompatible)|(not support|unsupported|invalid).{0,40}\bsystem\b|roles must alternate|不支持.{0,8}system/i,
  ],
  [
    'images',
    /(at most|up to|more than|maximum of|max|only( supports?| accepts?)?|limited to) (\d{1,4}|one|a single) image(?! (size|bytes|pixels))|too many (input )?image|(number|count) of (input )?images|image[ _](count|number)|multiple images|images per (request|prompt|message)|图片(数量|张数|个数)|\d\s?张图/i,
  ],
  [
    'size',
    /context[ _](length|window|size)|maximum model length|(prompt|input) is too long|too many (input )?tokens|input token count|input length|(request|payload|entity|body)[ _\w]{0,16}(too[ _]large|exceed)|上下文|输入.{0,8}(过长|超)/i,
  ],
  ['output', /max_(completion_|output_|new_)?tokens|maxOutputTokens/i],
]

// llama.cpp and Ollama say this with HTTP 500, OpenRouter with 404, and others with 400. No provider has a code for it.
const NO_IMAGES_SIGNS = [
  /(not|n't|cannot|no endpoints found that) (support|accept|take|process)s? (images?|image_url|vision|multi-?modal(ity)?)( (inputs?|content|messages?|requests?|understanding)\b|\s*([.,;!(]|$))/i,
  /(^|[.:]\s+)(images?|image_url|vision|multi-?modal)( (inputs?|content))? ((is|are) )?(not (supported|enabled)|unsupported)/i,
  /not an? (multi-?modal|vision|VLM)\b|missing data required for image input|at most 0 image/i,
  /image_url is only supported by certain models|unknown variant .image_url./i,
  /不支持(图片|图像|视觉|多模态)(输入|理解|识别|内容|[，。,.]|$)/,
]

/** Whether a provider's error says that the model takes no images at all, and not just this one. */
export function takesNoImages(message: string): boolean {
  return NO_IMAGES_SIGNS.some((sign) => sign.test(message))
}

/** What about the form of a request a provider's error refuses, if anything. */
export function shapeRefusal(message: string, status?: number): ShapeRefusal | undefined {
  const of = status === 413 ? 'size' : SHAPE_SIGNS.find(([, sign]) => sign.test(message))?.[0]
  return of && { of, numbers: (message.match(/\d+/g) ?? []).map(Number) }
}

function kindOfStatus(status: number): FailureKind {
  if (status === 401 || status === 403 || status === 407) return 'auth'
  if (status === 402) return 'quota'
  if (status === 404 || status === 405) return 'not-found'
  if (status === 429) return 'rate-limit'
  return status === 408 || status === 409 || status >= 500 ? 'server' : 'rejected'
}

/** Names the failure in any provider's error body. */
export function providerFailure({ status, payload, providerId, retryAfterMs }: ErrorReport): EndpointFailure {
  const error = at(payload, 'error') ?? payload
  const message = [messageIn(error), upstreamCause(error)].filter(Boolean).join(': ').slice(0, MAX_MESSAGE_LENGTH)
  const codes = [...new Set(['code', 'type', 'status'].map((field) => textAt(error, field)).filter(Boolean))]
  const details = listAt(error, 'details')
  const evidence = `${codes.join(' ')} ${message} ${JSON.stringify(details)}`.slice(0, MAX_MESSAGE_LENGTH)
  const innerStatus = codes.map(Number).find((code) => code >= 400 && code < 600)

  const effectiveStatus = status ?? innerStatus
  let kind =
    SIGNS.find(([, sign]) => sign.test(evidence))?.[0] ?? (effectiveStatus ? kindOfStatus(effectiveStatus) : 'rejected')
  const perMinuteQuota = providerId === 'dashscope' && codes.includes('insufficient_quota') && !/free/i.test(message)
  if (perMinuteQuota || (status === 402 && retryAfterMs !== undefined)) kind = 'rate-limit'
  if (takesNoImages(message)) kind = 'no-images'

  const retryDelay = details.map((detail) => Number.parseFloat(textAt(detail, 'retryDelay')) * 1000).find(Boolean)
  const heading = [status ? `HTTP ${status}` : 'The provider reported an error', codes[0]].filter(Boolean).join(' ')
  const reason = message ? `${heading}: ${message}` : heading
  // Local servers and relays report these as their own faults, with HTTP 500.
  const shape = kind === 'rejected' || kind === 'server' ? shapeRefusal(evidence, effectiveStatus) : undefined
  const facts = { status: effectiveStatus, retryAfterMs: retryAfterMs ?? retryDelay, shape, quote: message }
  return new EndpointFailure(shape ? 'rejected' : kind, reason, facts)
}

function messageIn(error: unknown): string {
  if (typeof error === 'string') return error
  return ['message', 'msg', 'detail', 'detail.0.msg'].map((path) => textAt(error, path)).find(Boolean) ?? ''
}

/** OpenRouter says only "Provider returned error", and puts the provider's own reply in `metadata.raw`. */
function upstreamCause(error: unknown): string {
  const raw = at(error, 'metadata.raw')
  const body = [typeof raw === 'string' ? (parseJson(raw) ?? raw) : raw].flat()[0]
  return body ? messageIn(at(body, 'error') ?? body) || JSON.stringify(body) : ''
}

/** Names the failure in a reply whose status is not a success. */
export function statusFailure(response: HttpResponse, body: string, providerId?: string): EndpointFailure {
  const status = response.statusCode
  if (status < 400) {
    const target = URL.parse(header(response, 'location') ?? '')
    const address = target ? target.origin + target.pathname : ''
    return new EndpointFailure('malformed', `HTTP ${status}: the server redirects${address && ` to ${address}`}`, {
      status,
      quote: address && `Location: ${address}`,
      advice: 'A key never follows a redirect. Set baseUrl to the final address. Trying again will not help.',
    })
  }
  const payload = [parseJson(body) ?? { message: describeBody(body) }].flat()[0]
  const failure = providerFailure({ status, payload, providerId, retryAfterMs: retryAfter(response) })
  if (isHtml(body)) failure.details.quote = titleOf(body)
  return failure
}

const isHtml = (body: string) => body.trimStart().startsWith('<')
const titleOf = (html: string) => /<title[^<>]*>([^<]*)</i.exec(html)?.[1]?.trim()

/** A body that is not JSON, in a few words. */
export function describeBody(body: string): string {
  if (!isHtml(body)) return body.trim()
  const title = titleOf(body)
  return title ? `an HTML page titled "${title}"` : 'an HTML page'
}

function retryAfter(response: HttpResponse): number | undefined {
  const value = header(response, 'retry-after') ?? ''
  const candidates = [
    Number.parseFloat(header(response, 'retry-after-ms') ?? ''),
    /^[\d.]+$/.test(value) ? Number(value) * 1000 : Math.max(0, Date.parse(value) - Date.now()),
  ]
  return candidates.find(Number.isFinite)
}

const MAX_REASON_LENGTH = 400

/** The same failure, fit to show. It is redacted before it is shortened, so that no part of a secret survives. */
export function presentable(failure: EndpointFailure, redact: (text: string) => string): EndpointFailure {
  function shown(text: string): string {
    const line = redact(text).replace(/\s+/g, ' ')
    return line.length > MAX_REASON_LENGTH ? `${line.slice(0, MAX_REASON_LENGTH).toWellFormed()}…` : line
  }
  const { advice, quote, chinese } = failure.details
  const texts = { advice: advice && redact(advice), quote: quote && shown(quote), chinese: chinese && shown(chinese) }
  return new EndpointFailure(failure.kind, shown(failure.reason), { ...failure.details, ...texts })
}
