import { anthropic } from './anthropic.ts'
import { custom } from './custom.ts'
import { gemini } from './gemini.ts'
import { openaiChat } from './openai-chat.ts'
import { openaiResponses } from './openai-responses.ts'
import type { Protocol } from './protocol.ts'

/** Listed apart, so that settings are checked without loading the protocols. */
export const PROTOCOL_NAMES = ['openai-chat', 'openai-responses', 'anthropic', 'gemini', 'custom'] as const

export type ProtocolName = (typeof PROTOCOL_NAMES)[number]

export const PROTOCOLS: Record<ProtocolName, Protocol> = {
  'openai-chat': openaiChat,
  'openai-responses': openaiResponses,
  anthropic,
  gemini,
  custom,
}

export function protocolName(setting: ProtocolName | 'auto', base: URL): ProtocolName {
  if (setting !== 'auto') return setting
  const path = base.pathname.replace(/\/+$/, '')
  const address = `${base.host}${path}`.toLowerCase()
  if (/\/responses(\/|$)/.test(path)) return 'openai-responses'
  // Google and others offer an OpenAI-compatible path beside their own.
  if (/\/chat\/completions$|\/(openai|openapi|compat|compatible-mode)(\/|$)/.test(path)) return 'openai-chat'
  if (address.includes('anthropic') || path.endsWith('/v1/messages')) return 'anthropic'
  return /gemini|generativelanguage|googleapis/.test(address) ? 'gemini' : 'openai-chat'
}
