// The host's loader and its exit, which have no published types.
import type { Context } from '../host-types.ts'

interface Row {
  options: { id: string; name: string }
  fiber?: { name: string }
}

interface Services {
  loader: { await(): Promise<void>; entries(): Iterable<Row> }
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

const rowOf = (ctx: Context) => (ctx.fiber as { entry?: Row }).entry

export const rowIdOf = (ctx: Context) => rowOf(ctx)?.options.id ?? ctx.fiber.name

/** A preset's rows are in a tree of their own, and may have the ids of the profile's. */
export function isPresetRow(ctx: Context): boolean {
  const row = rowOf(ctx)
  return row !== undefined && ![...(serviceOf(ctx, 'loader')?.entries() ?? [])].includes(row)
}

export function exitHost(ctx: Context): void {
  serviceOf(ctx, 'appExit')?.(0)
}
