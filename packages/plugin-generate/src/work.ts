import {
  type AllowHosts,
  type Caller,
  type Context,
  cardPictures,
  SETTINGS_FILE,
  type Settings,
} from '@dsh-image/core-host'
import { type ConnectOptions, listModels } from '@dsh-image/core-protocols'
import type { Arguments } from './arguments.ts'
import { generate } from './generate.ts'
import { progressIn } from './progress.ts'
import type { GenerationEndpoint } from './providers/index.ts'
import type { GenerateSettings } from './settings.ts'
import { testEndpoint } from './test-endpoint.ts'
import { generateImage } from './tool.ts'

export function start(ctx: Context, settings: () => Settings<GenerateSettings>, allowHosts: AllowHosts) {
  function run(args: Arguments, caller: Caller) {
    const [own, hosts] = [settings(), allowHosts()]
    // Every section reports a fault of the whole file, and once is enough.
    const problems = [...own.problems, ...hosts.problems.filter(({ path }) => path !== SETTINGS_FILE)]
    return generate(ctx, args, { ...own, problems }, hosts.value.allowHosts, caller)
  }

  return {
    tool: () => generateImage(run),
    testEndpoint: (endpoint: GenerationEndpoint, options: ConnectOptions) =>
      testEndpoint(endpoint, { ...options, allowHosts: allowHosts().value.allowHosts }),
    listModels: (endpoint: GenerationEndpoint, options: ConnectOptions) =>
      listModels({ ...endpoint, protocol: endpoint.provider === 'gemini' ? 'gemini' : 'auto' }, options),
    progress: progressIn,
    picture: cardPictures(ctx),
  }
}
