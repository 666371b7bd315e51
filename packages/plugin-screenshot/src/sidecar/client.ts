import type { ChildProcess } from 'node:child_process'
import { errorOf, forkScript, warning, withDeadline } from '@dsh-image/core-image'
import type { SidecarOperations, SidecarReply, SidecarRequest } from './messages.ts'

/**
 * A process that does one kind of capture. Native code and the browser driver run there, so they can neither crash,
 * stall nor alter the host. It starts on first use and ends when idle, which gives all its memory back.
 */
export interface Sidecar<T extends SidecarOperations> {
  call<K extends keyof T & string>(operation: K, request: Parameters<T[K]>[0], signal: AbortSignal): ReturnType<T[K]>
  /** Keeps the process for this long even when idle, since it holds something that a later call needs. */
  keepFor(ms: number): void
  stop(): void
}

export interface SidecarOptions {
  /** Names it in errors. */
  job: string
  deadlineMs: number
  idleMs: number
}

/** How long a sidecar gets to obey a cancel or a stop before it counts as stuck and is killed. */
const GRACE_MS = 5000

interface Running {
  child: ChildProcess
  waiting: Map<number, (reply: SidecarReply) => void>
}

export function createSidecar<T extends SidecarOperations>(entry: URL, options: SidecarOptions): Sidecar<T> {
  const { job, deadlineMs, idleMs } = options
  let running: Running | undefined
  let idle: NodeJS.Timeout | undefined
  let lastId = 0
  let keptUntil = 0

  function start(): Running {
    const child = forkScript(entry)
    const started: Running = { child, waiting: new Map() }
    const ended = (cause: unknown) => {
      if (running === started) running = undefined
      const error = [warning('capture-ended', `${job} ended early (${cause}). Try again.`)]
      for (const [id, settle] of started.waiting) settle({ id, error })
    }
    child.on('message', (reply: SidecarReply) => started.waiting.get(reply.id)?.(reply))
    child.on('error', ended).on('exit', (code, signal) => ended(signal ?? `exit code ${code}`))
    // A call's deadline keeps the host alive while it waits. An idle sidecar must not.
    child.unref()
    return started
  }

  function stop(): void {
    clearTimeout(idle)
    const child = running?.child
    running = undefined
    if (!child?.connected) return
    child.disconnect()
    setTimeout(() => child.kill('SIGKILL'), GRACE_MS).unref()
  }

  function stopUnlessKept(): void {
    if (keptUntil > Date.now()) idle = setTimeout(stopUnlessKept, keptUntil - Date.now()).unref()
    else stop()
  }

  function send(operation: string, request: unknown, signal: AbortSignal): Promise<unknown> {
    signal.throwIfAborted()
    clearTimeout(idle)
    running ??= start()
    const { child, waiting } = running
    const id = ++lastId
    const post = (message: SidecarRequest) => child.send(message)
    return new Promise((resolve, reject) => {
      const cancel = () => {
        reject(signal.reason)
        post({ id, cancel: true })
        setTimeout(() => waiting.has(id) && child.kill('SIGKILL'), GRACE_MS).unref()
      }
      waiting.set(id, (reply) => {
        waiting.delete(id)
        signal.removeEventListener('abort', cancel)
        if (waiting.size === 0 && running?.child === child) idle = setTimeout(stopUnlessKept, idleMs).unref()
        if ('error' in reply) reject(errorOf(...reply.error))
        else resolve(reply.value)
      })
      signal.addEventListener('abort', cancel, { once: true })
      post({ id, operation, request })
    })
  }

  const expired = () => new Error(`${job} gave no answer within ${deadlineMs / 1000} s and was ended. Try again.`)
  return {
    call: (operation, request, signal) =>
      withDeadline(signal, deadlineMs, expired, (limited) => send(operation, request, limited)) as never,
    keepFor(ms) {
      keptUntil = Date.now() + ms
    },
    stop,
  }
}
