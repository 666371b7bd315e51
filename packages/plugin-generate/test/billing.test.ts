// A paid image is never lost or paid for twice.

import { judgeUrl, networkFailure } from '@dsh-image/core-protocols'
import { serve } from '@dsh-image/testkit'
import { describe, expect, onTestFinished, test } from 'vitest'
import { never } from '../../core-image/test/support.ts'
import { noKeys } from '../../core-protocols/test/support.ts'
import { resultRule } from '../src/job/collect.ts'
import { wasNotAccepted } from '../src/job/failures.ts'
import { testEndpoint } from '../src/test-endpoint.ts'
import { canvas, generate, parsed, provider } from './support.ts'

const png = await canvas(300, 200).png().toBuffer()
const reply = (status, body, headers) => ({ status, body, headers })
const error = (status, code, message = 'No.') => reply(status, { error: { code, message } })
const wan = (server, more) => server.endpoint('dashscope', { model: 'wan2.7-image', ...more })
const forever = () => new Promise(() => {})

async function withBackup(first, overrides) {
  const [server, backup] = [await provider(), await provider()]
  server.queue.push(first)
  return { server, backup, ...(await generate([server.endpoint('openai', overrides), backup.endpoint()])) }
}

test.each([
  ['a bad key', error(401, 'invalid_api_key'), /apiKey/],
  ['an empty balance', error(429, 'insufficient_quota'), /no balance or quota left/],
  ['arrears', reply(400, { code: 'Arrearage', message: 'Access denied' }), /no balance or quota left/],
  ['a rate limit', error(429, 'rate_limit_exceeded'), /429/],
  ['an unknown model', error(404, 'model_not_found'), /model and provider/],
  ['a bad key under HTTP 200', error(200, 'invalid_api_key'), /apiKey/],
  ['a redirect', reply(308, {}, { location: 'http://127.0.0.1:1/' }), /never follows a redirect/],
])('%s goes on to the next endpoint, and says so', async (_, first, cause) => {
  const { server, backup, images, failure } = await withBackup(first)
  expect([server.requests.length, backup.requests.length, images.length]).toEqual([1, 1, 1])
  expect(failure).toMatch(cause)
  expect(failure).not.toContain('billed')
})

test.each([
  ['a timeout', { fault: 'hang' }, /no answer within 1.5 s.*billed/],
  ['a reset', { fault: 'reset' }, /ECONNRESET.*billed/],
  ['HTTP 500', error(500, 'server_error'), /500.*billed/],
  ['a gateway timeout', reply(504, '<html><title>Gateway Time-out</title>'), /Gateway Time-out.*billed/],
  ['a 502 that speaks of a rate limit', error(502, 'rate_limit'), /502.*billed/],
  ['an error under HTTP 200', error(200, 400, 'Drawing failed'), /Drawing failed.*billed/],
  ['HTTP 408', error(408, 'timeout'), /408.*billed/],
  ['moderation', error(400, 'moderation_blocked'), /content moderation/],
  ['a web page', reply(200, '<html><title>Sign in</title>'), /HTML page titled "Sign in"/],
  ['an empty list', reply(200, { data: [] }), /no image, but the fields data/],
  ['a foreign task', reply(200, { code: 200, msg: 'ok', data: { task_id: 'job-77' } }), /no image, but the id job-77/],
  ['base64 of text', reply(200, { data: [{ b64_json: btoa('{"oops":1}') }] }), /not an image: it holds JSON/],
  ['half an image', [png.subarray(0, png.length / 2)], /damaged or truncated PNG/],
])('%s is named, and nothing is sent again', async (_, first, cause) => {
  const { server, backup, images, failure } = await withBackup(first, first.fault === 'hang' ? { timeoutMs: 1500 } : {})
  expect([server.requests.length, backup.requests.length, images.length]).toEqual([1, 0, 0])
  expect(failure).toMatch(cause)
})

