import { addAbortListener } from 'node:events'

/**
 * Runs `work` under a controller of its own, which follows `outer` and is aborted when the work ends.
 * The outer reason is not forwarded: `fetch` alters it, after which the host cannot log the end of the turn.
 */
export async function withOwnSignal<T>(outer: AbortSignal, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const own = new AbortController()
  const abort = () => own.abort()
  if (outer.aborted) abort()
  outer.addEventListener('abort', abort, { once: true })
  try {
    own.signal.throwIfAborted()
    return await work(own.signal)
  } finally {
    // The listener's own `signal` option would not do: after a garbage collection, Node may leave it in place.
    outer.removeEventListener('abort', abort)
    abort()
  }
}

/** Runs `work` with a signal that also fires after `ms`, and throws `expired()` in that case. */
export async function withDeadline<T>(
  outer: AbortSignal,
  ms: number,
  expired: () => Error,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const deadline = new AbortController()
  const timer = setTimeout(() => deadline.abort(), ms)
  try {
    return await work(AbortSignal.any([outer, deadline.signal]))
  } catch (error) {
    outer.throwIfAborted()
    throw deadline.signal.aborted ? expired() : error
  } finally {
    clearTimeout(timer)
  }
}

export const NEVER_ABORTED: AbortSignal = new AbortController().signal

/** Settles as `work` does, or rejects as soon as `signal` fires. */
export async function orAbort<T>(signal: AbortSignal, work: Promise<T>): Promise<T> {
  const aborted = Promise.withResolvers<never>()
  const listener = addAbortListener(signal, () => aborted.reject(signal.reason))
  return Promise.race([work, aborted.promise]).finally(listener[Symbol.dispose])
}
