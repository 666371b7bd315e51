import { setTimeout as sleep } from 'node:timers/promises'
import { NEVER_ABORTED, withDeadline } from '@dsh-image/core-image'
import { EndpointFailure } from '@dsh-image/core-protocols'
import { isPermanent } from '../job/retried.ts'
import type { Delivery } from '../reply/pictures.ts'
import { readReply } from '../reply/read.ts'
import type { ProviderContext } from './provider.ts'

/** Work that goes on at the provider after the reply. */
export interface ProviderTask {
  id: string
  status: URL
  cancel: URL
}

type ReadStatus = (payload: unknown) => Delivery[] | ProviderTask

// A task that ends within `fastForMs` is collected within a second. A longer one is polled less often.
const POLL = { fastMs: 400, fastForMs: 35_000, slowMs: 2000 }
const POLL_TIMEOUT_MS = 10_000
const MAX_FAILED_POLLS = 7
const FIRST_BACKOFF_MS = 125
const CANCEL_TIMEOUT_MS = 2000

/** Waits for a task's images. Stop cancels the task. Any failure, also a failure to cancel, names the task. */
export async function awaitTask(task: ProviderTask, read: ReadStatus, context: ProviderContext): Promise<Delivery[]> {
  const advice = `Its result can be fetched for 24 hours from ${task.status.origin}${task.status.pathname} with the endpoint's key.`
  const expired = () =>
    new EndpointFailure('timeout', `It was not finished within timeoutMs (${context.timeoutMs / 1000} s)`)
  try {
    return await withDeadline(context.signal, context.timeoutMs, expired, (signal) =>
      pollToEnd(task, read, { ...context, signal }),
    )
  } catch (error) {
    if (!context.signal.aborted) {
      const { kind, reason } = error as EndpointFailure
      throw new EndpointFailure(kind, `Task ${task.id} was accepted but not collected. ${reason}`, { advice })
    }
    if (await cancel(task, context)) return []
    throw new EndpointFailure('rejected', `Task ${task.id} could not be cancelled`, { advice })
  }
}

async function pollToEnd(
  task: ProviderTask,
  read: ReadStatus,
  { connect, signal }: ProviderContext,
): Promise<Delivery[]> {
  const started = performance.now()
  for (let failed = 0; ; ) {
    const usual = performance.now() - started < POLL.fastForMs ? POLL.fastMs : POLL.slowMs
    await sleep(Math.max(usual, FIRST_BACKOFF_MS * 2 ** failed), undefined, { signal })
    try {
      const content = await connect(async ({ send }) => readReply(await send({ url: task.status }), read), {
        timeoutMs: POLL_TIMEOUT_MS,
        signal,
      })
      if (Array.isArray(content)) return content
      failed = 0
    } catch (error) {
      if (isPermanent(error) || ++failed === MAX_FAILED_POLLS) throw error
    }
  }
}

/** Succeeds only while the task is still queued. */
function cancel(task: ProviderTask, { connect }: ProviderContext): Promise<boolean> {
  const limits = { timeoutMs: CANCEL_TIMEOUT_MS, signal: NEVER_ABORTED }
  return connect(async ({ send }) => (await send({ url: task.cancel, method: 'POST' })).body.dump(), limits).then(
    () => true,
    () => false,
  )
}
