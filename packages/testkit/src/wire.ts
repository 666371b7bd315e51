// How each provider's real API checks a request and words a reply. Written apart from the product's own adapters.
import assert from 'node:assert/strict'
import type { IncomingHttpHeaders } from 'node:http'

// biome-ignore lint/suspicious/noExplicitAny: tests probe wire JSON freely
export type Json = any

export type WireImage = { mime: string; base64: string }

export type WirePart = string | WireImage

export interface Wire {
  path: RegExp
  key(headers: IncomingHttpHeaders): unknown
  /** Throws where the real API answers 400. */
  parts(body: Json, headers: IncomingHttpHeaders): WirePart[]
  streams(body: Json, url: URL): boolean
  plain(text: string, cutOff: boolean): object
  events(pieces: string[], cutOff: boolean): (string | object)[]
}

// What every reply reports.
const [INPUT_TOKENS, OUTPUT_TOKENS] = [700, 30]
const CHAT_USAGE = { prompt_tokens: INPUT_TOKENS, completion_tokens: OUTPUT_TOKENS }
const USAGE = { input_tokens: INPUT_TOKENS, output_tokens: OUTPUT_TOKENS }

const bearer = (headers: IncomingHttpHeaders) => /^Bearer (.+)/.exec(headers.authorization ?? '')?.[1]

export function onlyFields(body: Json, ...known: string[]): void {
  for (const field of Object.keys(body)) assert.ok(known.includes(field), `Unrecognized request argument: ${field}`)
}

export function fromDataUrl(url: unknown): WireImage {
  const [, mime, base64] = /^data:([^;]+);base64,(.+)$/s.exec(typeof url === 'string' ? url : '') ?? []
  assert.ok(mime && base64, 'Invalid image URL: expected a base64 data URL')
  return { mime, base64 }
}

function textPart(part: Json, type: string): string {
  assert.ok(part.type === type && typeof part.text === 'string' && part.text, `Invalid content part: ${part.type}`)
  return part.text
}

const chat: Wire = {
  path: /\/chat\/completions$/,
  key: (headers) => bearer(headers) ?? headers['api-key'],
  parts(body) {
    onlyFields(
      body,
      'model',
      'messages',
      'stream',
      'stream_options',
      'max_tokens',
      'max_completion_tokens',
      'thinking',
      'enable_thinking',
    )
    assert.ok(body.model, 'you must provide a model parameter')
    return body.messages.flatMap(({ role, content }: Json) => {
      if (typeof content === 'string') return content
      assert.equal(role, 'user', 'Image parts are only allowed in user messages')
      return content.map((part: Json) =>
        part.type === 'image_url' ? fromDataUrl(part.image_url.url) : textPart(part, 'text'),
      )
    })
  },
  streams: (body) => body.stream,
  plain: (content, cutOff) => ({
    choices: [{ index: 0, message: { role: 'assistant', content }, finish_reason: cutOff ? 'length' : 'stop' }],
    usage: CHAT_USAGE,
  }),
  events: (pieces, cutOff) => [
    { choices: [{ index: 0, delta: { role: 'assistant', content: null } }] },
    ...pieces.map((content) => ({ choices: [{ index: 0, delta: { content }, finish_reason: null }] })),
    { choices: [{ index: 0, delta: {}, finish_reason: cutOff ? 'length' : 'stop' }] },
    { choices: [], usage: CHAT_USAGE },
    '[DONE]',
  ],
}

const responses: Wire = {
  path: /\/responses$/,
  key: bearer,
  parts(body) {
    onlyFields(body, 'model', 'input', 'instructions', 'stream', 'store', 'max_output_tokens', 'reasoning')
    assert.ok(body.model, 'Missing required parameter: model')
    const content = body.input.flatMap((item: Json) => item.content)
    return [
      body.instructions ?? '',
      ...content.map((part: Json) =>
        part.type === 'input_image' ? fromDataUrl(part.image_url) : textPart(part, 'input_text'),
      ),
    ]
  },
  streams: (body) => body.stream,
  plain: (text, cutOff) => ({
    object: 'response',
    status: cutOff ? 'incomplete' : 'completed',
    error: null,
    incomplete_details: cutOff ? { reason: 'max_output_tokens' } : null,
    output: [{ type: 'message', role: 'assistant', content: [{ type: 'output_text', text, annotations: [] }] }],
    usage: USAGE,
  }),
  events: (pieces, cutOff) => [
    { type: 'response.created', response: { status: 'in_progress', output: [] } },
    ...pieces.map((delta) => ({ type: 'response.output_text.delta', delta })),
    { type: cutOff ? 'response.incomplete' : 'response.completed', response: responses.plain(pieces.join(''), cutOff) },
  ],
}

