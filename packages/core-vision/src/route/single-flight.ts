import { orAbort } from '@dsh-image/core-image'

interface Flight {
  result: Promise<unknown>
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
  const flight = flights.get(key) ?? launch(work)
  flights.set(key, flight)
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

function launch(work: (signal: AbortSignal) => Promise<unknown>): Flight {
  const controller = new AbortController()
  return { result: work(controller.signal), controller, callers: 0 }
}
