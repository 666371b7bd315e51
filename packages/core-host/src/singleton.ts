import { messageOf } from '@dsh-image/core-image'
import { warn } from './compat/log.ts'
import type { Context } from './host-types.ts'
import { sharedState } from './hub.ts'

/**
 * For what the host allows only once, from a plugin that may be mounted globally and in presets: the first row runs
 * `start`, whose effects end with that row, and then the next row does.
 */
export function runAsSingleton(ctx: Context, key: string, start: () => void): void {
  const queue = sharedState<(() => void)[]>(ctx, `singleton ${key}`, [])

  function handOver(next: () => void) {
    try {
      if (queue[0] === next) next()
    } catch (error) {
      warn(ctx, `Another row could not take over ${key}: ${messageOf(error)}`)
    }
  }

  ctx.effect(() => {
    queue.push(start)
    return () => {
      const place = queue.indexOf(start)
      queue.splice(place, 1)
      const [next] = queue
      // By then this row's other effects have ended, and at shutdown the next row has left too.
      if (place === 0 && next) setImmediate(handOver, next)
    }
  })
  if (queue.length === 1) start()
}