const anthropic: Wire = {
  path: /\/v1\/messages$/,
  key: (headers) => headers['x-api-key'] ?? bearer(headers),
  parts(body, headers) {
    onlyFields(body, 'model', 'messages', 'system', 'stream', 'max_tokens', 'thinking')
    assert.ok(headers['anthropic-version'], 'anthropic-version: header is required')
    assert.ok(body.model && body.max_tokens > 0, 'model, max_tokens: Field required')
    const content = body.messages.flatMap((message: Json) => {
      assert.notEqual(message.role, 'system', 'Unexpected role "system"')
      return message.content
    })
    const image = ({ type, media_type, data }: Json) => ({ mime: type === 'base64' && media_type, base64: data })
    return [
      body.system ?? '',
      ...content.map((part: Json) => (part.type === 'image' ? image(part.source) : textPart(part, 'text'))),
    ]
  },
  streams: (body) => body.stream,
  plain: (text, cutOff) => ({
    type: 'message',
    role: 'assistant',
    content: [{ type: 'text', text }],
    stop_reason: cutOff ? 'max_tokens' : 'end_turn',
    usage: USAGE,
  }),
  events: (pieces, cutOff) => [
    {
      type: 'message_start',
      message: { type: 'message', role: 'assistant', content: [], usage: { ...USAGE, output_tokens: 1 } },
    },
    { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
    { type: 'ping' },
    ...pieces.map((text) => ({ type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text } })),
    { type: 'content_block_stop', index: 0 },
    {
      type: 'message_delta',
      delta: { stop_reason: cutOff ? 'max_tokens' : 'end_turn' },
      usage: { output_tokens: OUTPUT_TOKENS },
    },
    { type: 'message_stop' },
  ],
}

const candidate = (text: string, finishReason?: string) => ({
  candidates: [{ content: { role: 'model', parts: [{ text }] }, finishReason }],
  usageMetadata: { promptTokenCount: INPUT_TOKENS, candidatesTokenCount: finishReason && OUTPUT_TOKENS },
})

const gemini: Wire = {
  path: /\/v1(beta)?\/models\/[^/]+:(streamG|g)enerateContent$/,
  key: (headers) => headers['x-goog-api-key'],
  parts(body) {
    onlyFields(body, 'contents', 'systemInstruction', 'generationConfig')
    return [...(body.systemInstruction?.parts ?? []), ...body.contents.flatMap((content: Json) => content.parts)].map(
      (part) => {
        onlyFields(part, 'text', 'inlineData')
        return part.text ?? { mime: part.inlineData.mimeType, base64: part.inlineData.data }
      },
    )
  },
  streams: (_body, url) => url.pathname.includes(':stream') && url.searchParams.get('alt') === 'sse',
  plain: (text, cutOff) => candidate(text, cutOff ? 'MAX_TOKENS' : 'STOP'),
  events: (pieces, cutOff) => [...pieces.map((text) => candidate(text)), gemini.plain('', cutOff)],
}

/** A home-made API, as `protocol: custom` is meant for. */
const custom: Wire = {
  path: /\/describe$/,
  key: bearer,
  parts(body) {
    onlyFields(body, 'engine', 'question', 'picture')
    return [body.question, { mime: body.picture.type, base64: body.picture.data }]
  },
  streams: () => false,
  plain: (text) => ({ result: { captions: [{ text }] } }),
  events: () => [],
}

export const WIRES = { 'openai-chat': chat, 'openai-responses': responses, anthropic, gemini, custom }

export type WireName = keyof typeof WIRES
