// No test here connects to anything but its own loopback servers. `public.test` is a reserved name that exists
// only inside the test's own upstream proxy.
import { once } from 'node:events'
import { writeFile } from 'node:fs/promises'
import { createServer, request } from 'node:http'
import { connect } from 'node:net'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { lacks } from '@dsh-image/testkit'
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest'
import { createBrowser } from '../src/page/browser.ts'
import { capturePage } from '../src/page/capture.ts'
import { createGate } from '../src/page/gate.ts'
import { redirectTo, startHttp2Site, startSite, temporaryFolder } from './support.ts'

describe('the gate', () => {
  const gateFor = (names, allowHosts = []) =>
    createGate(allowHosts, { resolve: async (host) => names[host], proxyFor: () => undefined })
  const url = (text) => new URL(text)

  test.each(['http://10.0.0.5/', 'https://[fe80::1]:443', 'http://nas.example/', 'http://mixed.example/'])(
    'refuses %s and names the setting',
    async (address) => {
      const gate = gateFor({ 'nas.example': ['192.168.1.9'], 'mixed.example': ['203.0.113.7', '10.0.0.5'] })
      await expect(gate.admit(url(address))).rejects.toThrow('image-vision.allowHosts')
    },
  )

  test('hands on exactly the addresses that it judged', async () => {
    const gate = gateFor({ 'nas.example': ['192.168.1.9'], 'site.example': ['198.18.0.4'] }, ['nas.example'])
    expect(await gate.admit(url('http://nas.example/'))).toEqual({ addresses: ['192.168.1.9'] })
    expect(await gate.admit(url('http://app.localhost:3000/'))).toEqual({ addresses: ['127.0.0.1', '::1'] })
    expect(await gate.admit(url('https://site.example:443'))).toEqual({ addresses: ['198.18.0.4'] })
  })

  test('a public page reaches neither a listed host nor its own name once that resolves to loopback', async () => {
    const names = { 'site.example': ['203.0.113.7'], 'nas.example': ['192.168.1.9'] }
    const gate = gateFor(names, ['nas.example'])
    await gate.admit(url('http://site.example/'))
    names['site.example'] = ['127.0.0.1']
    for (const next of ['http://site.example/again', 'http://nas.example/']) {
      gate.report(url(next), ['site.example'])
      await expect(gate.admit(url(next))).rejects.toThrow('A public URL led to the non-public address')
    }
  })

  test('waits for a report that comes after the connection', async () => {
    const gate = gateFor({ 'cdn.example': ['203.0.113.7'] })
    await gate.admit(url('http://cdn.example/'))
    const admitted = gate.admit(url('https://127.0.0.1:81'))
    setImmediate(() => gate.report(url('ws://127.0.0.1:81/live'), ['localhost']))
    expect(await admitted).toEqual({ addresses: ['127.0.0.1'] })
  })
})

