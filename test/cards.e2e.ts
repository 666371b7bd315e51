import { once } from 'node:events'
import { readFile, rm } from 'node:fs/promises'
import { connect, createServer } from 'node:net'
import { join } from 'node:path'
import { pipeline } from 'node:stream'
import {
  composerOf,
  drawSvg,
  lacks,
  launchBrowser,
  openApp,
  serve,
  startGenerationServer,
  startHost,
  startVisionServer,
} from '@dsh-image/testkit'
import sharp from 'sharp'
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { textAt, writePdf } from '../packages/plugin-pdf/test/support.ts'
import { driveChat, lineOf, look, openedText, widthsOf } from './cards-support.ts'

const LONG_PAGE = `<body style="margin:0;font:40px sans-serif"><h1 style="margin:0;padding:40px;background:#1d4ed8;color:#fff">Orders</h1>
${'<p style="height:200px;margin:0 40px;border-bottom:1px solid">A row of the page</p>'.repeat(40)}
<script>console.error('No token'); console.error('<b>No user</b>'); fetch('/api/orders')</script>`
const MODERATED = { status: 400, body: { error: { code: 'moderation_blocked', message: '<b>No</b>' } } }
const BAD_KEY = { status: 401, body: { error: { message: 'Bad key' } } }

// One conversation, so that the last tests see every kind of card.
describe.skipIf(lacks('chromium', 'fonts'))('cards', () => {
  let vision, painter, site, host, browser, page, chat
  const failedRequests = []
  const settings = (generators = [painter.endpoint('gemini')], more = {}) => ({
    'image-vision': { endpoints: [vision.endpoint()], retries: 0 },
    'image-generate': { endpoints: generators },
    ...more,
  })
  const viewer = () => page.locator('dialog.dshi-viewer')

  async function newChat(url = host.url) {
    const own = await openApp(browser, { ...host, url })
    onTestFinished(() => own.close())
    await own.getByRole('button', { name: 'New session' }).first().click()
    await own.locator('.dshi-card').first().waitFor({ state: 'detached' })
    return own
  }

  async function downloadFrom(card) {
    await card.locator('.dshi-picture').last().click()
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Download').click()])
    await page.keyboard.press('Escape')
    await viewer().waitFor({ state: 'detached' })
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) }
  }

  beforeAll(async () => {
    ;[vision, painter, browser] = await Promise.all([startVisionServer(), startGenerationServer(), launchBrowser()])
    site = await serve(({ url }, response) =>
      response.writeHead(url.startsWith('/api') ? 500 : 200, { 'content-type': 'text/html' }).end(LONG_PAGE),
    )
    host = await startHost({ plugins: ['understand', 'generate', 'screenshot', 'edit', 'pdf'], settings: settings() })
    const shapes = (height) =>
      `<rect width="1200" height="${height}" fill="#eef2ff"/><rect width="240" height="60" fill="#16a34a"/><rect x="960" y="${height - 80}" width="240" height="80" fill="#f59e0b"/>`
    await host.writeFile('form.png', await drawSvg(1200, 800, shapes(800)))
    await host.writeFile('long.png', await drawSvg(1200, 6000, shapes(6000)))
    await host.writeFile(
      'logo.svg',
      '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200"><circle cx="100" cy="100" r="70" fill="teal"/></svg>',
    )
    page = await openApp(browser, host)
    page.on('response', (response) => response.ok() || failedRequests.push(response.url()))
    await page.reload()
    chat = driveChat(page, host)
  })
  afterAll(() => Promise.all([browser, host, vision, painter, site].map((each) => each.close())))
  beforeEach(() => painter.reset())
  // A viewer that a failed test left open would fail all the later ones.
  afterEach(() => viewer().evaluateAll((open) => open.map((dialog) => dialog.close())))

  describe('understand_image', () => {
    test('shows the image, who read it, and the answer as a person reads it', async () => {
      vision.queue.push('A form.\n<img src=x> 提交')
      const card = await chat.call('understand_image', { images: ['form.png'], prompt: 'What is it?' })
      expect(await lineOf(card)).toMatch(/^Understand image \| What is it\? \| Read by test-vision at \S+$/)
      expect(await card.locator('.dshi-card-answer').textContent()).toBe('A form.\n<img src=x> 提交')
      await expect.poll(() => widthsOf(card)).toEqual([720])
      expect(host.model.requests.flatMap(({ images }) => images)).toEqual([])
    })

    test('a box shows the region that was read', async () => {
      const region = { x: 600, y: 400, width: 600, height: 400 }
      const card = await chat.call('understand_image', { images: ['form.png'], region })
      await expect.poll(() => card.locator('.dshi-box').boundingBox()).toMatchObject({ width: 180, height: 120 })
    })

    test('labels lie beside their boxes and inside the picture', async () => {
      const found = [
        { label: 'the green header in the corner', bbox_2d: [0, 0, 200, 75] },
        { label: 'a button with a long name at the edge', bbox_2d: [800, 900, 1000, 1000] },
      ]
      vision.queue.push(JSON.stringify(found))
      const card = await chat.call('understand_image', { images: ['form.png'], mode: 'locate', prompt: 'both' })
      expect(await lineOf(card)).toContain('Found 2')
      await card.locator('.dshi-box-label').nth(1).waitFor()
      const rectangles = (selector) =>
        card.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()))
      const [[image], labels, boxes] = await Promise.all(['img', '.dshi-box-label', '.dshi-box'].map(rectangles))
      for (const [index, { left, right, top, bottom }] of labels.entries()) {
        expect(
          [left - image.left, image.right - right, top - image.top, image.bottom - bottom].every((gap) => gap > -1),
        ).toBe(true)
        expect(Math.max(top - boxes[index].bottom, boxes[index].top - bottom)).toBeCloseTo(1, 0)
      }
    })

    test('locate says that it found nothing, or that the endpoint failed', async () => {
      const locate = (prompt) => chat.call('understand_image', { images: ['form.png'], mode: 'locate', prompt })
      vision.queue.push('[]')
      expect(await lineOf(await locate('a cat'))).toContain('Nothing found')
      vision.queue.push(BAD_KEY)
      const card = await locate('a dog')
      expect(await lineOf(card)).toMatch(/Failed \| .*: The key was refused$/)
      expect(await openedText(card)).toContain('Bad key')
      expect(await openedText(card)).not.toContain('Trying again')
      await expect.poll(() => widthsOf(card)).toEqual([720])
    })

    test('Stop says where the image had been sent', async () => {
      const before = vision.requests.length
      vision.queue.push({ fault: 'hang' })
      const card = await chat.start('understand_image', { images: ['form.png'], prompt: 'Slowly' })
      await expect.poll(() => vision.requests.length).toBe(before + 1)
      await expect.poll(() => card.getByRole('timer').textContent()).toMatch(/^[1-9]/)
      await look(card, 'waiting')
      expect(await lineOf(await chat.stop(card))).toMatch(/Stopped \| Already sent to /)
      await expect.poll(() => widthsOf(card)).toEqual([720])
    })
  })

  test('the pages of a PDF show, those read as text too, and the viewer steps through them', async () => {
    const pages = Array.from({ length: 10 }, (_, index) => textAt(72, 700, `Clause ${index + 1}`))
    await host.writeFile('spec.pdf', writePdf(pages))
    const card = await chat.call('understand_image', { images: ['spec.pdf'], mode: 'text' })
    expect(await lineOf(card)).toContain("Read by the file's own text")
    await expect.poll(() => widthsOf(card)).toEqual(Array(8).fill(556))
    await card.getByRole('button', { name: '2 more' }).click()
    await page.keyboard.press('ArrowRight')
    await viewer().getByAltText('spec.pdf#page=10').waitFor()
    await look(page, 'viewer-page')
    await page.keyboard.press('Escape')
    await viewer().waitFor({ state: 'detached' })
    expect((await downloadFrom(card)).name).toBe('spec-page-8.png')
  })

  test('a folder says how many of its files were read, and which were not', async () => {
    await host.writeFile('shots/a.png', await drawSvg(300, 200, '<circle cx="99" cy="99" r="60"/>'))
    await host.writeFile('shots/b.png', 'Not an image')
    const card = await chat.call('understand_image', { images: ['shots'] })
    expect(await lineOf(card)).toMatch(/1 of 2 read \| shots\/b.png: Not read/)
  })

  describe('the viewer', () => {
    test('a long image opens at its width, zooms, pans and steps from box to box', async () => {
      vision.queue.push(
        JSON.stringify([
          { label: 'header', bbox_2d: [0, 0, 200, 10] },
          { label: 'footer', bbox_2d: [800, 985, 1000, 1000] },
        ]),
      )
      const card = await chat.call('understand_image', { images: ['long.png'], mode: 'locate', prompt: 'the ends' })
      await card.locator('.dshi-picture').click()
      const sheet = () => viewer().locator('.dshi-viewer-sheet').boundingBox()
      await expect.poll(() => widthsOf(viewer())).toEqual([1200])
      await expect.poll(sheet).toMatchObject({ width: 1200 })
      await viewer().getByRole('button', { name: 'Zoom in' }).click()
      expect((await sheet()).width).toBe(1800)

      const before = await sheet()
      await page.mouse.move(600, 500)
      await page.mouse.down()
      await page.mouse.move(500, 200)
      await page.mouse.up()
      expect(await sheet()).toMatchObject({
        x: expect.closeTo(before.x - 100, 0),
        y: expect.closeTo(before.y - 300, 0),
      })

      await page.keyboard.press('p')
      expect(await viewer().locator('output').textContent()).toBe('2 / 2')
      const box = await viewer().locator('[data-current=true]').boundingBox()
      expect([box.x > 0, box.y > 0, box.y + box.height < 800]).toEqual([true, true, true])
      await look(page, 'viewer-box')
      await page.keyboard.press('0')
      expect((await sheet()).height).toBeLessThan(800)
      await page.keyboard.press('Escape')
      await viewer().waitFor({ state: 'detached' })
      expect(await card.locator('.dshi-picture:focus').count()).toBe(1)
    })
  })

  describe('screenshot', () => {
    test('shows the top of a long page, and counts what went wrong on it', async () => {
      const card = await chat.call('screenshot', { url: site.url, full_page: true })
      expect(await lineOf(card)).toMatch(/\| 2 errors, 1 failed request$/)
      expect(await openedText(card)).toMatch(/No token\n<b>No user<\/b>.*api\/orders: HTTP 500/s)
      await expect.poll(() => widthsOf(card)).toEqual([720])
      expect((await card.locator('img').boundingBox()).width).toBe(480)
      const { data } = await sharp(await card.locator('img').screenshot())
        .extract({ left: 400, top: 20, width: 1, height: 1 })
        .raw()
        .toBuffer({ resolveWithObject: true })
      expect(data[2] - data[0]).toBeGreaterThan(150)
    })

    test('a rejection reads "Declined"', async () => {
      const card = await chat.start('screenshot', { target: 'screen' })
      await page.getByRole('button', { name: 'Reject' }).click()
      expect(await lineOf(await chat.ended(card))).toBe('Screenshot | screen | Declined')
    })

    test('Stop keeps the capture that was being read, and tells the model of it', async () => {
      const before = vision.requests.length
      vision.queue.push({ fault: 'hang' })
      const card = await chat.start('screenshot', { url: site.url, prompt: 'Is it right?', output_path: 'shot.png' })
      await expect.poll(() => vision.requests.length, { timeout: 60_000 }).toBe(before + 1)
      expect(await lineOf(await chat.stop(card))).toMatch(/Stopped \| Already sent to /)
      expect(await card.locator('figcaption').textContent()).toContain('shot.png')
      await chat.call('edit_image', { image: 'shot.png' })
      expect(JSON.stringify(host.model.requests.at(-1).body)).toMatch(
        /Stopped.\\nCaptured image:\w+, saved as shot.png/,
      )
    })
  })

  describe('generate_image', () => {
    test('says "1 of 4" and why', async () => {
      painter.queue.push(MODERATED, MODERATED, MODERATED)
      const card = await chat.call('generate_image', { prompt: 'Four cats', count: 4 })
      expect(await lineOf(card)).toMatch(/\| 1 of 4 \| .*The provider declined this content$/)
      expect(await openedText(card)).toContain('<b>No</b>')
    })

    test('names a failover and a possible charge', async () => {
      await host.changeSettings(settings([painter.endpoint(), painter.endpoint('gemini')]))
      painter.queue.push(BAD_KEY)
      expect(await lineOf(await chat.call('generate_image', { prompt: 'A fox' }))).toMatch(
        /1 image \| .*The key was refused$/,
      )
      painter.queue.push({ status: 500, body: { error: { message: 'Oops' } } })
      expect(await lineOf(await chat.call('generate_image', { prompt: 'An owl' }))).toMatch(
        /Failed \| .*The provider has a fault · You may be charged$/,
      )
    })

    test('Stop shows the image that was made, and the request that may be charged', async () => {
      await host.changeSettings(settings())
      painter.queue.push({ fault: 'hang' })
      const card = await chat.start('generate_image', { prompt: 'Stopped halfway', count: 2 })
      await expect.poll(() => readFile(join(host.workspace, 'generated/stopped-halfway.png'))).toBeDefined()
      expect(await lineOf(await chat.stop(card))).toMatch(/Stopped \| 1 of 2 .*so you may be charged$/)
      await expect.poll(() => widthsOf(card)).toEqual([512])
    })

    test('Stop names a task that could not be cancelled', async () => {
      await host.changeSettings(settings([painter.endpoint('dashscope', { model: 'wan2.7-image' })]))
      painter.respond = () => new Promise(() => {})
      const card = await chat.start('generate_image', { prompt: 'A slow task' })
      await expect.poll(() => painter.tasks.length).toBe(1)
      painter.tasks[0].output = { task_status: 'RUNNING' }
      expect(await lineOf(await chat.stop(card))).toMatch(/Stopped \| .*could not be cancelled · You may be charged$/)
      expect(await openedText(card)).toContain(painter.tasks[0].id)
    })

    test('pictures keep their space, load after a failed request, and have captions that differ', async () => {
      await host.changeSettings(settings())
      await page.route('**/picture', (route) => route.abort())
      const card = await chat.call('generate_image', {
        prompt: 'A watercolour of an orange cat on a windowsill in the rain',
        count: 4,
      })
      await card.getByText('Trying again').nth(3).waitFor()
      await look(card, 'retrying')
      const before = await card.boundingBox()
      await page.unroute('**/picture')
      await expect.poll(() => widthsOf(card)).toEqual([512, 512, 512, 512])
      expect(await card.boundingBox()).toEqual(before)
      expect(before.y + before.height).toBeLessThan(800)
      const ends = await card.locator('.dshi-figure-name > :last-child').allTextContents()
      expect(new Set(ends).size).toBe(4)
    })
  })

  describe('edit_image', () => {
    test.each(['logo.jpg', 'logo.ico'])('%s downloads under that name, byte for byte', async (name) => {
      const card = await chat.call('edit_image', { image: 'logo.svg', output_path: `out/${name}` })
      expect(await lineOf(card)).toMatch(/Saved · (JPEG|ICO) [\d.]+ kB/)
      expect(await downloadFrom(card)).toEqual({ name, bytes: await readFile(join(host.workspace, 'out', name)) })
    })
  })

  test('no card holds text for the model, and no request of the page fails', async () => {
    expect((await page.locator('.dshi-card').allTextContents()).join()).not.toMatch(
      /image-data|object Object|call edit_image/,
    )
    expect(failedRequests).toEqual([])
  })

  test('in Chinese at 400 px, every closed card is translated and nothing overflows', async () => {
    const cards = await page.locator('.dshi-card').all()
    for (const [index, card] of cards.entries()) await look(card, `en-${String(index).padStart(2, '0')}`)
    await host.changeSettings(settings(undefined, { locale: { preference: 'zh' } }))
    await page.emulateMedia({ colorScheme: 'dark' })
    await page.setViewportSize({ width: 400, height: 800 })
    await page.getByText('识别图片').first().waitFor()
    for (const [index, card] of cards.entries()) {
      const said = await card.locator('.dshi-card-ending, .dshi-card-outcome, .dshi-card-warnings').allTextContents()
      for (const text of said) expect(text).toMatch(/\p{Script=Han}/u)
      expect(said.join()).not.toMatch(/[a-z]+ [a-z]+ [a-z]+/i)
      await card.locator('details').evaluate((details, open) => Object.assign(details, { open }), index % 2 === 0)
      await expect.poll(() => card.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0)
      await look(card, `zh-${String(index).padStart(2, '0')}`)
    }
    await cards[2].locator('.dshi-picture').click()
    await viewer().locator('img').waitFor()
    expect(await viewer().evaluate(({ scrollWidth }) => scrollWidth)).toBe(400)
    await look(page, 'viewer-narrow')
  })

  test('cards that release 0.1 stored still show their images and answers', async () => {
    await host.changeSettings(settings())
    const own = await newChat()
    const earlier = driveChat(own, host)
    vision.queue.push('An old answer.', BAD_KEY)
    await earlier.call('screenshot', { url: site.url, prompt: 'Then?' })
    await earlier.call('understand_image', { images: ['form.png'], prompt: 'And then?' })
    // That release stored only the images, and only of a call that succeeded.
    await own.route('**/session.history', async (route) => {
      const asStored = (key, value) => (key !== 'meta' ? value : value.ending ? undefined : { images: value.images })
      await route.fulfill({ json: JSON.parse(await (await route.fetch()).text(), asStored) })
    })
    await own.reload()
    const cards = own.locator('.dshi-card')
    await expect.poll(() => widthsOf(cards)).toEqual([720])
    expect(await lineOf(cards.first())).toBe(`Screenshot | ${site.url}`)
    expect(await openedText(cards.first())).toMatch(/No token.*An old answer/s)
    expect(await openedText(cards.first())).not.toMatch(/image-data|call edit_image/)
    await cards
      .last()
      .getByText(/HTTP 401/)
      .waitFor()
  })

  test('transparency shows on a chequerboard, and only a lost image says that it is lost', async () => {
    const own = await newChat()
    const card = await driveChat(own, host).call('edit_image', {
      image: 'logo.svg',
      steps: [{ op: 'resize', size: '160x' }],
    })
    const corner = sharp(await card.locator('img').screenshot()).extract({ left: 16, top: 2, width: 16, height: 4 })
    const { min, max } = (await sharp(await corner.toBuffer()).stats()).channels[0]
    expect(max - min).toBeGreaterThan(30)

    const id = (await card.locator('img').getAttribute('alt')).replace('image:', '')
    for (const file of [`images/${id}`, `thumbnails/${id}.webp`]) await rm(join(host.env.DSH_HOME, 'dsh-image', file))
    await own.reload()
    await own.getByText('This image is no longer available.').waitFor()
  })

  test('a fallback to OCR is marked, and the frames of an animation show', async () => {
    const other = await startHost({ plugins: ['understand', 'ocr', 'video'], settings: settings() })
    onTestFinished(() => other.close())
    const frames = await Promise.all(
      [40, 200].map((x) =>
        drawSvg(320, 200, `<rect width="320" height="200" fill="#fff"/><rect x="${x}" y="40" width="90" height="90"/>`),
      ),
    )
    await other.writeFile('still.png', frames[0])
    await other.writeFile(
      'clip.gif',
      await sharp(frames, { join: { animated: true } })
        .gif({ delay: [2000, 2000] })
        .toBuffer(),
    )
    const own = await openApp(browser, other)
    onTestFinished(() => own.close())
    const { call } = driveChat(own, other)
    const clip = await call('understand_image', { images: ['clip.gif'] })
    await expect.poll(() => widthsOf(clip)).toEqual([320, 320])
    expect(await clip.locator('figcaption').last().textContent()).toMatch(/^clip.gif#t=[23]/)
    vision.queue.push(BAD_KEY)
    const card = await call('understand_image', { images: ['still.png'], mode: 'locate', prompt: 'the square' })
    expect(await lineOf(card)).toMatch(
      /Could not locate it \| .*The key was refused · No text matches, and no model looked$/,
    )
    await look(own, 'ocr')
  })

  test('the chat follows, turn after turn', async () => {
    const own = await newChat()
    for (let turn = 0; turn < 18; turn++) {
      const card = await driveChat(own, host).call('generate_image', { prompt: `Turn ${turn}`, count: 1 + (turn % 3) })
      await card
        .locator('img')
        .nth(turn % 3)
        .waitFor()
      const { y, height } = await card.boundingBox()
      expect(y + height).toBeLessThan((await composerOf(own).boundingBox()).y)
    }
  })

  test('a picture that is asked for while the host restarts loads with no reload', async () => {
    // The host takes a new port each time, so the page is given one that lasts.
    const relay = createServer((socket) =>
      pipeline(socket, connect(new URL(host.url).port, '127.0.0.1'), socket, () => {}),
    )
    await once(relay.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => relay.close())
    const own = await newChat(`http://127.0.0.1:${relay.address().port}`)
    const card = await driveChat(own, host).call('edit_image', { image: 'form.png' })
    await card.locator('img').waitFor()
    await host.stop()
    await card.locator('.dshi-picture').click()
    await own.locator('dialog').getByText('Trying again').waitFor()
    await host.start()
    await expect.poll(() => widthsOf(own.locator('dialog')), { timeout: 30_000 }).toEqual([1200])
  })

  test('calls nested in Code Mode have their cards, which the model is not sent', async () => {
    await host.changeSettings(settings(undefined, { 'agent-presets': { default: 'code' } }))
    const own = await newChat()
    painter.queue.push(MODERATED)
    const code = `await tools.generate_image({ prompt: 'From code', count: 2 })
      await tools.edit_image({ image: 'none.png' }).catch(() => {}); return 'ok'`
    const card = await driveChat(own, host).call('run_code', { code, description: 'Draw' })
    expect(await lineOf(card)).toMatch(/1 of 2 .*declined this content$/)
    await expect.poll(() => widthsOf(card)).toEqual([512])
    expect(await lineOf(own.locator('.dshi-card').last())).toContain('Failed | none.png was not found')
    expect(JSON.stringify(host.model.requests.at(-1).body)).not.toContain('dsh-image card')
    await look(own, 'code-mode')
  })
})
