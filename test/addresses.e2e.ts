// Which servers count as the user's own, and what a port means. The names here exist only inside this test's proxy.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { drawUnique, sendJson, startHost, startVisionServer } from '@dsh-image/testkit'
import { afterAll, expect, test } from 'vitest'

const vision = await startVisionServer()
const host = await startHost({ plugins: ['understand', 'generate'] })
const server = createServer()
await once(server.listen(0, '127.0.0.1'), 'listening')
const proxy = `http://127.0.0.1:${server.address().port}`
afterAll(() => Promise.all([host.close(), vision.close(), server.close().closeAllConnections()]))

const onProxy = (event, listener) => server.removeAllListeners(event).on(event, listener)
const freshRead = async () => [
  'understand_image',
  { images: [await host.writeFile(`${crypto.randomUUID()}.png`, await drawUnique())] },
]

test('a local endpoint that has failed is still asked before a public one', async () => {
  const endpoints = [vision.endpoint('openai-chat'), vision.endpoint('anthropic', { local: false })]
  await host.changeSettings({ 'image-vision': { retries: 0, endpoints } })
  const down = { status: 503, body: { error: { message: 'Loading the model' } } }
  for (const isDown of [true, true, true, false]) {
    vision.requests.length = 0
    if (isDown) vision.queue.push(down)
    expect((await host.call(...(await freshRead()))).text).toContain('A test image.')
    expect(vision.requests.map(({ protocol }) => protocol)).toEqual(['openai-chat', ...(isDown ? ['anthropic'] : [])])
  }
})

test('a gateway on port 8080 is not held to the two requests at a time of llama.cpp', async () => {
  const endpoints = [{ baseUrl: 'http://gateway.test:8080/v1', model: 'm', apiKey: 'sk-any', local: false, proxy }]
  await host.changeSettings({ 'image-vision': { endpoints } })
  const calls = await Promise.all([1, 2, 3].map(freshRead))
  const held = []
  onProxy('request', (_request, response) => {
    if (held.push(response) < calls.length) return
    for (const each of held) sendJson(each, 200, { choices: [{ message: { content: 'All at once.' } }] })
  })
  const { results } = await (await host.chat()).send({ steps: [calls] })
  expect(results.map(({ text }) => text)).toEqual(calls.map(() => expect.stringContaining('All at once.')))
})

test.each([
  ['nas:443', 'https://nas/a.png', ['nas:443']],
  ['nas:80', 'http://nas/a.png', ['http://nas/a.png']],
  ['nas:80', 'http://nas:8080/a.png', []],
  ['nas:80', 'https://nas/a.png', []],
])('with allowHosts: [%s], a download of %s asks for %j', async (allowed, url, expected) => {
  await host.changeSettings({
    'image-vision': { allowHosts: [allowed] },
    'image-generate': { endpoints: [{ baseUrl: 'http://gateway.test/v1', model: 'm', apiKey: 'sk-any', proxy }] },
  })
  const asked = new Set()
  onProxy('request', async (request, response) => {
    if (request.method === 'POST') return sendJson(response, 200, { data: [{ url }] })
    asked.add(request.url)
    response.end(await drawUnique())
  })
  onProxy('connect', (request, socket) => {
    asked.add(request.url)
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n')
  })
  const { text } = await host.call('generate_image', { prompt: 'A cat' })
  expect([[...asked], text.includes('non-public address')]).toEqual([expected, expected.length === 0])
})
