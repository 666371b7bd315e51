import type { Context } from '../host-types.ts'

const ROOT = Symbol.for('cordis.root')

/** From dsh 0.2.3 the root is under a symbol, and reading `ctx.root` throws. */
export function rootOf(ctx: Context): Context {
  return (ctx as Context & { [ROOT]?: Context })[ROOT] ?? ctx.root
}
