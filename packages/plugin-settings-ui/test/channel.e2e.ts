import { createHome, drawUnique, runHeadless, startHost } from '@dsh-image/testkit'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { startProvider, storedIn } from './support.ts'

const section = 'image-vision'

let host
let provider

const call = (operation, payload) => host.rpc('image-settings-ui', operation, payload)
const use = (endpoints, more = {}) => host.changeSettings({ [section]: { endpoints, ...more } })
const listed = async () => (await call('state')).sections.find(({ name }) => name === section).endpoints
const save = (id, typed, more = {}) => call('saveEndpoint', { section, id, typed, ...more })
const stored = async () => (await storedIn(host)).endpoints

beforeAll(async () => {
  ;[host, provider] = await Promise.all([startHost({ plugins: ['settings-ui'] }), startProvider()])
})
afterAll(() => Promise.all([host.close(), provider.close()]))

test('a request with a foreign Origin is refused', async () => {
  const post = (origin) =>
    fetch(`${host.url}/image-settings-ui/state`, {
      method: 'POST',
      headers: { origin, 'content-type': 'application/json' },
      body: JSON.stringify({ type: 'client-request', rpcId: '1', method: 'state', payload: {} }),
    })
  expect((await post(host.url)).status).toBe(200)
  expect((await post('https://example.com')).status).toBe(403)
})

const local = { baseUrl: 'http://127.0.0.1/v1', model: 'm' }

test.each([
  ['its own fields', [{ ...local, apiKey: 'SECRET', proxy: 'http://me:SECRET@127.0.0.1', headers: { a: 'SECRET' } }]],
  ['a query', [{ ...local, baseUrl: 'http://127.0.0.1/v1?key=SECRET' }]],
  ['an address', [{ ...local, baseUrl: 'http://me:SECRET@127.0.0.1/v1' }]],
  ['a body', [{ ...local, extraBody: { auth: { api_key: 'SECRET' } }, requestTemplate: '{"token": "SECRET"}' }]],
  ['a misspelt field', [{ ...local, api_key: 'SECRET' }]],
  ["a field's name", [{ ...local, 'apiKey:SECRET': null }]],
  ['headers that are text', [{ ...local, headers: 'Authorization: SECRET' }]],
  ["a header's name", [{ ...local, headers: { 'Authorization:SECRET': null } }]],
  ["a variable's name", [{ ...local, apiKey: 'env:gsk_0123456789abcdefSECRET' }]],
  ['a list without its dash', { ...local, apiKey: 'SECRET' }],
  ['an entry that is text', ['SECRET']],
  ['the section itself', [], { apiKey: 'SECRET', endpoint: [{ apiKey: 'SECRET' }] }],
])("a secret in %s reaches the browser by neither our channel nor the host's", async (_, endpoints, more) => {
  await use(endpoints, more)
  const replies = JSON.stringify([await call('state'), await host.api('settings.describe')])
  expect(replies).not.toContain('SECRET')
})

test('editing and moving keep secrets and unknown fields, even just after the file was rearranged', async () => {
  const first = provider.endpoint({
    baseUrl: `${provider.baseUrl}?key=k1`,
    headers: { a: 'b' },
    proxy: 'p:1',
    later: [1],
  })
  const second = provider.endpoint({ apiKey: 'second-key' })
  const third = provider.endpoint({ model: 'third' })
  await use([first, second])
  const [{ id, values }] = await listed()
  await host.writeSettings({ [section]: { prompt: 'New', endpoints: [third, second, { ...first, maxImages: 3 }] } })
  expect(await save(id, { model: 'better', baseUrl: values.baseUrl.replace('v1', 'v2') })).toEqual({})
  await call('moveEndpoint', { section, id, by: -1 })
  const edited = { ...first, maxImages: 3, model: 'better', baseUrl: first.baseUrl.replace('v1', 'v2') }
  expect(await storedIn(host)).toEqual({ prompt: 'New', endpoints: [third, edited, second] })

  await use([second])
  expect(await save(id, { model: 'lost' })).toMatchObject({ thrown: { problem: { code: 'changed' } } })
  expect(await stored()).toEqual([second])
})

