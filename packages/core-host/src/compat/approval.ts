import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { textAt } from '@dsh-image/core-protocols'
import type { Context } from '../host-types.ts'
import { hubOf } from '../hub.ts'
import { sandboxPolicyOf } from '../store/workspace-output.ts'

/** `unaskable`: there is no person to ask, as in a headless run or a subagent. */
export type Consent = 'allowed' | 'denied' | 'unaskable'

/** A tool's `exec` is one. Work outside a tool has no `name` and no `callId`. */
export type ApprovalCall = Pick<ToolExecution, 'agent' | 'signal'> & Partial<Pick<ToolExecution, 'callId' | 'name'>>

/** Full-access mode allows everything, and the host would reject a question in it unseen. */
export function hasFullAccess(ctx: Context, call: Pick<ApprovalCall, 'agent'>): boolean {
  return sandboxPolicyOf(ctx, call)?.mode === 'danger-full-access'
}

/** Asks the user to allow one tool call. */
export async function askApproval(
  ctx: Context,
  { agent, callId, name = 'dsh-image', signal }: ApprovalCall,
  displayReason: { en: string; zh: string },
): Promise<Consent> {
  const approval = ctx.get('approval')
  if (!agent || !approval) return 'unaskable'
  if ((approval.overrideOf?.(agent.session) ?? approval.config?.policy) === 'never') return 'unaskable'
  // Newer hosts pick from `displayReason`. Older ones show `reason`.
  const reason = prefersChinese(ctx) ? displayReason.zh : displayReason.en
  const request = { agent, toolName: name, callId, reason, displayReason, signal }
  const outcome = await approval.request(request)
  signal.throwIfAborted()
  return outcome === 'allowed-once' ? 'allowed' : outcome === 'unavailable' ? 'unaskable' : 'denied'
}

function prefersChinese(ctx: Context): boolean {
  const sections = ctx.get('settings')?.describe({ redactSecrets: true })
  const chosen = textAt(sections?.find(({ ns }) => ns === 'locale')?.value, 'preference')
  return (chosen || hubOf(ctx).pageLanguage || new Intl.DateTimeFormat().resolvedOptions().locale).startsWith('zh')
}
