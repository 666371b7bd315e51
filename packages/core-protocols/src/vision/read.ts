import { type EndpointFailure, InputError, messageOf } from '../errors.ts'
import { hashJson } from '../hash.ts'
import { type Subject, subjectName } from '../image/fit.ts'
import type { Image } from '../image/open.ts'
import { type Pixels, readPixels } from '../image/pixels.ts'
import { clipRegion, formatSize, type Region, type Size } from '../image/region.ts'
import { type Problem, settingNote } from '../problems.ts'
import type { Claim } from '../slots.ts'
import type { Cache } from './cache.ts'
import { shareFlight } from './flights.ts'
import { MODES, type ModeName } from './modes/index.ts'
import { joinTranscripts } from './modes/text.ts'
import { type Job, shortNames } from './plan.ts'
import type { Reader } from './reader.ts'
import { route } from './route.ts'
import { type Answer, type ReadingSession, startSession } from './session.ts'
import { healthOf, isResting, type VisionState } from './state.ts'
import { withUndrawn } from './undrawn.ts'

export interface ReadRequest {
  images: Image[]
  mode: ModeName
  prompt?: string
  region?: Region
  /** Passed on in the result, or in the error. */
  notes?: string[]
}

/** `problems` are those of the OCR plugin's own settings. */
export type Ocr = (pixels: Pixels, claim: Claim) => Promise<{ text: string; problems: Problem[] }>

/** Where and how images may be read. */
export interface Road {
  readers: Reader[]
  /** The last step, when no reader answers. */
  ocr?: Ocr
  /** Each answer is kept with the names that its images had. */
  cache: Cache<{ answer: Answer; names: string[] }>
  state: VisionState
  retries: number
  hedgeAfterMs: number
}

interface Outcome extends Answer {
  /** The label of the endpoint that answered, or "offline OCR". */
  readBy: string
  /** Only the text was read, by OCR; no model saw the images. */
  ocr: boolean
  cached: boolean
}

export interface Reading extends Outcome {
  images: (Size & { name: string })[]
}

// Raise this when a change to fitting or joining makes stored answers worse than new ones.
const CACHE_VERSION = 2

/** The one road from opened images to text: cache, route, then OCR. Throws with each cause if nothing can read them. */
export async function readImages(request: ReadRequest, road: Road, signal: AbortSignal): Promise<Reading> {
  const sizes = new Set(request.images.map(formatSize))
  if (request.region && sizes.size > 1) {
    throw new InputError(
      `region is in pixels, and these images differ in size (${[...sizes].join(', ')}), so it would show another part of each. Make one call for each size, with its own region.`,
    )
  }
  const subjects = request.images.map((image) => ({ image, region: clipRegion(request.region, image) }))
  const names = shortNames(request.images.map(({ name }) => name))
  const job: Job = { subjects, names, mode: MODES[request.mode], prompt: request.prompt?.trim() || undefined }
  const content = subjects.map(({ image, region }) => [image.sha256, region, image.undrawn?.features])
  // Among several images, a question or an answer may tell them apart by name.
  const jobKey = hashJson([
    CACHE_VERSION,
    content,
    names.length > 1 && names,
    request.mode,
    job.mode.question(job.prompt),
  ])
  const flightKey = hashJson([jobKey, names, road.readers.map(({ healthKey }) => healthKey), Boolean(road.ocr)])
  const { notes = [] } = request
  const reading = await shareFlight(road.state.flights, flightKey, signal, (shared) =>
    travel(job, jobKey, road, shared),
  )
  if ('causes' in reading) throw new Error(['The image could not be read.', ...notes, ...reading.causes].join('\n'))
  const unreadFrames = request.images.flatMap(({ frames }, index) =>
    frames > 1 ? `${subjectName(index, subjects.length)} has ${frames} frames or pages; only the first was read.` : [],
  )
  const images = request.images.map(({ name, width, height }) => ({ name, width, height }))
  return withUndrawn({ ...reading, images, notes: [...notes, ...reading.notes, ...unreadFrames] }, request.images)
}

