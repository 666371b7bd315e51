import { bareHost, hostKind, portOf } from './address.ts'

type Environment = Record<string, string | undefined>

/** The proxy for one request: the endpoint's own, else the usual variables, which never apply to local servers. */
export function proxyFor(url: URL, own?: string, env: Environment = process.env): string | undefined {
  if (own) return withScheme(own)
  const variable = (name: string) => (env[name] || env[name.toUpperCase()])?.trim()
  const proxy = variable(`${url.protocol.slice(0, -1)}_proxy`) || variable('all_proxy')
  if (!proxy || hostKind(url) !== 'public' || isExempt(url, variable('no_proxy') ?? '')) return undefined
  return withScheme(proxy)
}

/** People write `127.0.0.1:7890` and curl's `socks5h://`. Names are always resolved by a SOCKS proxy. */
export function withScheme(proxy: string): string {
  return proxy.includes('://') ? proxy.replace(/^socks5h:/i, 'socks5:') : `http://${proxy}`
}

function isExempt(url: URL, noProxy: string): boolean {
  const names = [bareHost(url), `${bareHost(url)}:${portOf(url)}`]
  const covers = (domain: string) => names.some((name) => `.${name}`.endsWith(`.${domain}`))
  const entries = noProxy.toLowerCase().split(/[\s,]+/)
  return entries.some((entry) => entry === '*' || covers(entry.replace(/^\*?\./, '')))
}
