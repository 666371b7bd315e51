import { type LineAddress, NO_LINES, type TranscriptLines } from '../../transcripts/line-data.ts'
import type { Channel } from '../compat/channel.ts'
import { isTurnRunning } from '../compat/conversation.ts'
import type { ClientContext } from '../page.ts'

export type LineWatch = ReturnType<typeof watchLines>

/**
 * The lines of one conversation, while something shows them. Plugins cannot push to the page, so while an image is
 * waiting one request is held open until there is news. At other times nothing is asked.
 */
export function watchLines(ctx: ClientContext, channel: Channel, sessionId: string) {
  let snapshot = { ...NO_LINES, isRunning: false }
  let asking = new AbortController()
  let stopListening: (() => unknown)[] = []
  const listeners = new Set<() => void>()

  function update(changes: Partial<typeof snapshot>) {
    snapshot = { ...snapshot, ...changes }
    for (const listener of listeners) listener()
  }

  async function follow(signal: AbortSignal) {
    let after: string | undefined
    do {
      const reply = await channel<TranscriptLines>('lines', { sessionId, after }, signal)
      signal.throwIfAborted()
      update(reply)
      after = reply.revision
    } while (after)
  }

  function refresh() {
    asking.abort()
    asking = new AbortController()
    const { signal } = asking
    // Rows that appear together ask once. A page on another machine is refused the channel, and goes without lines.
    queueMicrotask(() => {
      if (signal.aborted || listeners.size === 0) return
      follow(signal).catch(
        () => signal.aborted || update({ lines: snapshot.lines.filter(({ state }) => state !== 'reading') }),
      )
    })
  }

  function followTurns() {
    const isRunning = isTurnRunning(ctx, sessionId)
    if (isRunning === snapshot.isRunning) return
    update({ isRunning })
    if (isRunning && snapshot.hasDue) refresh()
  }

  return {
    getSnapshot: () => snapshot,
    subscribe(listener: () => void) {
      if (listeners.size === 0)
        stopListening = [ctx.sessions.list.subscribe(followTurns), ctx.on('connection/reset', refresh)]
      listeners.add(listener)
      followTurns()
      refresh()
      return () => {
        listeners.delete(listener)
        if (listeners.size > 0) return
        asking.abort()
        for (const stop of stopListening) stop()
      }
    },
    /** Throws if it was refused. */
    act: (operation: 'skip' | 'readAgain', { seq, index }: LineAddress) =>
      channel(operation, { sessionId, seq, index }).finally(refresh),
  }
}
