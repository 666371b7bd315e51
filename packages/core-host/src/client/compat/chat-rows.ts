import type { ConversationNodeDefinition } from '@deepseek-ai/dsh-client-runtime/client'
import type {} from '@deepseek-ai/dsh-client-ui-conversation/client'
import { createElement, type FunctionComponent } from 'react'
import { type ClientContext, whenReady } from '../page.ts'

export interface ChatBlock {
  type: string
  text?: string
  /** Older hosts nest a tool's output in a block. */
  content?: ChatBlock[]
}

interface MessageEvent {
  surfaceOp?: unknown
  data: { content?: ChatBlock[]; message?: { content: ChatBlock[] } }
}

type Registry = { register(definition: ConversationNodeDefinition<number>): unknown }

const SLOT = 'conversation.chat.node'
// Rows are ordered by their event's number. The host's own follow-ups start at 0.05.
const JUST_AFTER = 0.01

/** Puts a row in the chat under each user's message or tool's result that has a block which `wants` one. Needs `slots`. */
export function addChatRows(
  ctx: ClientContext,
  kind: string,
  wants: (block: ChatBlock) => boolean,
  Row: FunctionComponent<{ sessionId: string; seq: number }>,
): void {
  const hasWanted = (blocks: ChatBlock[] = []): boolean =>
    blocks.some((block) => wants(block) || hasWanted(block.content))
  const definition: ConversationNodeDefinition<number> = {
    kind,
    target: 'chat',
    match(event) {
      if (event.type !== 'user/message' && event.type !== 'tool/result') return null
      const { surfaceOp, data } = event as MessageEvent
      const isWanted = surfaceOp === 'append' && hasWanted((data.message ?? data).content)
      return isWanted ? { id: String(event.seq), role: 'start' } : null
    },
    start: (_context, { event }) => event.seq,
    update: ({ state }) => state,
    buildViewNode({ key, id, state: seq = 0 }) {
      // Newer hosts fold a turn's rows away when it ends, so this one belongs to no turn.
      const place = { anchorSeq: seq + JUST_AFTER, location: { kind: 'session' }, visibility: 'visible' }
      return { key, kind, id, target: 'chat', data: seq, ...place }
    },
  }
  const View = ({ sessionId, node }: { sessionId: string; node: { data: number } }) =>
    createElement(Row, { sessionId, seq: node.data })

  ctx.slots.inject(SLOT, () => ctx.slots.register({ name: SLOT, key: kind } as never, View as never))
  whenReady(ctx, ['conversationEvents'], (scope) => scope.conversationEvents.register(definition))
  // From dsh 0.1.2 the registry is part of another service.
  whenReady(ctx, ['uiConversation'], (scope) =>
    (scope.get('uiConversation') as { events: Registry }).events.register(definition),
  )
}
