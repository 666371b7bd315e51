import type { LookupAddress } from 'node:dns'
import { lookup } from 'node:dns/promises'
import type { BlockList } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'

export type AddressKind = 'loopback' | 'private' | 'proxy-dns' | 'public'

// Plugins load this file at boot, and an import of `node:net` would load all its optional parts then.
const net = () => process.getBuiltinModule('node:net')
const isIP = (text: string) => net().isIP(text)

function subnets(ranges: string[]): BlockList {
  const list = new (net().BlockList)()
  for (const range of ranges) {
    const [network = '', prefix] = range.split('/')
    if (isIP(network) === 6) list.addSubnet(network, Number(prefix), 'ipv6')
    else {
      list.addSubnet(network, Number(prefix), 'ipv4')
      // NAT64 reaches the same address through IPv6.
      list.addSubnet(`64:ff9b::${network}`, 96 + Number(prefix), 'ipv6')
    }
  }
  return list
}

const RANGES: [AddressKind, string][] = [
  // Development servers print 0.0.0.0, which connects to this machine.
  ['loopback', '127.0.0.0/8 0.0.0.0/32 ::1/128 ::/128'],
  // Proxy clients answer DNS for public names from these ranges (fake-IP DNS). The second is mihomo's.
  ['proxy-dns', '198.18.0.0/15 fdfe:dcba:9876::/64'],
  [
    'private',
    '0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24 192.168.0.0/16 224.0.0.0/3',
  ],
  ['private', '64:ff9b:1::/48 fc00::/7 fe80::/9 ff00::/8'],
]

// Built on first use, since every plugin would pay for it at boot.
let lists: [AddressKind, BlockList][] | undefined

export function addressKind(address: string): AddressKind {
  const family = isIP(address) === 6 ? 'ipv6' : 'ipv4'
  lists ??= RANGES.map(([kind, ranges]) => [kind, subnets(ranges.split(' '))])
  return lists.find(([, list]) => list.check(address, family))?.[0] ?? 'public'
}

const UNIQUE_LOCAL = /^f[cd][\da-f]{2}:/i

/**
 * Fake-IP DNS takes its IPv6 answers from any part of fc00::/7, which real private networks use too. The two cannot be
 * told apart, so beside an answer that is not private these are left out, and nothing connects to them.
 */
export function withoutFakeIpv6(answers: LookupAddress[]): LookupAddress[] {
  const others = answers.filter(({ address }) => !UNIQUE_LOCAL.test(address))
  return others.some(({ address }) => ['public', 'proxy-dns'].includes(addressKind(address))) ? others : answers
}

/** A URL's host as DNS or a socket takes it: no brackets, no final dot. */
export function bareHost(url: URL): string {
  return url.hostname.replace(/^\[|\]$|\.$/g, '')
}

/** Where a URL points, judged by its name or literal address alone. */
export function hostKind(url: URL): Exclude<AddressKind, 'proxy-dns'> {
  const host = bareHost(url)
  if (isIP(host)) {
    const kind = addressKind(host)
    return kind === 'proxy-dns' ? 'private' : kind
  }
  if (/(^|\.)localhost$/.test(host)) return 'loopback'
  return /^[^.]+$|\.(local|localdomain|internal|lan|home\.arpa)$/.test(host) ? 'private' : 'public'
}

export function portOf(url: URL): number {
  const usual = url.protocol.startsWith('socks') ? 1080 : url.protocol.endsWith('s:') ? 443 : 80
  return Number(url.port || usual)
}

// A slow lookup must not hold up a request, so after this the name alone decides.
const LOOKUP_DEADLINE_MS = 1500
const LOOKUP_KEPT_MS = 60_000

const lookups = new Map<string, Promise<boolean | undefined>>()

/** Whether a server is on this machine or a private network, by the address that its name resolves to. Undefined if that is unknown. */
export function resolvesLocally(url: URL): Promise<boolean | undefined> {
  const host = bareHost(url)
  if (isIP(host) || hostKind(url) === 'loopback') return Promise.resolve(hostKind(url) !== 'public')
  let answer = lookups.get(host)
  if (answer) return answer
  const byName = hostKind(url) === 'private' || undefined
  const resolving = lookup(host, { all: true }).then(
    (found) => {
      const kinds = found.map(({ address }) => addressKind(address))
      // A proxy client makes up an address for every name, so such an address tells nothing.
      return kinds.includes('proxy-dns') ? (byName ?? false) : !kinds.includes('public')
    },
    () => byName,
  )
  answer = Promise.race([resolving, sleep(LOOKUP_DEADLINE_MS, byName, { ref: false })])
  lookups.set(host, answer)
  setTimeout(() => lookups.delete(host), LOOKUP_KEPT_MS).unref()
  return answer
}
