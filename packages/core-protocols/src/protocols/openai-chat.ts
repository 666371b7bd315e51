import { rootPath, withPath } from '../endpoint/url.ts'
import { at, textAt } from '../json.ts'
import { dataUrl, endingOf, type Protocol, type ReplyPiece } from './protocol.ts'

// These report a stream's tokens only when they are asked to. Some other servers refuse the field.
const ASKED_FOR_USAGE = ['openai', 'dashscope', 'ark', 'ollama', 'vllm']

export const openaiChat: Protocol = {
  mayRepeatAnswer: true,

  request({ system, parts, maxOutputTokens }, { base, model, provider }) {
    const content = parts.map((part) =>
      typeof part === 'string'
        ? { type: 'text', text: part }
        : { type: 'image_url', image_url: { url: dataUrl(part) } },
    )
    return {
      url: withPath(base, `${rootPath(base)}/chat/completions`),
      body: {
        model,
        stream: true,
        stream_options: ASKED_FOR_USAGE.includes(provider?.id ?? '') ? { include_usage: true } : undefined,
        messages: [...(system ? [{ role: 'system', content: system }] : []), { role: 'user', content }],
        [provider?.capField ?? 'max_tokens']: maxOutputTokens,
        ...provider?.extraBody,
      },
    }
  },

  read(payload) {
    if (!Array.isArray(at(payload, 'choices'))) return undefined
    const choice = at(payload, 'choices.0')
    const [delta, whole] = [at(choice, 'delta'), at(choice, 'message')]
    const message = delta ?? whole
    return {
      text: contentText(at(message, 'content')) || contentText(at(whole, 'content')),
      reasoned: Boolean(at(message, 'reasoning_content') || at(message, 'reasoning')),
      refusal: textAt(message, 'refusal'),
      ...ending(textAt(choice, 'finish_reason'), at(choice, 'error')),
    }
  },
}

/** Content is a string, or in some dialects a list of parts. */
export function contentText(content: unknown): string {
  if (!Array.isArray(content)) return typeof content === 'string' ? content : ''
  return content.map((part) => (typeof part === 'string' ? part : textAt(part, 'text'))).join('')
}

function ending(reason: string, error: unknown): ReplyPiece {
  if (reason === 'content_filter' || reason === 'sensitive') return { refusal: reason }
  if (/^(error|network_error|insufficient_system_resource)$/.test(reason)) {
    return { error: error ?? { code: 502, message: `the reply ended with ${reason}` } }
  }
  return { end: endingOf(reason) }
}
