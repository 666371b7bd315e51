import { readdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import {
  composerOf,
  drawLandscape,
  drawText,
  lacks,
  launchBrowser,
  openApp,
  SEEING_MODEL,
  SEEING_MODELS,
  serve,
  startGenerationServer,
  startHost,
  startVisionServer,
  TEXT_MODEL,
} from '@dsh-image/testkit'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { fillHome } from './support.ts'

const PROMPT = '雨中的灯塔 <img src=x onerror=alert(1)> on a rocky coast, watercolour'

let browser

const handleIn = ({ text }) => text.match(/image:[0-9a-f]{16}/)[0]
const button = (scope, name) => scope.getByRole('button', { name, exact: true })
const tilesOf = (page) => page.locator('.dshg-grid > li')
const captionsOf = (page) => tilesOf(page).locator('.dshg-open > :first-child').allTextContents()

async function openGallery(host, options) {
  const page = await openApp(browser, host, options)
  onTestFinished(() => page.close())
  await page.locator('.dshg-launcher').click()
  return page
}

describe.skipIf(lacks('chromium', 'fonts'))('the gallery', () => {
  beforeAll(async () => {
    browser = await launchBrowser()
  })
  afterAll(() => browser.close())

  describe('beside the tools', () => {
    const made = {}
    let servers
    let host
    let chat

    beforeAll(async () => {
      const page = '<title>Checkout</title><h1>Your cart</h1>'
      servers = await Promise.all([
        startVisionServer(),
        startGenerationServer(),
        serve((_request, response) => response.setHeader('content-type', 'text/html').end(page)),
      ])
      const [vision, painter, site] = servers
      host = await startHost({
        plugins: ['gallery', 'autotranscribe', 'generate', 'screenshot', 'compare', 'edit'],
        settings: {
          'image-vision': { endpoints: [vision.endpoint()] },
          'image-generate': { endpoints: [painter.endpoint()] },
        },
      })
      await host.api('workspace.create', { path: host.workspace })
      const images = [{ mediaType: 'image/png', name: 'error.png', data: await drawText(['TypeError']) }]
      await (await host.chat()).send({ text: 'Why?', images })
      chat = await host.chat()
      await chat.send({ text: 'Why?', images })
      made.generated = handleIn(await chat.call('generate_image', { prompt: PROMPT }))
      made.captured = handleIn(await chat.call('screenshot', { url: `${site.url}/cart?token=hidden` }))
      const steps = [{ op: 'redact', region: { x: 0, y: 0, width: 200, height: 60 } }]
      made.edited = handleIn(await chat.call('edit_image', { image: made.captured, steps, output_path: 'safe.png' }))
      made.compared = (await chat.call('compare_images', { before: made.captured, after: made.edited })).text
        .match(/image:[0-9a-f]{16}/g)
        .find((handle) => !Object.values(made).includes(handle))
    })
    afterAll(() => Promise.all([host, ...servers].map((each) => each.close())))

    test('every tool records how its image came, and what its endpoint used', async () => {
      const { items } = await host.rpc('image-gallery', 'list', {
        count: 9,
        conversations: [chat.id],
        workspace: host.workspace,
      })
      expect(items.map(({ kind }) => kind)).toEqual(['compared', 'edited', 'captured', 'generated', 'pasted'])
      expect(await host.rpc('image-gallery', 'facts', { handle: made.captured })).toMatchObject({
        origin: { name: 'Checkout', address: `${servers[2].url}/cart` },
        madeInto: [{ item: { handle: made.edited } }, { item: { handle: made.compared } }],
      })
      const { rows } = await host.rpc('image-gallery', 'usage', { days: 2 })
      const bytesUploaded = servers[0].requests[0].images[0].data.length
      expect(rows).toMatchObject([
        { requests: 1, cacheHits: 1, bytesUploaded, inputTokens: 700, outputTokens: 30, images: 0 },
        { requests: 1, images: 1 },
      ])
    })

    test('finds a picture by its prompt, shows that as text, copies it, and opens its conversation', async () => {
      const page = await openGallery(host, { permissions: ['clipboard-read', 'clipboard-write'] })
      await page.keyboard.type('灯塔')
      await expect.poll(() => captionsOf(page)).toEqual([PROMPT])
      await tilesOf(page).click()
      await page.getByRole('definition').getByText(PROMPT).waitFor()
      await button(page, 'Copy prompt').click()
      await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(PROMPT)
      const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()])
      const saved = await readFile(join(host.workspace, 'generated', download.suggestedFilename()))
      expect(saved.equals(await readFile(await download.path()))).toBe(true)
      await button(page, 'Open its conversation').click()
      await page.locator('[data-tool=generate_image]').waitFor()

      await button(page, 'Gallery').click()
      await page.getByRole('radio', { name: 'Usage' }).check()
      await button(page, 'Cache hits 1').click()
      await page.getByRole('img', { name: 'Cache hits per day' }).waitFor()
      expect(await page.locator('.dshg-table-totals tr').count()).toBe(2)
    })

    test('the Chinese usage table names endpoints with no English', async () => {
      const page = await openGallery(host, { locale: 'zh-CN' })
      await page.getByRole('radio', { name: '用量' }).check()
      const names = page.locator('.dshg-table-totals th')
      await expect.poll(() => names.allTextContents()).toEqual(Array(2).fill(expect.stringMatching(/\S @ \S+$/)))
    })

    test('by keyboard, in Chinese and at 400 px: deletes two at once, and cards and tools say so', async () => {
      const page = await openGallery(host, { locale: 'zh-CN', viewport: { width: 400, height: 760 } })
      await expect.poll(() => tilesOf(page).count()).toBe(5)
      expect(await page.locator('.dshg-scroll').evaluate((area) => area.scrollWidth - area.clientWidth)).toBe(0)
      for (const key of ['Tab', 'Tab', 'Tab', 'ArrowDown', 'Space', 'ArrowLeft', 'Space', 'Delete'])
        await page.keyboard.press(key)
      const question = page.getByRole('dialog', { name: '删除 2 张图片？' })
      await question.getByText(join(host.workspace, 'safe.png')).waitFor()
      expect(await question.textContent()).toContain('其中 1 张没有其他已知副本')
      for (const key of ['Tab', 'Enter']) await page.keyboard.press(key)
      await expect.poll(() => tilesOf(page).count()).toBe(3)
      await expect.poll(() => page.locator('.dshg-open:focus').count()).toBe(1)

      const left = await readdir(join(host.home, 'dsh-image'), { recursive: true })
      expect(left.filter((name) => name.includes(made.captured.slice(6)) && !name.startsWith('handles'))).toEqual([])
      expect(await readdir(host.workspace)).toContain('safe.png')
      expect((await host.call('edit_image', { image: made.edited })).text).toContain('was deleted by the user')
      await tilesOf(page).first().click()
      await button(page, '打开所在会话').click()
      await page.locator('[data-tool=screenshot]').getByText('这张图片已被删除').waitFor()
    })

    test('a delete in the viewer goes on to the next image, and a card that is on screen drops its picture', async () => {
      const page = await openGallery(host)
      await tilesOf(page).first().click()
      await button(page, 'Open its conversation').click()
      const card = page.locator('[data-tool=generate_image]')
      await card.locator('img').first().waitFor()
      await button(page, 'Gallery').click()
      await page.getByRole('radio', { name: 'This conversation' }).check()
      await tilesOf(page).filter({ hasText: '灯塔' }).click()
      await button(page, 'Delete').click()
      await button(page.getByRole('dialog', { name: 'Delete this image?' }), 'Delete').click()
      await page.getByRole('definition').getByText('error.png').waitFor()
      for (const _dialog of ['viewer', 'gallery']) await page.keyboard.press('Escape')
      await page.locator('.dshg-gallery').waitFor({ state: 'detached' })
      await card.getByText('This image was deleted.').waitFor()
    })
  })

  describe('alone', () => {
    let host

    beforeAll(async () => {
      host = await startHost({ plugins: ['gallery'], settings: SEEING_MODELS })
    })
    afterAll(() => host.close())

    test('adds nothing to a request, and gives a paste to a conversation in the form that it takes', async () => {
      const textOnly = await host.chat()
      await textOnly.selectModel(TEXT_MODEL)
      const chat = await host.chat()
      await chat.selectModel(SEEING_MODEL)
      const data = await drawText(['A note'])
      const { requests } = await chat.send({
        text: 'Look',
        images: [{ mediaType: 'image/png', name: 'note.png', data }],
      })
      expect(JSON.stringify(requests[0].body)).not.toMatch(/image-gallery|image:[0-9a-f]{16}/)
      const [{ handle }] = (await host.rpc('image-gallery', 'list', { count: 1 })).items

      const page = await openGallery(host)
      await tilesOf(page).click()
      await button(page, 'Open its conversation').click()
      async function addToDraft() {
        await button(page, 'Gallery').click()
        await tilesOf(page).click()
        await button(page, 'Use in conversation').click()
        await page.locator('.dshg-gallery').waitFor({ state: 'detached' })
      }
      await addToDraft()
      await composerOf(page).fill('Again')
      await composerOf(page).press('Enter')
      await expect
        .poll(() => host.model.requests.findLast(({ tools }) => tools.length > 0).images)
        .toEqual([data, data])

      await textOnly.selectModel(TEXT_MODEL)
      await page
        .getByRole('button', { name: /New session/i })
        .first()
        .click()
      await composerOf(page).fill('What is')
      await addToDraft()
      expect(await composerOf(page).inputValue()).toBe(`What is ${handle} `)
    })

    test('loads only the thumbnails in sight, makes each once, and scrolls to the oldest', async () => {
      const png = await (await drawLandscape({ width: 96, height: 64 })).png().toBuffer()
      await fillHome(host.home, png, { records: 300, images: 200 })
      const thumbnails = () => readdir(join(host.home, 'dsh-image/thumbnails'))
      const page = await openGallery(host)
      await tilesOf(page).nth(12).locator('img').waitFor()
      expect((await thumbnails()).length).toBeLessThanOrEqual(24)
      await tilesOf(page).first().locator('.dshg-open').focus()
      await expect
        .poll(async () => {
          await page.keyboard.press('End')
          return page.locator('.dshg-open:focus').textContent()
        })
        .toContain('Picture 101.')
      await tilesOf(page).last().locator('img').waitFor()
      expect((await thumbnails()).length).toBeLessThan(150)

      const [{ handle }] = (await host.rpc('image-gallery', 'list', { count: 1, search: '101. lighthouse' })).items
      await writeFile(join(host.home, 'dsh-image/images', handle.slice(6)), 'no longer a picture')
      expect(await host.rpc('image-gallery', 'picture', { handle })).toMatchObject({
        mime: 'image/webp',
      })
    })

    test('selects and deletes all that match, also those that are not drawn yet', async () => {
      const page = await openGallery(host)
      await page.getByRole('combobox').selectOption('Generated')
      await page.getByText('200 images').waitFor()
      await button(page, 'Select all').click()
      await button(page, 'Delete').click()
      await button(page.getByRole('dialog', { name: 'Delete 200 images?' }), 'Delete').click()
      await button(page, 'Clear filters').click()
      await expect.poll(() => captionsOf(page)).toEqual(['note.png'])
      expect(await readdir(join(host.home, 'dsh-image/images'))).toEqual([])
    })
  })
})
