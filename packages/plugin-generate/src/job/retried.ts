import { setTimeout as sleep } from 'node:timers/promises'

/** Runs `work` again after each of `waitsMs`, for as long as it fails. Only for work that cannot be billed. */
export async function retried<T>(work: () => Promise<T>, waitsMs: number[], signal: AbortSignal): Promise<T> {
  for (const wait of waitsMs) {
    try {
      return await work()
    } catch {
      await sleep(wait, undefined, { signal })
    }
  }
  return work()
}