test('each key gets a name of its own, and is deleted with the last endpoint that names it', async () => {
  await host.api('credentials.set', { ref: 'SHARED_KEY', value: 'key-of-the-host' })
  await use([{ ...local, apiKey: 'cred:SHARED_KEY' }])
  const [{ id, secrets }] = await listed()
  expect(secrets).toEqual({ apiKey: 'cred:SHARED_KEY' })
  await save(id, { apiKey: 'key-one' })
  await save('new', { ...local, apiKey: 'key-two' }, { isNew: true })
  await save('twin', { ...local, apiKey: (await stored())[1].apiKey }, { isNew: true })
  await save(id, { apiKey: 'key-three' })
  await call('removeEndpoint', { section, id: 'new' })
  const kept = async () => {
    const keys = ['key-of-the-host', 'key-one', 'key-two', 'key-three']
    const places = await Promise.all(keys.map((key) => host.filesHolding(key)))
    return keys.filter((_, index) => places[index].length > 0)
  }
  expect(await kept()).toEqual(['key-of-the-host', 'key-two', 'key-three'])
  await call('reset', { section })
  expect(await kept()).toEqual(['key-of-the-host'])
})

test('a key that is brought back follows a new address only with consent', async () => {
  await use([{ ...local, apiKey: 'former-key' }])
  const [{ id }] = await listed()
  await save(id, { apiKey: '' }, { undoable: ['apiKey'] })
  const { origin } = new URL(provider.baseUrl)
  const move = (consent) => save(id, { baseUrl: provider.baseUrl }, { restore: ['apiKey'], consent })
  expect(await move()).toEqual({ needsConsent: origin })
  expect(await stored()).toEqual([local])
  expect(await move({ origin, keep: true })).toEqual({})
  expect(await stored()).toMatchObject([{ baseUrl: provider.baseUrl, apiKey: expect.stringMatching(/^cred:/) }])
  expect(await host.filesHolding('former-key')).toHaveLength(1)
})

test.each([
  [{ apiKey: '密钥' }, 'apiKey'],
  [{ apiKey: 'env:NOT_SET' }, 'apiKey'],
  [{ baseUrl: 'ftp://127.0.0.1' }, 'baseUrl'],
  [{ timeoutMs: '0' }, 'timeoutMs'],
  [{ protocol: 'custom' }, 'requestTemplate'],
])('%j is refused by field and not stored', async (typed, name) => {
  await use([])
  expect(Object.keys((await save('bad', { ...local, ...typed }, { isNew: true })).problems)).toEqual([name])
  expect(await stored()).toEqual([])
})

test("a row's endpoints can be edited and removed, and come back with a reset", async () => {
  await host.changeSettings({})
  await host.writePatch([
    { id: 'image-settings-ui', config: { vision: { retries: 7, endpoints: [provider.endpoint()] } } },
  ])
  await expect.poll(listed).toHaveLength(1)
  await call('setField', { section, path: 'retries', value: '2' })
  await call('removeEndpoint', { section, id: (await listed())[0].id })
  expect(await storedIn(host)).toEqual({ retries: 2, endpoints: [] })
  await call('reset', { section })
  expect(await listed()).toMatchObject([{ values: { model: 'test-vision' }, secrets: { apiKey: '' } }])
})

test('with no endpoints, the route and Send image follow the model just picked in the open conversation', async () => {
  await host.writePatch([])
  const models = ['eyes', 'other-eyes'].map((id) => ({ id, inputModalities: ['text', 'image'] }))
  await host.changeSettings({ 'llm-deepseek': { models } })
  await expect.poll(listed).toEqual([])
  const chat = await host.chat()
  await chat.selectModel('eyes')
  await chat.send('Hello')
  await chat.selectModel('other-eyes')
  expect((await call('state', { sessionId: chat.id })).route).toMatchObject({
    automatic: true,
    models: [{ model: 'other-eyes' }],
    ocr: false,
  })
  const base64 = (await drawUnique()).toString('base64')
  await call('addChunk', { id: 'a', base64 })
  const file = await call('storeUpload', { id: 'a', name: 'a\nb.png', sessionId: chat.id })
  const send = (files) => call('sendFiles', { files, question: '', sessionId: chat.id })
  await expect(send([{ ...file, label: { ...file.label, handle: 'photo.png' } }])).rejects.toThrow('by its handle')
  await send([file])
  await expect
    .poll(() => host.model.requests.findLast(({ tools }) => tools.length > 0).text)
    .toMatch(/\nAttached image "a.+b\.png" .*turned into text by other-eyes/)
})

test('in a headless profile it loads and does nothing', async () => {
  const home = await createHome('headless', { plugins: ['settings-ui'] })
  onTestFinished(home.remove)
  expect((await runHeadless(home, [])).output.trim()).toBe('Done.')
  expect(home.model.requests.flatMap(({ tools }) => tools).filter((name) => /image/.test(name))).toEqual(['read_image'])
})
