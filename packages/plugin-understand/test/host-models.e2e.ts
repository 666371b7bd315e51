import {
  createHome,
  drawUnique,
  runHeadless,
  SEEING_MODEL,
  SEEING_MODELS,
  startHost,
  startVisionServer,
  TEXT_MODEL,
} from '@dsh-image/testkit'
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest'

let host

const args = async () => ({ images: [await host.writeFile(`${crypto.randomUUID()}.png`, await drawUnique())] })
const understand = async () => host.call('understand_image', await args())
const imageRequests = () => host.model.requests.filter(({ images }) => images.length > 0)
const onHost = (model) => ({ 'image-vision': { endpoints: [{ hostProvider: 'deepseek-official', model }] } })
const seeing = (...ids) => ({
  'llm-deepseek': { models: [{ id: TEXT_MODEL }, ...ids.map((id) => ({ id, inputModalities: ['text', 'image'] }))] },
})

beforeAll(async () => {
  host = await startHost({ plugins: ['understand'] })
})
afterAll(() => host.close())
beforeEach(() => {
  host.model.requests.length = 0
  host.model.respond = ({ images, body }) => (images.length > 0 ? `Seen by ${body.model}.` : 'Done.')
})

test('with nothing set up, nothing is sent and the result says how to set it up', async () => {
  expect(await understand()).toMatchObject({ isError: true, text: expect.stringMatching(/plugin-ocr.*image-vision:/s) })
  expect(imageRequests()).toEqual([])
})

test('a host model that declares no image input gets an error whose lines mend it', async () => {
  await host.changeSettings(onHost(SEEING_MODEL))
  const { text } = await understand()
  expect(text).toContain('image-vision.endpoints[0].model does not declare image input')

  await host.writeSettings(
    `image-vision: ${JSON.stringify(onHost(SEEING_MODEL)['image-vision'])}\n${text.slice(text.indexOf('llm-deepseek:'))}`,
  )
  await expect.poll(async () => (await understand()).text).toContain(`Seen by ${SEEING_MODEL}.`)
  expect(imageRequests()).toMatchObject([{ body: { thinking: { type: 'disabled' } } }])
})

test('an unknown host provider is reported by field', async () => {
  await host.changeSettings({ 'image-vision': { endpoints: [{ hostProvider: 'nobody', model: 'm' }] } })
  expect((await understand()).text).toMatch(/endpoints\[0\]\.hostProvider.*providers are: deepseek-official/)
})

test("the host's key is hidden when its provider echoes it", async () => {
  await host.changeSettings({ ...SEEING_MODELS, ...onHost(SEEING_MODEL) })
  const echo = { status: 401, body: { error: { message: `Bad key ${host.model.key}` } } }
  host.model.respond = ({ images }) => (images.length > 0 ? echo : 'Done.')
  expect((await understand()).text).toMatch(/Bad key \[redacted\].*will not help/)
  expect(await host.filesHolding(host.model.key)).toEqual([])
})

test.each([
  [['eyes'], 'Seen by eyes.'],
  [['eyes', SEEING_MODEL], `Seen by ${SEEING_MODEL}.`],
  [['eyes', 'other-eyes'], 'Nothing is set up'],
])('with no endpoints and the image models %j: %s', async (ids, expected) => {
  await host.changeSettings(seeing(...ids))
  expect((await understand()).text).toContain(expected)
})

test.each([
  [{ endpoints: [{ model: 'm' }] }, 'endpoints[0].baseUrl is missing'],
  [{ endpoint: [{ model: 'm' }] }, 'endpoint is not a setting'],
  [{ baseUrl: 'http://localhost:1' }, 'baseUrl is not read where it stands'],
  [[{ model: 'm' }], 'image-vision must be a mapping'],
])('the broken endpoint in %j does not open the default route', async (section, problem) => {
  await host.changeSettings({ ...SEEING_MODELS, 'image-vision': section })
  expect((await understand()).text).toContain(problem)
  expect(imageRequests()).toEqual([])
})

test('another misspelt field is reported, and leaves the default route open', async () => {
  await host.changeSettings({ ...SEEING_MODELS, 'image-vision': { promt: 'Hi' } })
  expect((await understand()).text).toMatch(/Seen by.*image-vision\.promt is not a setting/s)
})

test('read_image is hidden from a text-only model and comes back for one that sees, which reads for itself', async () => {
  await host.changeSettings(seeing('eyes', SEEING_MODEL))
  const chat = await host.chat()
  const offered = async () => (await chat.send('Hello')).requests[0].tools.includes('read_image')
  expect(await offered()).toBe(false)
  await chat.selectModel('eyes')
  expect(await offered()).toBe(true)
  expect((await chat.call('understand_image', await args())).text).toContain('Seen by eyes.')
  await chat.selectModel(TEXT_MODEL)
  expect(await offered()).toBe(false)
  await host.changeSettings({ 'image-understand': { hideReadImage: false } })
  expect(await offered()).toBe(true)
})

test('a headless run answers, and Code Mode gets fields', async () => {
  const vision = await startVisionServer({ respond: () => '{"summary": "A form"}' })
  const settings = { 'image-vision': { endpoints: [vision.endpoint()] } }
  const home = await createHome('headless', { plugins: ['understand'], settings })
  onTestFinished(() => Promise.all([vision.close(), home.remove()]))
  const images = [await home.writeFile('a.png', await drawUnique())]
  expect((await runHeadless(home, [[['understand_image', { images }]]])).results).toEqual([
    expect.stringContaining('A form'),
  ])

  home.env.DSH_TOOLS_MODE = 'code'
  const code = `const r = await tools.understand_image({images: ['a.png'], mode: 'structure'}); return r.structure.summary + ' ' + r.images[0].width`
  const { results } = await runHeadless(home, [[['run_code', { code, description: 'Read the image' }]]])
  expect(results).toEqual([expect.stringContaining('A form 640')])
})
