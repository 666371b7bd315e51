import { lookup } from 'node:dns/promises'
import { EventEmitter, once } from 'node:events'
import { isIP } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { InputError } from '@dsh-image/core-image'
import { bareHost, hostKind, judgeUrl, portOf, proxyFor, withoutFakeIpv6 } from '@dsh-image/core-protocols'

/** How to reach an admitted URL: through the user's proxy, or at exactly the addresses that were judged. */
export type Route = { proxy: string } | { addresses: string[] }

/**
 * The URL rule for one tab. A proxy cannot tell who asks, so once public content has been let in, a non-public
 * address is admitted only for a request that the browser reports as coming from non-public documents alone.
 */
export interface Gate {
  /** The browser is requesting `url` on behalf of these hosts: its frames' documents, and any that redirected it. */
  report(url: URL, initiators: string[], isDocument?: boolean): void
  /** Whether a public host asks for a server that was admitted as local. With no `initiators`, any document may be asking. */
  leadsInside(url: URL, initiators?: string[]): boolean
  /** Throws the rule's refusal. For a tunnel, `url` is `https://HOST:PORT`. */
  admit(url: URL, isWebSocket?: boolean): Promise<Route>
}

export interface Network {
  resolve(host: string): Promise<string[]>
  proxyFor(url: URL): string | undefined
}

const SYSTEM: Network = {
  resolve: async (host) => withoutFakeIpv6(await lookup(host, { all: true })).map(({ address }) => address),
  proxyFor,
}

/** The browser's report and its connection travel separately, so the report may come second. */
const REPORT_WAIT_MS = 2000
/** With a public frame in the page, how long to wait for a second report of the same address, which may be that frame's. */
const LATE_REPORT_MS = 100
const SOCKET_REFUSED = 'A page that holds a public frame may open no WebSocket to a non-public address.'

export const hostAndPort = (url: URL) => `${url.hostname}:${portOf(url)}`

/** As much of a request as the proxy sees. */
export const keyOf = (url: URL) => hostAndPort(url) + (url.protocol === 'http:' ? url.pathname + url.search : '')

export function createGate(allowHosts: readonly string[], network = SYSTEM): Gate {
  const publicHosts = new Set<string>()
  const localKeys = new Set<string>()
  const documents = new Set<string>()
  const reports = new Map<string, string[][]>()
  const arrivals = new EventEmitter().setMaxListeners(0)
  const hasPublicFrame = () => [...documents].some((host) => publicHosts.has(host))

  /** One public initiator is enough to refuse, since a connection does not show which request it is for. */
  async function askedLocally(key: string): Promise<boolean> {
    if (publicHosts.size === 0) return true
    if (!reports.has(key)) await once(arrivals, key, { signal: AbortSignal.timeout(REPORT_WAIT_MS) }).catch(() => {})
    if (hasPublicFrame()) await sleep(LATE_REPORT_MS)
    return reports.get(key)?.every((initiators) => !initiators.some((host) => publicHosts.has(host))) ?? false
  }

  async function addressesOf(url: URL): Promise<string[]> {
    const host = bareHost(url)
    if (isIP(host)) return [host]
    // Browsers know `app.localhost`; not every system resolver does.
    return hostKind(url) === 'loopback' ? ['127.0.0.1', '::1'] : network.resolve(host)
  }

  return {
    leadsInside: (url, initiators = [...documents]) =>
      localKeys.has(hostAndPort(url)) && initiators.some((host) => publicHosts.has(host)),
    report(url, initiators, isDocument) {
      const key = keyOf(url)
      if (isDocument) documents.add(url.hostname)
      // Such a socket is refused by its kind, and must not count against the page's other requests to that server.
      if (url.protocol.startsWith('ws') && hasPublicFrame()) return
      reports.set(key, [...(reports.get(key) ?? []), initiators])
      arrivals.emit(key)
    },
    async admit(url, isWebSocket) {
      const proxy = network.proxyFor(url)
      const route = proxy ? { proxy } : { addresses: await addressesOf(url) }
      // With no address of our own finding, the URL itself is judged.
      const judged = !route.addresses || isIP(bareHost(url)) ? [undefined] : route.addresses
      const local = judged.filter((address) => !judgeUrl(url, { allowHosts }, address).isPublic)
      if (local.length < judged.length) publicHosts.add(url.hostname)
      if (local.length === 0) return route
      // The browser does not report the WebSockets of a frame from another site, so any new one may be that frame's.
      if (isWebSocket && hasPublicFrame()) throw new InputError(SOCKET_REFUSED)
      judgeUrl(url, { allowHosts, publicOnly: !(await askedLocally(keyOf(url))) }, local[0])
      localKeys.add(hostAndPort(url))
      return route
    },
  }
}
