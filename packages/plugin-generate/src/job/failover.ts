import { setTimeout as sleep } from 'node:timers/promises'
import { type Image, InputError, inputErrorOf, loadSharp, type Note, remark, warning } from '@dsh-image/core-image'
import { type EndpointFailure, endpointLabel, type KeySources, nextRound } from '@dsh-image/core-protocols'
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
  /** Where the images differ from what was asked. A note comes once for each image. */
  notes: Note[]
  /** Each names its endpoint, the cause and what to do. */
  failures: EndpointFailure[]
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
  const families = await Promise.all(options.targets.map(({ endpoint }) => familyAt(endpoint)))
  const familyFor = (target: GenerationTarget) => families[options.targets.indexOf(target)] as ModelFamily
  const reasons = options.targets.map((target) => {
    const text = unsupportedReason(request, target.endpoint, familyFor(target))
    return text ? [warning('unable', text, { endpoint: endpointLabel(target.endpoint), text })] : []
  })
  let candidates = options.targets.filter((_, index) => reasons[index]?.length === 0)
  if (candidates.length === 0) throw inputErrorOf(...reasons.flat(), remark('nothing-sent', 'Nothing was sent.'))
  // Without it no result could be opened, and that must be known before paying.
  await loadSharp()
  const preparedFor = new Map<GenerationTarget, PreparedRequest>()
  const refusals = new Map<GenerationTarget, EndpointFailure>()
  const notes: Note[] = []
  const losses = new Map<string, EndpointFailure>()
  let remaining = request.count

  const unlessStopped = (error: unknown) => (signal.aborted ? undefined : Promise.reject(error))

  async function requestFrom(target: GenerationTarget): Promise<void> {
    const { endpoint, field } = target
    const label = endpointLabel(endpoint)
    const prepared =
      preparedFor.get(target) ??
      (await prepareRequest(request, area, endpoint.model, familyFor(target), signal).catch(unlessStopped))
    if (!prepared) return
    preparedFor.set(target, prepared)
    refusals.delete(target)
    const onLoss = (failure: EndpointFailure) =>
      losses.set(label + failure.message, explainFailure(label, failure, !providerOf(endpoint).isFree))
    const onAbandon = () => providerOf(endpoint).isFree || notes.push(abandoned(label))
    const onImage = async (image: Image) => {
      options.onUsage?.(label, { images: 1 })
      const finished = await finish(image, request, prepared)
      await options.onImage(finished.image, label, finished.image === image ? undefined : image)
      notes.push(...prepared.notes, ...finished.notes)
    }
    const jobOptions = { ...options, field, onImage, onLoss, onAbandon }
    await Promise.all(
      batches(remaining, prepared.request.family.batch).map(async (count) => {
        const refusal = await runJob(endpoint, { ...prepared.request, count }, jobOptions)
        if (refusal) refusals.set(target, refusal)
        else remaining -= count
      }),
    )
  }

  for (let retry = 0; ; retry++) {
    const before = remaining
    for (const target of candidates) if (remaining > 0 && !signal.aborted) await requestFrom(target)
    // Some accounts may run only one request at a time, so a round that made progress does not use up a retry.
    if (remaining < before) retry = 0
    const round = nextRound(candidates, refusals, FIRST_BACKOFF_MS * 2 ** retry)
    if (remaining === 0 || !round || retry === RETRIES || signal.aborted) break
    await sleep(round.waitMs, undefined, { signal }).catch(() => {})
    candidates = round.endpoints
  }

  const refused = [...refusals].map(([{ endpoint }, failure]) =>
    explainFailure(endpointLabel(endpoint), failure, false),
  )
  const lastTried = options.targets.findLastIndex((target) => preparedFor.has(target))
  const passedOver = reasons.slice(0, Math.max(0, lastTried)).flat()
  return { notes: [...passedOver, ...notes], failures: [...refused, ...losses.values()] }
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
