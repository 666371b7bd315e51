import { hashJson } from '@dsh-image/core-image'
import { withConnection } from '../endpoint/connection.ts'
import type { KeySources } from '../endpoint/secrets.ts'
import { checkHttpEndpoint, endpointLabel, type HttpEndpoint } from '../endpoint/settings.ts'
import { parseBaseUrl } from '../endpoint/url.ts'
import { resolvesLocally } from '../net/address.ts'
import type { Problem } from '../problems.ts'
import { limitsFor, providerAt } from '../providers.ts'
import { exchange } from './exchange.ts'
import { PROTOCOLS, type ProtocolName, protocolName } from './index.ts'
import type { Reader } from './reader.ts'
import { templateProblem } from './template.ts'

export interface HttpVisionEndpoint extends HttpEndpoint {
  protocol: ProtocolName | 'auto'
  maxOutputTokens?: number
  maxPixels?: number
  maxImages?: number
  maxRequests?: number
  requestTemplate?: string
  responsePath?: string
}

export function checkHttpVisionEndpoint(endpoint: Partial<HttpVisionEndpoint>): Problem[] {
  const problems = checkHttpEndpoint(endpoint)
  if (endpoint.protocol === 'custom') {
    const problem = templateProblem(endpoint.requestTemplate)
    return problem ? [...problems, { path: 'requestTemplate', ...problem }] : problems
  }
  const stray = (['requestTemplate', 'responsePath'] as const).filter((field) => endpoint[field])
  return [...problems, ...stray.map((path): Problem => ({ path, code: 'custom-only' }))]
}

/** A reader for an endpoint that has passed its check. `field` is its place in the settings. */
export function httpReader(endpoint: HttpVisionEndpoint, field: string, keys: KeySources): Reader {
  const { model, extraBody, maxOutputTokens, requestTemplate, responsePath } = endpoint
  const base = parseBaseUrl(endpoint.baseUrl) as URL
  const provider = providerAt(base)
  const name = protocolName(endpoint.protocol, base)
  const protocol = PROTOCOLS[name]
  const limits = limitsFor(provider, { ...endpoint, maxImages: protocol.maxImages ?? endpoint.maxImages })
  const target = { base, model, provider, requestTemplate, responsePath }
  return {
    label: endpointLabel(endpoint),
    model,
    identity: hashJson([target, name, limits, extraBody, endpoint.headers, maxOutputTokens]),
    healthKey: hashJson(endpoint),
    isLocal: async () => endpoint.local ?? resolvesLocally(base),
    limits,
    maxRequests: endpoint.maxRequests ?? provider?.maxRequests,
    timeoutMs: endpoint.timeoutMs,
    maxOutputTokens,
    defaultOutputTokens: protocol.maxOutputTokens,
    ask: (question, { signal, onBegin, onTokens }) =>
      withConnection(endpoint, { field, keys, signal }, (connection) =>
        exchange(connection, question, { protocol, target, extraBody, onBegin, onTokens }),
      ),
  }
}
