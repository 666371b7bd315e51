import { rootPath, withPath } from '../endpoint/url.ts'
import { at, listAt, textAt } from '../json.ts'
import { base64, endingOf, type Protocol, type ReplyPiece } from './protocol.ts'

// The field is required, and thinking counts against it. A model that allows less says so, and is asked again.
const DEFAULT_MAX_TOKENS = 32_000

export const anthropic: Protocol = {
  maxOutputTokens: DEFAULT_MAX_TOKENS,

  request({ system, parts, maxOutputTokens = DEFAULT_MAX_TOKENS }, { base, model, provider }) {
    const content = parts.map((part) =>
      typeof part === 'string'
        ? { type: 'text', text: part }
        : { type: 'image', source: { type: 'base64', media_type: part.mime, data: base64(part) } },
    )
    return {
      ...anthropicCall(base, 'messages'),
      body: {
        model,
        stream: true,
        max_tokens: maxOutputTokens,
        system,
        messages: [{ role: 'user', content }],
        ...provider?.extraBody,
      },
    }
  },

  read(payload) {
    const type = textAt(payload, 'type')
    if (type === 'content_block_start') return readBlocks([at(payload, 'content_block')])
    if (type === 'content_block_delta') return readBlocks([at(payload, 'delta')])
    if (type === 'message_delta') return ending(textAt(payload, 'delta.stop_reason'))
    if (!Array.isArray(at(payload, 'content'))) return /^(message_|content_block_|ping)/.test(type) ? {} : undefined
    return { ...readBlocks(listAt(payload, 'content')), ...ending(textAt(payload, 'stop_reason')) }
  },
}

/** The address and headers of one operation. These two headers are the ones that most gateways accept. */
export function anthropicCall(base: URL, operation: string) {
  return {
    url: withPath(base, `${rootPath(base).replace(/\/v1$/, '')}/v1/${operation}`),
    authHeader: 'x-api-key',
    headers: { 'anthropic-version': '2023-06-01' },
  }
}

function readBlocks(blocks: unknown[]): ReplyPiece {
  return {
    text: blocks.map((block) => textAt(block, 'text')).join(''),
    reasoned: blocks.some((block) => textAt(block, 'type').includes('thinking')),
  }
}

function ending(reason: string): ReplyPiece {
  return reason === 'refusal' ? { refusal: reason } : { end: endingOf(reason) }
}
