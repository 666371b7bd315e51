// Failover with hedged requests, and retries with exponential backoff.
import { setTimeout as sleep } from 'node:timers/promises'
import { orAbort, withOwnSignal } from '@dsh-image/core-image'
import { EndpointFailure, nextRound, type Reader, type ReaderCall } from '@dsh-image/core-protocols'
import { healthOf, isCoolingDown, recordFailure, type VisionState } from './health.ts'

export interface AttemptCall extends ReaderCall {
  /** To be called when the images are ready and the wait for the endpoint starts. */
  onSend(): void
}

export interface RouteOptions<T> {
  readers: Reader[]
  state: VisionState
  retries: number
  /** 0 turns hedging off. */
  hedgeAfterMs: number
  signal: AbortSignal
  attempt(reader: Reader, call: AttemptCall): Promise<T>
  /** Called with an endpoint's label when the images start on their way to it. */
  onSend?(endpoint: string): void
}

export interface Routed<T> {
  /** Absent when every endpoint failed. */
  winner?: { reader: Reader; value: T }
  /** The last failure of each endpoint that was tried and did not answer. */
  failures: Map<Reader, EndpointFailure>
}

const FIRST_BACKOFF_MS = 400
// As a share of the wait, either way. Calls that failed together then do not all come back together.
const JITTER = 0.25

/** Tries endpoints in order, recently failing ones last, and retries temporary faults once none is left. */
export async function route<T>(options: RouteOptions<T>): Promise<Routed<T>> {
  const { state, retries, signal } = options
  const failures = new Map<Reader, EndpointFailure>()
  const locality = await localityOf(options.readers)
  let candidates = inOrderOfTrying(options.readers, state, locality)

  for (let retry = 0; ; retry++) {
    const pass = (own: AbortSignal) => race(candidates, failures, locality, { ...options, signal: own })
    const winner = await withOwnSignal(signal, pass)
    if (winner) {
      failures.delete(winner.reader)
      return { winner, failures }
    }
    const backoffMs = FIRST_BACKOFF_MS * 2 ** retry * (1 + JITTER * (2 * Math.random() - 1))
    const round = nextRound(options.readers, failures, backoffMs)
    if (retry === retries || !round) return { failures }
    await sleep(round.waitMs, undefined, { signal })
    candidates = round.endpoints
  }
}

/**
 * Whether each endpoint is the user's own. Where that is unknown, its images are kept from public endpoints,
 * and it gets no images that were meant for a local one.
 */
type Locality = Map<Reader, boolean | undefined>

export async function localityOf(readers: Reader[]): Promise<Locality> {
  // With one endpoint there is nothing to choose, and no name is looked up.
  const asked = readers.length > 1 ? readers : []
  return new Map(await Promise.all(asked.map(async (reader) => [reader, await reader.isLocal()] as const)))
}

/** The user's order, with endpoints that are cooling down last. A local one still goes before the public ones that follow it. */
export function inOrderOfTrying(readers: Reader[], state: VisionState, locality: Locality): Reader[] {
  const coolingDown = readers.filter((reader) => isCoolingDown(healthOf(state, reader)))
  const ordered = readers.flatMap((reader, place) => {
    if (coolingDown.includes(reader)) return []
    const passedOver = coolingDown.filter((other) => readers.indexOf(other) < place && locality.get(other) !== false)
    return locality.get(reader) ? [reader] : [...passedOver, reader]
  })
  return [...new Set([...ordered, ...coolingDown])]
}

/** One pass over `candidates`: the next starts when all before it have failed or fallen silent. `signal` ends the losers. */
async function race<T>(
  candidates: Reader[],
  failures: Map<Reader, EndpointFailure>,
  locality: Locality,
  { state, hedgeAfterMs, signal, attempt, onSend }: RouteOptions<T>,
): Promise<Routed<T>['winner']> {
  const waiting = [...candidates]
  const running = new Map<Reader, 'asked' | 'begun' | 'silent'>()
  const outcome = Promise.withResolvers<Routed<T>['winner']>()

  function fail(reader: Reader, failure: EndpointFailure) {
    running.delete(reader)
    failures.set(reader, failure)
    recordFailure(healthOf(state, reader), failure)
  }

  function advance() {
    if ([...running.values()].some((stage) => stage !== 'silent')) return
    // Images meant for a local server that is merely slow stay local.
    const localOnly = [...running.keys()].some((reader) => locality.get(reader) !== false)
    const next = waiting.find((reader) => locality.get(reader) || !localOnly)
    if (next) start(next).catch(outcome.reject)
    else if (running.size === 0) outcome.resolve(undefined)
  }

  function hedge(reader: Reader) {
    if (running.get(reader) !== 'asked') return
    running.set(reader, 'silent')
    advance()
  }

  async function start(reader: Reader) {
    waiting.splice(waiting.indexOf(reader), 1)
    running.set(reader, 'asked')
    const onBegin = () => running.has(reader) && running.set(reader, 'begun')
    function onSent() {
      if (hedgeAfterMs > 0) sleep(hedgeAfterMs, reader, { signal }).then(hedge, () => {})
      onSend?.(reader.label)
    }
    try {
      outcome.resolve({ reader, value: await attempt(reader, { signal, onBegin, onSend: onSent }) })
    } catch (error) {
      if (signal.aborted || !(error instanceof EndpointFailure)) throw error
      fail(reader, error)
      advance()
    }
  }

  advance()
  const winner = await orAbort(signal, outcome.promise)
  const silence = `It was silent for ${hedgeAfterMs / 1000} s and another endpoint answered first`
  for (const [reader, stage] of running) {
    if (stage === 'silent' && reader !== winner?.reader) fail(reader, new EndpointFailure('silent', silence))
  }
  return winner
}
