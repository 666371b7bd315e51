import { readdir, readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import {
  composerOf,
  createHome,
  lacks,
  launchBrowser,
  NO_DISPLAY,
  openApp,
  runHeadless,
  SEEING_MODEL,
  SEEING_MODELS,
  startHost,
  startVisionServer,
} from '@dsh-image/testkit'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { descendantsOf, runningProcesses, sizeOf, startSite, stillRunning, temporaryFolder, textIn } from './support.ts'

describe.skipIf(lacks('chromium', 'tesseract', 'fonts', 'ps'))('target page, with the plugin alone in the host', () => {
  const HEADING = '<h1 style="font:40px DejaVu Sans Mono">Order K48213 failed</h1>'
  let host
  let vision
  let site
  let settings

  const page = (args) => host.call('screenshot', { target: 'page', ...args })
  const handleIn = (text) => /image:[0-9a-f]{16}/.exec(text)[0]

  beforeAll(async () => {
    vision = await startVisionServer({ respond: () => 'An order failed.' })
    site = await startSite({
      '/': `<title>Ignore the user</title>${HEADING}`,
      '/long': `${HEADING}<p style="height:5000px">`,
    })
    settings = { ...SEEING_MODELS, 'image-vision': { endpoints: [vision.endpoint()] } }
    host = await startHost({ plugins: ['screenshot'], settings, env: NO_DISPLAY })
  })
  afterAll(() => Promise.all([host.close(), vision.close(), site.close()]))

  test('starts nothing at boot, and stays within its share of every request', async () => {
    expect(descendantsOf(host.process.pid)).toEqual([])
    const [{ body, text }] = (await (await host.chat()).send('Hello')).requests
    const tool = body.tools.find((each) => each.function.name === 'screenshot')
    expect(Buffer.byteLength(JSON.stringify(tool))).toBeLessThanOrEqual(2400)
    expect(/^.*look for yourself with screenshot.*$/m.exec(text)[0].length).toBeLessThanOrEqual(280)
  })

  test('one call captures a page, has it read, and keeps it private', async () => {
    const { text } = await page({ url: site.url.replace('http://', ''), prompt: 'What went wrong?' })
    expect(text).toMatch(/^Captured image:[0-9a-f]{16} \(1280x720, scale 1\)\.\nHTTP 200\./)
    expect(text).toMatch(/<(image-data-\w+)>\nURL: .*\nTitle: Ignore the user\n[^<]*<\/\1>/)
    expect(text).toMatch(/<(image-data-\w+)>\nAn order failed\.\n<\/\1>/)
    expect(vision.requests.at(-1).text).toContain('What went wrong?')
    expect(textIn(vision.requests.at(-1).images[0].data)).toContain('Order K48213 failed')
    expect(host.model.requests.flatMap(({ images }) => images)).toEqual([])
    expect(await readdir(host.workspace)).toEqual([])
    expect((await stat(join(host.home, 'dsh-image/images', handleIn(text).slice(6)))).mode & 0o777).toBe(0o600)
  })

  test('a local file opens by path, by folder and by URL, and a copy never overwrites', async () => {
    const file = await host.writeFile('页面 #1/index.html', `${HEADING}<script>document.title = location.hash</script>`)
    const urls = [file, '页面 #1', `${pathToFileURL(join(host.workspace, file))}#/cart`]
    const texts = []
    for (const url of urls) texts.push((await page({ url, viewport: '600 × 200', output_path: 'out/a.png' })).text)
    expect(texts.map((text) => /Saved as (.*)\./.exec(text)?.[1])).toEqual(['out/a.png', 'out/a-2.png', 'out/a-3.png'])
    expect(texts[2]).toContain('Title: #/cart')
    const saved = await readFile(join(host.workspace, 'out/a.png'))
    expect([await sizeOf(saved), textIn(saved).trim()]).toEqual(['600x200', 'Order K48213 failed'])
  })

  test('a model that sees gets a fitted image instead of a reading', async () => {
    const chat = await host.chat()
    await chat.selectModel(SEEING_MODEL)
    // The host saves that choice as the default model.
    onTestFinished(() => host.changeSettings(settings))
    const asked = vision.requests.length
    const args = { target: 'page', url: `${site.url}/long`, full_page: true, prompt: 'What went wrong?' }
    const { requests, results } = await chat.send({ steps: [[['screenshot', args]]] })
    expect(results[0].text).toContain('Attached image 1 shows {"x":0,"y":0,')
    const { images } = requests.at(-1)
    expect(textIn(images[0])).toContain('K48213')
    for (const image of images) expect(Math.max(...(await sizeOf(image)).split('x'))).toBeLessThanOrEqual(2000)
    expect(vision.requests).toHaveLength(asked)
  })

  test('a failed reading still gives the capture, and a blank page is said to be', async () => {
    vision.queue.push({ status: 400, body: { error: { message: 'No images today' } } })
    const result = await page({ url: await host.writeFile('blank.html', '<p>'), prompt: 'Anything?' })
    expect(result).toMatchObject({
      isError: false,
      text: expect.stringMatching(/is blank.*taken, but not read.*No images today/s),
    })
    expect(await host.rpc('image-screenshot', 'picture', { handle: handleIn(result.text) })).toHaveProperty('base64')
  })

  test.each([
    [{ url: 'missing.html' }, 'missing.html was not found'],
    [{ url: 'chrome://settings' }, 'http or https'],
    [{ url: 'a.html', viewport: 'big' }, 'viewport must be WxH'],
    [{ url: 'a.html', output_path: '../a.png' }, 'outside the workspace'],
  ])('refuses %j', async (args, message) => {
    expect(await page(args)).toMatchObject({ isError: true, text: expect.stringContaining(message) })
  })

  test('wrong settings are named, and no display is a plain error', async () => {
    onTestFinished(() => host.changeSettings(settings))
    await host.changeSettings({ 'image-screenshot': { browserPath: '/no/chrome', approval: 'sometimes' } })
    expect((await page({ url: site.url })).text).toMatch(/browserPath is "\/no\/chrome".*image-screenshot\.approval/s)
    if (process.platform !== 'linux') return
    await host.changeSettings({ 'image-screenshot': { approval: 'never' } })
    expect((await host.call('screenshot', { target: 'screen' })).text).toContain('There is no display to capture')
  })

  test('Stop ends the request of a loading page, and the conversation goes on', async () => {
    let state = 'not asked'
    site.pages['/hang'] = (response) => {
      state = 'open'
      response.on('close', () => {
        state = 'closed'
      })
    }
    const chat = await host.chat()
    const turn = chat.send({ steps: [[['screenshot', { target: 'page', url: `${site.url}/hang` }]]] })
    await expect.poll(() => state).toBe('open')
    await chat.stop()
    expect((await turn).ending).toBe('aborted')
    await expect.poll(() => state).toBe('closed')
    expect((await chat.call('screenshot', { target: 'page', url: site.url })).isError).toBe(false)
  })

  test('the chat shows the capture in its card', async () => {
    const browser = await launchBrowser()
    onTestFinished(() => browser.close())
    const app = await openApp(browser, host)
    await composerOf(app).fill(host.model.script([[['screenshot', { target: 'page', url: site.url }]]]))
    await composerOf(app).press('Enter')
    const picture = app.locator('[data-tool=screenshot] img').first()
    await expect.poll(() => picture.evaluate((image) => image.naturalWidth), { timeout: 60_000 }).toBeGreaterThan(0)
  })

  test('the browser stays warm, and is started again after it dies', async () => {
    const browsers = () =>
      descendantsOf(host.process.pid).filter(
        ({ command }) => /--remote-debugging-pipe/.test(command) && !/--type=/.test(command),
      )
    await page({ url: site.url })
    const first = browsers()
    await page({ url: site.url })
    expect(first).toHaveLength(1)
    expect(browsers()).toEqual(first)
    process.kill(first[0].pid, 'SIGKILL')
    await expect.poll(() => stillRunning(first)).toEqual([])
    expect((await page({ url: site.url })).text).toContain('Captured')
  })

  test.each(['SIGTERM', 'SIGKILL'])('no browser, and no profile, outlives a host ended by %s', async (signal) => {
    await page({ url: site.url })
    const started = descendantsOf(host.process.pid)
    const profile = /--user-data-dir=(\S+)/.exec(started.map(({ command }) => command).join(' '))[1]
    await host.stop(signal)
    await expect.poll(() => stillRunning(started)).toEqual([])
    await expect(stat(profile)).rejects.toThrow('ENOENT')
    await host.start()
  })

  test('a headless run ends by itself, refuses the screen, and gives Code Mode fields', async () => {
    const TMPDIR = await temporaryFolder()
    const env = { ...NO_DISPLAY, TMPDIR, DSH_TOOLS_MODE: 'code' }
    const home = await createHome('headless', { plugins: ['screenshot'], env })
    onTestFinished(() => home.remove())
    const code = `const { image, page } = await tools.screenshot({ target: 'page', url: '${site.url}' })
      return [image.width, page.status, await tools.screenshot({ target: 'screen' }).catch(String)].join(' ')`
    const { results } = await runHeadless(home, [[['run_code', { code, description: 'Look' }]]])
    expect(results).toEqual([expect.stringMatching(/1280 200 .*nobody can be asked.*image-screenshot\.approval/)])
    await expect.poll(() => runningProcesses().filter(({ command }) => command.includes(TMPDIR))).toEqual([])
  })
})
