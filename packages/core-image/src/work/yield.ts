import { setImmediate } from 'node:timers/promises'
import { createQueue } from './queue.ts'

const inTurn = createQueue()

/**
 * Waits for a turn of the event loop that no other caller has. With `setImmediate` alone, the steps of ten photos
 * would run in one turn, and the host would stall for their sum.
 */
export async function yieldToEventLoop(signal?: AbortSignal): Promise<void> {
  await inTurn(setImmediate)
  signal?.throwIfAborted()
}
