// Request coalescing.
import { orAbort } from '@dsh-image/core-image'

interface Flight {
  result?: Promise<unknown>
  controller: AbortController
  callers: number
}

export type Flights = Map<string, Flight>

/** Lets identical calls share one run of `work`, which is cancelled only when its last caller is. */
export async function singleFlight<T>(
  flights: Flights,
  key: string,
  signal: AbortSignal,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  signal.throwIfAborted()
  const flight = flights.get(key) ?? { controller: new AbortController(), callers: 0 }
  flights.set(key, flight)
  flight.result ??= work(flight.controller.signal)
  flight.callers += 1
  try {
    return (await orAbort(signal, flight.result)) as T
  } finally {
    flight.callers -= 1
    if (flight.callers === 0) {
      flights.delete(key)
      flight.controller.abort()
    }
  }
}
