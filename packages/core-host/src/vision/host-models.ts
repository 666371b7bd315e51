import type { LlmResolvedModelInfo } from '@deepseek-ai/dsh-llm'
import { at, type ImageLimits, limitsFor, parseBaseUrl, providerAt, textAt } from '@dsh-image/core-protocols'
import type { ModelRoute } from '../caller.ts'
import { withinHostLimits } from '../compat/attachments.ts'
import { DEEPSEEK_PROVIDERS, withinAdapterBudget } from '../compat/image-budget.ts'
import type { Context } from '../host-types.ts'
import { hubOf } from '../hub.ts'

/** What the host declares for a model, without the change that the paste gate makes. */
export async function modelInfo(ctx: Context, { provider, model }: ModelRoute): Promise<LlmResolvedModelInfo> {
  const llm = ctx.get('llm')
  if (!llm) throw new Error('this host has no model service')
  return (hubOf(ctx).resolveModelInfo ?? llm.resolveModelInfo).call(llm, provider, model)
}

/** Undefined if the model declares nothing. Its name is never taken as a hint. */
async function takesImages(ctx: Context, route: ModelRoute | undefined): Promise<boolean | undefined> {
  return route && (await modelInfo(ctx, route).catch(() => undefined))?.inputModalities?.includes('image')
}

export const seesImages = async (ctx: Context, route?: ModelRoute) => (await takesImages(ctx, route)) === true

/** The host's own test. A model that declares nothing is given images, so it is not text-only. */
export const isTextOnly = async (ctx: Context, route?: ModelRoute) => (await takesImages(ctx, route)) === false

export async function imageModelsOf(ctx: Context, provider: string): Promise<string[]> {
  const models = await ctx
    .get('llm')
    ?.listModels(provider)
    .catch(() => [])
  return (models ?? []).filter(({ inputModalities }) => inputModalities?.includes('image')).map(({ id }) => id)
}

const isDeepSeek = (provider: string) => provider === 'deepseek' || DEEPSEEK_PROVIDERS.includes(provider)

/** The model that reads images when no endpoint is set. It never guesses among several paid models. */
export async function defaultVisionModel(ctx: Context, route: ModelRoute): Promise<ModelRoute | undefined> {
  if (await seesImages(ctx, route)) return route
  const models = await imageModelsOf(ctx, route.provider)
  const flash = models.find((id) => id === 'deepseek-flash') ?? models.find((id) => id.includes('flash'))
  const model = models.length === 1 ? models[0] : isDeepSeek(route.provider) ? flash : undefined
  return model ? { provider: route.provider, model } : undefined
}

/** Where one of the host's providers sends requests and the name of its key, as far as its settings say. */
export function hostProviderSettings(
  ctx: Context,
  provider: string,
): { base?: URL; keyName: string; settings: unknown } {
  const entry = ctx
    .get('llm')
    ?.listConfigurableProviders()
    .find((each) => each.provider === provider)
  const sections = ctx.get('settings')?.describe({ redactSecrets: true })
  const section = sections?.find(({ ns }) => ns === entry?.settingsNs)?.value
  const settings = entry?.settingsPath.length ? at(section, entry.settingsPath.join('.')) : section
  const usual = provider === 'deepseek-official' ? process.env.DEEPSEEK_BASE_URL || 'https://api.deepseek.com' : ''
  return { base: parseBaseUrl(textAt(settings, 'baseURL') || usual), keyName: textAt(settings, 'apiKeyEnv'), settings }
}

/** What one of the host's models can be sent, within the endpoint's own limits. */
export function hostModelLimits(
  ctx: Context,
  route: ModelRoute,
  own: { maxPixels?: number; maxImages?: number } = {},
): ImageLimits {
  const { base, settings } = hostProviderSettings(ctx, route.provider)
  const limits = withinHostLimits(ctx, limitsFor(base && providerAt(base), { ...own, model: route.model }))
  return withinAdapterBudget(ctx, limits, route, settings)
}
