import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { lacks } from '@dsh-image/testkit'
import { chromium } from 'playwright-core'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { createBrowser } from '../src/page/browser.ts'
import { capturePage } from '../src/page/capture.ts'
import { TIMEOUTS } from '../src/page/limits.ts'
import { colourAt, noteSaying, redirectTo, sizeOf, startSite, temporaryFolder, writeProgram } from './support.ts'

describe.skipIf(lacks('chromium'))('a page in Chromium', { timeout: 60_000 }, () => {
  const browser = createBrowser()
  const viewport = { width: 400, height: 300 }
  const GREEN = "document.documentElement.style.background = '#00ff00'"
  const box = (style, id = '') => `<div id="${id}" style="position:absolute;${style}"></div>`
  let site

  function capture(page, { timeouts = {}, signal = new AbortController().signal, ...request } = {}) {
    const path = `/${crypto.randomUUID()}`
    site.pages[path] = page
    const whole = { url: site.url + path, viewport, allowHosts: [], browserPath: '', ...request }
    return capturePage(browser, whole, signal, { ...TIMEOUTS, ...timeouts })
  }

  beforeAll(async () => {
    site = await startSite({
      '/never': () => {},
      '/slow': (response) => setTimeout(() => response.end('ok'), 400),
      '/green': `<script>${GREEN}</script>`,
      '/green.js': (response) => response.end(GREEN),
      '/uncached': (response) => response.writeHead(200, { 'cache-control': 'no-store' }).end('ok'),
      '/worker.js': (response) => response.writeHead(200, { 'content-type': 'text/javascript' }).end('postMessage(0)'),
      '/events': (response) => response.writeHead(200, { 'content-type': 'text/event-stream' }).write('data: 1\n\n'),
      '/blue.svg': (response) =>
        response
          .writeHead(200, { 'content-type': 'image/svg+xml' })
          .end(
            '<svg xmlns="http://www.w3.org/2000/svg" width="50" height="50"><path d="M0 0h50v50H0" fill="#00f"/></svg>',
          ),
    })
  })
  afterAll(() => Promise.all([browser.close(), site.close()]))

  test.each([
    ['a slow request', `<script>fetch('/slow').then(() => fetch('/slow')).then(() => { ${GREEN} })</script>`],
    ['a short timeout', `<script>setTimeout(() => { ${GREEN} }, 700)</script>`],
    [
      'a font',
      `<style>@font-face{font-family:f;src:url(/slow)}</style><p style="font-family:f">.</p><script>document.fonts.load('9px f').catch(() => { ${GREEN} })</script>`,
    ],
    [
      'a render in slices',
      `<script>const { port1, port2 } = new MessageChannel(); let slices = 60; onload = () => port2.postMessage(0)
      port1.onmessage = () => { for (const end = Date.now() + 5; Date.now() < end; ); if (--slices) port2.postMessage(0); else ${GREEN} }</script>`,
    ],
    ['a fade', '<style>html{animation:a 60s forwards}@keyframes a{to{background:#0f0}}</style>'],
    ['a move by script', `<script>onload = () => location.replace('/green')</script>`],
    ['a redirect', redirectTo('/green')],
    ['a dialog', `<script>alert('hello'); ${GREEN}</script>`],
    ['nothing more on a reply that is never read', `<script>fetch('/uncached').then(() => { ${GREEN} })</script>`],
    [
      'nothing more on a worker',
      `<script>new Worker('/worker.js').onmessage = () => { ${GREEN} }; setTimeout(() => {}, 900)</script>`,
    ],
    [
      'nothing more on the requests of a page that was left',
      `<script>fetch('/never'); setTimeout(() => location.replace('/green'), 200)</script>`,
    ],
    [
      'nothing more on a frame that was removed',
      `<iframe src="/never"></iframe><script>${GREEN}; setTimeout(() => document.querySelector('iframe').remove(), 200)</script>`,
    ],
    ['nothing more on an event stream', `<script>new EventSource('/events').onmessage = () => { ${GREEN} }</script>`],
  ])('waits for %s', async (_name, page) => {
    const { png, notes, page: report } = await capture(page)
    expect([await sizeOf(png), await colourAt(png, 399, 299), report.status, notes]).toEqual([
      '400x300',
      '00ff00',
      200,
      [],
    ])
  })

  test.each([
    ['script', '<script src="/never"></script>'],
    ['style sheet', '<link rel="stylesheet" href="/never">'],
  ])('a page whose %s never comes is drawn without it, and says so', async (_name, blocker) => {
    const { png, notes, page } = await capture(`${blocker}<script src="/green.js"></script>`, {
      timeouts: { settle: 1000 },
    })
    expect(await colourAt(png, 9, 9)).toBe('00ff00')
    expect(notes).toEqual([noteSaying('still loading after 1 s')])
    expect(page.failedRequests).toEqual([`${site.url}/never: no answer in time`])
  })

  test('a page that waits for data for ever is captured waiting', async () => {
    const page = `<script>${GREEN}; fetch('/never').catch(() => document.documentElement.style.background = 'red')</script>`
    const { png, notes } = await capture(page, { timeouts: { settle: 1000 } })
    expect([await colourAt(png, 9, 9), notes]).toEqual(['00ff00', [noteSaying('Unfinished requests: 1')]])
  })

  test('a page that polls is not waited for until the deadline', async () => {
    const page = "<script>const poll = () => fetch('/green').then(() => setTimeout(poll, 600)); poll()</script>"
    expect((await capture(page, { timeouts: { settle: 30_000 } })).notes).toEqual([])
  })

  test('full_page draws what the browser skips while it is out of view', async () => {
    const late = '<section style="content-visibility:auto"><div style="height:50px;background:#00f"></div></section>'
    const { png } = await capture(`<body style="margin:0"><div style="height:9000px"></div>${late}`, { fullPage: true })
    expect(await colourAt(png, 0, 9049)).toBe('0000ff')
  })

  test('full_page unfolds an app that scrolls inside a pane', async () => {
    const pane =
      '<main style="height:100vh;overflow:auto"><div style="height:1500px;border-bottom:9px solid #00f"></div></main>'
    const { png } = await capture(`<body style="margin:0">${pane}`, { fullPage: true })
    expect([await sizeOf(png), await colourAt(png, 0, 1508)]).toEqual(['400x1509', '0000ff'])
  })

  test('reports the status, console errors and failed requests, within bounds', async () => {
    const script = "for (let n = 0; n < 30; n++) console.error(n + 'x'.repeat(9000)); console.log('fine')"
    const html = `<title>标题</title><img src="/gone.png"><script>missing()</script><script>${script}</script>`
    const { page } = await capture((response) =>
      response.writeHead(500, { 'content-type': 'text/html; charset=utf-8' }).end(html),
    )
    expect(page).toMatchObject({ status: 500, title: '标题', failedRequests: [`${site.url}/gone.png: HTTP 404`] })
    expect(page.consoleErrors[0]).toContain('Uncaught ReferenceError: missing is not defined')
    expect([page.consoleErrors.at(-1), page.counts.consoleErrors]).toEqual(['… and 21 more', 31])
    expect(page.consoleErrors.join('').length).toBeLessThan(4500)
  })

  test('full_page reaches the bottom, with what loads on scrolling, and keeps the layout of the viewport', async () => {
    const { png } = await capture(
      `<body style="margin:0;height:20000px">${box('top:0;width:9px;height:100vh;background:#f00')}
      ${box('top:9000px;width:50px;height:50px', 'seen')}<img loading="lazy" src="/blue.svg" style="position:absolute;top:19950px">
      <script>new IntersectionObserver(([e]) => { if (e.isIntersecting) seen.style.background = '#0f0' }).observe(seen)</script>`,
      { fullPage: true },
    )
    expect(await sizeOf(png)).toBe('400x20000')
    const colours = await Promise.all([299, 301, 9010, 19990].map((y) => colourAt(png, 4, y)))
    expect(colours).toEqual(['ff0000', 'ffffff', '00ff00', '0000ff'])
  })

  test('a page too long for one capture says so, and region reaches the rest', async () => {
    const page = `<body style="margin:0">${box('top:49900px;width:400px;height:100px;background:#00f')}`
    expect((await capture(page, { fullPage: true })).notes).toEqual([noteSaying('Use region for the rest')])
    const { png, region } = await capture(page, {
      fullPage: true,
      region: { x: 0, y: 49_800, width: 900, height: 900 },
    })
    expect(region).toEqual({ x: 0, y: 49_800, width: 400, height: 200 })
    expect([await colourAt(png, 0, 99), await colourAt(png, 0, 100)]).toEqual(['ffffff', '0000ff'])
  })

  test.each([
    ['below the fold', box('left:30px;top:2000px;width:120px;height:80px;background:#00f', 'it'), 120, 80],
    ['taller than the viewport', box('left:30px;top:500px;width:120px;height:900px;background:#00f', 'it'), 120, 900],
    [
      'in a scrolling pane',
      '<div style="height:200px;overflow:auto"><p style="height:900px"></p><div id="it" style="width:70px;height:40px;background:#00f"></div></div>',
      70,
      40,
    ],
    [
      'under a fixed bar',
      `<div style="position:fixed;z-index:9;inset:0 0 auto;height:50px;background:red"></div>${box('top:900px;width:120px;height:900px;background:#00f', 'it')}`,
      120,
      900,
    ],
  ])('selector captures exactly an element %s', async (_name, page, width, height) => {
    const { png } = await capture(page, { selector: '#it' })
    const corners = [await colourAt(png, 0, 0), await colourAt(png, width - 1, height - 1)]
    expect([await sizeOf(png), ...corners]).toEqual([`${width}x${height}`, '0000ff', '0000ff'])
  })

  test.each([
    ['#nothing', /matches nothing on the page.*broken build/s],
    ['#hidden', /only hidden elements/],
    ['p[', /not valid CSS/],
  ])('the selector %s gets an error that says why', async (selector, message) => {
    const page = '<p id="hidden" hidden>.</p><script>console.error("broken build")</script>'
    await expect(capture(page, { selector, timeouts: { selector: 300 } })).rejects.toThrow(message)
  })

  test('no cookie or storage passes from one capture to the next', async () => {
    const page = `<script>document.title = document.cookie + localStorage.length; document.cookie = 'a=1'; localStorage.a = 1</script>`
    expect([(await capture(page)).page.title, (await capture(page)).page.title]).toEqual(['0', '0'])
  })

  test('neither a served page nor a local one can read a file: URL', async () => {
    const folder = await temporaryFolder()
    await writeFile(join(folder, 'private.txt'), 'private')
    const page = `<script>fetch('${pathToFileURL(join(folder, 'private.txt'))}').then(() => 'read', () => 'refused').then((t) => { document.title = t })</script>`
    await writeFile(join(folder, 'page.html'), page)
    const local = await capture('', { url: pathToFileURL(join(folder, 'page.html')).href })
    expect([local.page.title, (await capture(page)).page.title]).toEqual(['refused', 'refused'])
  })

  test('each way of not loading is named', async () => {
    const stopped = await startSite()
    await stopped.close()
    await expect(capture('', { url: stopped.url })).rejects.toThrow(/ECONNREFUSED.*server is running/)
    await expect(capture(`<script>location = '${stopped.url}'</script>`)).rejects.toThrow(/ECONNREFUSED/)
    await expect(capture(() => {}, { timeouts: { answer: 500 } })).rejects.toThrow('did not answer within 0.5 s')
    await expect(capture((response) => response.writeHead(503).end())).rejects.toThrow('HTTP 503')
    const download = (response) => response.writeHead(200, { 'content-disposition': 'attachment' }).end('x')
    await expect(capture(download)).rejects.toThrow('a download, not a page')
  })

  test('an endless loop ends with an error, and the next capture works', async () => {
    const looping = capture('<script>for (;;);</script>', { timeouts: { settle: 300, whole: 1500 } })
    await expect(looping).rejects.toThrow('did not respond within 1.5 s')
    expect(await colourAt((await capture(redirectTo('/green'))).png, 0, 0)).toBe('00ff00')
  })

  test('parallel captures keep apart', async () => {
    const titles = ['a', 'b', 'c', 'd', 'e']
    const shots = await Promise.all(titles.map((title) => capture(`<title>${title}</title>`)))
    expect(shots.map(({ page }) => page.title)).toEqual(titles)
  })

  test('a browser that does not start is named, with its complaint', async () => {
    const browserPath = await writeProgram(await temporaryFolder(), 'chrome', 'echo libnss3 is missing >&2; exit 1')
    await expect(capture('.', { browserPath })).rejects.toThrow(/chrome did not start: libnss3 is missing.*browserPath/)
  })
})

test.skipIf(process.platform === 'win32')('the browser starts with all that Playwright would pass it', async () => {
  const program = await writeProgram(await temporaryFolder(), 'chrome', 'echo "$@" > "$0.args"; exit 1')
  async function flagsOf(starting) {
    await expect(starting).rejects.toThrow()
    return (await readFile(`${program}.args`, 'utf8')).replace(/--user-data-dir=\S+/, '').split(/[\s,=]+/)
  }
  const chromiumSandbox = process.getuid() !== 0
  const playwrights = await flagsOf(chromium.launch({ executablePath: program, chromiumSandbox }))
  const ours = await flagsOf(createBrowser().takeTab(program))
  expect(ours).toEqual(expect.arrayContaining(playwrights))
  expect(ours.includes('--no-sandbox')).toBe(!chromiumSandbox)
})
