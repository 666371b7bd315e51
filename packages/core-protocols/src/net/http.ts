import type { LookupFunction } from 'node:net'
import { codeOf, messageOf } from '@dsh-image/core-image'
import type { Dispatcher } from 'undici'
import { EndpointFailure } from '../endpoint/errors.ts'
import { loadUndici } from './undici.ts'

export interface HttpRequest {
  url: URL
  method?: 'GET' | 'POST'
  headers?: Record<string, string>
  body?: string | Uint8Array
  proxy?: string
  /** Resolves names for a direct connection, which is then used for this request alone. */
  lookup?: LookupFunction
  signal: AbortSignal
}

export type HttpResponse = Pick<Dispatcher.ResponseData, 'statusCode' | 'headers' | 'body'>

// Callers set their own deadlines.
const NO_TIMEOUTS = { headersTimeout: 0, bodyTimeout: 0 }

const dispatchers = new Map<string | undefined, Dispatcher>()

function dispatcherFor({ proxy, lookup }: HttpRequest): Dispatcher {
  const { Agent, ProxyAgent } = loadUndici()
  if (lookup && !proxy) return new Agent({ ...NO_TIMEOUTS, pipelining: 0, allowH2: false, connect: { lookup } })
  const dispatcher =
    dispatchers.get(proxy) ?? (proxy ? new ProxyAgent({ ...NO_TIMEOUTS, uri: proxy }) : new Agent(NO_TIMEOUTS))
  dispatchers.set(proxy, dispatcher)
  return dispatcher
}

/** Sends one request. It never follows a redirect, so a key cannot leave its endpoint. */
export async function send(http: HttpRequest): Promise<HttpResponse> {
  const { url, body, signal } = http
  // Object stores and relays compress even when they are not asked to. Readers count their limits in decoded bytes.
  const decompress = loadUndici().interceptors.decompress({ skipErrorResponses: false })
  const dispatcher = dispatcherFor(http).compose(decompress)
  const response = await dispatcher.request({
    origin: url.origin,
    path: url.pathname + url.search,
    method: http.method ?? (body === undefined ? 'GET' : 'POST'),
    headers: { 'user-agent': 'dsh-image', ...http.headers },
    body,
    signal,
  })
  // Readers get errors from the iterator; a body that is dropped unread must not raise one in the host.
  response.body.on('error', () => {})
  return response
}

export function header(response: HttpResponse, name: string): string | undefined {
  return [response.headers[name]].flat()[0]
}

/** The whole body, or undefined as soon as it is known to exceed `maxBytes`. */
export async function readBody(response: HttpResponse, maxBytes: number): Promise<Buffer | undefined> {
  if (Number(header(response, 'content-length')) > maxBytes) {
    response.body.destroy()
    return undefined
  }
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of response.body) {
    size += chunk.length
    if (size > maxBytes) return undefined
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

/** Names the underlying error, which a failed connection nests in `cause` or `errors`. */
export function networkFailure(error: unknown, proxy?: string): EndpointFailure {
  const root = rootCause(error)
  const code = codeOf(root)
  const message = messageOf(root)
  const cause = code && !message.includes(code) ? `${message} (${code})` : message
  const via = proxy ? ` through the proxy ${URL.parse(proxy)?.host ?? 'in the environment'}` : ''
  return new EndpointFailure('network', `The connection${via} failed: ${cause}`, { code })
}

function rootCause(error: unknown): unknown {
  const inner = error instanceof AggregateError ? error.errors[0] : (error as Error | undefined)?.cause
  return inner instanceof Error ? rootCause(inner) : error
}
