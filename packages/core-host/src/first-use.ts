import { codeOf, errorOf, lazy, warning } from '@dsh-image/core-image'
import type { Context } from './host-types.ts'

type Method = (...args: never[]) => unknown
type Deferred<F> = F extends (...args: infer Args) => infer Value ? (...args: Args) => Promise<Awaited<Value>> : never

/**
 * A plugin's `index.ts` only registers things, and the host loads it at boot. The rest is in its `work.ts`, which
 * `load` imports. The result gives each function of that by name, and the first call of any runs `load`.
 */
export function onFirstUse<Work extends { [Name in keyof Work]: Method }>(ctx: Context, load: () => Promise<Work>) {
  const loaded = lazy(() =>
    load().catch((error) => {
      if (codeOf(error) !== 'ERR_MODULE_NOT_FOUND') throw error
      const { name } = ctx.fiber
      const text = `The plugin ${name} was updated or removed while dsh was running. The user must restart dsh.`
      throw Object.assign(errorOf(warning('restart-needed', text, { name })), { cause: error })
    }),
  )
  return <Name extends keyof Work>(name: Name) =>
    (async (...args: never[]) => (await loaded())[name](...args)) as Deferred<Work[Name]>
}
