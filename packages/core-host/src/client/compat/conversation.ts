import { useSyncExternalStore } from 'react'
import type { ClientContext } from '../page.ts'

type SessionId = Parameters<ClientContext['sessions']['binding']>[0]

/** The id of the conversation on screen. Needs the `sessions` service. */
export function openConversation(ctx: ClientContext): string | undefined {
  const { current, byId } = ctx.sessions.list.getSnapshot()
  // From dsh 0.1.7 there is no `current`. The open conversation is the one that the main view retains.
  const rows: { id: string; retainedBy?: { mainView?: number } }[] = Object.values(byId)
  return current ?? rows.find(({ retainedBy }) => retainedBy?.mainView)?.id
}

/** `openConversation` as a hook. */
export function useOpenConversation(ctx: ClientContext): string | undefined {
  return useSyncExternalStore(
    (notify) => ctx.sessions.list.subscribe(notify),
    () => openConversation(ctx),
  )
}

/** Sends a message as the user. It waits its turn if the model is busy. */
export async function sendMessage(ctx: ClientContext, sessionId: string, text: string): Promise<void> {
  const result = await ctx.sessions.binding(sessionId as SessionId)?.session.prompt([{ type: 'text', text }], 'queue')
  if (!result?.ok) throw new Error(result?.error.message ?? 'The conversation is closed.')
}