test('a refused connection and a missing key go on to the next endpoint', async () => {
  const [gone, server] = [await provider(), await provider()]
  await gone.close()
  const { images, failure } = await generate([
    gone.endpoint(),
    server.endpoint('openai', { apiKey: 'env:UNSET' }),
    server.endpoint(),
  ])
  expect(images).toHaveLength(1)
  expect(failure).toMatch(/ECONNREFUSED.*\n.*UNSET/)
})

test.each([
  ['ENOTFOUND', 'getaddrinfo ENOTFOUND a.example', true],
  ['ETIMEDOUT', 'connect ETIMEDOUT 192.0.2.1:443', true],
  ['ETIMEDOUT', 'read ETIMEDOUT', false],
  ['ECONNRESET', 'Client network socket disconnected before secure TLS connection was established', true],
  ['UND_ERR_SOCKET', 'other side closed', false],
  ['CERT_HAS_EXPIRED', 'certificate has expired', true],
])('%s, "%s": certainly not accepted is %s', (code, message, certain) => {
  expect(wasNotAccepted(networkFailure(Object.assign(new Error(message), { code })))).toBe(certain)
})

test('rate-limited parts of a batch are retried, and only they', async () => {
  const server = await provider()
  server.queue.push([png], error(429, 'rate_limit'), error(429, 'rate_limit'), error(503, 'overloaded'))
  const { images, failure } = await generate(server.endpoint('zhipu'), { count: 4 })
  expect([images.length, server.requests.length]).toEqual([3, 6])
  expect(failure).toMatch(/^[^\n]*503[^\n]*$/)
})

test('retries end, and a long Retry-After is not waited for', async () => {
  const server = await provider()
  server.respond = () => error(429, 'rate_limit')
  expect((await generate(server.endpoint())).failure).toContain('Try again later')
  expect(server.requests).toHaveLength(3)
  server.queue.push(reply(429, {}, { 'retry-after': '600' }))
  await generate(server.endpoint())
  expect(server.requests).toHaveLength(4)
})

test.each([
  [
    'base64 with a data: prefix',
    reply(200, { data: [{ b64_json: `data:image/png;base64,${png.toString('base64')}` }] }),
  ],
  ['a data URL', reply(200, { data: [{ url: `data:image/png;base64,${png.toString('base64')}`, b64_json: '' }] })],
  ['the image itself', { raw: (response) => response.end(png) }],
])('a reply of %s is read', async (_, first) => {
  expect((await withBackup(first)).images).toMatchObject([{ bytes: png }])
})

test('Stop loses no image of a reply that has arrived', async () => {
  const [server, stop, kept] = [await provider(), new AbortController(), []]
  const onImage = async (image) => {
    stop.abort()
    kept.push(image)
  }
  await generate(server.endpoint(), { count: 4 }, { signal: stop.signal, onImage })
  expect(kept).toHaveLength(4)
})

test('an image that is not what was asked is kept, with a note', async () => {
  const server = await provider()
  server.queue.push([png])
  const { images, note } = await generate(server.endpoint(), { size: '1:1', transparent: true })
  expect(images).toHaveLength(1)
  expect(note).toMatch(/asked for 1024x1024 but made 300x200.*\n.*opaque/)
  expect((await generate(server.endpoint(), { size: '1024x1024', transparent: true })).note).toBe('')
})

test("Gemini's drafts are skipped, and its words or block are given when there is no image", async () => {
  const server = await provider()
  const draft = { thought: true, inlineData: { data: png.toString('base64') } }
  const candidate = (finishReason, ...parts) => reply(200, { candidates: [{ finishReason, content: { parts } }] })
  server.queue.push(candidate('STOP', draft, { text: 'Which cat?' }), candidate('IMAGE_SAFETY'))
  expect((await generate(server.endpoint('gemini'))).failure).toContain('made no image (STOP) and said "Which cat?"')
  expect((await generate(server.endpoint('gemini'))).failure).toMatch(/content moderation.*IMAGE_SAFETY/)
})

