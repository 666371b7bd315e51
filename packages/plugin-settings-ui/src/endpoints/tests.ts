import { type Context, hubOf, keySources } from '@dsh-image/core-host'
import { EndpointFailure } from '@dsh-image/core-protocols'
import { type Health, healthOf, recordFailure, recordSuccess } from '@dsh-image/core-vision'
import { failureView, refusalOf } from '../failures.ts'
import { endpointToolsOf } from '../vision-page.ts'
import { missedCode, type Refusal, type TestView } from '../wire.ts'
import type { Inspected, Preview } from './inspect.ts'

interface Run {
  healthKey: string
  controller: AbortController
  ended?: Promise<void>
  outcome?: TestView
  /** The endpoint's last failure when the test ended. If a later call changes it, the test's outcome is out of date. */
  lastFailure?: EndpointFailure
}

export type Tests = ReturnType<typeof createTests>

/** The last test of each endpoint. A test may be paid for, so it goes on and is kept when its page is left. */
export function createTests(ctx: Context) {
  const runs = new Map<string, Run>()
  const state = hubOf(ctx).vision

  function stop(id: string): Pick<Run, 'ended'> {
    const run = runs.get(id)
    run?.controller.abort()
    return { ended: run?.ended }
  }
  ctx.effect(() => () => {
    for (const id of runs.keys()) stop(id)
  })

  /** Sends one real request to one endpoint, and counts the outcome towards its health. */
  async function test({ section, field, values }: Preview, health: Health, signal: AbortSignal): Promise<TestView> {
    try {
      const result = await endpointToolsOf(ctx, section).test(values as never, { field, keys: keySources(ctx), signal })
      if (missedCode({ result }))
        recordFailure(health, new EndpointFailure('no-images', 'It did not read the code in a test image'))
      else recordSuccess(health, result.ms)
      return { result }
    } catch (error) {
      if (signal.aborted) return { stopped: true }
      if (error instanceof EndpointFailure) recordFailure(health, error)
      return { failure: failureView(error) }
    }
  }

  function start(preview: Preview): { refusal?: Refusal; ended?: Promise<void> } {
    const { id, healthKey, maxRequests, isStored } = preview
    if (!healthKey || !isStored) return { refusal: refusalOf(preview) ?? {} }
    const earlier = runs.get(id)
    if (earlier && !earlier.outcome) return { ended: earlier.ended }
    const health = healthOf(state, { healthKey, maxRequests })
    const run: Run = { healthKey, controller: new AbortController() }
    run.ended = test(preview, health, run.controller.signal).then((outcome) => {
      Object.assign(run, { outcome, lastFailure: health.lastFailure })
    })
    runs.set(id, run)
    return { ended: run.ended }
  }

  function viewOf({ id, healthKey }: Inspected): TestView | undefined {
    const run = runs.get(id)
    if (!run?.outcome) return run && { running: true }
    if (run.healthKey !== healthKey) return undefined
    // A model that cannot see still answers, so no ordinary call makes up for a missed code.
    const holds = missedCode(run.outcome) || state.health.get(run.healthKey)?.lastFailure === run.lastFailure
    return holds ? run.outcome : undefined
  }

  /** Forgets what was learnt of an endpoint that has been edited, which also ends its wait after a failure. */
  function forget({ id, healthKey = '' }: Inspected): void {
    state.health.delete(healthKey)
    if (runs.get(id)?.outcome) runs.delete(id)
  }

  return { start, stop, viewOf, forget }
}
