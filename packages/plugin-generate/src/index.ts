import {
  type Caller,
  type Context,
  cardOperations,
  concernsAllowHosts,
  fitsHub,
  generateSection,
  registerImageTool,
  rowSchema,
  serveBrowser,
  useSettings,
  useVisionSettings,
  visionRowFields,
} from '@dsh-image/core-host'
import type { Arguments } from './arguments.ts'
import { generate } from './generate.ts'
import { generateImage } from './tool.ts'

export const name = 'image-generate'
export const inject = ['tools']

export const Config = rowSchema({ ...generateSection.fields, ...visionRowFields })

export function apply(ctx: Context, config: unknown): void {
  if (!fitsHub(ctx)) return
  const settings = useSettings(ctx, generateSection, config)
  const shared = useVisionSettings(ctx, config)

  function run(args: Arguments, caller: Caller) {
    const [own, vision] = [settings(), shared()]
    // The rest of that section is about reading images.
    const problems = [...own.problems, ...vision.problems.filter(concernsAllowHosts)]
    return generate(ctx, args, { ...own, problems }, vision.value.allowHosts, caller)
  }

  registerImageTool(ctx, generateImage(run))
  serveBrowser(ctx, name, cardOperations(ctx))
}
