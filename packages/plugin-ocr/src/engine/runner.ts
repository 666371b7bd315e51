import type { ChildProcess } from 'node:child_process'
import { constants } from 'node:os'
import { type Claim, createSlots, forkScript, orAbort, withSlot } from '@dsh-image/core-image'
import { THREAD_COUNT } from './engine.ts'
import type { EngineJob, EngineReply } from './jobs.ts'

// WASM memory never shrinks, so an idle process is ended.
const IDLE_MS = 30_000
// For one job, which is a tile or a line.
const DEADLINE_MS = 60_000
// The host goes first. At the lowest priority, a build on the same machine would stop OCR altogether.
const PRIORITY = constants.priority.PRIORITY_BELOW_NORMAL
// Otherwise glibc keeps 40 MB that the process has freed.
const ALLOCATOR = { MALLOC_ARENA_MAX: '1', MALLOC_MMAP_THRESHOLD_: '32768' }

/** Shares the threads of the models' process between conversations. The process starts with the first job. */
export function createRunner(script: URL) {
  const slots = createSlots(THREAD_COUNT)
  const busy = new Map<number, PromiseWithResolvers<EngineReply> & { signal: AbortSignal }>()
  const closing = new AbortController()
  let child: ChildProcess | undefined
  let idle: NodeJS.Timeout | undefined

  function start(): ChildProcess {
    const started = forkScript(script, { env: ALLOCATOR, priority: PRIORITY })
    const fail = (cause: string) => started === child && end(cause)
    started
      .on('message', (message: { thread: number; reply: EngineReply } | { failure: string }) => {
        if ('failure' in message) fail(message.failure)
        else if (started === child) busy.get(message.thread)?.resolve(message.reply)
      })
      .on('error', (error) => fail(error.message))
      .on('exit', (code, signal) => fail(`its process ended with ${signal ?? `code ${code}`}`))
      .unref()
    return started
  }

  function end(cause: string): void {
    child?.kill('SIGKILL')
    child = undefined
    for (const { reject } of busy.values()) reject(new Error(cause))
  }

  async function send(job: EngineJob, signal: AbortSignal): Promise<EngineReply> {
    let thread = 0
    while (busy.has(thread)) thread++
    const reply = { ...Promise.withResolvers<EngineReply>(), signal }
    const deadline = setTimeout(end, DEADLINE_MS, `it takes over ${DEADLINE_MS / 1000} s`)
    clearTimeout(idle)
    busy.set(thread, reply)
    try {
      child ??= start()
      child.send([thread, job])
      return await reply.promise
    } finally {
      clearTimeout(deadline)
      busy.delete(thread)
      if (busy.size === 0) idle = setTimeout(end, IDLE_MS, 'it was idle').unref()
    }
  }

  return {
    async run(job: EngineJob, claim: Claim): Promise<EngineReply> {
      const signal = AbortSignal.any([claim.signal, closing.signal])
      try {
        return await orAbort(
          signal,
          withSlot(slots, { ...claim, signal }, () => send(job, signal)),
        )
      } finally {
        // Stop ends the process, unless another conversation has a job in it.
        if (signal.aborted && [...busy.values()].every((each) => each.signal.aborted)) end('it was stopped')
      }
    },
    close(): void {
      closing.abort()
      end('the plugin was unloaded')
    },
  }
}
