// The host's loader and its exit, which have no published types.
import type { Context } from '../host-types.ts'

interface Services {
  loader: { await(): Promise<void>; entries(): Iterable<{ options: { name: string }; fiber?: { name: string } }> }
  appExit(code: number): void
}

const serviceOf = <Name extends keyof Services>(ctx: Context, name: Name) =>
  (ctx as { get(name: string): unknown }).get(name) as Services[Name] | undefined

/** Resolves when every row of the profile has started, or failed to. */
export async function afterBoot(ctx: Context): Promise<void> {
  await serviceOf(ctx, 'loader')?.await()
}

/** Our packages in the profile. A row that is turned off has no `pluginName`. */
export function pluginRowsOf(ctx: Context): { packageName: string; pluginName?: string }[] {
  return [...(serviceOf(ctx, 'loader')?.entries() ?? [])]
    .filter(({ options }) => /^@dsh-image\/plugin-[\w-]+$/.test(options.name))
    .map(({ options, fiber }) => ({ packageName: options.name, pluginName: fiber?.name }))
}

export function exitHost(ctx: Context): void {
  serviceOf(ctx, 'appExit')?.(0)
}
