import { win32 } from 'node:path'
import { unquote } from '@dsh-image/core-host'
import { checkHttpEndpoint, type HttpEndpoint, type Problem, parseBaseUrl, providerAt } from '@dsh-image/core-protocols'
import { comfyui } from './comfyui/provider.ts'
import { dashscope } from './dashscope.ts'
import { gemini } from './gemini.ts'
import { openaiChatImages } from './openai-chat.ts'
import { openai, seedream, siliconflow, zhipu } from './openai-like.ts'
import type { GenerationProvider } from './provider.ts'

/**
 * By the values of an endpoint's `provider`: its row in the shared provider table, and the model that a new endpoint
 * starts with. Settings need these at boot, so they are listed apart from the providers' code.
 */
export const PRESETS = {
  openai: { id: 'openai', model: 'gpt-image-2.6-flare' },
  dashscope: { id: 'dashscope', model: 'qwen-image-3.0-pro' },
  gemini: { id: 'gemini', model: 'gemini-3.1-flash-image' },
  siliconflow: { id: 'siliconflow', model: 'Qwen/Qwen-Image' },
  zhipu: { id: 'zhipu', model: 'glm-image' },
  'openai-chat': { id: 'openrouter', model: 'google/gemini-3.1-flash-image' },
  seedream: { id: 'ark', model: 'doubao-seedream-4-5-251128' },
  comfyui: { id: 'comfyui' },
}

type ProviderName = keyof typeof PRESETS

const GENERATION_PROVIDERS: Record<ProviderName, GenerationProvider> = {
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
  provider: ProviderName | 'auto'
  /** For ComfyUI, in place of `model`. */
  workflow?: string
}

/** The API that an endpoint speaks: as set, else the first that recognises its address, else OpenAI's. */
export function providerNameOf({ provider, baseUrl, model, workflow }: GenerationEndpoint): ProviderName {
  if (provider !== 'auto') return provider
  if (workflow) return 'comfyui'
  const base = parseBaseUrl(baseUrl) as URL
  const names = Object.keys(PRESETS) as ProviderName[]
  return (
    names.find((name) => PRESETS[name].id === providerAt(base)?.id) ??
    names.find((name) => GENERATION_PROVIDERS[name].isAt?.(base, model)) ??
    'openai'
  )
}

export const providerOf = (endpoint: GenerationEndpoint) => GENERATION_PROVIDERS[providerNameOf(endpoint)]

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
