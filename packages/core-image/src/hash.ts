import { createHash } from 'node:crypto'
import { yieldToEventLoop } from './work/yield.ts'

const BYTES_BETWEEN_YIELDS = 2_000_000

/** SHA-256 of large data, in slices that keep the main thread free. Web Crypto would copy all of it first. */
export async function hashBytes(bytes: Uint8Array): Promise<string> {
  const hash = createHash('sha256')
  for (let start = 0; start < bytes.length; start += BYTES_BETWEEN_YIELDS) {
    if (start > 0) await yieldToEventLoop()
    hash.update(bytes.subarray(start, start + BYTES_BETWEEN_YIELDS))
  }
  return hash.digest('hex')
}

export function hashJson(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex')
}
