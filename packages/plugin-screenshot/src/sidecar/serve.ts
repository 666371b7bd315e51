import { notesOf } from '@dsh-image/core-image'
import type { SidecarOperations, SidecarReply, SidecarRequest } from './messages.ts'

/** Makes this process a sidecar. It ends when its channel closes, which also happens when the host is killed. */
export function serveHost(operations: SidecarOperations): void {
  const running = new Map<number, AbortController>()

  async function run(id: number, operation: string, request: unknown): Promise<SidecarReply> {
    const controller = new AbortController()
    running.set(id, controller)
    try {
      return { id, value: await operations[operation]?.(request as never, controller.signal) }
    } catch (error) {
      return { id, error: notesOf(error) }
    } finally {
      running.delete(id)
    }
  }

  process.on('message', async (message: SidecarRequest) => {
    if ('cancel' in message) running.get(message.id)?.abort()
    else process.send?.(await run(message.id, message.operation, message.request))
  })
  process.on('disconnect', () => {
    for (const controller of running.values()) controller.abort()
    process.exit()
  })
}
