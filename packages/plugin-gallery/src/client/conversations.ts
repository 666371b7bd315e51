import { addToDraft, type ClientContext, useOpenConversation } from '@dsh-image/core-host/client'
import type { Query } from '../wire.ts'
import { useApp } from './app.ts'

export type Scope = 'conversation' | 'workspace' | 'all'

const rowsOf = (ctx: ClientContext) => Object.values(ctx.sessions.list.getSnapshot().byId)

/** The conversation that the user knows for a session: a subagent's work belongs to the one that started it. */
export function conversationRow(
  ctx: ClientContext,
  id: string | undefined,
  rows = rowsOf(ctx),
): (typeof rows)[number] | undefined {
  const row = rows.find((each) => each.id === id)
  return row?.origin === 'subagent' ? conversationRow(ctx, row.parentId, rows) : row
}

/** What each scope asks for. One that is undefined needs an open conversation. */
export function useScopes(): Record<Scope, Query | undefined> {
  const { ctx } = useApp()
  const open = useOpenConversation(ctx)
  const rows = rowsOf(ctx)
  const workspace = rows.find(({ id }) => id === open)?.cwd
  const subagents = rows.filter(
    ({ id, origin }) => origin === 'subagent' && conversationRow(ctx, id, rows)?.id === open,
  )
  return {
    conversation: open ? { conversations: [open, ...subagents.map(({ id }) => id)] } : undefined,
    workspace: workspace ? { workspace } : undefined,
    all: {},
  }
}

/** Adds images to the open conversation's draft: as pastes where it takes them, else as handles for its tools. */
export function useAddToConversation(): ((handles: string[]) => Promise<void>) | undefined {
  const { ctx, call } = useApp()
  const sessionId = useOpenConversation(ctx)
  if (!sessionId) return undefined
  return async (handles) => {
    for (const handle of handles) {
      const pasted = await call('attachment', { handle, sessionId })
      if (!pasted) addToDraft(ctx, sessionId, handle)
      else {
        const blob = await (await fetch(`data:${pasted.mime};base64,${pasted.base64}`)).blob()
        addToDraft(ctx, sessionId, new File([blob], pasted.name, { type: pasted.mime }))
      }
    }
  }
}
