import { setTimeout as sleep } from 'node:timers/promises'
import { type Image, InputError, inputErrorOf, loadSharp, type Note, remark, warning } from '@dsh-image/core-image'
import { EndpointFailure, endpointLabel, type KeySources, nextRound } from '@dsh-image/core-protocols'
import { finish } from '../finish/finish.ts'
import { type GenerationEndpoint, providerOf } from '../providers/index.ts'
import type { ModelFamily } from '../providers/model-family.ts'
import { editAreaOf } from '../request/area.ts'
import {
  familyAt,
  type GenerationRequest,
  type PreparedRequest,
  prepareRequest,
  unsupportedReason,
} from '../request/prepare.ts'
import { abandoned, explainFailure } from './failures.ts'
import { type JobOptions, runJob } from './job.ts'

export interface GenerationTarget {
  endpoint: GenerationEndpoint
  /** Its place in the settings. */
  field: string
}

export interface GenerateOptions extends Pick<JobOptions, 'onProgress' | 'onUsage'> {
  /** In the order in which they are tried. */
  targets: GenerationTarget[]
  keys: KeySources
  allowHosts: readonly string[]
  signal: AbortSignal
  /**
   * Takes each image as soon as it is in, after Stop too. It throws if it cannot keep one.
   * `original` is what the model gave, where that had to be changed.
   */
  onImage(image: Image, madeBy: string, original?: Image): Promise<void>
}

export interface GenerationReport {
  /** Where the images differ from what was asked. A note may come several times. */
  notes: Note[]
  /** Each names its endpoint, the cause and what to do. */
  failures: EndpointFailure[]
}

/** An endpoint that can do what is asked. */
interface Candidate extends GenerationTarget {
  label: string
  family: ModelFamily
  /** Why the endpoints just before it were left out. */
  passedOver: Note[]
  /** Set once it has been tried. */
  prepared?: PreparedRequest
}

const RETRIES = 2
const FIRST_BACKOFF_MS = 500

/**
 * Makes the images of a request. Only requests that were certainly not accepted go on to the next endpoint, or are
 * retried. It throws only for bad input; after a failure or Stop it reports, so that no task id or URL is lost.
 */
export async function generateImages(request: GenerationRequest, options: GenerateOptions): Promise<GenerationReport> {
  const { signal } = options
  const area = await areaToEdit(request, signal)
  let candidates = await candidatesFor(request, options.targets)
  // Without it no result could be opened, and that must be known before paying.
  await loadSharp()
  const refusals = new Map<Candidate, EndpointFailure>()
  const notes: Note[] = []
  const losses = new Map<string, EndpointFailure>()
  let remaining = request.count

  const unlessStopped = (error: unknown) => (signal.aborted ? undefined : Promise.reject(error))

  async function requestFrom(candidate: Candidate): Promise<void> {
    const { endpoint, field, label, family } = candidate
    candidate.prepared ??= await prepareRequest(request, area, endpoint.model, family, signal).catch(unlessStopped)
    const { prepared } = candidate
    if (!prepared) return
    notes.push(...candidate.passedOver)
    refusals.delete(candidate)
    const isBilled = !providerOf(endpoint).isFree
    const jobOptions: JobOptions = {
      ...options,
      field,
      async onImage(image) {
        options.onUsage?.(label, { images: 1 })
        const finished = await finish(image, request, prepared)
        await options.onImage(finished.image, label, finished.image === image ? undefined : image)
        notes.push(...prepared.notes, ...finished.notes)
      },
      onLoss: (failure) => losses.set(label + failure.message, explainFailure(label, failure, isBilled)),
      onAbandon: () => isBilled && notes.push(abandoned(label)),
    }
    await Promise.all(
      batches(remaining, family.batch).map(async (count) => {
        const refusal = await runJob(endpoint, { ...prepared.request, count }, jobOptions)
        if (refusal) refusals.set(candidate, refusal)
        else remaining -= count
      }),
    )
  }

  for (let retry = 0; ; retry++) {
    const before = remaining
    for (const candidate of candidates) if (remaining > 0 && !signal.aborted) await requestFrom(candidate)
    // Some accounts may run only one request at a time, so a round that made progress does not use up a retry.
    if (remaining < before) retry = 0
    const round = nextRound(candidates, refusals, FIRST_BACKOFF_MS * 2 ** retry)
    if (remaining === 0 || !round || retry === RETRIES || signal.aborted) break
    await sleep(round.waitMs, undefined, { signal }).catch(() => {})
    candidates = round.endpoints
  }

  const refused = [...refusals].map(([{ label }, failure]) => explainFailure(label, failure, false))
  return { notes, failures: [...refused, ...losses.values()] }
}

/** Throws each endpoint's reason if none can do what is asked. */
async function candidatesFor(request: GenerationRequest, targets: GenerationTarget[]): Promise<Candidate[]> {
  const candidates: Candidate[] = []
  const reasons: Note[] = []
  for (const target of targets) {
    const label = endpointLabel(target.endpoint)
    const unable = (text: string) => reasons.push(warning('unable', text, { endpoint: label, text }))
    try {
      const family = await familyAt(target.endpoint)
      const reason = unsupportedReason(request, family)
      if (reason) unable(`${label} ${reason}.`)
      else candidates.push({ ...target, label, family, passedOver: reasons.splice(0) })
    } catch (error) {
      if (!(error instanceof EndpointFailure)) throw error
      unable(`${label}: ${error.message}`)
    }
  }
  if (candidates.length === 0) throw inputErrorOf(...reasons, remark('nothing-sent', 'Nothing was sent.'))
  return candidates
}

async function areaToEdit({ references: [first], region, mask }: GenerationRequest, signal: AbortSignal) {
  if (!region && !mask) return undefined
  if (!first)
    throw new InputError(`A ${mask ? 'mask' : 'region'} needs reference_images; it lies over the first of them.`)
  return editAreaOf(first, region, mask, signal)
}

function batches(total: number, most: number): number[] {
  return Array.from({ length: Math.ceil(total / most) }, (_, index) => Math.min(most, total - index * most))
}
