import {
  type Caller,
  type Context,
  cardOperations,
  isHubCompatible,
  registerImageTool,
  rowSchema,
  serveBrowser,
  useAllowHosts,
  useSettings,
  visionRowFields,
} from '@dsh-image/core-host'
import type { Arguments } from './arguments.ts'
import { generate } from './generate.ts'
import { progressIn } from './progress.ts'
import { generateSection } from './settings.ts'
import { usableTargets } from './targets.ts'
import { describeEndpoints, generateImage } from './tool.ts'

export const name = 'image-generate'

export const Config = rowSchema({ ...generateSection.fields, ...visionRowFields })

export function apply(ctx: Context, config: unknown): void {
  if (!isHubCompatible(ctx)) return
  const settings = useSettings(ctx, generateSection, config)
  const shared = useAllowHosts(ctx, config)

  function run(args: Arguments, caller: Caller) {
    const [own, vision] = [settings(), shared()]
    const problems = [...own.problems, ...vision.problems.filter(({ code }) => code !== 'syntax')]
    return generate(ctx, args, { ...own, problems }, vision.value.allowHosts, caller)
  }

  const endpoints = () => usableTargets(settings().value).map(({ endpoint }) => endpoint)
  registerImageTool(ctx, generateImage(run), () => describeEndpoints(endpoints()))
  serveBrowser(ctx, name, { ...cardOperations(ctx), progress: progressIn })
}
