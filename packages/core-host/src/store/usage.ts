import { privateFolder } from './home.ts'
import { appendToDayLog } from './json-lines.ts'

export interface Usage {
  requests: number
  cacheHits: number
  /** Of the images in the requests, before base64. */
  bytesUploaded: number
  /** As the provider reported them. */
  inputTokens: number
  outputTokens: number
  /** Made by the provider. */
  images: number
}

/** A line of a day's usage log. It is stored, so fields may be added but never changed. */
export interface UsageEntry extends Partial<Usage> {
  endpoint: string
}

// 400 days, or about 200,000 requests.
const USAGE_BOUNDS = { maxFiles: 400, maxBytes: 25_000_000 }

/** Adds to today's usage of the endpoint with this label. A fault here never fails the work that is counted. */
export function countUsage(endpoint: string, usage: Partial<Usage>): Promise<void> {
  return appendToDayLog(privateFolder('usage'), [{ endpoint, ...usage }], USAGE_BOUNDS).catch(() => {})
}
