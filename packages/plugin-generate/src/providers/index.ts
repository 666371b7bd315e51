import { type HttpEndpoint, parseBaseUrl, providerAt } from '@dsh-image/core-protocols'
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
}

export interface GenerationEndpoint extends HttpEndpoint {
  provider: keyof typeof GENERATION_PROVIDERS | 'auto'
}

/** The API that an endpoint speaks: as set, else as its address suggests, else OpenAI's. */
export function providerOf({ provider, baseUrl, model }: GenerationEndpoint): GenerationProvider {
  if (provider !== 'auto') return GENERATION_PROVIDERS[provider]
  const base = parseBaseUrl(baseUrl) as URL
  const all = Object.values(GENERATION_PROVIDERS)
  return (
    all.find(({ preset }) => preset.id === providerAt(base)?.id) ??
    all.find(({ isAt }) => isAt?.(base, model)) ??
    openai
  )
}
