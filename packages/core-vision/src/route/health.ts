// A circuit breaker for each endpoint.
import { createSlots, type Slots } from '@dsh-image/core-image'
import { concernsContent, type EndpointFailure, type Reader } from '@dsh-image/core-protocols'
import type { RequestShape } from '../session/shape.ts'
import type { Flights } from './single-flight.ts'

export interface Health {
  slots: Slots
  /** Failed calls in a row. */
  failures: number
  /** Until this time, other endpoints are tried first. */
  coolsDownUntil: number
  lastFailure?: EndpointFailure
  /** What it has been found to take. */
  shape?: RequestShape
  lastSuccess?: { ms: number }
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
const FIRST_COOLDOWN_MS = 30_000
const LONGEST_COOLDOWN_MS = 10 * 60_000

export function healthOf(
  state: VisionState,
  { healthKey, maxRequests }: Pick<Reader, 'healthKey' | 'maxRequests'>,
): Health {
  const health = state.health.get(healthKey) ?? {
    // A conversation's first request never waits for the others', unless the server takes only a few.
    slots: maxRequests ? createSlots(maxRequests) : createSlots(MAX_REQUESTS_IN_FLIGHT - 1, { small: 1 }),
    failures: 0,
    coolsDownUntil: 0,
  }
  state.health.set(healthKey, health)
  return health
}

export function isCoolingDown(health: Health): boolean {
  return health.coolsDownUntil > Date.now()
}

export function recordSuccess(health: Health, ms: number): void {
  Object.assign(health, { failures: 0, coolsDownUntil: 0, lastFailure: undefined, lastSuccess: { ms } })
}

export function recordFailure(health: Health, failure: EndpointFailure): void {
  const { kind, details } = failure
  health.lastFailure = failure
  // A bad setting fails at once, so it needs no cooldown. Calls that fail together count as one failure.
  if (concernsContent(kind) || kind === 'setting' || isCoolingDown(health)) return
  const cooldownMs = details.retryAfterMs ?? FIRST_COOLDOWN_MS * 2 ** health.failures
  health.failures += 1
  health.coolsDownUntil = Date.now() + Math.min(cooldownMs, LONGEST_COOLDOWN_MS)
}
