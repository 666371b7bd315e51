import { WIRES } from '@dsh-image/testkit'
import { describe, expect, test } from 'vitest'
import { never } from '../../core-image/test/support.ts'
import { askOnce, question, readerOf, upload, visionServer } from './support.ts'

const ANSWER = 'A teal box.\n一个青色的方块 🙂, nothing more than that to see here.'

describe.each(Object.keys(WIRES))('%s', (protocol) => {
  const replyTo = async (reply) => {
    const server = await visionServer({ respond: () => reply })
    return askOnce(server.endpoint(protocol))
  }

  test('sends the prompt and the image unchanged, with no sampling parameter', async () => {
    const server = await visionServer({ respond: () => ANSWER })
    expect(await askOnce(server.endpoint(protocol))).toEqual({ text: ANSWER, end: 'complete', reasoned: false })
    const [request] = server.requests
    expect(request.protocol).toBe(protocol)
    expect(request.text).toContain('Be exact.')
    expect(request.text).toContain('What is "this"?\n这是什么')
    expect(request.images.map(({ data }) => data)).toEqual([upload.data])
  })

  test('takes a plain reply from a server that ignores stream', async () => {
    expect(await replyTo({ text: ANSWER, plain: true })).toMatchObject({ text: ANSWER, end: 'complete' })
  })

  // A custom reply has no field that says so.
  test.each(protocol === 'custom' ? [] : [true, false])('knows a cut-off answer (plain: %s)', async (plain) => {
    expect(await replyTo({ text: 'A te', cutOff: true, plain })).toMatchObject({ text: 'A te', end: 'length' })
  })

  test.each(protocol === 'custom' ? [] : [true, false])('reports the tokens (plain: %s)', async (plain) => {
    const server = await visionServer({ respond: () => ({ text: ANSWER, plain }) })
    const tokens = {}
    const call = { signal: never, onBegin() {}, onTokens: (latest) => Object.assign(tokens, latest) }
    await readerOf(server.endpoint(protocol)).ask(question, call)
    expect(tokens).toEqual({ inputTokens: 700, outputTokens: 30 })
  })

  test.each([
    [{ status: 404, body: { error: { message: 'no such model' } } }, 'not-found', /HTTP 404: no such model.*baseUrl/],
    [{ status: 502, body: '<html><title>Bad Gateway</title>' }, 'server', /502: an HTML page titled "Bad Gateway"/],
    [
      { status: 200, body: '<!doctype html><title>Sign in</title>' },
      'malformed',
      /HTML page titled "Sign in".*baseUrl/,
    ],
    [{ status: 200, body: { error: { code: 402, message: 'Pay first' } } }, 'quota', /Pay first.*will not help/],
    [{ status: 200, body: { code: 'Arrearage', message: 'Overdue' } }, 'quota', /Overdue/],
    [{ status: 200, body: { hello: 1 } }, 'malformed', /its fields are hello/],
    [{ events: [{ error: { type: 'overloaded_error', message: 'Busy' } }] }, 'server', /Busy.*later/],
    [{ fault: 'reset' }, 'network', /ECONNRESET/],
  ])('names the failure in %j', async (reply, kind, message) => {
    await expect(replyTo(reply)).rejects.toMatchObject({ kind, message: expect.stringMatching(message) })
  })

  test('hides a key that the provider echoes', async () => {
    const server = await visionServer()
    const failure = await askOnce(server.endpoint(protocol, { apiKey: 'sk-wrong/0123+456' })).catch((error) => error)
    expect(failure.kind).toBe('auth')
    expect(failure.message).toMatch(/HTTP 401: Incorrect API key provided: \[redacted\]\. .*apiKey.*will not help/)
    server.queue.push(`The key is ${server.key}`)
    expect((await askOnce(server.endpoint(protocol))).text).toBe('The key is [redacted]')
  })

  test('does not follow a redirect', async () => {
    const elsewhere = await visionServer()
    const moved = { status: 307, body: '', headers: { location: `${elsewhere.url}/v1/chat/completions` } }
    await expect(replyTo(moved)).rejects.toThrow(/redirects to.*final address/)
    expect(elsewhere.requests).toEqual([])
  })
})

const chat = (message, finish_reason = 'stop') => ({ choices: [{ message, finish_reason }] })
const message = (text, phase) => ({ type: 'message', phase, content: [{ type: 'output_text', text }] })
const gemini = (parts, finishReason = 'STOP') => ({ candidates: [{ content: { parts }, finishReason }] })

async function readBody(protocol, body) {
  const server = await visionServer({ respond: () => ({ status: 200, body }) })
  return askOnce(server.endpoint(protocol))
}

