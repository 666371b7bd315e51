import { rootPath, withPath } from '../endpoint/url.ts'
import { at, listAt, textAt } from '../json.ts'
import { dataUrl, endingOf, type Protocol, type ReplyPiece } from './protocol.ts'

export const openaiResponses: Protocol = {
  request({ system, parts, maxOutputTokens }, { base, model }) {
    const content = parts.map((part) =>
      typeof part === 'string'
        ? { type: 'input_text', text: part }
        : { type: 'input_image', image_url: dataUrl(part), detail: 'high' },
    )
    return {
      url: withPath(base, `${rootPath(base)}/responses`),
      body: {
        model,
        stream: true,
        // OpenAI keeps requests, images included, unless told not to.
        store: false,
        instructions: system,
        input: [{ role: 'user', content }],
        max_output_tokens: maxOutputTokens,
      },
    }
  },

  read(payload) {
    const type = textAt(payload, 'type')
    if (type === 'error') return { error: payload }
    if (type === 'response.output_text.delta') return { text: textAt(payload, 'delta') }
    if (/^response\.(completed|incomplete|failed)$/.test(type)) return readResponse(at(payload, 'response'))
    if (type.startsWith('response.')) return {}
    return Array.isArray(at(payload, 'output')) ? readResponse(payload) : undefined
  },
}

function readResponse(response: unknown): ReplyPiece {
  if (at(response, 'status') === 'failed') return { error: at(response, 'error') ?? { code: 'server_error' } }
  const output = listAt(response, 'output')
  const parts = output
    .filter((item) => at(item, 'type') === 'message' && at(item, 'phase') !== 'commentary')
    .flatMap((item) => listAt(item, 'content'))
  const joined = (field: string) => parts.map((part) => textAt(part, field)).join('')
  const incomplete = textAt(response, 'incomplete_details.reason')
  return {
    // Deltas do not say which text is commentary; the final output does. Some gateways leave it empty.
    fullText: output.length > 0 ? joined('text') : undefined,
    reasoned: output.some((item) => at(item, 'type') === 'reasoning'),
    refusal: incomplete === 'content_filter' ? incomplete : joined('refusal'),
    end: endingOf(incomplete || textAt(response, 'status')) ?? 'complete',
  }
}
