import type { ConversationController } from '@deepseek-ai/dsh-client-ui-conversation/client'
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

/** False on a host release whose page gives plugins no way to show another conversation. */
export const canSwitchConversation = (ctx: ClientContext) => 'open' in ctx.sessions

type Composer = ReturnType<ConversationController['input']['for']> & { addAttachments?(ids: string[]): boolean }
type Drafts = ConversationController & {
  createDrafts?(sessionId: string, files: File[]): ReturnType<ConversationController['createDraftImages']>
}

/** Adds text to the message that the user is writing, or a PNG, JPEG, WebP or GIF as if it were pasted. Throws if it cannot. */
export function addToDraft(ctx: ClientContext, sessionId: string, addition: string | File): void {
  const conversation = ctx.get('conversation') as Drafts | undefined
  const scope = ctx.sessions.scope(sessionId as SessionId)
  if (!conversation || !scope) throw new Error('The conversation is closed.')
  const composer: Composer = conversation.input.for(scope)
  if (typeof addition === 'string') {
    const { draft } = composer.state.getSnapshot()
    composer.setDraft(`${draft}${/\S$/.test(draft) ? ' ' : ''}${addition} `)
    return
  }
  // Hosts that take any file renamed both calls.
  const drafts = conversation.createDrafts?.(sessionId, [addition]) ?? conversation.createDraftImages([addition])
  const ids = drafts.map(({ id }) => id)
  if (!(composer.addAttachments?.(ids) ?? composer.addImages(ids))) throw new Error('A message is being sent.')
}

export function isTurnRunning(ctx: ClientContext, sessionId: string): boolean {
  return ctx.sessions.list.getSnapshot().byId[sessionId as SessionId]?.running === true
}