test.each([
  [
    'openai-chat',
    chat({
      content: [
        { type: 'text', text: 'o' },
        { type: 'text', text: 'k' },
      ],
    }),
    false,
  ],
  ['openai-chat', chat({ content: 'ok', reasoning_content: 'hm' }), true],
  ['openai-chat', chat({ content: 'ok', reasoning: 'hm' }), true],
  ['openai-chat', { ...chat({ content: 'ok' }), code: 0, message: 'success', error: null }, false],
  ['openai-responses', { output: [{ type: 'reasoning' }, message('Looking', 'commentary'), message('ok')] }, true],
  [
    'anthropic',
    {
      content: [
        { type: 'thinking', thinking: 'hm' },
        { type: 'text', text: 'ok' },
      ],
    },
    true,
  ],
  ['gemini', gemini([{ text: 'hm', thought: true }, { text: 'ok' }]), true],
  ['gemini', [{ candidates: [{ content: { parts: [{ text: 'o' }] } }] }, gemini([{ text: 'k' }])], false],
])('%s finds the answer in %j', async (protocol, body, reasoned) => {
  expect(await readBody(protocol, body)).toEqual({ text: 'ok', end: 'complete', reasoned })
})

test.each([
  ['openai-chat', chat({ content: null, refusal: 'I cannot' }), 'refused'],
  ['openai-chat', chat({ content: '' }, 'content_filter'), 'refused'],
  ['openai-chat', chat({ content: '' }, 'sensitive'), 'refused'],
  ['openai-chat', chat({ content: 'half' }, 'network_error'), 'server'],
  ['openai-responses', { output: [{ type: 'message', content: [{ type: 'refusal', refusal: 'No' }] }] }, 'refused'],
  [
    'openai-responses',
    { output: [], status: 'incomplete', incomplete_details: { reason: 'content_filter' } },
    'refused',
  ],
  ['openai-responses', { output: [], status: 'failed', error: { code: 'server_error', message: 'Oops' } }, 'server'],
  ['anthropic', { content: [], stop_reason: 'refusal' }, 'refused'],
  ['gemini', { promptFeedback: { blockReason: 'SAFETY' } }, 'refused'],
  ['gemini', { candidates: [{ finishReason: 'RECITATION' }] }, 'refused'],
])('%s fails on %j', async (protocol, body, kind) => {
  await expect(readBody(protocol, body)).rejects.toMatchObject({ kind })
})

test('a stream may hold comments, CRLF and characters split across packets, and stay open after [DONE]', async () => {
  const bytes = Buffer.from(
    ': keep-alive\r\n\r\ndata: {"choices":[{"delta":{"content":"你好"}}]}\r\n\r\ndata: [DONE]\r\n\r\n',
  )
  const split = bytes.indexOf('你') + 1
  const raw = (response) =>
    response.write(bytes.subarray(0, split), () => setTimeout(() => response.write(bytes.subarray(split)), 20))
  const server = await visionServer({ respond: () => ({ raw }) })
  expect(await askOnce(server.endpoint())).toMatchObject({ text: '你好', end: 'complete' })
})

test('a stream that ends with no finish is not taken for complete', async () => {
  const server = await visionServer({ respond: () => ({ events: [{ choices: [{ delta: { content: 'half' } }] }] }) })
  expect(await askOnce(server.endpoint())).toMatchObject({ text: 'half', end: 'broken' })
})

test('no output cap is sent unless one is set, and extraBody, headers and authHeader reach the wire', async () => {
  const server = await visionServer()
  await askOnce(server.endpoint())
  expect(Object.keys(server.requests[0].body)).toEqual(['model', 'stream', 'messages'])

  const overrides = {
    extraBody: { enable_thinking: false, stream: null },
    headers: { 'X-Team': 'a' },
    authHeader: 'Api-Key',
  }
  await askOnce(server.endpoint('openai-chat', overrides), { ...question, maxOutputTokens: 99 })
  const { body, headers } = server.requests[1]
  expect(body).toEqual({ model: 'test-vision', messages: expect.anything(), max_tokens: 99, enable_thinking: false })
  expect([headers['x-team'], headers['api-key'], headers.authorization]).toEqual(['a', server.key, undefined])
})

test("our requests leave the process's global fetch dispatcher alone", async () => {
  await askOnce((await visionServer()).endpoint())
  expect(globalThis[Symbol.for('undici.globalDispatcher.2')]).toBeUndefined()
})

test('a custom template refuses a question with no image, and sends nothing', async () => {
  const server = await visionServer()
  await expect(askOnce(server.endpoint('custom'), { parts: ['Only text'] })).rejects.toMatchObject({ kind: 'rejected' })
  expect(server.requests).toEqual([])
})
