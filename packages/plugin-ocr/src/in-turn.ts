import { THREAD_COUNT } from './engine/engine.ts'

/**
 * Works through `items` a few at a time, so that only those are in memory and other conversations get their turns.
 * Returns the items that were not started by `deadline`, a time of `performance.now()`.
 */
export async function inTurn<T>(items: T[], deadline: number, work: (item: T) => Promise<void>): Promise<T[]> {
  let next = 0
  async function lane(): Promise<void> {
    while (next < items.length && performance.now() < deadline) await work(items[next++] as T)
  }
  // One more than the threads, so that none waits while its next job is drawn.
  await Promise.all(Array.from({ length: THREAD_COUNT + 1 }, lane))
  return items.slice(next)
}
