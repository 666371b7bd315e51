import { extname } from 'node:path'
import { type Claim, createWorkers, InputError, type Workers } from '@dsh-image/core-image'
import type { TASKS } from './worker.ts'

type Tasks = typeof TASKS

export interface TaskJob {
  task: keyof Tasks
  args: unknown[]
}

export type Jobs = Workers<TaskJob, unknown>

export type RunJob = <Task extends keyof Tasks>(
  task: Task,
  ...args: Parameters<Tasks[Task]>
) => Promise<Awaited<ReturnType<Tasks[Task]>>>

/** Cut-outs, tracing and the slow encoders cannot be interrupted, so they run in a process that Stop can end. */
export function createJobs(): Jobs {
  const script = new URL(`worker${extname(import.meta.url)}`, import.meta.url)
  return createWorkers(script, { kind: 'process', count: 3, share: 2, idleMs: 60_000, deadlineMs: 120_000 })
}

export function jobRunner(jobs: Jobs, claim: Pick<Claim, 'signal' | 'owner'>): RunJob {
  // An error loses its class on the way from the process, so its cause marks a fault of the input.
  const restore = (error: Error) => Promise.reject(error.cause === 'input' ? new InputError(error.message) : error)
  return (task, ...args) => jobs.run({ task, args }, claim).catch(restore) as never
}
