import { type ConnectOptions, EndpointFailure, presentable } from '@dsh-image/core-protocols'
import type { Progress } from '../progress.ts'
import { type GenerationEndpoint, providerOf } from '../providers/index.ts'
import type { ProviderRequest } from '../providers/provider.ts'
import { type CollectOptions, collect } from './collect.ts'
import { createContext, type JobContext } from './context.ts'
import { wasNotAccepted } from './failures.ts'

export interface JobOptions extends ConnectOptions, Omit<CollectOptions, 'redact'> {
  /** Called for what went wrong once the provider may have taken the work on. */
  onLoss(failure: EndpointFailure): void
  /** Called with the job's progress, and with none once it has ended. */
  onProgress?(job: object, progress?: Progress): void
}

/** Runs one request to its end. It returns a failure only where the request was not accepted, and so may be sent again. */
export async function runJob(
  endpoint: GenerationEndpoint,
  request: ProviderRequest,
  options: JobOptions,
): Promise<EndpointFailure | undefined> {
  const context: JobContext = createContext(endpoint, options, (progress) => options.onProgress?.(context, progress))
  const outcome = await providerOf(endpoint)
    .run(request, context)
    .catch((error: Error) => error)
  options.onProgress?.(context)
  if (outcome instanceof EndpointFailure && !context.accepted && wasNotAccepted(outcome)) return outcome

  const { redact } = context
  function lose(error: unknown): void {
    if (error instanceof EndpointFailure) options.onLoss(error)
    else if (!options.signal.aborted) throw error
  }
  if (outcome instanceof Error)
    return void lose(outcome instanceof EndpointFailure ? presentable(outcome, redact.answer) : outcome)
  await Promise.all(
    outcome.map((delivery) =>
      delivery instanceof EndpointFailure
        ? lose(presentable(delivery, redact.error))
        : collect(endpoint, delivery, { ...options, redact: redact.answer }).catch(lose),
    ),
  )
  return undefined
}
