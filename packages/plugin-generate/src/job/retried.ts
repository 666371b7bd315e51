import { setTimeout as sleep } from 'node:timers/promises'
import { EndpointFailure, isUrlRefusal } from '@dsh-image/core-protocols'

/** Whether only a change of the settings can fix an error, so that waiting does not help. */
export function isPermanent(error: unknown): boolean {
  return error instanceof EndpointFailure ? error.kind === 'auth' || error.kind === 'setting' : isUrlRefusal(error)
}

/** Runs `work` again after each of `waitsMs`, until it succeeds or fails for good. Only for work that cannot be billed. */
export async function retried<T>(work: () => Promise<T>, waitsMs: number[], signal: AbortSignal): Promise<T> {
  for (const wait of waitsMs) {
    try {
      return await work()
    } catch (error) {
      if (isPermanent(error)) throw error
      await sleep(wait, undefined, { signal })
    }
  }
  return work()
}
