import { join } from 'node:path'
import {
  answerApprovals,
  composerOf,
  lacks,
  launchBrowser,
  NO_DISPLAY,
  openApp,
  serve,
  startHost,
  startVisionServer,
} from '@dsh-image/testkit'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { countColours, startHttp2Site, startSite } from './support.ts'

describe.skipIf(lacks('chromium', 'fonts'))('steps, sessions and exact text in the host', () => {
  // A reserved name that exists only inside this test's own proxy.
  const REMOTE = 'http://shop.test'
  const LOGIN = `<form method="post" action="/account"><input id="user" name="user"><input id="pass" name="pass" type="password"><button>Sign in</button></form>`
  const logIn = [
    { action: 'fill', target: '#user', value: 'ann' },
    { action: 'fill', target: '#pass', value: 'tr0ub4dor' },
    { action: 'click', target: 'text=Sign in' },
  ]
  const posts = []
  const pages = {}
  let host
  let site
  let approver

  beforeAll(async () => {
    // It is both the local site and the proxy.
    site = await serve((request, response) => {
      const page = pages[new URL(request.url, REMOTE).pathname]
      if (page) return response.writeHead(200, { 'content-type': 'text/html' }).end(page)
      if (request.method === 'POST') posts.push(request.headers.host)
      const isKnown = request.method === 'POST' || request.headers.cookie === 'user=ann'
      response.writeHead(200, {
        'content-type': 'text/html; charset=utf-8',
        ...(isKnown && { 'set-cookie': 'user=ann' }),
      })
      response.end(isKnown ? '<h1>订单 Il1O0</h1><p>Total: <b>¥1,204.50</b></p>' : LOGIN)
    })
    const env = { ...NO_DISPLAY, http_proxy: site.url, no_proxy: '127.0.0.1,localhost' }
    host = await startHost({
      plugins: ['screenshot', 'understand', 'ocr'],
      settings: { 'image-vision': { endpoints: [] } },
      env,
    })
    approver = await answerApprovals(host)
  })
  afterAll(() => Promise.all([approver.close(), host.close(), site.close()]))

  test('one call logs in, the session stays in its conversation, and its text is exact', async () => {
    const chat = await host.chat()
    const { text } = await chat.call('screenshot', { url: site.url, steps: logIn, session: 'shop', inspect: 'h1' })
    expect(text).toMatch(/- h1 \{"x":8,.*"订单 Il1O0"\n.*font-size: 32px/)
    expect([text.includes('Note:'), approver.asked]).toEqual([false, []])
    const again = await chat.call('screenshot', { session: 'shop', steps: [{ action: 'goto', value: '/orders' }] })
    const images = again.text.match(/image:[0-9a-f]{16}/)
    const read = async (more) =>
      (await chat.call('understand_image', { images: [images[0]], mode: 'text', ...more })).text
    expect(await read()).toContain('\n订单 Il1O0\nTotal: ¥1,204.50\n')
    expect(await read({ region: { x: 0, y: 0, width: 600, height: 55 } })).not.toContain('Total')
    expect((await host.call('screenshot', { session: 'shop' })).text).toContain('no open session')
  })

  test('with only OCR at hand, a prompt gets the exact text', async () => {
    await host.changeSettings({ 'image-vision': { endpoints: [{ model: 'has no address' }] } })
    const url = await host.writeFile('error.html', '<pre>src/App.tsx:12:7 Il1O0</pre>')
    expect((await host.call('screenshot', { url, prompt: 'What is wrong?' })).text).toMatch(
      /Read by the page's own text.*src\/App\.tsx:12:7 Il1O0/s,
    )
  })

  test('when every endpoint fails, a prompt gets the exact text, and the cause', async () => {
    const vision = await startVisionServer()
    onTestFinished(() => vision.close())
    vision.queue.push({ status: 400, body: { error: { message: 'Out of order' } } })
    await host.changeSettings({ 'image-vision': { endpoints: [vision.endpoint()] } })
    onTestFinished(() => host.changeSettings({ 'image-vision': { endpoints: [{ model: 'has no address' }] } }))
    const url = await host.writeFile('error.html', '<pre>src/Cart.tsx:40:1 O0Il1</pre>')
    expect((await host.call('screenshot', { url, prompt: 'What is wrong?' })).text).toMatch(
      /Read by the page's own text.*src\/Cart\.tsx:40:1 O0Il1.*failed.*Out of order/s,
    )
  })

  test('exact text names a canvas, whose region is then read from its pixels', async () => {
    const html = `<body style="margin:0"><canvas id="c" style="display:block"></canvas>Legend<script>const pen = c.getContext('2d'); pen.font = '40px DejaVu Sans'; pen.fillText('Sales 48213', 20, 80)</script>`
    const { text } = await host.call('screenshot', { url: await host.writeFile('chart.html', html) })
    const read = (more) =>
      host.call('understand_image', { images: [/image:[0-9a-f]{16}/.exec(text)[0]], mode: 'text', ...more })
    const region = JSON.parse(/Legend.*pass its region: (\{.*?\})/s.exec((await read()).text)[1])
    expect((await read({ region })).text).toContain('48213')
  })

  test('steps on a remote site need approval, and are refused in read-only mode', async () => {
    posts.length = 0
    const chat = await host.chat()
    const call = () => chat.call('screenshot', { url: REMOTE, steps: logIn })
    approver.answer = 'rejected'
    expect([(await call()).text, posts]).toEqual([expect.stringContaining('The user declined'), []])
    approver.answer = 'allowed-once'
    expect([(await call()).text, posts]).toEqual([expect.stringContaining(`${REMOTE}/account`), ['shop.test']])
    await host.api('commands/execute', { args: { agentId: chat.id, line: '/permission read-only', images: [] } })
    expect([(await call()).text, posts]).toEqual([expect.stringContaining('read-only'), ['shop.test']])
    expect(approver.asked.map(({ reason }) => reason)).toEqual(Array(2).fill(expect.stringContaining(REMOTE)))
    expect(JSON.stringify(approver.asked)).not.toContain('tr0ub4dor')
  })

  test('a public frame cannot open a socket to a local server that its page has used', async () => {
    const service = await startSite()
    onTestFinished(() => service.close())
    const socketTo = (path) => `new WebSocket('${service.url.replace('http', 'ws')}${path}')`
    pages['/widget'] =
      `<script>${socketTo('/theirs')}.onclose = () => parent.postMessage('The frame has tried', '*')</script>`
    pages['/app'] = `<iframe></iframe><script>onmessage = ({ data }) => document.body.append(data)
      ${socketTo('/ours')}.onclose = () => { document.querySelector('iframe').src = '${REMOTE}/widget' }</script>`
    const steps = [{ action: 'wait', target: 'text=The frame has tried' }]
    const { text } = await host.call('screenshot', { url: `${site.url}/app`, steps })
    expect([text, service.hits]).toEqual([expect.stringMatching(/^Captured/), ['/ours']])
  })

  test.skipIf(lacks('proxies'))("nor over a local frame's HTTP/2 connection", async () => {
    const service = await startHttp2Site({ '/part': '<script>parent.postMessage("embed", "*")</script>' })
    onTestFinished(() => service.close())
    pages['/widget'] =
      `<script>new WebSocket('${service.url.replace('http', 'ws')}/theirs').onclose = () => parent.postMessage('', '*')</script>`
    pages['/app'] = `<iframe src="${service.url}/part"></iframe><iframe id="ad"></iframe>
      <script>onmessage = ({ data }) => data ? ad.src = '${REMOTE}/widget' : document.body.append('The frame has tried')</script>`
    const steps = [{ action: 'wait', target: 'text=The frame has tried' }]
    const { text } = await host.call('screenshot', { url: `${site.url}/app`, steps })
    expect([text, service.hits]).toEqual([expect.stringMatching(/^Captured/), ['/part']])
  })

  test("a phone's whole page holds a public frame that lies far down", async () => {
    const size = '<meta name="viewport" content="width=device-width"><body style="margin:0">'
    pages['/map'] =
      `<body><script>document.body.style.background = /iPhone/.test(navigator.userAgent) ? '#00f' : '#f00'</script>`
    pages['/shop'] = `${size}<div style="height:2000px"></div><iframe src="${REMOTE}/map" style="border:0"></iframe>`
    const args = { device: 'iPhone 15', scale: 1, full_page: true, output_path: 'shop.png' }
    await host.call('screenshot', { url: `${site.url}/shop`, ...args })
    expect(await countColours(join(host.workspace, 'shop.png'), '0000ff')).toEqual([300 * 150])
  })

  test('the card shows a failed step, and no password', async () => {
    const browser = await launchBrowser()
    onTestFinished(() => browser.close())
    const app = await openApp(browser, host)
    const steps = [logIn[1], { action: 'click', target: 'input' }]
    await composerOf(app).fill(host.model.script([[['screenshot', { url: site.url, steps }]]]))
    await composerOf(app).press('Enter')
    const card = app.locator('[data-tool=screenshot]')
    await card.getByText('Step 2 failed').first().waitFor({ timeout: 60_000 })
    await card.getByText('Screenshot', { exact: true }).first().click()
    await expect.poll(() => card.textContent()).toContain('#pass')
    expect(await card.innerHTML()).not.toContain('tr0ub4dor')
  })
})
