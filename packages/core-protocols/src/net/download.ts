import { Readable } from 'node:stream'
import { InputError, MAX_IMAGE_BYTES, withDeadline } from '@dsh-image/core-image'
import { type HttpResponse, header, networkFailure, send } from './http.ts'
import { proxyFor } from './proxy.ts'
import { guardUrl, type UrlRule } from './url-rule.ts'

const MAX_REDIRECTS = 10
const TIMEOUT_MS = 120_000
// Every video container that we read names itself within these.
const SIGNATURE_BYTES = 512

export interface DownloadOptions extends UrlRule {
  proxy?: string
  signal: AbortSignal
}

/** A download that has begun. */
export interface BegunDownload {
  /** Enough to tell the type of file. */
  head: Buffer
  /** All of the file, from its start. Throws as soon as it is known to exceed `maxBytes`. */
  chunks(maxBytes: number): AsyncIterable<Buffer>
}

export const download = (url: URL, options: DownloadOptions) => withDownload(url, options, wholeImage)

export async function wholeImage({ chunks }: BegunDownload): Promise<Buffer> {
  return Buffer.concat(await Readable.from(chunks(MAX_IMAGE_BYTES)).toArray())
}

type Receiver<T> = (file: BegunDownload) => Promise<T>

/** Fetches a file with no credentials, applying the URL rule to every hop. */
export function withDownload<T>(url: URL, options: DownloadOptions, receive: Receiver<T>): Promise<T> {
  const expired = () => new InputError(`Downloading from ${url.host} took over ${TIMEOUT_MS / 1000} s.`)
  return withDeadline(options.signal, TIMEOUT_MS, expired, (signal) => follow(url, { ...options, signal }, receive))
}

async function follow<T>(url: URL, options: DownloadOptions, receive: Receiver<T>, redirects = 0): Promise<T> {
  const failed = (why: string) => new InputError(`Could not download ${url.origin}${url.pathname}: ${why}`)
  const proxy = proxyFor(url, options.proxy)
  const guard = guardUrl(url, options, proxy !== undefined)
  let response: HttpResponse | undefined
  try {
    const headers = { accept: 'image/*,*/*;q=0.5' }
    response = await send({ url, headers, proxy, lookup: guard.lookup, signal: options.signal })
    if (response.statusCode < 300) return await receive(await begin(response, failed))
    const location = response.statusCode < 400 && header(response, 'location')
    if (!location) throw failed(`the server answered HTTP ${response.statusCode}.`)
    if (redirects === MAX_REDIRECTS) throw failed('it redirects too many times.')
    const next = new URL(percentEncoded(location), url)
    // This is not awaited, so that this hop's connection is closed first.
    return follow(next, { ...options, publicOnly: guard.isPublic }, receive, redirects + 1)
  } catch (error) {
    throw error instanceof InputError ? error : failed(networkFailure(error, proxy).reason)
  } finally {
    response?.body.destroy()
  }
}

/** Some servers write a Chinese file name into a header as it is. Each of its bytes arrives as one character. */
function percentEncoded(location: string): string {
  return location.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`)
}

async function begin(response: HttpResponse, failed: (why: string) => Error): Promise<BegunDownload> {
  const stated = Number(header(response, 'content-length') ?? 0)
  const rest = response.body[Symbol.asyncIterator]()
  let head = Buffer.alloc(0)
  while (head.length < SIGNATURE_BYTES) {
    const { done, value } = await rest.next()
    if (done) break
    head = Buffer.concat([head, value])
  }
  async function* chunks(maxBytes: number): AsyncIterable<Buffer> {
    let size = 0
    for (let chunk = head; chunk; chunk = (await rest.next()).value) {
      size += chunk.length
      if (Math.max(size, stated) > maxBytes)
        throw failed(`it is over the limit of ${maxBytes / 1e6} MB. Use a smaller copy.`)
      yield chunk
    }
  }
  return { head, chunks }
}
