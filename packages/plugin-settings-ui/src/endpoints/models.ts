import { type Context, imageModelsOf, keySources } from '@dsh-image/core-host'
import { withOwnSignal } from '@dsh-image/core-image'
import { failureView, refusalOf } from '../failures.ts'
import { endpointToolsOf } from '../vision-page.ts'
import type { HostModel, ModelListing } from '../wire.ts'
import type { Preview } from './inspect.ts'

/** The host's own models that declare image input. */
export async function hostModels(ctx: Context): Promise<HostModel[]> {
  const lists = (ctx.get('llm')?.listProviders() ?? []).map(async ({ id }) =>
    (await imageModelsOf(ctx, id)).map((model) => ({ hostProvider: id, model })),
  )
  return (await Promise.all(lists)).flat()
}

export async function fetchModels(ctx: Context, preview: Preview, outer: AbortSignal): Promise<ModelListing> {
  const { section, field, values, needsConsent } = preview
  const { model: _stillToBeChosen, ...problems } = preview.problems
  const refusal = refusalOf({ problems, needsConsent })
  if (refusal) return { refusal }
  const { listModels } = endpointToolsOf(ctx, section)
  return withOwnSignal(outer, (signal) => listModels(values as never, { field, keys: keySources(ctx), signal })).then(
    (result) => ({ result }),
    (error) => ({ failure: failureView(error) }),
  )
}
