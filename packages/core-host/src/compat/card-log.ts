import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { type CardMeta, NESTED_CARD_PREFIX } from '../card-data.ts'
import type { Context } from '../host-types.ts'

// Newer hosts call Code Mode PTC.
const NESTED_LOG_EVENTS = ['tools/code-dispatch-log', 'tools/ptc-dispatch-log'] as 'tools/code-dispatch-log'[]

/**
 * The host stores a tool's `presentationMeta` only for a direct call that succeeds. The returned function puts the card
 * of any other call in the conversation's log, where the model does not read it.
 */
export function useCardLog(ctx: Context): (exec: ToolExecution, card: CardMeta) => void {
  const direct = new WeakMap<ToolExecution, CardMeta>()
  /** By the token of the program that made the call, and then by the call's id. */
  const nested = new WeakMap<symbol, Map<string, CardMeta>>()

  // All go first, so that no other listener drops what they add.
  ctx.on(
    'tools/execute',
    async (exec, next) => {
      const result = await next()
      const meta = direct.get(exec)
      return meta && result.isError ? { ...result, meta } : result
    },
    { prepend: true },
  )
  for (const event of NESTED_LOG_EVENTS) {
    ctx.on(
      event,
      async ({ exec, subCallId }, next) => {
        const content = await next()
        const card = nested.get(exec.token)?.get(subCallId)
        return card ? [...content, { type: 'text', text: NESTED_CARD_PREFIX + JSON.stringify(card) }] : content
      },
      { prepend: true },
    )
  }

  return (exec, card) => {
    if (exec.parent) nested.set(exec.parent, (nested.get(exec.parent) ?? new Map()).set(exec.callId, card))
    else direct.set(exec, card)
  }
}
