import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { composerOf, lacks, launchBrowser, openApp, serve, startHost, startVisionServer } from '@dsh-image/testkit'
import sharp from 'sharp'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { dashboard, renderer } from './pages.ts'

const noBrowser = lacks('chromium', 'fonts')
let browser
let render

beforeAll(async () => {
  browser = await launchBrowser()
  render = renderer(browser)
})
afterAll(() => browser.close())

describe.skipIf(noBrowser)('installed alone', () => {
  let host
  let base
  const compare = (args) => host.call('compare_images', { before: 'base.png', after: 'changed.png', ...args })

  beforeAll(async () => {
    host = await startHost({ plugins: ['compare'] })
    base = (await render(dashboard())).png
    await host.writeFile('base.png', base)
    await host.writeFile(
      'changed.png',
      (await render(dashboard({ digit: '3', css: '#pay { background: #b91c1c }' }))).png,
    )
  })
  afterAll(() => host.close())

  test('the model is told the regions, their colours and whose pixels they are', async () => {
    const { text } = await compare()
    expect(text).toMatch(
      /Not identical: 2 changed regions, 0\.\d+% of the pixels\.\nRegions, causes first, in pixels of after/,
    )
    expect(text).toMatch(/^2\. {"x":41,"y":\d+,"width":110,"height":32} background-color #b91c1c; before, #2563eb\.$/m)
  })

  test('a JPEG gets its regions, and the advice to use a PNG', async () => {
    const before = await host.writeFile('base.jpg', await sharp(base).jpeg({ quality: 90 }).toBuffer())
    expect((await compare({ before })).text).toMatch(/2 changed regions.*Note: before is a lossy file/s)
  })

  test('a shift and what it leaves uncompared are said, for an image given by URL', async () => {
    const lowered = await sharp(base).extend({ top: 30, background: 'red' }).toBuffer()
    const web = await serve((_request, response) => response.end(lowered))
    onTestFinished(web.close)
    const { text } = await compare({ after: `${web.url}/page.png` })
    expect(text).toContain(
      'Not identical, but no changed region: the same content is in another place; one image covers an area that the other does not.\nSize: after is 30 px taller.',
    )
    expect(text).toContain('moved by (0, 30)')
    expect(text).toMatch(/Not compared: {"x":0,"y":0,"width":800,"height":30} of after.*has content/)
  })

  test('images whose further frames were not compared are not called identical', async () => {
    const frame = (background) =>
      sharp({ create: { width: 40, height: 40, channels: 3, background } })
        .png()
        .toBuffer()
    for (const colour of ['red', 'blue']) {
      const frames = [await frame('white'), await frame(colour)]
      await host.writeFile(
        `${colour}.gif`,
        await sharp(frames, { join: { animated: true } })
          .gif()
          .toBuffer(),
      )
    }
    expect((await compare({ before: 'red.gif', after: 'blue.gif' })).text).toMatch(
      /Not identical.*only the first was compared/s,
    )
  })

  test('output_path saves the picture in the workspace, never over a file or outside it', async () => {
    expect((await compare({ output_path: 'base.png' })).text).toContain('saved as base-2.png')
    expect(await readFile(join(host.workspace, 'base.png'))).toEqual(base)
    expect(await sharp(join(host.workspace, 'base-2.png')).metadata()).toMatchObject({ format: 'png', width: 1664 })
    expect(await compare({ output_path: '../out.png' })).toMatchObject({
      isError: true,
      text: expect.stringContaining('outside the workspace'),
    })
  })

  test.each([
    [{ after: 'missing.png' }, 'missing.png was not found'],
    [{ region: { x: 900, y: 0, width: 5, height: 5 } }, 'outside the 800x640 image'],
  ])('%j gets a clear error', async (args, message) => {
    expect(await compare(args)).toMatchObject({ isError: true, text: expect.stringContaining(message) })
  })

  test('Stop ends a comparison, and the conversation goes on', async () => {
    const create = { width: 4000, height: 4000, channels: 3, background: 'black' }
    const dark = await sharp({ create }).png().toBuffer()
    const light = await sharp(dark).negate().toBuffer()
    const asked = Promise.withResolvers()
    const web = await serve((_request, response) => response.end(light, asked.resolve))
    onTestFinished(web.close)
    const chat = await host.chat()
    const turn = chat.send({
      steps: [[['compare_images', { before: await host.writeFile('dark.png', dark), after: web.url }]]],
    })
    await asked.promise
    await chat.stop()
    expect((await turn).ending).toBe('aborted')
    expect((await chat.call('compare_images', { before: 'base.png', after: 'base.png' })).text).toContain(
      'every pixel is equal',
    )
  })

  test.each([
    ['en-US', 'light', 1280, ['2 differences', 'Identical', 'Background', 'Stopped']],
    ['zh-CN', 'dark', 400, ['2 处差异', '完全相同', '背景色', '已停止']],
  ])(
    'the card in %s gives the outcome, crops of each finding and a slider',
    async (locale, colorScheme, width, words) => {
      const page = await openApp(browser, host, { locale, colorScheme })
      onTestFinished(() => page.close())
      const call = async (args) => {
        const card = page.locator('.dshi-card').nth(await page.locator('.dshi-card').count())
        await composerOf(page).fill(
          `Compare ${host.model.script([[['compare_images', { before: 'base.png', ...args }]]])}`,
        )
        await composerOf(page).press('Enter')
        await card.waitFor()
        return card
      }
      const stop = page.getByRole('button', { name: /^(Stop|停止)/ })
      await page
        .getByRole('button', { name: /New session|新建会话|新会话/i })
        .first()
        .click()
      await page.setViewportSize({ width, height: 800 })
      const card = await call({ after: 'changed.png' })
      await expect.poll(() => card.locator('summary').first().textContent(), { timeout: 30_000 }).toContain(words[0])

      const loaded = (parent) =>
        parent.locator('img').evaluateAll((all) => all.filter((each) => each.naturalWidth).length)
      await expect.poll(() => loaded(card), { timeout: 30_000 }).toBe(4)
      expect(await card.locator('li').last().textContent()).toContain(`${words[2]}#2563eb → #b91c1c`)
      const folder = process.env.DSH_IMAGE_SCREENSHOTS
      if (folder) await page.screenshot({ path: join(folder, `card-compare-${locale}.png`) })

      await card.locator('.dshi-picture').last().click()
      const viewer = page.locator('.dshi-viewer')
      await expect.poll(() => loaded(viewer), { timeout: 30_000 }).toBe(2)
      expect([await viewer.getByRole('slider').count(), await viewer.locator('output').textContent()]).toEqual([
        1,
        '2 / 2',
      ])
      if (folder) await page.screenshot({ path: join(folder, `slider-${locale}.png`) })
      await page.keyboard.press('Escape')

      await stop.waitFor({ state: 'hidden' })
      const same = await call({ after: 'base.png' })
      await expect.poll(() => same.locator('summary').first().textContent(), { timeout: 30_000 }).toContain(words[1])
      await stop.waitFor({ state: 'hidden' })
      const silent = await serve(() => {})
      onTestFinished(silent.close)
      const stopped = await call({ after: silent.url })
      await stop.click()
      await expect.poll(() => stopped.locator('summary').first().textContent(), { timeout: 30_000 }).toContain(words[3])
    },
  )
})

test.skipIf(noBrowser)(
  'the whole loop: capture a page, compare it with a 2x design, and read the one wrong element',
  async () => {
    const vision = await startVisionServer({ respond: () => 'A red button that says Pay now.' })
    const settings = { 'image-vision': { endpoints: [vision.endpoint()] }, 'image-screenshot': { approval: 'never' } }
    const host = await startHost({ plugins: ['screenshot', 'compare', 'understand'], settings })
    const site = await serve((_request, response) =>
      response.setHeader('content-type', 'text/html').end(dashboard({ css: '#pay { background: #b91c1c }' })),
    )
    onTestFinished(() => Promise.all([host.close(), vision.close(), site.close()]))
    const design = await render(dashboard(), { density: 2, find: '#pay' })
    await host.writeFile('design.png', design.png)
    const chat = await host.chat()
    const handleIn = ({ text }) => text.match(/image:[0-9a-f]+/g).at(-1)

    const capture = handleIn(await chat.call('screenshot', { target: 'page', url: site.url, viewport: '800x640' }))
    const comparison = await chat.call('compare_images', { before: 'design.png', after: capture })
    expect(comparison.text).toMatch(
      /1 changed region.*before is drawn at 2x.*#pay: background-color #b91c1c; before, #2563eb.*scale: 2\./s,
    )
    const region = JSON.parse(/^1\. ({.*?})/m.exec(comparison.text)[1])
    for (const side in region) expect(Math.abs(region[side] - design.box[side] / 2)).toBeLessThanOrEqual(2)

    expect((await chat.call('understand_image', { images: [capture], region })).text).toContain('A red button')
    const { dominant } = await sharp(vision.requests[0].images[0].data).stats()
    expect(dominant).toEqual({ r: 184, g: 24, b: 24 })
    expect((await chat.call('understand_image', { images: [handleIn(comparison)] })).text).toContain('(1664x708)')
  },
)
