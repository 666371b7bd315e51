import { readdir, readFile, truncate } from 'node:fs/promises'
import { join } from 'node:path'
import {
  composerOf,
  drawUnique,
  lacks,
  launchBrowser,
  openApp,
  SEEING_MODEL,
  SEEING_MODELS,
  startHost,
  startVisionServer,
  TEXT_MODEL,
} from '@dsh-image/testkit'
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { RED_HEIC } from '../packages/core-image/test/files.ts'
import { textAt, writePdf } from '../packages/plugin-pdf/test/support.ts'
import { button, looksRight, shows } from '../packages/plugin-settings-ui/test/support.ts'
import { drawState, H264, record } from '../packages/plugin-video/test/support.ts'

const PDF = writePdf([textAt(72, 700, 'Clause one'), textAt(72, 700, 'Clause two')])

let browser
let vision
let host
let page

const panel = () => page.getByRole('dialog', { name: /Image panel|图片面板/ })
const lines = () => page.locator('.dshi-line')
const sentToModel = () => host.model.requests.findLast(({ tools }) => tools.length > 0)
const thumbnails = () =>
  page
    .locator('[data-chat-flow-kind=user] img')
    .evaluateAll((images) => images.filter((image) => image.naturalWidth > 0).length)
const stored = () => readdir(join(host.home, 'dsh-image/images')).catch(() => [])
const filesOf = (files) => Object.entries(files).map(([name, buffer]) => ({ name, mimeType: '', buffer }))

async function choose(files, name = 'Send image') {
  const chooser = page.waitForEvent('filechooser')
  await button(panel(), name).click()
  await (await chooser).setFiles(files)
}

async function recordTwoStates(path, output) {
  const size = { width: 640, height: 360 }
  await record(path, await Promise.all([1, 2].map(async (state) => [await drawState(state, size), 2])), { output })
}

function useHost(plugins) {
  beforeAll(async () => {
    ;[browser, vision] = await Promise.all([launchBrowser(), startVisionServer()])
    const settings = { ...SEEING_MODELS, 'image-vision': { endpoints: [vision.endpoint()], retries: 0 } }
    host = await startHost({ plugins, settings })
  })
  beforeEach(() => {
    Object.assign(vision, { requests: [], respond: ({ images }) => `Seen ${images[0].width} wide.` })
    Object.assign(host.model, { requests: [], respond: ({ tools }) => (tools.length > 0 ? 'Answered.' : 'My title') })
  })
  afterEach(() => page?.close())
  afterAll(() => Promise.all([browser.close(), vision.close(), host.close()]))
}

