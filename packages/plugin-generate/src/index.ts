import {
  type Caller,
  type Context,
  cardOperations,
  isHubCompatible,
  loadRegistrar,
  onFirstUse,
  rowSchema,
  SETTINGS_FILE,
  visionRowFields,
} from '@dsh-image/core-host'
import type { Arguments } from './arguments.ts'
import { type GenerateSettings, generateSection, pageWith } from './settings.ts'
import { usableTargets } from './targets.ts'
import { describeEndpoints, generateImage } from './tool.ts'

export const name = generateSection.name

export const Config = rowSchema({ ...generateSection.fields, ...visionRowFields })

export async function apply(ctx: Context, config: unknown): Promise<void> {
  if (!isHubCompatible(ctx)) return
  const { registerImageTool, serveBrowser, useAllowHosts, useSettings } = await loadRegistrar(ctx)
  const work = onFirstUse(ctx, async () => (await import('./work.ts')).start(ctx))
  const page = pageWith({
    listModels: work('listModels'),
    test: (endpoint, options) =>
      work('testEndpoint')(endpoint, { ...options, allowHosts: allowHosts().value.allowHosts }),
  })
  const settings = useSettings<GenerateSettings>(ctx, { ...generateSection, page }, config)
  const allowHosts = useAllowHosts(ctx, config)

  function run(args: Arguments, caller: Caller) {
    const [own, hosts] = [settings(), allowHosts()]
    // Every section reports a fault of the whole file, and once is enough.
    const problems = [...own.problems, ...hosts.problems.filter(({ path }) => path !== SETTINGS_FILE)]
    return work('generate')(ctx, args, { ...own, problems }, hosts.value.allowHosts, caller)
  }

  const endpoints = () => usableTargets(settings().value).map(({ endpoint }) => endpoint)
  registerImageTool(ctx, generateImage(run), () => describeEndpoints(endpoints()))
  serveBrowser(ctx, name, { ...cardOperations(ctx, work('picture')), progress: work('progress') })
}
