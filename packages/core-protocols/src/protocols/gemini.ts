import { rootPath, withPath } from '../endpoint/url.ts'
import { at, listAt, textAt } from '../json.ts'
import { base64, type Protocol, type ReplyPiece } from './protocol.ts'

export const gemini: Protocol = {
  request({ system, parts, maxOutputTokens }, { base, model }) {
    const call = geminiCall(base, `models/${model.replace(/^models\//, '')}:streamGenerateContent`)
    call.url.searchParams.set('alt', 'sse')
    const content = parts.map((part) =>
      typeof part === 'string' ? { text: part } : { inlineData: { mimeType: part.mime, data: base64(part) } },
    )
    return {
      ...call,
      body: {
        systemInstruction: system && { parts: [{ text: system }] },
        contents: [{ role: 'user', parts: content }],
        generationConfig: { maxOutputTokens },
      },
    }
  },

  read(payload) {
    if (!['candidates', 'promptFeedback', 'usageMetadata'].some((field) => at(payload, field))) return undefined
    const parts = listAt(payload, 'candidates.0.content.parts')
    return {
      text: parts.map((part) => (at(part, 'thought') ? '' : textAt(part, 'text'))).join(''),
      reasoned: parts.some((part) => at(part, 'thought')) || Boolean(at(payload, 'usageMetadata.thoughtsTokenCount')),
      refusal: textAt(payload, 'promptFeedback.blockReason'),
      ...ending(textAt(payload, 'candidates.0.finishReason')),
    }
  },
}

/** The address and key header of one operation. */
export function geminiCall(base: URL, operation: string) {
  const root = rootPath(base)
  const versioned = /\/v1(alpha|beta)?\d*(\/|$)/.test(root) ? root : `${root}/v1beta`
  return { url: withPath(base, `${versioned}/${operation}`), authHeader: 'x-goog-api-key' }
}

function ending(reason: string): ReplyPiece {
  if (!reason || reason === 'FINISH_REASON_UNSPECIFIED') return {}
  if (reason === 'STOP') return { end: 'complete' }
  // The reasons for blocking are an open set.
  return reason === 'MAX_TOKENS' || reason === 'CONTINUATION' ? { end: 'length' } : { refusal: reason }
}
