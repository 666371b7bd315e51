import type { Usage } from '@dsh-image/core-host'
import {
  type ConnectOptions,
  EndpointFailure,
  endpointLabel,
  presentable,
  wasNeverSent,
} from '@dsh-image/core-protocols'
import type { Progress } from '../progress.ts'
import { type GenerationEndpoint, providerOf } from '../providers/index.ts'
import type { ProviderRequest } from '../providers/provider.ts'
import type { Delivery } from '../reply/pictures.ts'
import { type CollectOptions, collect } from './collect.ts'
import { createContext, type JobContext } from './context.ts'
import { LEFT_BEHIND, wasNotAccepted } from './failures.ts'

export interface JobOptions extends ConnectOptions, Omit<CollectOptions, 'redact'> {
  /** Called for what went wrong once the provider may have taken the work on. */
  onLoss(failure: EndpointFailure): void
  /** Called where Stop ended a request that had been sent. */
  onAbandon?(): void
  /** Called with the job's progress, and with none once it has ended. */
  onProgress?(job: object, progress?: Progress): void
  /** Called with what was used of the endpoint with this label. */
  onUsage?(endpoint: string, usage: Partial<Usage>): void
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
  if (context.accepted || !(outcome instanceof EndpointFailure && wasNeverSent(outcome))) {
    const bytesUploaded = [...request.references, request.mask].reduce((sum, each) => sum + (each?.data.length ?? 0), 0)
    options.onUsage?.(endpointLabel(endpoint), { requests: 1, bytesUploaded, ...context.tokens })
  }
  if (outcome instanceof EndpointFailure && !context.accepted && wasNotAccepted(outcome)) return outcome

  const { redact } = context
  function lose(error: unknown): void {
    if (error instanceof EndpointFailure) options.onLoss(error)
    else if (!options.signal.aborted) throw error
    else if (context.sent) options.onAbandon?.()
  }
  async function take(delivery: Delivery): Promise<void> {
    if (delivery instanceof EndpointFailure) lose(presentable(delivery, redact.error))
    else await collect(endpoint, delivery, { ...options, redact: redact.answer }).catch(lose)
  }

  if (outcome instanceof EndpointFailure) {
    // After Stop, an accepted task fails only if it could not be cancelled.
    if (context.accepted && options.signal.aborted) outcome.details.code = LEFT_BEHIND.running
    lose(presentable(outcome, redact.answer))
  } else if (outcome instanceof Error) lose(outcome)
  else await Promise.all(outcome.map(take))
  return undefined
}
