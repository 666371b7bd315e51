// Failover with hedged requests, and retries with exponential backoff.
import { setTimeout as sleep } from 'node:timers/promises'
import { orAbort } from '@dsh-image/core-image'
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
}

export interface Routed<T> {
  /** Absent when every endpoint failed. */
  winner?: { reader: Reader; value: T }
  /** The last failure of each endpoint that was tried and did not answer. */
  failures: Map<Reader, EndpointFailure>
}

const FIRST_BACKOFF_MS = 400

/** Tries endpoints in order, recently failing ones last, and retries temporary faults once none is left. */
export async function route<T>(options: RouteOptions<T>): Promise<Routed<T>> {
  const { state, retries, signal } = options
  const failures = new Map<Reader, EndpointFailure>()
  const locality = await localityOf(options.readers)
  let candidates = inOrderOfTrying(options.readers, state, locality)

  for (let retry = 0; ; retry++) {
    const winner = await race(candidates, failures, locality, options)
    if (winner) {
      failures.delete(winner.reader)
      return { winner, failures }
    }
    const round = nextRound(options.readers, failures, FIRST_BACKOFF_MS * 2 ** retry * (0.75 + Math.random() / 2))
    if (retry === retries || !round) return { failures }
    await sleep(round.waitMs, undefined, { signal })
    candidates = round.endpoints
  }
}

/** Whether each endpoint is the user's own. One that cannot be told is protected like a local one, and trusted like none. */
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

interface RunningAttempt {
  controller: AbortController
  hedge?: NodeJS.Timeout
  begun: boolean
  silent: boolean
}

/** One pass over `candidates`: the next starts when all before it have failed or fallen silent. */
async function race<T>(
  candidates: Reader[],
  failures: Map<Reader, EndpointFailure>,
  locality: Locality,
  { state, hedgeAfterMs, signal, attempt }: RouteOptions<T>,
): Promise<Routed<T>['winner']> {
  signal.throwIfAborted()
  const waiting = [...candidates]
  const running = new Map<Reader, RunningAttempt>()
  const outcome = Promise.withResolvers<Routed<T>['winner']>()
  let decided = false

  function fail(reader: Reader, failure: EndpointFailure) {
    failures.set(reader, failure)
    recordFailure(healthOf(state, reader), failure)
  }

  function advance() {
    if ([...running.values()].some(({ silent }) => !silent)) return
    // Images meant for a local server that is merely slow stay local.
    const localOnly = [...running.keys()].some((reader) => locality.get(reader) !== false)
    const next = waiting.find((reader) => locality.get(reader) || !localOnly)
    if (next) start(next)
    else if (running.size === 0) outcome.resolve(undefined)
  }

  function start(reader: Reader) {
    waiting.splice(waiting.indexOf(reader), 1)
    const current: RunningAttempt = { controller: new AbortController(), begun: false, silent: false }
    running.set(reader, current)
    const fallSilent = () => {
      current.silent = !current.begun
      if (current.silent) advance()
    }
    attempt(reader, {
      signal: current.controller.signal,
      onSend() {
        if (hedgeAfterMs > 0 && !decided) current.hedge ??= setTimeout(fallSilent, hedgeAfterMs)
      },
      onBegin: () => Object.assign(current, { begun: true, silent: false }),
    }).then(
      (value) => outcome.resolve({ reader, value }),
      (error) => {
        if (decided) return
        if (!(error instanceof EndpointFailure)) return outcome.reject(error)
        clearTimeout(current.hedge)
        running.delete(reader)
        fail(reader, error)
        advance()
      },
    )
  }

  try {
    advance()
    const winner = await orAbort(signal, outcome.promise)
    for (const [reader, { silent }] of running) {
      if (silent && reader !== winner?.reader) fail(reader, silence(hedgeAfterMs))
    }
    return winner
  } finally {
    decided = true
    for (const { controller, hedge } of running.values()) {
      clearTimeout(hedge)
      controller.abort()
    }
  }
}

function silence(ms: number): EndpointFailure {
  return new EndpointFailure('silent', `It was silent for ${ms / 1000} s and another endpoint answered first`)
}
