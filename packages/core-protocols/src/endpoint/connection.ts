import { parseJson } from '../json.ts'
import { type HttpRequest, type HttpResponse, networkFailure, readBody, send } from '../net/http.ts'
import { proxyFor } from '../net/proxy.ts'
import { type Provider, providerAt } from '../providers.ts'
import { EndpointFailure } from './errors.ts'
import { describeBody, presentable, statusFailure } from './failure.ts'
import { type KeySources, type Redactor, redactorFor, resolveKey } from './secrets.ts'
import type { HttpEndpoint } from './settings.ts'
import { parseBaseUrl } from './url.ts'

export interface EndpointRequest extends Pick<HttpRequest, 'url' | 'method' | 'headers' | 'body'> {
  /** The header that carries the key in this protocol, where it is not `Authorization: Bearer`. */
  authHeader?: string
}

/** An endpoint with its key resolved, for the length of one exchange. */
export interface Connection {
  base: URL
  provider: Provider | undefined
  redact: Redactor
  /** Sends with the endpoint's key, headers and proxy, and throws a named failure unless the status is a success. */
  send(request: EndpointRequest): Promise<HttpResponse>
}

export interface ConnectOptions {
  /** The endpoint's place in the settings, such as `image-vision.endpoints[0]`. */
  field: string
  keys: KeySources
  signal: AbortSignal
}

const MAX_ERROR_BYTES = 1_000_000

/** Runs one exchange with an endpoint. Unless it is cancelled, it throws only an `EndpointFailure` that holds no secret. */
export async function withConnection<T>(
  endpoint: HttpEndpoint,
  { field, keys, signal }: ConnectOptions,
  exchange: (connection: Connection) => Promise<T>,
): Promise<T> {
  const base = parseBaseUrl(endpoint.baseUrl)
  if (!base) throw new EndpointFailure('setting', `${field}.baseUrl is not an http or https address`)
  const key = await resolveKey(endpoint.apiKey, field, keys)
  const redact = redactorFor(endpoint, key)
  const provider = providerAt(base)
  const proxy = endpoint.local && !endpoint.proxy ? undefined : proxyFor(base, endpoint.proxy)
  const ownHeaders = Object.entries(endpoint.headers ?? {}).map(([name, value]) => [name.toLowerCase(), value])

  async function sendWithKey({ authHeader, ...request }: EndpointRequest): Promise<HttpResponse> {
    const name = (endpoint.authHeader ?? provider?.authHeader ?? authHeader ?? 'authorization').toLowerCase()
    const auth = key ? { [name]: name === 'authorization' ? `Bearer ${key}` : key } : {}
    const headers = { ...request.headers, ...auth, ...Object.fromEntries(ownHeaders) }
    const response = await send({ ...request, headers, proxy, signal })
    if (response.statusCode < 300) return response
    const body = await readBody(response, MAX_ERROR_BYTES).catch(() => undefined)
    throw statusFailure(response, body?.toString() ?? '', provider?.id)
  }

  try {
    return await exchange({ base, provider, redact, send: sendWithKey })
  } catch (error) {
    signal.throwIfAborted()
    throw presentable(error instanceof EndpointFailure ? error : networkFailure(error, proxy), redact.error)
  }
}

/** A successful reply's body as JSON. */
export function parseReply(body: string): unknown {
  const payload = parseJson(body.trim())
  if (payload !== undefined) return payload
  throw new EndpointFailure('malformed', `The server did not answer with JSON but ${describeBody(body) || 'nothing'}`)
}
