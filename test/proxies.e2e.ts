// Only the proxies can resolve the providers' name, so whatever arrives has gone through one.
import { setTimeout as sleep } from 'node:timers/promises'
import {
  drawUnique,
  lacks,
  sendJson,
  serve,
  startGenerationServer,
  startHost,
  startNetwork,
  startVisionServer,
  TEST_HOST,
} from '@dsh-image/testkit'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'

describe.skipIf(lacks('proxies', 'names', 'chromium'))("a user's network", () => {
  let network
  let host
  let vision
  let generator
  let site
  let tls

  const read = async () =>
    host.call('understand_image', { images: [await host.writeFile('a.png', await drawUnique())] })

  async function restartWith(env) {
    for (const name of ['HTTPS_PROXY', ...Object.keys(network.namesEnv)]) delete host.env[name]
    Object.assign(host.env, env)
    await host.restart()
  }

  function use(more = {}) {
    return host.changeSettings({
      'image-vision': {
        retries: 0,
        endpoints: [vision.endpoint('openai-chat', { baseUrl: `${tls.vision}/v1`, ...more })],
      },
      'image-generate': { endpoints: [generator.endpoint('openai', { baseUrl: `${tls.generator}/v1`, ...more })] },
      'image-screenshot': { browserPath: network.browserPath },
    })
  }

  async function expectProvidersToWork(more) {
    await use(more)
    expect((await read()).text).toContain('A test image.')
    generator.queue.push({ status: 200, body: { data: [{ url: `${tls.site}/made.png` }] } })
    expect((await host.call('generate_image', { prompt: 'A cat' })).text).toMatch(/generated\/.*\.png/)
    const typed = { baseUrl: `${tls.site}/v1`, apiKey: 'sk-any', ...more }
    const listed = await host.rpc('image-settings-ui', 'models', {
      section: 'image-vision',
      id: 'new',
      isNew: true,
      typed,
    })
    expect(JSON.stringify(listed.result)).toContain('listed-model')
  }

  beforeAll(async () => {
    ;[network, vision, generator] = await Promise.all([startNetwork(), startVisionServer(), startGenerationServer()])
    site = await serve(async ({ url }, response) => {
      if (url.endsWith('.png')) response.end(await drawUnique())
      else if (url.includes('/models')) sendJson(response, 200, { data: [{ id: 'listed-model' }] })
      else response.setHeader('content-type', 'text/html').end('<title>Behind TLS</title><h1>Hello</h1>')
    })
    const { withTls } = network
    tls = { vision: await withTls(vision), generator: await withTls(generator), site: await withTls(site) }
    const plugins = ['understand', 'generate', 'screenshot', 'settings-ui']
    host = await startHost({ plugins, env: network.trustEnv })
  })
  afterAll(() => Promise.all([host, vision, generator, site, network].map((each) => each.close())))

  test.each([
    ['tinyproxy', 'http'],
    ['tinyproxy with a password', 'http', { user: 'me', password: 'pass-word' }],
    ['microsocks with a password', 'socks5', { user: 'me', password: 'p@ss:word' }],
  ])('everything reaches a TLS server through %s', async (_name, scheme, login) => {
    const proxy = await network.startProxy(scheme, login)
    await expectProvidersToWork({ proxy })

    await restartWith({ HTTPS_PROXY: proxy })
    await expectProvidersToWork()
    expect((await host.call('understand_image', { images: [`${tls.site}/a.png`] })).text).toContain('A test image.')
    expect((await host.call('screenshot', { target: 'page', url: tls.site })).text).toContain('Behind TLS')
  })

  test.each(['http', 'socks5'])('a wrong password for a %s proxy is named, and not shown', async (scheme) => {
    const proxy = await network.startProxy(scheme, { user: 'me', password: 'right' })
    await use({ proxy: proxy.replace('right', 'wrong-secret') })
    const { text, isError } = await read()
    expect([isError, text]).toEqual([true, expect.stringMatching(/proxy/i)])
    expect(text).not.toContain('wrong-secret')
  })

  test.each([
    [undefined, 'From the slow server'],
    [false, 'From the cloud'],
  ])('a slow server whose public-looking name resolves to loopback, with local: %s', async (local, answer) => {
    await restartWith(network.namesEnv)
    const baseUrl = `${vision.url.replace('127.0.0.1', TEST_HOST)}/v1`
    const endpoints = [
      vision.endpoint('openai-chat', { baseUrl, local }),
      vision.endpoint('anthropic', { local: false }),
    ]
    await host.changeSettings({ 'image-vision': { hedgeAfterMs: 200, endpoints } })
    vision.requests.length = 0
    vision.respond = ({ protocol }) =>
      protocol === 'anthropic' ? 'From the cloud' : sleep(1500, 'From the slow server')
    expect((await read()).text).toContain(answer)
    expect(vision.requests).toHaveLength(local === false ? 2 : 1)
  })
})
