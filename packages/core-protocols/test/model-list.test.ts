import { sendJson, serve } from '@dsh-image/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { listModels } from '../src/protocols/model-list.ts'

const KEY = 'sk-listing-123456'

/** Lists the models of a server that answers each path and query with its page. */
async function list(path, pages) {
  const heard = []
  const server = await serve(({ url, headers }, response) => {
    heard.push(headers)
    const page = typeof pages === 'function' ? pages(heard.length) : pages[url]
    sendJson(response, page ? 200 : 404, page ?? { error: `Nothing at ${url} for ${KEY}` })
  })
  onTestFinished(server.close)
  const endpoint = { baseUrl: server.url + path, apiKey: KEY }
  return { ...(await listModels(endpoint, { field: 'e', keys: {}, signal: new AbortController().signal })), heard }
}

test("OpenAI's pages, with OpenRouter's input types", async () => {
  const pages = {
    '/v1/models': { data: [{ id: 'a' }], has_more: true, last_id: 'a' },
    '/v1/models?after=a': { data: [{ id: 'a' }, { id: 'b', architecture: { input_modalities: ['text'] } }] },
  }
  expect(await list('/v1/chat/completions', pages)).toMatchObject({
    models: [{ id: 'a' }, { id: 'b', sees: false }],
    complete: true,
    heard: [{ authorization: `Bearer ${KEY}` }, { authorization: `Bearer ${KEY}` }],
  })
})

test("Anthropic's pages", async () => {
  const pages = {
    '/anthropic/v1/models': { data: [{ id: 'a' }], has_more: true, last_id: 'a' },
    '/anthropic/v1/models?after_id=a': { data: [{ id: 'b', capabilities: { image_input: { supported: true } } }] },
  }
  const { models, heard } = await list('/anthropic', pages)
  expect(models).toEqual([{ id: 'a' }, { id: 'b', sees: true }])
  expect(heard[1]).toMatchObject({ 'x-api-key': KEY, 'anthropic-version': '2023-06-01' })
})

test("Gemini's pages", async () => {
  const pages = {
    '/gemini/v1beta/models': { models: [{ name: 'models/a' }], nextPageToken: 't+1' },
    '/gemini/v1beta/models?pageToken=t%2B1': { models: [{ name: 'models/b' }] },
  }
  const { models, heard } = await list('/gemini', pages)
  expect(models).toEqual([{ id: 'a' }, { id: 'b' }])
  expect(heard[1]).toMatchObject({ 'x-goog-api-key': KEY })
})

test('a list that repeats or never ends is cut short, and says so', async () => {
  expect(await list('', () => ({ data: [{ id: 'a' }], has_more: true }))).toMatchObject({
    complete: false,
    heard: { length: 2 },
  })
  expect(await list('', (page) => ({ data: [{ id: page }], has_more: true }))).toMatchObject({
    complete: false,
    models: { length: 50 },
  })
})

test('a server with no list gives a named failure without the key', async () => {
  await expect(list('', {})).rejects.toMatchObject({
    kind: 'not-found',
    message: expect.stringContaining('for [redacted]'),
  })
  await expect(list('', () => ({ status: 'ok' }))).rejects.toMatchObject({ kind: 'malformed' })
  expect((await list('', () => ({ data: null }))).models).toEqual([])
})
