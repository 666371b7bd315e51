import { InputError, MAX_IMAGE_BYTES, withDeadline } from '@dsh-image/core-image'
import { header, networkFailure, readBody, send } from './http.ts'
import { proxyFor } from './proxy.ts'
import { guardUrl, type UrlRule } from './url-rule.ts'

const MAX_REDIRECTS = 10
const TIMEOUT_MS = 120_000

export interface DownloadOptions extends UrlRule {
  proxy?: string
  signal: AbortSignal
}

/** Fetches an image with no credentials, applying the URL rule to every hop. */
export function download(url: URL, options: DownloadOptions): Promise<Buffer> {
  const expired = () => new InputError(`Downloading from ${url.host} took over ${TIMEOUT_MS / 1000} s.`)
  return withDeadline(options.signal, TIMEOUT_MS, expired, (signal) => follow(url, { ...options, signal }, 0))
}

async function follow(url: URL, options: DownloadOptions, redirects: number): Promise<Buffer> {
  const failed = (why: string) => new InputError(`Could not download ${url.origin}${url.pathname}: ${why}`)
  const proxy = proxyFor(url, options.proxy)
  const guard = guardUrl(url, options, proxy !== undefined)
  try {
    const headers = { accept: 'image/*,*/*;q=0.5' }
    const response = await send({ url, headers, proxy, lookup: guard.lookup, signal: options.signal })
    if (response.statusCode < 300) {
      const bytes = await readBody(response, MAX_IMAGE_BYTES)
      if (!bytes) throw failed(`it is over the limit of ${MAX_IMAGE_BYTES / 1e6} MB. Use a smaller copy.`)
      return bytes
    }
    response.body.destroy()
    const location = response.statusCode < 400 && header(response, 'location')
    if (!location) throw failed(`the server answered HTTP ${response.statusCode}.`)
    if (redirects === MAX_REDIRECTS) throw failed('it redirects too many times.')
    return await follow(new URL(location, url), { ...options, publicOnly: guard.isPublic }, redirects + 1)
  } catch (error) {
    throw error instanceof InputError ? error : failed(networkFailure(error, proxy).reason)
  }
}
