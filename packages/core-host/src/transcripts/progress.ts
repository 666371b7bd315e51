// The readings under way. Every row that mounts a plugin shares these, since the page asks only one of them.

import { orAbort } from '@dsh-image/core-image'
import type { ImagePlace } from './places.ts'
import type { TextBlock } from './wording.ts'

export interface Attempt {
  sessionId: string
  place: ImagePlace
  skip: AbortController
  /** Its result, while other images keep that from being logged. */
  note?: TextBlock
}

export type Track = (place: ImagePlace, read: (skip: AbortSignal) => Promise<TextBlock>) => Promise<TextBlock>

const attempts = new Set<Attempt>()
const watchers = new Set<{ sessionId: string; wake(): void }>()

/** Runs `work`, whose readings can be seen and skipped until it ends. */
export async function withProgress<T>(sessionId = '', work: (track: Track) => Promise<T>): Promise<T> {
  const own: Attempt[] = []
  try {
    return await work(async (place, read) => {
      const attempt: Attempt = { sessionId, place, skip: new AbortController() }
      own.push(attempt)
      attempts.add(attempt)
      announceChange(sessionId)
      attempt.note = await read(attempt.skip.signal)
      announceChange(sessionId)
      return attempt.note
    })
  } finally {
    for (const attempt of own) attempts.delete(attempt)
    announceChange(sessionId)
  }
}

/** A place is new in each copy of its message, so it is known by what it holds. */
export function attemptsAt(sessionId: string, { label, note }: ImagePlace): Attempt[] {
  return [...attempts].filter(
    ({ sessionId: id, place }) =>
      id === sessionId && place.label.handle === label.handle && place.note?.text === note?.text,
  )
}

export function announceChange(sessionId: string): void {
  // By then the notes of readings that have just ended are in the log.
  setImmediate(() => {
    for (const watcher of watchers) if (watcher.sessionId === sessionId) watcher.wake()
  })
}

/** Resolves at the conversation's next change, or when `signal` fires. */
export async function nextChange(sessionId: string, signal: AbortSignal): Promise<void> {
  const { promise, resolve } = Promise.withResolvers<void>()
  const watcher = { sessionId, wake: resolve }
  watchers.add(watcher)
  await orAbort(signal, promise).catch(() => {})
  watchers.delete(watcher)
}
