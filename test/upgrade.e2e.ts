import { createHash } from 'node:crypto'
import { chmod, cp, mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { zstdCompressSync } from 'node:zlib'
import {
  drawUnique,
  lacks,
  launchBrowser,
  openApp,
  PLUGINS,
  startGenerationServer,
  startHost,
  startVisionServer,
} from '@dsh-image/testkit'
import { afterAll, expect, onTestFinished, test } from 'vitest'

const FIXTURE = join(import.meta.dirname, 'fixtures/first-release')
const SESSION = 'session-1e7994e3-1df6-4705-861f-db72f71d5686'
const TRANSCRIPT = 'A note that says: Invoice 4711 is overdue.'
const HANDLES = {
  pasted: 'image:5a960f3617d1bceb',
  generated: 'image:8f774712ef2a087d',
  page: 'image:1f86b282b55e0cda',
  screen: 'image:58639f42e9f4763b',
  comparison: 'image:7b1adeb1720fabe7',
}

const [vision, generation, host] = await Promise.all([
  startVisionServer(),
  startGenerationServer(),
  startHost({ plugins: PLUGINS.filter((plugin) => plugin !== 'ocr') }),
])
afterAll(() => Promise.all([host.close(), vision.close(), generation.close()]))
vision.key = 'test-key-of-the-first-release'
generation.key = 'test-key-for-pictures'

async function filledIn(name) {
  const values = {
    workspace: JSON.stringify(host.workspace).slice(1, -1),
    vision: new URL(vision.url).host,
    generation: new URL(generation.url).host,
  }
  return (await readFile(join(FIXTURE, name), 'utf8')).replace(/\{\{(\w+)\}\}/g, (_, key) => values[key])
}

await host.stop()
await cp(join(FIXTURE, 'home'), host.home, { recursive: true })
await cp(join(FIXTURE, 'workspace'), host.workspace, { recursive: true })
await chmod(join(host.home, '.credentials.yaml'), 0o600)
for (const name of ['settings.yaml', 'dsh-image/handles/8f774712ef2a087d.json'])
  await writeFile(join(host.home, name), await filledIn(`home/${name}`))
// The host names the folder after the workspace, and wants the log's first line in a frame of its own.
const folder = join(host.home, 'sessions', `-${host.workspace.replace(/[\\/:]+/g, '-')}--`, SESSION)
const frames = (await filledIn('session.jsonl')).split(/(?<=\n)/).map((line) => zstdCompressSync(line))
await mkdir(folder, { recursive: true })
await writeFile(join(folder, 'session.jsonl.zstd'), Buffer.concat(frames))
await rm(join(host.home, 'storages'), { recursive: true, force: true })
await host.start()

test('the settings and the stored keys work, with no warning', async () => {
  const read = await host.call('understand_image', { images: [await host.writeFile('new.png', await drawUnique())] })
  expect(read.text).toContain('A test image.')
  expect(vision.requests.at(-1).text).toContain('请用中文回答')
  expect((await host.call('generate_image', { prompt: 'A boat' })).text).toContain('pictures/a-boat')
  expect(host.output).not.toContain('dsh-image:')
})

test.each(Object.entries(HANDLES))('the handle of the %s image gives the very bytes', async (_kind, handle) => {
  const { base64 } = await host.rpc('image-gallery', 'picture', { handle, file: true })
  expect(`image:${createHash('sha256').update(base64, 'base64').digest('hex').slice(0, 16)}`).toBe(handle)
})

test('the conversation goes on with its transcript, which is not paid for again, and its handles', async () => {
  const asked = vision.requests.length
  const chat = await host.chat({ id: SESSION })
  const { requests, results } = await chat.send({ steps: [[['edit_image', { image: HANDLES.pasted }]]] })
  expect(requests[0].text).toContain(TRANSCRIPT)
  expect(results).toMatchObject([{ isError: false, text: expect.stringContaining('320x68') }])
  expect(vision.requests).toHaveLength(asked)
})

test('the gallery lists its images, with their origins unknown', async () => {
  const { items } = await host.rpc('image-gallery', 'list', { kind: 'unknown', count: 9 })
  expect(items.map(({ handle }) => handle).sort()).toEqual(Object.values(HANDLES).sort())
  expect((await host.rpc('image-gallery', 'list', { search: 'kite', count: 9 })).total).toBe(1)
})

test.skipIf(lacks('chromium', 'fonts'))('its cards show their pictures', async () => {
  const browser = await launchBrowser()
  onTestFinished(() => browser.close())
  const page = await openApp(browser, host)
  await page.getByText('Done.').first().click()
  const widths = (tool) =>
    page.locator(`[data-tool=${tool}] img`).evaluateAll((all) => all.map((image) => image.naturalWidth))
  await expect
    .poll(() => Promise.all(['generate_image', 'screenshot', 'compare_images'].map(widths)))
    .toEqual([[256], [320, 320], [704]])
})
