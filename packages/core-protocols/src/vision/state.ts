import { concernsContent, type EndpointFailure, type FailureKind } from '../errors.ts'
import { createSlots, type Slots } from '../slots.ts'
import type { Flights } from './flights.ts'
import type { Reader } from './reader.ts'
import type { RequestShape } from './shape.ts'

export interface Health {
  slots: Slots
  /** Failed calls in a row. */
  failures: number
  /** Until this time, other endpoints are tried first. */
  restsUntil: number
  lastFailure?: { kind: FailureKind; reason: string; advice?: string; message: string; at: number }
  /** What it has been found to take. */
  shape?: RequestShape
  lastSuccess?: { ms: number; at: number }
}

/** What all plugins in one host share about vision. Data only: each plugin runs its own copy of the code. */
export interface VisionState {
  health: Map<string, Health>
  flights: Flights
  cache: { hits: number; misses: number }
}

export function createVisionState(): VisionState {
  return { health: new Map(), flights: new Map(), cache: { hits: 0, misses: 0 } }
}

const MAX_REQUESTS_IN_FLIGHT = 16
const FIRST_REST_MS = 30_000
const LONGEST_REST_MS = 10 * 60_000

export function healthOf(
  state: VisionState,
  { healthKey, maxRequests }: Pick<Reader, 'healthKey' | 'maxRequests'>,
): Health {
  const health = state.health.get(healthKey) ?? {
    // A conversation's first request never waits for the others', unless the server takes only a few.
    slots: maxRequests ? createSlots(maxRequests) : createSlots(MAX_REQUESTS_IN_FLIGHT - 1, { small: 1 }),
    failures: 0,
    restsUntil: 0,
  }
  state.health.set(healthKey, health)
  return health
}

export function isResting(health: Health): boolean {
  return health.restsUntil > Date.now()
}

export function recordSuccess(health: Health, ms: number): void {
  Object.assign(health, { failures: 0, restsUntil: 0, lastFailure: undefined, lastSuccess: { ms, at: Date.now() } })
}

export function recordFailure(health: Health, failure: EndpointFailure): void {
  const {
    kind,
    reason,
    message,
    details: { advice, retryAfterMs },
  } = failure
  health.lastFailure = { kind, reason, advice, message, at: Date.now() }
  // A bad setting costs no time to meet again, and calls that fail together count once.
  if (concernsContent(kind) || kind === 'setting' || isResting(health)) return
  const rest = retryAfterMs ?? FIRST_REST_MS * 2 ** health.failures
  health.failures += 1
  health.restsUntil = Date.now() + Math.min(rest, LONGEST_REST_MS)
}
