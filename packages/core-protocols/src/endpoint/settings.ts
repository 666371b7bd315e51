import { hostKind } from '../net/address.ts'
import { withScheme } from '../net/proxy.ts'
import type { Problem, ProblemCode } from '../problems.ts'
import { parseBaseUrl } from './url.ts'

/** The fields that every HTTP endpoint has, for vision and for generation. */
export interface HttpEndpoint {
  id?: string
  baseUrl: string
  model: string
  /** A literal key, `env:NAME` or `cred:NAME`. */
  apiKey?: string
  timeoutMs: number
  proxy?: string
  /** Whether the server is the user's own. Overrides the judgement by address. */
  local?: boolean
  authHeader?: string
  headers?: Record<string, string>
  extraBody?: Record<string, unknown>
}

const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/
const HEADER_VALUE = /^[\t\x20-\x7e]*$/

/** Each problem's path is the name of a field. */
export function checkHttpEndpoint(endpoint: Partial<HttpEndpoint>): Problem[] {
  const { baseUrl, model, apiKey, proxy, authHeader, headers = {} } = endpoint
  const url = baseUrl ? parseBaseUrl(baseUrl) : undefined
  const problems: Problem[] = []
  const check = (isValid: unknown, path: string, code: ProblemCode) => isValid || problems.push({ path, code })

  check(url, 'baseUrl', baseUrl ? 'not-url' : 'missing')
  check(!url?.username && !url?.password, 'baseUrl', 'url-login')
  check(model, 'model', 'missing')
  check(apiKey || endpoint.local || !url || hostKind(url) !== 'public', 'apiKey', 'missing-key')
  check(!proxy || /^(https?|socks5?):$/.test(URL.parse(withScheme(proxy))?.protocol ?? ''), 'proxy', 'not-proxy')
  check(!authHeader || HEADER_NAME.test(authHeader), 'authHeader', 'header-name')
  const isAllowed = ([name, value]: [string, string]) => HEADER_NAME.test(name) && HEADER_VALUE.test(value)
  check(Object.entries(headers).every(isAllowed), 'headers', 'header-characters')
  return problems
}

/** How results and errors name an endpoint. */
export function endpointLabel({ id, model, baseUrl }: Pick<HttpEndpoint, 'id' | 'model' | 'baseUrl'>): string {
  const label = `${model} at ${parseBaseUrl(baseUrl)?.host}`
  return id ? `${id} (${label})` : label
}
