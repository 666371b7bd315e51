import type { LlmRuntime } from '@deepseek-ai/dsh-llm'
import {
  type Context,
  hubOf,
  type ModelRoute,
  reportUnsupportedHost,
  sharedState,
  supportsTranscripts,
  wrappableLlmOf,
} from '@dsh-image/core-host'

/** Whether images for this text-only model can be turned into text now. */
export type Admits = (route: ModelRoute) => Promise<boolean>

/** The gate in the hub. A plugin that is mounted twice wraps the host once. */
interface PasteGate {
  holders: Set<Admits>
  unwrap?(): void
}

/**
 * Lets images be sent to text-only models while `admits` says so. The host refuses them before any hook runs, by
 * asking `resolveModelInfo`, so that method is wrapped to leave out what such a model takes.
 */
export function openPasteGate(ctx: Context, admits: Admits): void {
  const llm = wrappableLlmOf(ctx)
  if (!llm) {
    reportUnsupportedHost(ctx, 'its model service has no resolveModelInfo that can be wrapped.')
    return
  }
  const gate = sharedState<PasteGate>(ctx, 'paste gate', { holders: new Set() })
  ctx.effect(() => {
    gate.holders.add(admits)
    gate.unwrap ??= wrap(ctx, llm, gate)
    return () => {
      gate.holders.delete(admits)
      if (gate.holders.size > 0) return
      gate.unwrap?.()
      gate.unwrap = undefined
    }
  })
}

function wrap(ctx: Context, llm: LlmRuntime, gate: PasteGate): () => void {
  const hub = hubOf(ctx)
  const original = llm.resolveModelInfo
  const inherited = !Object.hasOwn(llm, 'resolveModelInfo')
  let wrapped = true

  async function isOpen(route: ModelRoute): Promise<boolean> {
    if (!wrapped || !supportsTranscripts(ctx)) return false
    for (const admits of gate.holders) if (await admits(route).catch(() => false)) return true
    return false
  }

  async function wrapper(this: LlmRuntime, ...args: Parameters<typeof original>) {
    const [provider, model] = args
    const info = await original.apply(this, args)
    const { inputModalities, ...undeclared } = info
    return inputModalities?.includes('image') === false && (await isOpen({ provider, model })) ? undeclared : info
  }

  hub.resolveModelInfo = original
  llm.resolveModelInfo = wrapper
  return () => {
    wrapped = false
    hub.resolveModelInfo = undefined
    // Another plugin may have wrapped ours since. Its wrapper stays, and ours now changes nothing.
    if (llm.resolveModelInfo !== wrapper) return
    if (inherited) Reflect.deleteProperty(llm, 'resolveModelInfo')
    else llm.resolveModelInfo = original
  }
}
