import { type Context, hubOf, imageModelsOf, keySources } from '@dsh-image/core-host'
import {
  EndpointFailure,
  type HttpEndpoint,
  healthOf,
  listModels,
  type ModelList,
  recordFailure,
  recordSuccess,
  withOwnSignal,
} from '@dsh-image/core-protocols'
import { type Attempt, GENERATE, type HostModel, type TestResult } from '../wire.ts'
import type { Preview } from './store.ts'
import { makePicture, readCode } from './test-requests.ts'
import { failureView, healthKeyOf } from './view.ts'

/** The host's own models that declare image input. */
export async function hostModels(ctx: Context): Promise<HostModel[]> {
  const lists = (ctx.get('llm')?.listProviders() ?? []).map(async ({ id }) =>
    (await imageModelsOf(ctx, id)).map((model) => ({ hostProvider: id, model })),
  )
  return (await Promise.all(lists)).flat()
}

export function fetchModels(ctx: Context, preview: Preview, outer: AbortSignal): Promise<Attempt<ModelList>> {
  const { field, values } = preview
  const { model: _stillToBeChosen, ...problems } = preview.problems
  const endpoint = { ...(values.provider === 'gemini' && { protocol: 'gemini' }), ...values } as unknown as HttpEndpoint
  return attempt({ ...preview, problems }, outer, (signal) =>
    listModels(endpoint, { field, keys: keySources(ctx), signal }),
  )
}

/** Sends one real request to one endpoint, and counts the outcome towards its health. */
export function testEndpoint(ctx: Context, preview: Preview, outer: AbortSignal): Promise<Attempt<TestResult>> {
  return attempt(preview, outer, async (signal) => {
    const { section, values, field } = preview
    const health = healthOf(hubOf(ctx).vision, healthKeyOf(ctx, section, values, field))
    try {
      const result = await (section === GENERATE ? makePicture : readCode)(ctx, preview, signal)
      if (result.reading?.correct !== false) recordSuccess(health, result.ms)
      return result
    } catch (error) {
      if (error instanceof EndpointFailure) recordFailure(health, error)
      throw error
    }
  })
}

async function attempt<T>(
  { problems, needsConsent }: Preview,
  outer: AbortSignal,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<Attempt<T>> {
  if (needsConsent) return { refusal: { needsConsent } }
  if (Object.keys(problems).length > 0) return { refusal: { problems } }
  try {
    return { result: await withOwnSignal(outer, work) }
  } catch (error) {
    if (error instanceof EndpointFailure) return { failure: failureView({ ...error, advice: error.details.advice }) }
    throw error
  }
}
