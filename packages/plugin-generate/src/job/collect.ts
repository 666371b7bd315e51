import { checkWhole, type Image, messageOf, openImage, withDeadline } from '@dsh-image/core-image'
import {
  bareHost,
  download,
  EndpointFailure,
  hostKind,
  isListed,
  parseBaseUrl,
  type UrlRule,
} from '@dsh-image/core-protocols'
import type { GenerationEndpoint } from '../providers/index.ts'
import type { Delivery } from '../reply/pictures.ts'
import { LEFT_BEHIND } from './failures.ts'
import { retried } from './retried.ts'

export interface CollectOptions {
  allowHosts: readonly string[]
  redact(text: string): string
  /** Called as soon as an image is in, whatever becomes of the others. It throws if it cannot keep the image. */
  onImage(image: Image): Promise<void>
  signal: AbortSignal
}

// Storage may not have a file yet when its URL is handed out.
const RETRY_WAITS_MS = [250, 1000, 3000]

/** Passes a delivery's image to `onImage`. If a download fails or is stopped, the failure gives its URL. */
export async function collect(
  endpoint: GenerationEndpoint,
  delivery: Exclude<Delivery, EndpointFailure>,
  options: CollectOptions,
): Promise<void> {
  const { redact } = options
  const base = parseBaseUrl(endpoint.baseUrl) as URL
  const address = 'url' in delivery && (URL.parse(delivery.url, base.href)?.href ?? delivery.url)
  const lost = (reason: string, advice?: string) =>
    new EndpointFailure('malformed', redact(reason), {
      code: address ? LEFT_BEHIND.made : undefined,
      advice: address ? `Its URL works for a limited time: ${redact(address)}` : advice,
    })

  let image: Image
  try {
    image = await ('bytes' in delivery
      ? openWhole(delivery.bytes)
      : fetchImage(new URL(delivery.url, base), endpoint, options))
  } catch (error) {
    throw lost(address && options.signal.aborted ? 'The image was made but not downloaded' : messageOf(error))
  }
  await options.onImage(image).catch((error) => Promise.reject(lost(messageOf(error), 'Check that the disk has room.')))
}

function fetchImage(
  url: URL,
  { baseUrl, proxy, timeoutMs }: GenerationEndpoint,
  { allowHosts, signal }: CollectOptions,
): Promise<Image> {
  const route = { ...resultRule(url, parseBaseUrl(baseUrl) as URL, allowHosts), proxy }
  const expired = () => new Error(`The download took over ${timeoutMs / 1000} s`)
  const fetchBytes = () => withDeadline(signal, timeoutMs, expired, (signal) => download(url, { ...route, signal }))
  return retried(() => fetchBytes().then(openWhole), RETRY_WAITS_MS, signal)
}

/** The user chose the endpoint, so its own host is allowed. Elsewhere, a public provider leads only to public hosts. */
export function resultRule(url: URL, base: URL, allowHosts: readonly string[]): UrlRule {
  const allowed = [...allowHosts, bareHost(base)]
  return { allowHosts: allowed, publicOnly: hostKind(base) === 'public' && !isListed(url, allowed) }
}

/** Only decoding shows that a file holds all its pixels. */
async function openWhole(bytes: Buffer): Promise<Image> {
  const image = await openImage(bytes, 'What the provider sent')
  await checkWhole(image)
  return image
}