describe('downloads', () => {
  test('are retried past an error and a page that is no image', async () => {
    const server = await provider()
    server.downloadFaults.push(reply(404, {}), reply(200, '<html>Wait</html>'))
    expect((await generate(server.endpoint('zhipu'))).images).toHaveLength(1)
    expect([server.requests.length, server.downloads.length]).toEqual([1, 3])
  })

  test('that stall are started again after timeoutMs', async () => {
    const server = await provider()
    server.queue.push([png])
    server.downloadFaults.push({ fault: 'hang' })
    expect((await generate(server.endpoint('zhipu', { timeoutMs: 1500 }))).images).toHaveLength(1)
  })

  test('that keep failing give the whole URL', async () => {
    const server = await provider()
    server.downloadFaults.push(...Array(9).fill(reply(503, {})))
    expect((await generate(server.endpoint('zhipu'))).failure).toContain(`${server.url}/files/0.png?Signature=a%2Bb`)
    expect(server.requests).toHaveLength(1)
  })

  test('that nothing can keep give the URL', async () => {
    const server = await provider()
    const onImage = () => Promise.reject(new Error('The disk is full'))
    expect((await generate(server.endpoint('zhipu'), {}, { onImage })).failure).toMatch(/disk is full.*files\/0\.png/)
  })

  test('cut short by Stop give the URL', async () => {
    const [server, stop] = [await provider(), new AbortController()]
    server.downloadFaults.push({ raw: () => stop.abort() })
    const { failure } = await generate(server.endpoint('zhipu'), {}, { signal: stop.signal })
    expect(failure).toMatch(/made but not downloaded.*files\/0\.png\?Signature/)
  })

  test("from a LAN gateway's own host go through its proxy, without the key", async () => {
    const seen = []
    // The proxy plays the gateway too, so the name is never looked up.
    const proxy = await serve(({ url, headers }, response) => {
      seen.push([url, headers.authorization])
      response.end(url.endsWith('.png') ? png : JSON.stringify({ data: [{ url: '/out/1.png' }] }))
    })
    onTestFinished(proxy.close)
    const { images } = await generate({
      baseUrl: 'http://gateway.lan/v1',
      model: 'flux',
      apiKey: 'k-1234',
      proxy: proxy.url,
    })
    expect(images).toHaveLength(1)
    expect(seen).toEqual([
      ['http://gateway.lan/v1/images/generations', 'Bearer k-1234'],
      ['http://gateway.lan/out/1.png', undefined],
    ])
  })

  test('that the URL rule refuses are not tried again, and give the URL', async () => {
    const server = await provider()
    let redirects = 0
    const store = await serve((_request, response) => {
      redirects++
      response.writeHead(302, { location: 'file:///nowhere.png' }).end()
    })
    onTestFinished(store.close)
    server.queue.push(reply(200, { data: [{ url: `${store.url}/1.png` }] }))
    expect((await generate(server.endpoint())).failure).toMatch(/Only http and https.*\/1\.png/)
    expect(redirects).toBe(1)
  })

  test("of the settings page's Test may use allowHosts", async () => {
    const png = await canvas(64, 64).png().toBuffer()
    // Both names exist only inside this proxy.
    const proxy = await serve(({ method }, response) =>
      response.end(method === 'POST' ? JSON.stringify({ data: [{ url: 'http://store.lan/1.png' }] }) : png),
    )
    onTestFinished(proxy.close)
    const endpoint = parsed({ baseUrl: 'http://gateway.lan/v1', model: 'm', proxy: proxy.url })
    const testWith = (allowHosts) =>
      testEndpoint(endpoint, { field: 'endpoints[0]', keys: noKeys, signal: never, allowHosts })
    await expect(testWith([])).rejects.toThrow('store.lan is a private address')
    expect((await testWith(['store.lan'])).picture).toMatch(/^data:image\/webp/)
  })

  test('obey the URL rule elsewhere', () => {
    const judge =
      (url, base, allowHosts = []) =>
      () =>
        judgeUrl(new URL(url), resultRule(new URL(url), new URL(base), allowHosts))
    expect(judge('http://192.168.1.5:9000/a', 'http://192.168.1.5:3000')).not.toThrow()
    expect(judge('http://192.168.1.6/a', 'http://192.168.1.5:3000')).toThrow('allowHosts')
    expect(judge('http://127.0.0.1/a', 'https://api.example.com')).toThrow('non-public')
    expect(judge('http://store.lan/a', 'https://api.example.com', ['store.lan'])).not.toThrow()
  })
})

