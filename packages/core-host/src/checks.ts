import type { Context } from './host-types.ts'
import { type Registry, registerWhileLoaded, sharedState } from './hub.ts'
import type { Check } from './settings/page.ts'

export type Checker = (signal: AbortSignal) => Promise<Check>

export const checkersOf = (ctx: Context) => sharedState<Registry<Checker>>(ctx, 'checkers', new Map())

/** Offers a check of something on this machine that the plugin needs. */
export function offerCheck(ctx: Context, id: string, checker: Checker): void {
  registerWhileLoaded(ctx, checkersOf(ctx), id, checker)
}
