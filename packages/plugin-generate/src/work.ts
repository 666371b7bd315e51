import { type Context, cardPictures } from '@dsh-image/core-host'
import { type ConnectOptions, listModels } from '@dsh-image/core-protocols'
import { generate } from './generate.ts'
import { progressIn } from './progress.ts'
import type { GenerationEndpoint } from './providers/index.ts'
import { testEndpoint } from './test-endpoint.ts'

export function start(ctx: Context) {
  return {
    generate,
    testEndpoint,
    listModels: (endpoint: GenerationEndpoint, options: ConnectOptions) =>
      listModels({ ...endpoint, protocol: endpoint.provider === 'gemini' ? 'gemini' : 'auto' }, options),
    progress: progressIn,
    picture: cardPictures(ctx),
  }
}
