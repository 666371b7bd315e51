import {
  clipRegion,
  errorOf,
  formatSize,
  hashJson,
  type Image,
  InputError,
  messageOf,
  type Note,
  type Region,
  remark,
  type Size,
  warning,
} from '@dsh-image/core-image'
import { type EndpointFailure, failureFacts, type Reader } from '@dsh-image/core-protocols'
import { type AnswerCache, answersTo, jobKeyOf } from './cache.ts'
import { subjectName } from './fit/fit.ts'
import { MODES, type ModeName } from './modes/index.ts'
import { aboutImage } from './modes/mode.ts'
import { type Scan, scanCodes, withCodes } from './offline/codes.ts'
import { readByOcr } from './offline/read-by-ocr.ts'
import type { TextReader } from './offline/text-reader.ts'
import { healthOf, isCoolingDown, type VisionState } from './route/health.ts'
import { route } from './route/route.ts'
import { singleFlight } from './route/single-flight.ts'
import { type Job, shortNames } from './session/plan.ts'
import { type Answer, type ReadingSession, startSession } from './session/session.ts'
import { withUndrawn } from './undrawn.ts'

export interface ReadRequest {
  /** With none, `prompt` is a question about text that it holds. */
  images: Image[]
  mode: ModeName
  prompt?: string
  region?: Region
  /** Passed on in the result, or in the error. */
  notes?: Note[]
  /** Called with an endpoint's label when the images start on their way to it. */
  onSend?(endpoint: string): void
}

/** Where and how images may be read. */
export interface VisionPipeline {
  readers: Reader[]
  /** The last step, when no reader answers. It also decodes QR and bar codes, whoever answers. */
  ocr?: TextReader
  /** Takes the place of OCR where the images' exact text is known. */
  exactText?(): Promise<RoutedAnswer | undefined>
  cache: AnswerCache
  state: VisionState
  retries: number
  hedgeAfterMs: number
}

interface RoutedAnswer extends Answer {
  /** The label of the endpoint that answered, or "offline OCR". */
  readBy: string
  /** Only the text was read, by OCR; no model saw the images. */
  ocr: boolean
  cached: boolean
}

export interface Reading extends RoutedAnswer {
  images: (Size & { name: string })[]
}

/** Turns opened images into text: cache, route, then OCR. Throws with each cause if nothing can read them. */
export async function readImages(
  request: ReadRequest,
  pipeline: VisionPipeline,
  signal: AbortSignal,
): Promise<Reading> {
  const sizes = new Set(request.images.map(formatSize))
  if (request.region && sizes.size > 1) {
    throw new InputError(
      `region is in pixels, and these images differ in size (${[...sizes].join(', ')}), so it would show another part of each. Make one call for each size, with its own region.`,
    )
  }
  const subjects = request.images.map((image) => ({ image, region: clipRegion(request.region, image) }))
  const names = shortNames(request.images.map(({ name }) => name))
  const job: Job = { subjects, names, mode: MODES[request.mode], prompt: request.prompt?.trim() || undefined }
  const jobKey = jobKeyOf(job, request.mode)
  const flightKey = hashJson([jobKey, names, pipeline.readers.map(({ healthKey }) => healthKey), Boolean(pipeline.ocr)])
  const { notes = [], onSend } = request
  const reading = await singleFlight(pipeline.state.flights, flightKey, signal, async (shared) => {
    const scan = scanCodes(subjects, pipeline.ocr, pipeline.cache, shared)
    const answer = await readWithFailover(job, jobKey, pipeline, { scan, onSend }, shared)
    return 'causes' in answer ? answer : withCodes(answer, await scan)
  })
  if ('causes' in reading) throw errorOf(remark('unread', 'The image could not be read.'), ...notes, ...reading.causes)
  const unreadFrames = request.images.flatMap(({ frames }, index) => {
    const text = `${subjectName(index, subjects.length)} has ${frames} frames or pages; only the first was read.`
    return frames > 1 ? warning('first-frame', text, { frames, about: aboutImage(index, subjects.length) }) : []
  })
  const images = request.images.map(({ name, width, height }) => ({ name, width, height }))
  return withUndrawn({ ...reading, images, notes: [...notes, ...reading.notes, ...unreadFrames] }, request.images)
}

async function readWithFailover(
  job: Job,
  jobKey: string,
  pipeline: VisionPipeline,
  { scan, onSend }: { scan: Promise<Scan> } & Pick<ReadRequest, 'onSend'>,
  signal: AbortSignal,
): Promise<RoutedAnswer | { causes: Note[] }> {
  const { readers, ocr, cache, state } = pipeline
  const answers = answersTo(job, jobKey, cache)
  const coolingDown = readers.filter((reader) => isCoolingDown(healthOf(state, reader)))
  const sessions = new Map<Reader, ReadingSession>()

  async function fromCache(reader: Reader): Promise<RoutedAnswer | undefined> {
    const answer = await answers.get(reader)
    if (!answer) return undefined
    state.cache.hits += 1
    return { ...answer, readBy: reader.label, ocr: false, cached: true }
  }

  // The first choice's stored answer is good even while that endpoint is down.
  const [first] = readers
  const stored = first && coolingDown.includes(first) && (await fromCache(first))
  if (stored) return stored

  const { winner, failures } = await route({
    ...pipeline,
    signal,
    onSend,
    async attempt(reader, call): Promise<RoutedAnswer> {
      const cached = await fromCache(reader)
      if (cached) return cached
      const session = sessions.get(reader) ?? startSession(job, reader, healthOf(state, reader))
      sessions.set(reader, session)
      const answer = await session.read(call)
      state.cache.misses += 1
      await answers.set(reader, answer)
      return { ...answer, readBy: reader.label, ocr: false, cached: false }
    },
  })

  const causes = [...failures].map(([reader, failure]) => failureNote(reader, failure))
  if (winner) {
    const skipped = readers
      .slice(0, readers.indexOf(winner.reader))
      .filter((reader) => coolingDown.includes(reader) && !failures.has(reader))
      .flatMap((reader) => {
        const failure = healthOf(state, reader).lastFailure
        const text = `${reader.label} was skipped after a recent failure: ${failure?.message}`
        return failure ? warning('endpoint-skipped', text, failureFacts(reader.label, failure)) : []
      })
    return withNotes(winner.value, [...causes, ...skipped])
  }
  for (const [reader, session] of sessions) {
    const partial = await session.partialAnswer()
    if (partial) return withNotes({ ...partial, readBy: reader.label, ocr: false, cached: false }, causes)
  }
  if (job.subjects.length === 0) return { causes }
  const exact = ocr && (await pipeline.exactText?.())
  if (exact) return withNotes(exact, causes)
  try {
    const answer = ocr && (await readByOcr(job, { ocr, cache, scan }, signal))
    if (answer) return withNotes({ ...answer, readBy: 'offline OCR', ocr: true }, causes)
  } catch (error) {
    if (signal.aborted || error instanceof InputError) throw error
    causes.push(warning('ocr-failed', `Offline OCR failed: ${messageOf(error)}`, { text: messageOf(error) }))
  }
  return { causes }
}

function failureNote({ label }: Reader, failure: EndpointFailure): Note {
  const { message, details } = failure
  const wait = details.retryAfterMs ? ` It asks for a wait of ${Math.ceil(details.retryAfterMs / 1000)} s.` : ''
  return warning('endpoint-failed', `${label} failed: ${message}${wait}`, failureFacts(label, failure))
}

function withNotes(reading: RoutedAnswer, notes: Note[]): RoutedAnswer {
  return { ...reading, notes: [...notes, ...reading.notes] }
}
