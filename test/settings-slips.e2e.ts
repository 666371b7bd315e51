import { mkdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import {
  drawUnique,
  lacks,
  launchBrowser,
  openApp,
  SEEING_MODELS,
  startGenerationServer,
  startHost,
  startVisionServer,
} from '@dsh-image/testkit'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { stringify } from 'yaml'

const [vision, generator] = await Promise.all([startVisionServer(), startGenerationServer()])
const host = await startHost({ plugins: ['understand', 'generate', 'autotranscribe', 'settings-ui'] })
afterAll(() => Promise.all([host, vision, generator].map((each) => each.close())))

const ENDPOINT = JSON.stringify(vision.endpoint())
const page = (operation, payload) => host.rpc('image-settings-ui', operation, payload)
const sectionOnPage = async (name) => (await page('state')).sections.find((section) => section.name === name)

/** Puts `text` at the top of the file, above a model that would serve as the default route. */
async function write(text, { parses = true } = {}) {
  const stamp = crypto.randomUUID()
  const rest = { ...SEEING_MODELS, 'ui-onboarding': { welcomeNoticeVersion: '2026-08-13.1' } }
  await host.writeSettings(`${text}\n${stringify({ ...rest, 'web-search-deepseek': { stamp } })}`)
  if (parses) await expect.poll(async () => JSON.stringify(await host.api('settings.describe'))).toContain(stamp)
}

/** Reads a file and pastes an image. `sentTo` is who got either. */
async function useImages() {
  host.model.requests.length = vision.requests.length = 0
  const chat = await host.chat()
  const { text } = await chat.call('understand_image', { images: [await host.writeFile('a.png', await drawUnique())] })
  await chat.send({ text: 'Look', images: [{ mediaType: 'image/png', data: await drawUnique() }] }).catch(() => {})
  const sentTo = [
    ...(host.model.requests.some(({ images }) => images.length > 0) ? ['main provider'] : []),
    ...(vision.requests.length > 0 ? ['endpoint'] : []),
  ]
  return { text, sentTo }
}

test.each([
  ['', ['main provider']],
  [`image_vision:\n  endpoints:\n    - ${ENDPOINT}`, ['endpoint']],
  [`Image-Vision:\n  Endpoints:\n    - ${ENDPOINT.replace('baseUrl', 'base_url')}`, ['endpoint']],
  ['image-vision:\n  Enabled: false', []],
  ['image-vision:\n  enabled: 0', []],
])('what has one meaning is taken: %#', async (text, sentTo) => {
  await write(text)
  expect((await useImages()).sentTo).toEqual(sentTo)
})

test.each([
  [`image-vision:\nendpoints:\n  - ${ENDPOINT}`, /endpoints is not read.*image-vision\.endpoints.*line 2/],
  [`image-vision:\n  enpoints:\n    - ${ENDPOINT}`, /enpoints is not a setting; write "endpoints: ".*line 2/],
  [`image-understand:\n  endpoints:\n    - ${ENDPOINT}`, /image-understand\.endpoints is not read.*line 2/],
  [`image-vison:\n  endpoints:\n    - ${ENDPOINT}`, /image-vison is not read.*at image-vision.*line 1/],
  ['image-vision:\n  enabled: nope', /enabled must be true or false.*line 2/],
  ['image-vision:\n    retries: 1\n  enabled: false', /not valid YAML.*line 3/, { parses: false }],
])(
  'any other slip sends nothing, and is named in the terminal, the result and the page: %#',
  async (text, message, how) => {
    await write('')
    await write(text, how)
    await expect.poll(() => host.output).toMatch(message)
    expect(await useImages()).toEqual({ sentTo: [], text: expect.stringMatching(message) })
    const { problems } = await sectionOnPage('image-vision')
    expect(problems).toContainEqual(expect.objectContaining({ holds: 'all', line: expect.any(Number) }))
    expect(host.output).not.toContain(vision.key)
  },
)

test('a file that cannot be read sends nothing until it can, and the host goes on', async () => {
  const path = join(host.home, 'settings.yaml')
  await write('')
  // Unlike a file with no permissions, a folder cannot be read by root either.
  await rm(path)
  await mkdir(path)
  const message = /settings.yaml is ignored by the host: EISDIR/
  await expect.poll(() => host.output).toMatch(message)
  expect(await useImages()).toEqual({ sentTo: [], text: expect.stringMatching(message) })
  await rm(path, { recursive: true })
  await write('')
  expect((await useImages()).sentTo).toEqual(['main provider'])
})

test.skipIf(lacks('chromium'))('the page names the line in Chinese too', async () => {
  await write(`image-vision:\n  enpoints:\n    - ${ENDPOINT}`)
  const browser = await launchBrowser()
  onTestFinished(() => browser.close())
  const app = await openApp(browser, host, { locale: 'zh-CN' })
  for (const name of ['设置', '图片']) await app.getByRole('button', { name, exact: true }).click()
  await expect.poll(() => app.locator('.dshs-page').innerText()).toMatch(/enpoints.*endpoints.*第 2 行/)
})

test('a section that is emptied by hand is empty on the page, and can be edited there', async () => {
  const section = 'image-generate'
  await write(`${section}:\n  endpoints:\n    - ${JSON.stringify(generator.endpoint())}`)
  const [{ id }] = (await sectionOnPage(section)).endpoints
  await write(`${section}:\n#  endpoints:`)
  expect((await sectionOnPage(section)).endpoints).toEqual([])
  await page('test', { section, id, isNew: false, typed: {} }).catch(() => {})
  expect(generator.requests).toEqual([])

  expect(await page('setField', { section, path: 'defaultSize', value: '16:9' })).toEqual({})
  const file = await readFile(join(host.home, 'settings.yaml'), 'utf8')
  expect([file.includes('16:9'), file.includes(generator.key)]).toEqual([true, false])
})
