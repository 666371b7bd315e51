import { at, loadUndici, parseJson, textAt } from '@dsh-image/core-protocols'
import type { ProviderContext } from '../provider.ts'
import { routeUrl } from './api.ts'

const OPEN_WITHIN_MS = 500

export interface StepWatcher {
  onStep(step: number, steps: number): void
  /** Called when the job may have ended. */
  onEnd(): void
}

/**
 * Listens to the WebSocket on which ComfyUI reports a client's sampler steps, and returns how to stop.
 * No result depends on it, so it carries no key and is left out behind a proxy.
 */
export async function watchSteps(
  { base, proxy }: ProviderContext,
  clientId: string,
  watcher: StepWatcher,
): Promise<() => void> {
  if (proxy) return () => {}
  const { Agent, WebSocket } = loadUndici()
  const dispatcher = new Agent()
  const socket = new WebSocket(routeUrl(base, 'ws', { clientId }), { dispatcher })
  socket.onmessage = ({ data }) => {
    // Binary messages are previews.
    const message = typeof data === 'string' ? parseJson(data) : undefined
    const type = textAt(message, 'type')
    if (type === 'progress') watcher.onStep(Number(at(message, 'data.value')), Number(at(message, 'data.max')))
    if (type === 'executing' && at(message, 'data.node') === null) watcher.onEnd()
  }
  await new Promise((resolve) => {
    socket.onopen = socket.onerror = resolve
    setTimeout(resolve, OPEN_WITHIN_MS).unref()
  })
  return () => {
    socket.onmessage = null
    socket.close()
    dispatcher.destroy().catch(() => {})
  }
}
