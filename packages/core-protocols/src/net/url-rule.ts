import { lookup as dnsLookup } from 'node:dns'
import { isIP, type LookupFunction } from 'node:net'
import { codeOf, InputError } from '@dsh-image/core-image'
import { addressKind, bareHost, hostKind, portOf, withoutFakeIpv6 } from './address.ts'

/** What a URL that a model supplied may reach: public hosts, loopback, and the private hosts that the user listed. */
export interface UrlRule {
  allowHosts: readonly string[]
  /** Set once a public host has been visited: from there, only public hosts may follow. */
  publicOnly?: boolean
}

const refused = (message: string) => Object.assign(new InputError(message), { code: 'url-refused' })

/** Whether the rule refused a URL, so that trying it again cannot help. */
export const isUrlRefusal = (error: unknown) => codeOf(error) === 'url-refused'

/**
 * Throws unless the rule admits `url`, and tells whether it is public.
 * `address` is what its name resolved to. Without one, as through a proxy, or with a fake one, the name itself is judged.
 */
export function judgeUrl(url: URL, rule: UrlRule, address?: string): { isPublic: boolean } {
  if (url.protocol !== 'http:' && url.protocol !== 'https:') {
    throw refused(`Only http and https URLs can be fetched, not ${url.protocol}`)
  }
  const kind = address && addressKind(address) !== 'proxy-dns' ? addressKind(address) : hostKind(url)
  if (kind === 'public') return { isPublic: true }
  const where = address ? `${url.host} (${address})` : url.host
  if (rule.publicOnly) throw refused(`A public URL led to the non-public address ${where}, which is refused.`)
  if (kind === 'loopback' || isListed(url, rule.allowHosts, address)) return { isPublic: false }
  throw refused(
    `${where} is a private address. To allow it, the user can add "${bareHost(url)}" to image-vision.allowHosts.`,
  )
}

export function isListed(url: URL, allowHosts: readonly string[], address?: string): boolean {
  return allowHosts.some((entry) => {
    const host = isIP(entry) === 6 ? `[${entry}]` : entry
    const listed = URL.parse(host.includes('://') ? host : `http://${host}`)
    // A URL drops its scheme's own port, so the port is taken from the text.
    const port = /:(\d+)(\/|$)/.exec(host)?.[1]
    if (!listed || (port !== undefined && Number(port) !== portOf(url))) return false
    return [bareHost(url), address].includes(bareHost(listed))
  })
}

export interface UrlGuard {
  /** For the socket, so that the address judged is the address connected to. */
  lookup: LookupFunction
  /** Known once the connection is made. */
  isPublic: boolean
}

/** Applies the rule to one connection: now where no lookup of ours will happen, else when the name resolves. */
export function guardUrl(url: URL, rule: UrlRule, proxied: boolean): UrlGuard {
  const judgedByName = proxied || isIP(bareHost(url)) !== 0 || !/^https?:$/.test(url.protocol)
  const guard: UrlGuard = {
    isPublic: judgedByName && judgeUrl(url, rule).isPublic,
    lookup(host, options, done) {
      dnsLookup(host, { all: true }, (error, answers) => {
        const addresses = withoutFakeIpv6(answers ?? [])
        const [first] = addresses
        if (!first) return done(error ?? new Error(`${host} has no address`), '')
        try {
          guard.isPublic = addresses.map(({ address }) => judgeUrl(url, rule, address)).some((each) => each.isPublic)
        } catch (refusal) {
          return done(refusal as Error, '')
        }
        return options.all ? done(null, addresses) : done(null, first.address, first.family)
      })
    },
  }
  return guard
}
