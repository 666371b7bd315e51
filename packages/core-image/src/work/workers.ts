import { type ChildProcess, type ForkOptions, fork, type Serializable, type StdioOptions } from 'node:child_process'
import { type EventEmitter, once } from 'node:events'
import { getPriority, setPriority, tmpdir } from 'node:os'
import { Worker as Thread, type Transferable } from 'node:worker_threads'
import { isErrorNamed } from '../errors.ts'
import { childEnvironment } from '../sharp.ts'
import { withDeadline } from './cancel.ts'
import { type Claim, createSlots, withSlot } from './slots.ts'

export type Workers<Job, Result> = ReturnType<typeof createWorkers<Job, Result>>

export interface WorkerOptions {
  count: number
  /** The most that one conversation uses at once. */
  share?: number
  idleMs: number
  /** For one job, from when it starts. */
  deadlineMs: number
  /** A thread cannot be ended while it is in native code such as sharp, so such work needs a process. */
  kind?: 'thread' | 'process'
  launch?: LaunchOptions
}

/** How a process is started. The host's own variables override `env`. */
interface LaunchOptions extends Pick<ForkOptions, 'env' | 'execArgv'> {
  /** From `os.constants.priority`. It never gets a higher one than the host has. */
  priority?: number
}

/** A job went past its deadline or its memory bound, and its worker was ended. */
export class OverLimitError extends Error {
  static override [Symbol.hasInstance] = isErrorNamed('OverLimitError')
  override name = 'OverLimitError'
}

interface Worker extends EventEmitter {
  postMessage(job: unknown, transfer?: Transferable[]): void
  terminate(): Promise<unknown>
  ref(): void
  unref(): void
}

// As a nice value. When a dozen children start at the host's own priority, a small read takes over 2 s on two cores.
// Much lower, and a build on the same machine would hold up every capture.
const USUAL_PRIORITY = 5

/** Starts a script in a process of its own, with a channel for messages that does not keep the host alive. */
export function forkScript(
  script: URL,
  { env: defaults, execArgv = [], priority = USUAL_PRIORITY }: LaunchOptions = {},
): ChildProcess {
  const stdio: StdioOptions = ['ignore', 'ignore', 'ignore', 'ipc']
  // In the desktop app, the host's program is Electron, which runs a script only with this set.
  const env = { ...defaults, ...childEnvironment(), ELECTRON_RUN_AS_NODE: '1' }
  const child = fork(script, { cwd: tmpdir(), env, execArgv, serialization: 'advanced', stdio })
  child.channel?.unref()
  // On Linux each thread has a priority of its own. Set this early, it is inherited by those that the process starts.
  if (child.pid && priority > getPriority()) setPriority(child.pid, priority)
  return child
}

/** A child process with the interface of a thread. */
function startProcess(script: URL, { launch }: WorkerOptions): Worker {
  const child = forkScript(script, launch)
  child.on('exit', (code, signal) => {
    const cause = signal === 'SIGKILL' ? new OverLimitError('it takes too much memory') : undefined
    child.emit('error', cause ?? new Error(`its process ended with ${signal ?? `code ${code}`}`))
  })
  return Object.assign(child, {
    postMessage: (job: unknown) => void child.send(job as Serializable),
    terminate: async () => child.kill('SIGKILL'),
  })
}

/** Workers that answer each message with one message. They start on demand and end when idle or cancelled. */
export function createWorkers<Job, Result>(script: URL, options: WorkerOptions) {
  const slots = createSlots(options.count, { share: options.share })
  const idle = new Map<Worker, NodeJS.Timeout>()
  const closing = new AbortController()
  const expired = () => new OverLimitError(`it takes over ${options.deadlineMs / 1000} s`)

  function start(): Worker {
    const worker: Worker =
      options.kind === 'process'
        ? startProcess(script, options)
        : new Thread(script, { env: childEnvironment(), execArgv: [] })
    // An error raised outside a job has nobody to go to, and would otherwise end the host.
    return worker.on('error', () => unpark(worker))
  }

  function unpark(worker: Worker): Worker {
    clearTimeout(idle.get(worker))
    idle.delete(worker)
    return worker
  }

  function park(worker: Worker): void {
    worker.unref()
    idle.set(worker, setTimeout(() => unpark(worker).terminate(), options.idleMs).unref())
  }

  async function runNow(job: Job, signal: AbortSignal, transfer?: Transferable[]): Promise<Result | Error> {
    const [worker = start()] = idle.keys()
    try {
      unpark(worker).ref()
      worker.postMessage(job, transfer)
      const [result] = await once(worker, 'message', { signal })
      park(worker)
      return result
    } catch (error) {
      await worker.terminate()
      throw error
    }
  }

  return {
    /** Cancelling ends the worker. A worker that answers with an `Error` lives on, and the error is thrown. */
    async run(job: Job, claim: Pick<Claim, 'signal' | 'owner'>, transfer?: Transferable[]): Promise<Result> {
      const signal = AbortSignal.any([claim.signal, closing.signal])
      const reply = await withSlot(slots, { ...claim, signal }, () =>
        withDeadline(signal, options.deadlineMs, expired, (limited) => runNow(job, limited, transfer)),
      )
      if (reply instanceof Error) throw reply
      return reply
    },
    /** Starts a worker ahead of its job, unless there is one. */
    warm() {
      if (idle.size === 0 && slots.running.size === 0) park(start())
    },
    async close() {
      closing.abort()
      await Promise.all([...idle.keys()].map((worker) => unpark(worker).terminate()))
    },
  }
}
