import { type EndpointFailure, isRetryable } from './errors.ts'

const LONGEST_WAIT_MS = 30_000

/**
 * How long to wait before the next round, and which endpoints to ask in it: those whose fault is temporary and whose
 * `Retry-After` is over by then. Undefined when none is worth waiting for.
 */
export function nextRound<T>(
  endpoints: T[],
  failures: ReadonlyMap<T, EndpointFailure>,
  backoffMs: number,
): { waitMs: number; endpoints: T[] } | undefined {
  const askedWait = (endpoint: T) => failures.get(endpoint)?.details.retryAfterMs ?? 0
  const retryable = endpoints.filter((one) => isRetryable(failures.get(one)?.kind) && askedWait(one) <= LONGEST_WAIT_MS)
  if (retryable.length === 0) return undefined
  const waitMs = Math.max(Math.min(backoffMs, LONGEST_WAIT_MS), Math.min(...retryable.map(askedWait)))
  return { waitMs, endpoints: retryable.filter((one) => askedWait(one) <= waitMs) }
}