describe.skipIf(lacks('chromium'))('with no other plugin', () => {
  useHost(['settings-ui'])

  test('files that cannot be sent are named with the cause, and those past a limit before any upload', async () => {
    page = await openApp(browser, host)
    const uploads = []
    page.on('request', (request) => request.url().includes('addChunk') && uploads.push(request))
    await button(page, 'Image panel').click()
    await shows(panel(), 'Images (HEIC too). Up to 10 files, 100 MB each.')
    const large = join(host.workspace, await host.writeFile('large.mov', ''))
    await truncate(large, 100_000_001)
    await choose(large)
    await shows(panel(), /large\.mov.*over the limit of 100 MB/s)
    expect(await button(panel(), 'Send').isDisabled()).toBe(true)
    await button(panel(), 'Remove large.mov').click()

    await truncate(large, 90_000_000)
    await choose(Array(5).fill(large))
    await shows(panel(), '400 MB in all')
    expect(await button(panel(), 'Send').isDisabled()).toBe(true)
    for (let left = 5; left > 0; left--) await button(panel(), 'Remove large.mov').first().click()

    const png = await drawUnique()
    const bad = {
      'notes.png': Buffer.from('<html>Not found</html>'),
      'spec.pdf': PDF,
      'cut.png': png.subarray(0, 60),
      'empty.png': Buffer.alloc(0),
    }
    const more = Object.fromEntries(Array.from({ length: 7 }, (_, at) => [`${at}.png`, png]))
    await choose(filesOf({ ...bad, ...more }))
    await shows(panel(), 'A message takes 10 files')
    expect(await button(panel(), 'Send').isDisabled()).toBe(true)
    expect(uploads).toEqual([])

    for (const name of Object.keys(more).slice(1)) await button(panel(), `Remove ${name}`).click()
    await button(panel(), 'Send').click()
    await shows(panel(), /not an image.*add @dsh-image\/plugin-pdf.*could not be opened.*is empty.*Nothing was sent/s)
    await looksRight(page.locator('.dshs-files'), 'send-refused')
    expect(host.model.requests).toEqual([])
    for (const name of Object.keys(bad)) await button(panel(), `Remove ${name}`).click()
    await button(panel(), 'Send').click()
    await page.getByText('Answered.').waitFor()
    expect(await stored()).toHaveLength(1)
  })

  test('Stop ends the upload of a file that was pasted into the panel, leaves nothing behind, and keeps the message', async () => {
    page = await openApp(browser, host)
    const before = await stored()
    const [arrived, released] = [Promise.withResolvers(), Promise.withResolvers()]
    await page.route('**/addChunk', async (route) => {
      arrived.resolve()
      await released.promise
      await route.continue()
    })
    await button(page, 'Image panel').click()
    await button(panel(), 'Send image').evaluate((element) => {
      const clipboardData = new DataTransfer()
      clipboardData.items.add(new File(['pixels'], 'pasted.heic'))
      element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }))
    })
    await page.keyboard.type('Why?')
    await page.keyboard.press('Enter')
    await arrived.promise
    await button(panel(), 'Stop').click()
    const dropped = page.waitForResponse((response) => response.url().includes('dropUpload') && response.ok())
    released.resolve()
    await dropped
    await button(panel(), 'Add files').waitFor()
    expect(await panel().getByLabel('Question').inputValue()).toBe('Why?')
    expect(await stored()).toEqual(before)
    expect(host.model.requests).toEqual([])
  })

  test('a HEIC and a PNG show like a paste, are read for the question, and outlast the plugin', async () => {
    page = await openApp(browser, host, { locale: 'zh-CN' })
    vision.queue.push({ status: 503, body: {} })
    await button(page, '图片面板').click()
    await choose(filesOf({ '照片.heic': RED_HEIC }), '发送图片')
    // Past one chunk. A PNG may have anything after its end.
    await choose(filesOf({ 'b.png': Buffer.concat([await drawUnique(), Buffer.alloc(4e6)]) }), '添加文件')
    await panel().getByLabel('问题').fill('有什么不同？')
    await button(panel(), '发送').click()
    await page.getByText('Answered.').waitFor()
    await expect.poll(thumbnails).toBe(2)
    expect(await page.locator('[data-chat-flow-kind=user]').innerText()).toMatch(/^有什么不同？\n[\d:]+$/)
    expect(await panel().count()).toBe(0)

    await button(lines(), '重新识别').click()
    await expect
      .poll(() => lines().allInnerTexts())
      .toEqual([
        expect.stringMatching(/^照片\.heic.*test-vision[^\n]*$/s),
        expect.stringMatching(/^b\.png.*test-vision[^\n]*$/s),
      ])
    expect(await page.locator('[data-conversation-scroll]').innerText()).not.toMatch(/image-data|Attached image/)
    for (const { text } of vision.requests) expect(text).toMatch(/有什么不同？.*all legible text/s)

    await page.close()
    await host.plugin('remove', '@dsh-image/plugin-settings-ui')
    await host.restart()
    page = await openApp(browser, host)
    await page.getByText('My title').first().click()
    await expect.poll(thumbnails).toBe(2)
    await composerOf(page).fill('Once more')
    await composerOf(page).press('Enter')
    await expect
      .poll(() => sentToModel().text)
      .toMatch(/"照片\.heic" of 48x32.*Seen.*"b\.png".*Seen.*不同？.*Once more/s)
  })
})