describe.skipIf(lacks('chromium'))('what a page may load', { timeout: 60_000 }, () => {
  const PUBLIC = 'http://public.test'
  const browser = createBrowser()
  const logins = new Set()
  let outside
  let local
  let service
  let upstream

  const capture = (url, more) =>
    capturePage(
      browser,
      { url, viewport: { width: 300, height: 200 }, allowHosts: [], browserPath: '', ...more },
      new AbortController().signal,
    )

  /** Asks for `origin` in every way that a page can. It stays loading until they have all had their answer. */
  const reachFor = (origin) => `
    <img src="${origin}/image"><iframe src="${origin}/frame"></iframe><img src="/bounce">
    <script>
      const inWorker = "fetch('${origin}/worker').catch(() => {}).then(() => postMessage(0))"
      Promise.allSettled([
        fetch('${origin}/fetch', { method: 'POST', body: 'x' }),
        new Promise((done) => { new WebSocket('${origin.replace('http', 'ws')}/socket').onclose = done }),
        new Promise((done) => { new Worker(URL.createObjectURL(new Blob([inWorker]))).onmessage = done }),
      ]).then(() => fetch('/done'))
    </script><img src="/until-done">`
  const EVERY_WAY = ['/fetch', '/frame', '/image', '/redirected', '/socket', '/worker']

  function serveReaching(site, origin) {
    const { promise, resolve } = Promise.withResolvers()
    Object.assign(site.pages, {
      '/': reachFor(origin),
      '/bounce': redirectTo(`${origin}/redirected`),
      '/done': (response) => resolve(response.end()),
      '/until-done': (response) => promise.then(() => response.end()),
    })
  }

  beforeAll(async () => {
    ;[outside, local, service] = await Promise.all([startSite(), startSite(), startSite()])
    const { port } = new URL(outside.url)
    upstream = createServer((incoming, response) => {
      logins.add(incoming.headers['proxy-authorization'])
      const forwarded = request(outside.url + new URL(incoming.url).pathname, (reply) =>
        reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
      )
      forwarded.on('error', () => response.destroy()).end()
    }).on('connect', (incoming, socket) => {
      logins.add(incoming.headers['proxy-authorization'])
      const server = connect(Number(port), '127.0.0.1').on('error', () => {})
      socket.on('error', () => {}).write('HTTP/1.1 200 OK\r\n\r\n')
      socket.pipe(server).pipe(socket)
    })
    await once(upstream.listen(0, '127.0.0.1'), 'listening')
    for (const name of ['http_proxy', 'https_proxy']) vi.stubEnv(name, `me:p%40ss@127.0.0.1:${upstream.address().port}`)
    vi.stubEnv('no_proxy', 'nothing.test')
  })
  beforeEach(() => {
    for (const site of [outside, local, service]) site.hits.length = 0
  })
  afterAll(async () => {
    await Promise.all([browser, outside, local, service].map((each) => each.close()))
    upstream.close()
  })

  test("a local page reaches public hosts in every way, through the user's proxy", async () => {
    serveReaching(local, PUBLIC)
    await capture(local.url)
    expect(outside.hits.toSorted()).toEqual(EVERY_WAY)
    expect([...logins]).toEqual([`Basic ${btoa('me:p@ss')}`])
  })

  test('a local page that uses a public script still reaches loopback in every way', async () => {
    serveReaching(local, service.url)
    local.pages['/'] = `<script src="${PUBLIC}/library.js"></script>${local.pages['/']}`
    await capture(local.url)
    expect([outside.hits, service.hits.toSorted()]).toEqual([['/library.js'], EVERY_WAY])
  })

  test.each([
    ['opened directly', () => PUBLIC],
    ['reached by a redirect from a local page', () => `${local.url}/away`],
    ['framed by a local page', () => `${local.url}/framing`],
  ])('a public page %s reaches loopback in no way', async (_name, address) => {
    serveReaching(outside, service.url)
    Object.assign(local.pages, { '/away': redirectTo(PUBLIC), '/framing': `<iframe src="${PUBLIC}"></iframe>` })
    const { page } = await capture(address())
    expect(outside.hits).toContain('/done')
    expect(service.hits).toEqual([])
    expect(page.failedRequests.join('\n')).toContain(`${service.url}/image: A public URL led to the non-public address`)
  })

  test('a public frame cannot open a socket to a local server that the page has used', async () => {
    const socketTo = (path) => `new WebSocket('${service.url.replace('http', 'ws')}${path}')`
    const { promise, resolve } = Promise.withResolvers()
    outside.pages['/frame'] = `<script>${socketTo('/theirs')}.onclose = () => fetch('/done')</script>`
    outside.pages['/done'] = (response) => resolve(response.end())
    local.pages['/until-done'] = (response) => promise.then(() => response.end())
    local.pages['/app'] = `<img src="/until-done"><iframe></iframe>
      <script>${socketTo('/ours')}.onclose = () => { document.querySelector('iframe').src = '${PUBLIC}/frame' }</script>`
    await capture(`${local.url}/app`)
    expect([outside.hits, service.hits]).toEqual([['/frame', '/done'], ['/ours']])
  })

  test('a session that has used a local server does not open it to a public page in a later call', async () => {
    serveReaching(local, service.url)
    serveReaching(outside, service.url)
    await capture(local.url, { session: 'mixed' })
    expect(service.hits.splice(0).toSorted()).toEqual(EVERY_WAY)
    await capture(PUBLIC, { session: 'mixed' })
    outside.pages['/link'] = `<a href="${service.url}/followed">Go</a>`
    const steps = [
      { action: 'goto', value: '/link' },
      { action: 'click', target: 'a' },
    ]
    const { page } = await capture(undefined, { session: 'mixed', steps, approvedSites: [PUBLIC] })
    expect([outside.hits.includes('/done'), service.hits]).toEqual([true, []])
    expect(page.failedRequests).toEqual([expect.stringContaining('/followed: A public URL led to the non-public')])
  })

  describe.skipIf(lacks('proxies'))('an HTTPS connection that is open to a local server', () => {
    let server
    let secure
    let hits

    beforeAll(async () => {
      server = await startHttp2Site()
      ;({ url: secure, hits } = server)
    })
    beforeEach(() => {
      hits.length = 0
      serveReaching(outside, secure)
    })
    afterAll(() => server.close())

    // The browser keeps one pool of connections for all frames of other sites.
    test.each([
      ['the page', '127.0.0.1', ''],
      ['a local frame of another site', 'localhost', ''],
      ['a sandboxed frame', '127.0.0.1', 'sandbox="allow-scripts"'],
    ])('by %s stays open to it, and is closed to a public frame and its pop-ups', async (_name, host, sandbox) => {
      outside.pages['/'] +=
        `<script>window.open('${secure}/pop-up')</script><iframe srcdoc="<img src=${secure}/nested>"></iframe>`
      local.pages['/part'] =
        `<script>onmessage = ({ data }) => fetch('${secure}' + data, { mode: 'no-cors', credentials: 'include' })
        .then(() => parent.postMessage(data, '*')); postMessage('/before')</script>`
      local.pages['/app'] =
        `<iframe ${sandbox} src="${local.url.replace('127.0.0.1', host)}/part"></iframe><iframe id="ad"></iframe>
        <script>onmessage = ({ data }) => { if (data === '/after') return document.body.append('Done')
          ad.src = '${PUBLIC}'; ad.onload = () => frames[0].postMessage('/after', '*') }</script>`
      const { page } = await capture(`${local.url}/app`, {
        steps: [{ action: 'wait', target: 'text=Done' }],
        approvedSites: [PUBLIC],
      })
      expect([outside.hits.includes('/done'), hits]).toEqual([true, ['/before', '/after']])
      expect(page.failedRequests.join('\n')).toContain(`${secure}/image: A public URL led to the non-public address`)
    })

    test('serves a page that has a socket and then a public frame, whose own socket is refused by name', async () => {
      const socketTo = (path) => `new WebSocket('${secure.replace('http', 'ws')}${path}')`
      outside.pages['/embed'] = `<script>${socketTo('/theirs')}.onclose = () => parent.postMessage('', '*')</script>`
      // An HTTPS page may not frame plain HTTP, so the page that holds both is a local one around it.
      server.pages['/part'] = `<script>${socketTo('/ours')}.onclose = () => parent.postMessage('embed', '*')</script>`
      local.pages['/app'] = `<iframe src="${secure}/part"></iframe><iframe id="ad"></iframe>
        <script>onmessage = ({ data }) => data ? ad.src = '${PUBLIC}/embed' : document.body.append('Done')</script>`
      const steps = [{ action: 'wait', target: 'text=Done' }]
      const { page } = await capture(`${local.url}/app`, { steps })
      expect(hits).toEqual(['/part', '/ours'])
      expect(page.failedRequests.join('\n')).toContain(
        '/theirs: A page that holds a public frame may open no WebSocket',
      )
    })

    test('is closed to a public redirect, and to a public page later in the session', async () => {
      local.pages['/app'] =
        `<script>fetch('${secure}/own', { mode: 'no-cors', credentials: 'include' }).then(() => { new Image().src = '${PUBLIC}/bounce' })</script>`
      await capture(`${local.url}/app`, { session: 'secure' })
      await capture(PUBLIC, { session: 'secure' })
      expect([outside.hits[0], outside.hits.includes('/done'), hits]).toEqual(['/bounce', true, ['/own']])
    })
  })

  test('a public frame in a local file cannot load the files beside it', async () => {
    const folder = await temporaryFolder()
    await writeFile(join(folder, 'own.js'), '')
    await writeFile(
      join(folder, 'a.html'),
      `<iframe></iframe><script>frames[0].location = '${PUBLIC}/peek#' + origin</script>`,
    )
    outside.pages['/peek'] =
      `<script>fetch(location.hash.slice(1) + '/own.js', { mode: 'no-cors' }).then(() => fetch('/loaded'), () => fetch('/refused'))</script>`
    await capture(pathToFileURL(join(folder, 'a.html')).href)
    expect(outside.hits).toEqual(['/peek', '/refused'])
  })

  test.each([
    ['a link', `<a href="${PUBLIC}/form">Go</a>`, ['a', 'button'], 1],
    ['a frame', `<iframe src="${PUBLIC}/form"></iframe>`, ['iframe'], 0],
  ])('steps pause before they act on a public site behind %s', async (_name, html, targets, stepsDone) => {
    outside.pages['/form'] =
      `<button style="position:fixed;inset:0;width:100%" onclick="fetch('/pressed')">Buy</button>`
    local.pages['/start'] = html
    const steps = targets.map((target) => ({ action: 'click', target }))
    const request = { steps, session: crypto.randomUUID(), isTemporary: true }
    expect(await capture(`${local.url}/start`, request)).toEqual({ site: PUBLIC, stepsDone })
    expect(outside.hits).not.toContain('/pressed')
    await capture(undefined, { ...request, stepsDone, approvedSites: [PUBLIC] })
    await expect.poll(() => outside.hits).toContain('/pressed')
    await expect(capture(undefined, request)).rejects.toThrow('no open session')
  })

  test('a public URL cannot redirect or move to loopback, for a page or for a part of a local one', async () => {
    outside.pages['/redirect'] = redirectTo(service.url)
    outside.pages['/move'] = `<script>location = '${service.url}'</script>`
    await expect(capture(`${PUBLIC}/redirect`)).rejects.toThrow('A public URL led to the non-public address')
    await expect(capture(`${PUBLIC}/move`)).rejects.toThrow('A public URL led to the non-public address')
    local.pages['/part'] = `<img src="${PUBLIC}/redirect">`
    expect((await capture(`${local.url}/part`)).page.failedRequests).toEqual([expect.stringContaining('is refused')])
    expect(service.hits).toEqual([])
  })
})
