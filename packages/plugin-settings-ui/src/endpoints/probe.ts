import { type Context, hubOf, imageModelsOf, keySources, rawSection, type TestResult } from '@dsh-image/core-host'
import { withOwnSignal } from '@dsh-image/core-image'
import { EndpointFailure, type ModelList } from '@dsh-image/core-protocols'
import { healthOf, recordFailure, recordSuccess } from '@dsh-image/core-vision'
import { pageOf } from '../vision-page.ts'
import type { Attempt, HostModel } from '../wire.ts'
import type { Preview } from './store.ts'
import { failureView, healthKeyOf } from './view.ts'

/** The host's own models that declare image input. */
export async function hostModels(ctx: Context): Promise<HostModel[]> {
  const lists = (ctx.get('llm')?.listProviders() ?? []).map(async ({ id }) =>
    (await imageModelsOf(ctx, id)).map((model) => ({ hostProvider: id, model })),
  )
  return (await Promise.all(lists)).flat()
}

function toolsOf(ctx: Context, section: string) {
  const tools = pageOf(ctx, rawSection(ctx, section))?.endpoints
  if (!tools) throw new Error(`The plugin of ${section} offers no way to try an endpoint.`)
  return tools
}

export function fetchModels(ctx: Context, preview: Preview, outer: AbortSignal): Promise<Attempt<ModelList>> {
  const { section, field, values } = preview
  const { model: _stillToBeChosen, ...problems } = preview.problems
  return attempt({ ...preview, problems }, outer, (signal) =>
    toolsOf(ctx, section).listModels(values as never, { field, keys: keySources(ctx), signal }),
  )
}

/** Sends one real request to one endpoint, and counts the outcome towards its health. */
export function testEndpoint(ctx: Context, preview: Preview, outer: AbortSignal): Promise<Attempt<TestResult>> {
  return attempt(preview, outer, async (signal) => {
    const { section, values, field } = preview
    const health = healthOf(hubOf(ctx).vision, healthKeyOf(ctx, section, values, field))
    try {
      const result = await toolsOf(ctx, section).test(values as never, { field, keys: keySources(ctx), signal })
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
    if (error instanceof EndpointFailure) return { failure: failureView(error) }
    throw error
  }
}
