import { errorOf, type Image, warning, withOwnSignal } from '@dsh-image/core-image'
import { httpReader, problemNote, type Reader } from '@dsh-image/core-protocols'
import { type Reading, type ReadRequest, readImages, type VisionPipeline } from '@dsh-image/core-vision'
import { type Caller, type Requester, routeOf } from '../caller.ts'
import { keySources } from '../compat/keys.ts'
import type { Agent, Context } from '../host-types.ts'
import { hubOf, registered } from '../hub.ts'
import type { Settings } from '../settings/fields.ts'
import { withImages } from '../sources/open-images.ts'
import { screenReceivers } from '../sources/screen-consent.ts'
import { diskCache } from '../store/disk-cache.ts'
import { privateFolder } from '../store/home.ts'
import { countUsage } from '../store/usage.ts'
import { howToSetUpVision } from './advice.ts'
import { countedReader } from './counted-reader.ts'
import { VISION_TIMEOUT_MS } from './fields.ts'
import { defaultVisionModel } from './host-models.ts'
import { hostReader } from './host-reader.ts'
import { readPageText } from './page-text.ts'
import type { LiveVisionSettings, VisionEndpoint, VisionSettings } from './settings.ts'

/** What a plugin that reads images calls. Everything follows the settings as they are at that moment. */
export interface Vision {
  settings: LiveVisionSettings
  /** Where the caller's images would go now. With no readers and no OCR, nothing can read them. */
  pipeline(caller: Requester): Promise<VisionPipeline>
  /** Opens image arguments for `work`. Throws while reading is turned off. */
  withImages<T>(given: readonly string[], caller: Caller, work: (images: Image[]) => Promise<T>): Promise<T>
  /** Throws a message that says what to do. */
  read(request: ReadRequest, caller: Caller): Promise<Reading>
}

const TURNED_OFF = warning(
  'reading-off',
  'Image reading is turned off (image-vision.enabled is false). Trying again will not help until the user turns it on.',
)

const NONE_USABLE = warning(
  'none-usable',
  'No endpoint is usable, and trying again will not help until the user fixes the settings.',
)

export function readerFor(ctx: Context, endpoint: VisionEndpoint, field: string, agent?: Agent): Reader {
  return countedReader(
    endpoint.hostProvider === undefined
      ? httpReader(endpoint, field, keySources(ctx))
      : hostReader(ctx, endpoint, field, agent),
  )
}

export function createVision(ctx: Context, settings: LiveVisionSettings): Vision {
  const hub = hubOf(ctx)

  async function readersFor({ value, problems }: Settings<VisionSettings>, caller: Requester): Promise<Reader[]> {
    const { enabled, endpoints } = value
    if (!enabled || problems.some(({ holds }) => holds)) return []
    // A broken endpoint is still the user's choice, so it does not open the default route.
    if (endpoints.length > 0)
      return endpoints.flatMap(({ settings, field }) => (settings ? readerFor(ctx, settings, field, caller.agent) : []))
    const conversation = routeOf(ctx, caller)
    const chosen = conversation && (await defaultVisionModel(ctx, conversation))
    if (!chosen) return []
    const endpoint = { hostProvider: chosen.provider, model: chosen.model, timeoutMs: VISION_TIMEOUT_MS }
    return [readerFor(ctx, endpoint, 'the default route', caller.agent)]
  }

  async function pipelineFor(current: Settings<VisionSettings>, caller: Requester): Promise<VisionPipeline> {
    const { value } = current
    return {
      readers: await readersFor(current, caller),
      ocr: value.enabled ? registered(hub.textReaders)[0] : undefined,
      cache: diskCache(privateFolder('cache'), value.cache),
      state: hub.vision,
      retries: value.retries,
      hedgeAfterMs: value.hedgeAfterMs,
    }
  }

  function whileOn(): Settings<VisionSettings> {
    const current = settings()
    if (!current.value.enabled) throw errorOf(TURNED_OFF)
    return current
  }

  const read: Vision['read'] = async (request, caller) => {
    const { value, problems } = whileOn()
    const pipeline = await pipelineFor({ value, problems }, caller)
    const notes = [...problems.map(problemNote), ...(request.notes ?? [])]
    const exact = request.mode === 'text' && (await readPageText(request))
    if (exact) return { ...exact, notes: [...notes, ...exact.notes] }
    if (pipeline.readers.length === 0 && !pipeline.ocr) {
      const isBroken = value.endpoints.length > 0 || problems.some(({ holds }) => holds)
      throw errorOf(isBroken ? NONE_USABLE : warning('not-set-up', howToSetUpVision(ctx)), ...notes)
    }
    const { allowed: readers, refusal } = await screenReceivers(ctx, request.images, pipeline.readers, caller)
    if (refusal) notes.push(refusal)
    const prompt =
      request.prompt?.trim() || (request.mode === 'describe' || request.mode === 'record' ? value.prompt : undefined)
    const exactText = request.mode === 'describe' ? () => readPageText(request) : undefined
    const reading = await withOwnSignal(caller.signal, (signal) =>
      readImages({ ...request, prompt, notes }, { ...pipeline, readers, exactText }, signal),
    )
    if (reading.cached && !reading.ocr) countUsage(reading.readBy, { cacheHits: 1 })
    return reading
  }

  return {
    settings,
    pipeline: (caller) => pipelineFor(settings(), caller),
    withImages: async (given, caller, work) => withImages(ctx, given, whileOn().value.allowHosts, caller, work),
    read,
  }
}
