import { type Context, conversationOf, seesImages, type Vision, type VisionEndpoint } from '@dsh-image/core-host'
import { type Problem, parseBaseUrl } from '@dsh-image/core-protocols'
import { healthOf, inOrderOfTrying, isCoolingDown, localityOf } from '@dsh-image/core-vision'
import { keyProblem } from './endpoints/view.ts'
import type { RouteStep, RouteView } from './wire.ts'

/** Where an image would go now. */
export async function routeView(ctx: Context, vision: Vision, sessionId: string | undefined): Promise<RouteView> {
  const { value, problems } = vision.settings()
  const automatic = value.endpoints.length === 0 && !problems.some(({ holds }) => holds)
  const { readers, ocr, state } = await vision.pipeline(automatic ? await conversationOf(ctx, sessionId) : {})
  // Each valid endpoint has a reader, in the same order. The default route's reader has no endpoint.
  const endpoints = value.endpoints.filter(({ settings }) => settings)
  const steps = await Promise.all(
    readers.map(async (reader, index) => {
      const { settings, field = '' } = endpoints[index] ?? {}
      const step: RouteStep = { model: reader.model, at: settings && serverNameOf(settings) }
      return { reader, step, problem: settings && (await whyUnusable(ctx, settings, field)) }
    }),
  )
  const usable = steps.filter(({ problem }) => !problem)
  const failed = usable.filter(({ reader }) => isCoolingDown(healthOf(state, reader)))
  const listed = usable.map(({ reader }) => reader)
  const order = failed.length > 0 ? inOrderOfTrying(listed, state, await localityOf(listed)) : listed
  return {
    models: order.flatMap((reader) => usable[listed.indexOf(reader)]?.step ?? []),
    failed: failed.flatMap(({ reader, step }) => {
      const { lastFailure, coolsDownUntil: until } = healthOf(state, reader)
      const isPutBack = order
        .slice(0, order.indexOf(reader))
        .some((other) => listed.indexOf(other) > listed.indexOf(reader))
      return lastFailure ? { ...step, kind: lastFailure.kind, until, isPutBack } : []
    }),
    skipped: steps.flatMap(({ step, problem }) => (problem ? { ...step, problem } : [])),
    automatic,
    ocr: Boolean(ocr),
  }
}

const serverNameOf = (endpoint: VisionEndpoint) =>
  endpoint.hostProvider === undefined ? parseBaseUrl(endpoint.baseUrl)?.host : endpoint.hostProvider

/** What makes every call to a valid endpoint fail before anything is sent. */
async function whyUnusable(ctx: Context, endpoint: VisionEndpoint, field: string): Promise<Problem | undefined> {
  if (endpoint.hostProvider === undefined) return keyProblem(ctx, endpoint.apiKey, field)
  const sees = await seesImages(ctx, { provider: endpoint.hostProvider, model: endpoint.model })
  return sees ? undefined : { path: `${field}.model`, code: 'undeclared' }
}
