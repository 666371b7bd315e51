import {
  type Context,
  cardOperations,
  isHubCompatible,
  loadRegistrar,
  onFirstUse,
  rowSchema,
  visionRowFields,
} from '@dsh-image/core-host'
import declaration from './declaration.ts'
import { type GenerateSettings, generateSection, pageWith } from './settings.ts'
import { describeEndpoints, usableTargets } from './targets.ts'

export const name = generateSection.name

export const Config = rowSchema({ ...generateSection.fields, ...visionRowFields })

export async function apply(ctx: Context, config: unknown): Promise<void> {
  if (!isHubCompatible(ctx)) return
  const { deferTool, registerImageTool, serveBrowser, useAllowHosts, useSettings } = await loadRegistrar(ctx)
  const work = onFirstUse(ctx, async () => (await import('./work.ts')).start(ctx, settings, allowHosts))
  const page = pageWith({ listModels: work('listModels'), test: work('testEndpoint') })
  const settings = useSettings<GenerateSettings>(ctx, { ...generateSection, page }, config)
  const allowHosts = useAllowHosts(ctx, config)

  const endpoints = () => usableTargets(settings().value).map(({ endpoint }) => endpoint)
  registerImageTool(ctx, deferTool(declaration, work('tool')), () => describeEndpoints(endpoints()))
  serveBrowser(ctx, name, { ...cardOperations(ctx, work('picture')), progress: work('progress') })
}
