// What the model is told when the user has to change the settings.

import { describeProblem, EndpointFailure, type Problem } from '@dsh-image/core-protocols'
import type { ModelRoute } from '../caller.ts'
import { inHostFile, listsDeepSeekVision, whereToSet } from '../compat/settings-place.ts'
import type { Context } from '../host-types.ts'

const DEEPSEEK = { provider: 'deepseek-official', model: 'deepseek-flash' }

const EXAMPLE = `endpoints:
  - baseUrl: https://dashscope.aliyuncs.com/compatible-mode/v1
    model: qwen3-vl-plus
    apiKey: env:DASHSCOPE_API_KEY`

export function howToSetUpVision(ctx: Context): string {
  const withHostKey = listsDeepSeekVision(ctx)
    ? `give the endpoint only "hostProvider: ${DEEPSEEK.provider}" and "model: ${DEEPSEEK.model}".`
    : `add this ${declaration(ctx, DEEPSEEK)}`
  return `Nothing is set up to read images, so trying again will not help. The user can install @dsh-image/plugin-ocr for offline text reading, or add an endpoint ${whereToSet(ctx, 'image-vision', EXAMPLE)}
Or, to use the DeepSeek key that the host has, ${withHostKey}`
}

/** For a model of the host that is not known to take images. `field` is the endpoint's place in the settings. */
export function undeclaredFailure(ctx: Context, route: ModelRoute, field: string): EndpointFailure {
  const problem: Problem = { path: `${field}.model`, code: 'undeclared' }
  const advice = `Trying again will not help. If the model does take images, add this beside the models already listed ${declaration(ctx, route)}\n`
  return new EndpointFailure('setting', describeProblem(problem), { problem, advice })
}

/** The lines that declare image input for a model, and where they go. */
function declaration(ctx: Context, { provider, model }: ModelRoute): string {
  if (provider !== DEEPSEEK.provider) {
    const lines = `providers:\n  ${provider}:\n    models:\n      - id: ${model}\n        input: [text, image]`
    return inHostFile(ctx, 'llm-pi-ai', lines)
  }
  // The list replaces the host's own, so the models already there are repeated.
  const others = ['deepseek-v4-flash', 'deepseek-v4-pro'].filter((id) => id !== model).map((id) => `  - id: ${id}\n`)
  return inHostFile(
    ctx,
    'llm-deepseek',
    `models:\n${others.join('')}  - id: ${model}\n    inputModalities: [text, image]`,
  )
}
