import { win32 } from 'node:path'
import { unquote } from '@dsh-image/core-host'
import { checkHttpEndpoint, type HttpEndpoint, type Problem, parseBaseUrl, providerAt } from '@dsh-image/core-protocols'
import { comfyui } from './comfyui/provider.ts'
import { dashscope } from './dashscope.ts'
import { gemini } from './gemini.ts'
import { openaiChatImages } from './openai-chat.ts'
import { openai, seedream, siliconflow, zhipu } from './openai-like.ts'
import type { GenerationProvider } from './provider.ts'

/** By the values of an endpoint's `provider`. Where several recognise an address, the first wins. */
export const GENERATION_PROVIDERS = {
  openai,
  dashscope,
  gemini,
  siliconflow,
  zhipu,
  'openai-chat': openaiChatImages,
  seedream,
  comfyui,
}

export interface GenerationEndpoint extends HttpEndpoint {
  provider: keyof typeof GENERATION_PROVIDERS | 'auto'
  /** For ComfyUI, in place of `model`. */
  workflow?: string
}

/** The API that an endpoint speaks: as set, else as its address suggests, else OpenAI's. */
export function providerOf({ provider, baseUrl, model, workflow }: GenerationEndpoint): GenerationProvider {
  if (provider !== 'auto') return GENERATION_PROVIDERS[provider]
  if (workflow) return comfyui
  const base = parseBaseUrl(baseUrl) as URL
  const all = Object.values(GENERATION_PROVIDERS)
  return (
    all.find(({ preset }) => preset.id === providerAt(base)?.id) ??
    all.find(({ isAt }) => isAt?.(base, model)) ??
    openai
  )
}

/** Results name a workflow where they would name a model. */
export function withModel(endpoint: GenerationEndpoint): GenerationEndpoint {
  return endpoint.workflow ? { ...endpoint, model: win32.basename(unquote(endpoint.workflow)) } : endpoint
}

export function checkGenerationEndpoint(endpoint: GenerationEndpoint): Problem[] {
  const { provider, workflow } = endpoint
  const problems = checkHttpEndpoint(endpoint)
  if (provider !== 'comfyui' && !workflow) return problems
  if (provider !== 'comfyui' && provider !== 'auto') return [...problems, { path: 'workflow', code: 'comfyui-only' }]
  // ComfyUI has no keys of its own.
  const shared = problems.filter(({ path, code }) => path !== 'model' && code !== 'missing-key')
  return workflow ? shared : [...shared, { path: 'workflow', code: 'missing' }]
}
