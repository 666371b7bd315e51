import type { Context } from '../host-types.ts'

/** Writes to the host's log, and to the terminal where that log is only a buffer that nobody sees. */
export function warn(ctx: Context, message: string): void {
  ctx.logger('dsh-image').warn('%s', message)
  if (ctx.logger.exporters.size <= 1) console.warn(`dsh-image: ${message}`)
}
