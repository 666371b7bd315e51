import type { LlmRuntime } from '@deepseek-ai/dsh-llm'
import {
  addWhileLoaded,
  type Context,
  hubOf,
  type ModelRoute,
  reportUnsupportedHost,
  runAsSingleton,
  sharedState,
  supportsTranscripts,
  wrappableLlmOf,
} from '@dsh-image/core-host'

/** Whether images for this text-only model can be turned into text now. */
export type Admits = (route: ModelRoute) => Promise<boolean>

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
  // A plugin that is mounted twice wraps the host once.
  const rows = sharedState(ctx, 'paste gate rows', new Set<Admits>())
  addWhileLoaded(ctx, rows, admits)
  runAsSingleton(ctx, 'the paste gate', () => ctx.effect(() => wrap(ctx, llm, rows)))
}

function wrap(ctx: Context, llm: LlmRuntime, rows: Set<Admits>): () => void {
  const hub = hubOf(ctx)
  const original = llm.resolveModelInfo
  const inherited = !Object.hasOwn(llm, 'resolveModelInfo')
  let wrapped = true

  async function isOpen(route: ModelRoute): Promise<boolean> {
    if (!wrapped || !supportsTranscripts(ctx)) return false
    for (const admits of rows) if (await admits(route)) return true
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
