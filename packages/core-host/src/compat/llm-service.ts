import type { GenerateOptions, LlmRuntime } from '@deepseek-ai/dsh-llm'
import type { Context } from '../host-types.ts'

const UNPROXIED = Symbol.for('cordis.original')

/** The host's model service itself, if it has a `resolveModelInfo` that can be wrapped. */
export function wrappableLlmOf(ctx: Context): LlmRuntime | undefined {
  const llm = (ctx.get('llm') as { [UNPROXIED]?: LlmRuntime } | undefined)?.[UNPROXIED]
  return typeof llm?.resolveModelInfo === 'function' && Object.isExtensible(llm) ? llm : undefined
}

/** Whether a request is a step of a turn. The host's own test is always false in a second copy of its library. */
export function isTurnRequest(request: GenerateOptions): boolean {
  return Boolean(request.sessionId) && !request.purpose && Object.isFrozen(request)
}