describe('tasks', () => {
  /** Runs a request whose task is told `output` as soon as it exists. */
  async function withTask(output, { count = 1, signal, ...overrides } = {}) {
    const server = await provider()
    server.respond = () => {
      server.tasks[0].output = output
      return forever()
    }
    const outcome = generate(wan(server, overrides), { count }, signal && { signal })
    await expect.poll(() => server.tasks.length, { timeout: 10_000 }).toBe(1)
    return { server, outcome, id: server.tasks[0].id }
  }

  test('are polled past faults', async () => {
    const server = await provider()
    server.pollFaults.push(
      { fault: 'reset' },
      reply(200, { code: 'Throttling', message: 'Slow down' }),
      reply(502, '<html>'),
    )
    expect((await generate(wan(server))).images).toHaveLength(1)
    expect(server.requests).toHaveLength(1)
  })

  test.each([
    [{ task_status: 'FAILED', code: 'InternalError', message: 'Out of GPUs' }, 'ended as FAILED.*Out of GPUs'],
    [{ task_status: 'FAILED', code: 'DataInspectionFailed', message: 'No' }, 'content moderation'],
    [{ task_status: 'UNKNOWN' }, 'ended as UNKNOWN'],
    [{ task_status: 'SUSPENDED' }, 'not finished within timeoutMs.*24 hours'],
  ])('%o is named with its id', async (output, cause) => {
    const { server, outcome, id } = await withTask(output, { timeoutMs: 2000 })
    const { failure } = await outcome
    expect(failure).toMatch(new RegExp(cause))
    expect(failure).toContain(`Task ${id}`)
    expect(server.requests).toHaveLength(1)
  })

  test('that cannot be polled give their id, and are not submitted elsewhere', async () => {
    const server = await provider()
    server.pollFaults.push(error(401, 'InvalidApiKey', `Revoked: ${server.key}`))
    const { failure } = await generate([wan(server), server.endpoint()])
    expect(failure).toContain(`${server.url}/api/v1/tasks/${server.tasks[0].id}`)
    expect(failure).not.toContain(server.key)
    expect(server.requests).toHaveLength(1)
  })

  test('that partly fail keep their successes', async () => {
    const results = [
      { url: `data:image/png;base64,${png.toString('base64')}` },
      { code: 'DataInspectionFailed', message: 'No' },
    ]
    const { images, failure } = await (await withTask({ task_status: 'SUCCEEDED', results }, { count: 2 })).outcome
    expect(images).toHaveLength(1)
    expect(failure).toContain('content moderation')
  })

  test.each([
    ['PENDING', 'CANCELED', /^$/],
    ['RUNNING', 'RUNNING', /could not be cancelled.*api\/v1\/tasks\//],
  ])('on Stop, %s becomes %s', async (before, after, told) => {
    const stop = new AbortController()
    const { server, outcome } = await withTask({ task_status: before }, { signal: stop.signal })
    server.pollFaults.push({ raw: () => stop.abort() })
    expect((await outcome).failure).toMatch(told)
    expect(server.tasks[0].output.task_status).toBe(after)
  })
})
