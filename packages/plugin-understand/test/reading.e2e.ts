import { drawText, drawUnique, serve, startHost, startVisionServer } from '@dsh-image/testkit'
import { afterAll, expect, onTestFinished, test } from 'vitest'

const vision = await startVisionServer()
const settings = { 'image-vision': { endpoints: [vision.endpoint()] } }
const host = await startHost({ plugins: ['understand'], settings, env: { OPENAI_API_KEY: 'sk-unrelated-0123456789' } })
afterAll(() => Promise.all([host.close(), vision.close()]))

const understand = (image) => host.call('understand_image', { images: [image] })
const fresh = async () => host.writeFile(`${crypto.randomUUID()}.png`, await drawUnique())

test('five identical calls at once make one request, and none after a restart', async () => {
  const images = [await fresh()]
  const { results } = await (await host.chat()).send({ steps: [Array(5).fill(['understand_image', { images }])] })
  expect(results.map(({ isError }) => isError)).toEqual(Array(5).fill(false))
  Object.assign(host.env, { HOME: host.workspace })
  await host.restart()
  expect((await understand(images[0])).text).toBe(results[0].text)
  expect(vision.requests).toHaveLength(1)
})

test.each([
  ['shots/截屏 9.41\u202fAM.png', 'shots/截屏 9.41 AM.png'],
  ['图片/a.png', '"~/图片/a.png"'],
  ['my shot (1).png', 'my\\ shot\\ \\(1\\).png'],
  ['really-a.png.jpg', 'really-a.png.jpg'],
])('the file %j is found as %j', async (name, typed) => {
  await host.writeFile(name, await drawUnique())
  expect((await understand(typed)).text).toContain('A test image.')
})

test('the exact path wins over one that looks the same', async () => {
  await host.writeFile('x y.png', await drawText(['a'], { width: 101 }))
  await host.writeFile('x\u00a0y.png', await drawText(['a'], { width: 102 }))
  expect((await understand('x\u00a0y.png')).text).toContain('(102x')
})

test('a local endpoint with no key is sent none from the environment', async () => {
  const sent = []
  const local = await serve((request, response) => {
    sent.push(request.headers.authorization)
    response.end(JSON.stringify({ choices: [{ message: { content: 'No key needed.' } }] }))
  })
  onTestFinished(local.close)
  await host.changeSettings({ 'image-vision': { endpoints: [{ baseUrl: local.url, model: 'm' }] } })
  expect((await understand(await fresh())).text).toContain('No key needed.')
  expect(sent).toEqual([undefined])
})

test('a hanging first endpoint is hedged, and the result says so', async () => {
  const hanging = await startVisionServer({ respond: () => ({ fault: 'hang' }) })
  onTestFinished(hanging.close)
  await host.changeSettings({
    'image-vision': { endpoints: [hanging.endpoint(), vision.endpoint()], hedgeAfterMs: 1000 },
  })
  expect((await understand(await fresh())).text).toMatch(/A test image.*silent for 1 s/s)
  expect((await understand(await fresh())).text).toMatch(/A test image.*was skipped/s)
  expect(hanging.requests).toMatchObject([{ abandoned: true }])
})

test('the proxy variables carry requests for a public endpoint', async () => {
  const proxy = await serve((request, response) =>
    response.end(JSON.stringify({ choices: [{ message: { content: `Proxied ${request.url}` } }] })),
  )
  onTestFinished(proxy.close)
  // A reserved name that resolves nowhere, so only the proxy can answer for it.
  await host.writeSettings({
    'image-vision': { endpoints: [{ baseUrl: 'http://api.invalid/v1', model: 'm', apiKey: 'k' }] },
  })
  Object.assign(host.env, { http_proxy: proxy.url, no_proxy: '127.0.0.1' })
  await host.restart()
  expect((await understand(await fresh())).text).toContain('Proxied http://api.invalid/v1/chat/completions')
})
