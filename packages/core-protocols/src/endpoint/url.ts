import { hostKind } from '../net/address.ts'
import { providerAt } from '../providers.ts'

/** A base URL as people paste it, or undefined if it is not a web address. */
export function parseBaseUrl(pasted: string): URL | undefined {
  const text = pasted.trim()
  const hasScheme = text.includes('://')
  const url = URL.parse(hasScheme ? text : `http://${text}`)
  if (!url || !/^https?:$/.test(url.protocol)) return undefined
  if (!hasScheme && hostKind(url) === 'public') url.protocol = 'https:'
  return url
}

const OPERATION = /\/(chat\/completions|responses|messages|models(\/[^/]+)?)$/

/** The path under which an API's operations live, with a known provider's missing `/v1` filled in. */
export function rootPath(base: URL): string {
  const path = base.pathname.replace(/\/+$/, '').replace(OPERATION, '')
  const provider = providerAt(base)
  const usual = provider ? new URL(provider.baseUrl).pathname : ''
  return usual.startsWith(`${path}/`) ? usual.replace(/\/$/, '') : path
}

/** `base` with another path. Its query string stays, as Azure needs. */
export function withPath(base: URL, path: string): URL {
  const url = new URL(base)
  url.pathname = path
  return url
}