describe.skipIf(lacks('chromium', 'ffmpeg', 'fonts'))('beside other plugins', () => {
  useHost(['settings-ui', 'autotranscribe', 'understand', 'pdf', 'video'])

  test('a PDF and a recording are read whole, each has one line, and their handles take a fragment', async () => {
    const path = join(host.workspace, 'bug.mp4')
    await recordTwoStates(path, H264)
    page = await openApp(browser, host)
    await button(page, 'Image panel').click()
    await shows(panel(), 'PDFs, recordings')
    await choose(filesOf({ 'spec.pdf': PDF, 'bug.mp4': await readFile(path) }))
    await button(panel(), 'Send').click()
    await page.getByText('Answered.').waitFor()
    await expect.poll(thumbnails).toBe(2)
    await expect
      .poll(() => lines().allInnerTexts())
      .toEqual([expect.stringContaining("file's own text"), expect.stringContaining('Read by test-vision')])

    const { text } = sentToModel()
    expect(text).toMatch(/Clause one.*\[page 2\]\nClause two.*Seen 640 wide.*Seen 640 wide/s)
    expect(vision.requests).toHaveLength(2)
    const [pdf, video] = text.match(/image:\w{16}/g)
    const read = async (image) => (await host.call('understand_image', { images: [image], mode: 'text' })).text
    expect(await read(`${pdf}#page=2`)).toContain('Clause two')
    expect(await read(`${video}#t=3`)).toContain('Seen 640 wide')
  })

  test('a pasted animation is read frame by frame too', async () => {
    const path = join(host.workspace, 'bug.gif')
    await recordTwoStates(path)
    const images = [{ mediaType: 'image/gif', data: await readFile(path) }]
    const { requests } = await (await host.chat()).send({ text: 'What happens?', images })
    expect(requests[0].text).toMatch(/s\]\nSeen 640 wide.*s\]\nSeen 640 wide/s)
  })

  test('beside a model that sees, a file still goes only where the panel says, also after Stop', async () => {
    await (await host.chat()).selectModel(SEEING_MODEL)
    page = await openApp(browser, host)
    vision.queue.push({ fault: 'hang' })
    await button(page, 'Image panel').click()
    await panel().getByLabel('Default prompt').fill('List the colours.')
    await choose(filesOf({ 'a.png': await drawUnique() }))
    await button(panel(), 'Send').click()
    await expect.poll(() => vision.requests).toMatchObject([{ text: expect.stringMatching(/List the colours\.$/) }])
    await button(page, 'Stop generating').click()
    await shows(lines(), 'Stopped before it was read')
    await composerOf(page).fill('Go on')
    await composerOf(page).press('Enter')
    await page.getByText('Answered.').waitFor()
    expect(sentToModel()).toMatchObject({
      body: { model: SEEING_MODEL },
      text: expect.stringMatching(/List the colours.*Seen/s),
    })
    expect(sentToModel().text.match(/image:\w{16}/g)).toHaveLength(1)
    expect(host.model.requests.flatMap(({ images }) => images)).toEqual([])
  })

  test('a file that is still unread when the panel is removed is read as a paste', async () => {
    const chat = await host.chat()
    await chat.selectModel(TEXT_MODEL)
    const call = (operation, payload) => host.rpc('image-settings-ui', operation, { sessionId: chat.id, ...payload })
    vision.queue.push({ fault: 'hang' })
    await call('addChunk', { id: 'a', base64: (await drawUnique()).toString('base64') })
    await call('sendFiles', { files: [await call('storeUpload', { id: 'a', name: 'a.png' })], question: '' })
    await expect.poll(() => vision.requests).toHaveLength(1)
    await chat.stop()
    await host.writePatch([{ id: 'image-settings-ui', disabled: true }])
    await expect
      .poll(() => host.rpc('image-autotranscribe', 'lines', { sessionId: chat.id }))
      .toMatchObject({ lines: [{ name: 'a.png', state: 'waiting' }] })
    expect((await chat.send('Go on')).requests[0].text).toMatch(/"a\.png".*Seen/s)
  })
})
