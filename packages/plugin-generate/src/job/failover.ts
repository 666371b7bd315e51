import { setTimeout as sleep } from 'node:timers/promises'
import { formatSize, type Image, InputError, isSeeThrough, loadSharp } from '@dsh-image/core-image'
import { type EndpointFailure, endpointLabel, type KeySources, nextRound } from '@dsh-image/core-protocols'
import type { GenerationEndpoint } from '../providers/index.ts'
import { checkMaskShape } from '../request/mask.ts'
import { type GenerationRequest, type PreparedRequest, prepareRequest, unsupportedReason } from '../request/prepare.ts'
import { explain } from './failures.ts'
import { runJob } from './job.ts'

export interface GenerationTarget {
  endpoint: GenerationEndpoint
  /** Its place in the settings. */
  field: string
}

export interface GenerateOptions {
  /** In the order in which they are tried. */
  targets: GenerationTarget[]
  keys: KeySources
  allowHosts: readonly string[]
  signal: AbortSignal
  /** Takes each image as soon as it is in, after Stop too. It throws if it cannot keep one. */
  onImage(image: Image, madeBy: string): Promise<void>
}

export interface GenerationReport {
  /** Where the images differ from what was asked. */
  notes: string[]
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
  let candidates = capableTargets(request, options.targets)
  // Without it no result could be opened, and that must be known before paying.
  await loadSharp()
  const preparedFor = new Map<GenerationTarget, PreparedRequest>()
  const refusals = new Map<GenerationTarget, EndpointFailure>()
  const notes = new Set<string>()
  const losses = new Map<string, EndpointFailure>()
  let remaining = request.count

  const unlessStopped = (error: unknown) => (signal.aborted ? undefined : Promise.reject(error))

  async function requestFrom(target: GenerationTarget): Promise<void> {
    const { endpoint, field } = target
    const label = endpointLabel(endpoint)
    const prepared = preparedFor.get(target) ?? (await prepareRequest(request, endpoint, signal).catch(unlessStopped))
    if (!prepared) return
    preparedFor.set(target, prepared)
    refusals.delete(target)
    const onLoss = (failure: EndpointFailure) => losses.set(label + failure.message, explain(label, failure, true))
    const onImage = async (image: Image) => {
      await options.onImage(image, label)
      for (const note of [...prepared.notes, ...(await outputWarnings(image, prepared))]) notes.add(note)
    }
    await Promise.all(
      batches(remaining, prepared.request.family.batch).map(async (count) => {
        const refusal = await runJob(endpoint, { ...prepared.request, count }, { ...options, field, onImage, onLoss })
        if (refusal) refusals.set(target, refusal)
        else remaining -= count
      }),
    )
  }

  for (let retry = 0; ; retry++) {
    const before = remaining
    for (const target of candidates) if (remaining > 0 && !signal.aborted) await requestFrom(target)
    // An account that may run only one request at a time gets there round by round.
    if (remaining < before) retry = 0
    const round = nextRound(candidates, refusals, FIRST_BACKOFF_MS * 2 ** retry)
    if (remaining === 0 || !round || retry === RETRIES || signal.aborted) break
    await sleep(round.waitMs, undefined, { signal }).catch(() => {})
    candidates = round.endpoints
  }

  const refused = [...refusals].map(([{ endpoint }, failure]) => explain(endpointLabel(endpoint), failure, false))
  const lastTried = options.targets.findLastIndex((target) => preparedFor.has(target))
  const passedOver = options.targets
    .slice(0, Math.max(0, lastTried))
    .flatMap(({ endpoint }) => unsupportedReason(request, endpoint) ?? [])
  return { notes: [...passedOver, ...notes], failures: [...refused, ...losses.values()] }
}

function capableTargets(request: GenerationRequest, targets: GenerationTarget[]): GenerationTarget[] {
  const [first] = request.references
  if (request.mask && !first) throw new InputError('A mask needs reference_images; it lies over the first of them.')
  if (request.mask && first) checkMaskShape(request.mask, first)
  const reasons = targets.map(({ endpoint }) => unsupportedReason(request, endpoint))
  if (reasons.every(Boolean)) throw new InputError([...reasons, 'Nothing was sent.'].join('\n'))
  return targets.filter((_, index) => !reasons[index])
}

function batches(total: number, most: number): number[] {
  return Array.from({ length: Math.ceil(total / most) }, (_, index) => Math.min(most, total - index * most))
}

async function outputWarnings(
  image: Image,
  { request: { model, size, transparent } }: PreparedRequest,
): Promise<string[]> {
  const resized = size && formatSize(size) !== formatSize(image)
  const opaque = transparent && !(await isSeeThrough(image).catch(() => true))
  return [
    ...(resized ? [`${model} was asked for ${formatSize(size)} but made ${formatSize(image)}.`] : []),
    ...(opaque ? [`${model} was asked for a transparent background but made an opaque one.`] : []),
  ]
}