async function travel(
  job: Job,
  jobKey: string,
  road: Road,
  signal: AbortSignal,
): Promise<Outcome | { causes: string[] }> {
  const { readers, cache, state } = road
  const cacheKey = (reader: Reader) => hashJson([jobKey, reader.identity, job.mode.system(reader)])
  const resting = readers.filter((reader) => isResting(healthOf(state, reader)))
  const sessions = new Map<Reader, ReadingSession>()

  async function recall(reader: Reader): Promise<Outcome | undefined> {
    const stored = await cache.get(cacheKey(reader))
    // The same picture under another name has the same answer, unless that speaks of the old name.
    const isStale = (name: string, index: number) => name !== job.names[index] && stored?.answer.text.includes(name)
    if (!stored || stored.names.some(isStale)) return undefined
    state.cache.hits += 1
    return { ...stored.answer, readBy: reader.label, ocr: false, cached: true }
  }

  // The first choice's stored answer is good even while that endpoint is down.
  const [first] = readers
  const stored = first && resting.includes(first) && (await recall(first))
  if (stored) return stored

  const { winner, failures } = await route({
    ...road,
    signal,
    async attempt(reader, call): Promise<Outcome> {
      const recalled = await recall(reader)
      if (recalled) return recalled
      const session = sessions.get(reader) ?? startSession(job, reader, healthOf(state, reader))
      sessions.set(reader, session)
      const answer = await session.read(call)
      state.cache.misses += 1
      const isWhole = answer.complete && job.subjects.every(({ image }) => !image.undrawn)
      if (isWhole) await cache.set(cacheKey(reader), { answer, names: job.names })
      return { ...answer, readBy: reader.label, ocr: false, cached: false }
    },
  })

  const causes = [...failures].map(([reader, failure]) => describeFailure(reader, failure))
  if (winner) {
    const skipped = readers
      .slice(0, readers.indexOf(winner.reader))
      .filter((reader) => resting.includes(reader) && !failures.has(reader))
      .map(
        (reader) =>
          `${reader.label} was skipped after a recent failure: ${healthOf(state, reader).lastFailure?.message}`,
      )
    return withNotes(winner.value, [...causes, ...skipped])
  }
  for (const [reader, session] of sessions) {
    const partial = await session.salvage()
    if (partial) return withNotes({ ...partial, readBy: reader.label, ocr: false, cached: false }, causes)
  }
  try {
    if (road.ocr) return withNotes(await readByOcr(job.subjects, road.ocr, signal), causes)
  } catch (error) {
    if (signal.aborted || error instanceof InputError) throw error
    causes.push(`Offline OCR failed: ${messageOf(error)}`)
  }
  return { causes }
}

function describeFailure({ label }: Reader, { message, details }: EndpointFailure): string {
  const wait = details.retryAfterMs ? ` It asks for a wait of ${Math.ceil(details.retryAfterMs / 1000)} s.` : ''
  return `${label} failed: ${message}${wait}`
}

function withNotes(reading: Outcome, notes: string[]): Outcome {
  return { ...reading, notes: [...notes, ...reading.notes] }
}

async function readByOcr(subjects: Subject[], ocr: Ocr, signal: AbortSignal): Promise<Outcome> {
  const results = []
  for (const { image, region } of subjects)
    results.push(await ocr(await readPixels(image, region, signal), { signal, owner: image.account.owner }))
  return {
    text: joinTranscripts(results.map(({ text }) => text)),
    readBy: 'offline OCR',
    ocr: true,
    cached: false,
    complete: true,
    notes: [
      'This is OCR: text only, and characters may be misread. No model saw the image, so nothing is known of its pictures, colours or layout, and no question was answered.',
      ...(results[0]?.problems.map(settingNote) ?? []),
    ],
  }
}
