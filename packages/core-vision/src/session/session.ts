import { InputError, type Note, warning } from '@dsh-image/core-image'
import { concernsContent, EndpointFailure, isRetryable, type Reader } from '@dsh-image/core-protocols'
import { DEGRADED_NOTE } from '../fit/fit.ts'
import { describeTiles } from '../modes/describe.ts'
import type { Joined } from '../modes/mode.ts'
import { type Health, recordSuccess } from '../route/health.ts'
import type { AttemptCall } from '../route/route.ts'
import { ask, type RequestAnswer } from './ask.ts'
import { type Job, type PlannedRequest, planRequests, type RequestPlan, uploadedRowsIn } from './plan.ts'
import { narrowed, type RequestShape } from './shape.ts'

export interface Answer extends Omit<Joined, 'flaw'> {
  notes: Note[]
  /** False when a part is missing, cut off or doubtful. */
  complete: boolean
}

export type ReadingSession = ReturnType<typeof startSession>

/** A plan, and what has been said to its requests so far. */
interface PlanProgress extends RequestPlan {
  answers: Map<PlannedRequest, RequestAnswer>
}

type Failures = Map<PlannedRequest, EndpointFailure>

const FLAWS: Record<Exclude<RequestAnswer['end'], 'complete'>, [code: string, text: string]> = {
  length: ['cut-off', 'was cut off before its end; ask about a region, or raise maxOutputTokens'],
  broken: ['broken', 'was cut off or lost a part on the way, so words or digits may be missing; ask again'],
  loop: ['looped', 'ends in one phrase repeated many times, so the model may have looped'],
}

// A little over half, so that a cut can move to a gap between lines.
const HALVED_SHARE = 0.55
// Enough to halve a request of 64 tiles down to one, and to drop the system message too.
const MAX_PLANS = 8
// In uploaded pixels. A request that holds fewer rows is not halved when its reply is cut off.
const MIN_HALVED_HEIGHT = 400

/** One job at one endpoint. It keeps what has been read, so that a retry asks only for the rest. */
export function startSession(job: Job, reader: Reader, health: Health) {
  let shape: RequestShape = health.shape ?? {}
  const owner = job.subjects[0]?.image.account.owner
  let maxHeight = Infinity
  let progress: PlanProgress | undefined
  /** An earlier plan that was read to its end, but with replies that were cut off. */
  let cutShort: PlanProgress | undefined

  const ownCap = () => (reader.maxOutputTokens ? undefined : (shape.maxOutputTokens ?? reader.defaultOutputTokens))

  async function askForTheRest({ requests, answers }: PlanProgress, call: AttemptCall): Promise<Failures> {
    const fatal = new AbortController()
    const signal = AbortSignal.any([call.signal, fatal.signal])
    const failed: Failures = new Map()
    const askFor = async (request: PlannedRequest) => {
      try {
        const question = { ...(await request.question()), maxOutputTokens: reader.maxOutputTokens ?? ownCap() }
        call.onSend()
        const options = { ...call, signal, slots: health.slots, owner, form: job.mode.reply, pictures: request.tiles }
        answers.set(request, await ask(reader, question, options))
      } catch (error) {
        // A bad key or a timeout would fail every other request too.
        if (error instanceof EndpointFailure && (isRetryable(error.kind) || concernsContent(error.kind)))
          failed.set(request, error)
        else fatal.abort(error)
      }
    }
    await Promise.all(requests.filter((request) => !answers.has(request)).map(askFor))
    signal.throwIfAborted()
    return failed
  }

  /** Whether the next plan can avoid what went wrong in this one. */
  function adapt({ requests, answers }: PlanProgress, failed: Failures): boolean {
    for (const [{ tiles }, { details }] of failed) {
      const next = details.shape && narrowed(shape, details.shape, tiles, ownCap())
      if (!next) continue
      shape = next
      return true
    }
    if (failed.size > 0 || !job.mode.tiling?.disjoint) return false
    const cutOff = requests.filter((request) => answers.get(request)?.end === 'length')
    const height = Math.min(...cutOff.map(({ tiles }) => uploadedRowsIn(tiles)))
    if (cutOff.length === 0 || height < MIN_HALVED_HEIGHT || height > maxHeight) return false
    maxHeight = Math.ceil(height * HALVED_SHARE)
    cutShort = progress
    return true
  }

  return {
    async read(call: AttemptCall): Promise<Answer> {
      const { signal } = call
      const started = Date.now()
      for (let count = 1; ; count++) {
        try {
          progress ??= { ...(await planRequests(job, reader, { shape, maxHeight, signal })), answers: new Map() }
        } catch (error) {
          if (!(error instanceof InputError)) throw error
          if (cutShort) return assemble(job, reader, cutShort)
          // Only this endpoint's own limits stand in the way, so another may still read it.
          throw shape.maxPixels
            ? new EndpointFailure('rejected', `It takes only small images. ${error.message}`, { advice: '' })
            : error
        }
        const failed = await askForTheRest(progress, call)
        if (count < MAX_PLANS && adapt(progress, failed)) {
          progress = undefined
          continue
        }
        const failures = [...failed.values()]
        // A retryable fault is reported first, since a retry may still read those parts.
        if (failures.length > 0) throw failures.find(({ kind }) => isRetryable(kind)) ?? failures[0]
        health.shape = { ...health.shape, ...shape }
        recordSuccess(health, Date.now() - started)
        return assemble(job, reader, progress)
      }
    },
    /** What was read before the endpoint failed, with the gaps named. */
    async partialAnswer(): Promise<Answer | undefined> {
      const best = cutShort ?? progress
      return best && best.answers.size > 0 ? assemble(job, reader, best) : undefined
    },
  }
}

async function assemble({ mode, subjects }: Job, reader: Reader, progress: PlanProgress): Promise<Answer> {
  const { requests, answers } = progress
  const parts = requests.flatMap((request) => {
    const text = answers.get(request)?.text ?? mode.gap
    return text === undefined ? [] : [{ ...request, text }]
  })
  const { flaw, ...joined } = await mode.join(parts, { imageCount: subjects.length, reader })
  const flaws = requests.flatMap((request): Note[] => {
    const end = answers.get(request)?.end
    const where = describeTiles(request.tiles)
    if (!end) return [warning('tiles-unread', `Not read: ${where}.`)]
    if (end === 'complete') return []
    const [code, text] = FLAWS[end]
    return [warning(code, `The answer ${requests.length > 1 ? `for ${where} ` : ''}${text}.`)]
  })
  flaws.push(...progress.flaws, ...(flaw ? [flaw] : []))
  const uploads = await Promise.all([...answers.keys()].flatMap(({ tiles }) => tiles.map(({ upload }) => upload)))
  if (uploads.some(({ degraded }) => degraded)) flaws.push(warning('degraded', DEGRADED_NOTE))
  return { ...joined, notes: [...progress.notes, ...flaws], complete: flaws.length === 0 }
}
