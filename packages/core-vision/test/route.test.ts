import { setTimeout as sleep } from 'node:timers/promises'
import { openImage } from '@dsh-image/core-image'
import { EndpointFailure } from '@dsh-image/core-protocols'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { upload, visionServer } from '../../core-protocols/test/support.ts'
import { healthOf, recordFailure } from '../src/route/health.ts'
import { pipelineOf, read } from './support.ts'

const image = await openImage(upload.data, 'teal.png')
const answering = (reply) => visionServer({ respond: () => reply })
const failing = (status, error = {}, headers = {}) => ({
  status,
  body: { error: { message: 'No', ...error } },
  headers,
})
const HANG = { fault: 'hang' }
const endpointsOf = (...servers) => servers.map((server) => server.endpoint())
const counts = (...servers) => servers.map(({ requests }) => requests.length)

describe('one endpoint', () => {
  const droppedMidway = {
    raw: (response) => response.write('data: {"choices":[{"delta":{"content":"Ha"}}]}\n\n', () => response.destroy()),
  }

  test.each([[failing(429)], [failing(500)], [{ fault: 'reset' }], [droppedMidway]])(
    'is retried after %j',
    async (fault) => {
      const server = await answering('Fine.')
      server.queue.push(fault)
      expect(await read([image], pipelineOf(endpointsOf(server), { retries: 2 }))).toMatchObject({
        text: 'Fine.',
        notes: [],
      })
    },
  )

  test('is given up after its retries, and is still tried by the next call', async () => {
    const server = await answering('Fine.')
    server.queue.push(failing(503), failing(503))
    const pipeline = pipelineOf(endpointsOf(server), { retries: 1 })
    await expect(read([image], pipeline)).rejects.toThrow('HTTP 503')
    expect((await read([image], pipeline)).text).toBe('Fine.')
  })

  test.each([
    [failing(401), 'apiKey'],
    [failing(429, { code: 'insufficient_quota' }), 'Top up'],
    [failing(429, {}, { 'retry-after': '3600' }), 'a wait of 3600 s'],
  ])('is not retried after %j', async (fault, message) => {
    const server = await answering(fault)
    await expect(read([image], pipelineOf(endpointsOf(server), { retries: 2 }))).rejects.toThrow(message)
    expect(counts(server)).toEqual([1])
  })

  test('is not asked again before its Retry-After', async () => {
    const times = []
    const server = await visionServer({
      respond: () => (times.push(Date.now()) === 1 ? failing(429, {}, { 'retry-after': '1' }) : 'Fine.'),
    })
    await read([image], pipelineOf(endpointsOf(server), { retries: 1 }))
    expect(times[1] - times[0]).toBeGreaterThanOrEqual(995)
  })

  test('that hangs meets its deadline, and its request is ended', async () => {
    const server = await answering(HANG)
    const pipeline = pipelineOf([server.endpoint('gemini', { timeoutMs: 1000 })], { retries: 2 })
    await expect(read([image], pipeline)).rejects.toThrow(/within 1 s.*timeoutMs/)
    await expect.poll(() => server.requests.map(({ abandoned }) => abandoned)).toEqual([true])
  })

  test('has a bounded number of requests in flight', async () => {
    const released = Promise.withResolvers()
    const server = await visionServer({ respond: () => released.promise })
    const pipeline = pipelineOf(endpointsOf(server))
    const readings = Promise.all(
      Array.from({ length: 20 }, (_, n) => read([image], pipeline, { prompt: `Question ${n}` })),
    )
    await expect.poll(() => [...pipeline.state.health.values()][0]?.slots.waiting.length, { timeout: 10_000 }).toBe(4)
    await expect.poll(() => server.requests.length, { timeout: 10_000 }).toBe(16)
    released.resolve('Fine.')
    expect(await readings).toHaveLength(20)
  })

  test('that spends its output on reasoning gets one retry with more room', async () => {
    const starved = {
      status: 200,
      body: { choices: [{ message: { reasoning_content: 'hm' }, finish_reason: 'length' }] },
    }
    const server = await answering('Fine.')
    const pipeline = pipelineOf(endpointsOf(server), { retries: 2 })
    server.queue.push(starved)
    expect((await read([image], pipeline)).text).toBe('Fine.')
    expect(server.requests.map(({ body }) => body.max_tokens)).toEqual([undefined, 16_384])

    for (const second of [starved, failing(400)]) {
      server.queue.push('<think>unfinished', second)
      await expect(read([image], pipeline)).rejects.toThrow(/spent its output on reasoning.*turn its thinking off/)
    }
    expect(counts(server)).toEqual([6])
  })

  test.each([
    [{ text: 'It shows a', cutOff: true }, 'was cut off'],
    [`It shows ${'a box and '.repeat(60)}a b`, 'may have looped'],
  ])('has an unfinished answer flagged', async (reply, note) => {
    const reading = await read([image], pipelineOf(endpointsOf(await answering(reply))))
    expect(reading).toMatchObject({ complete: false, notes: [expect.stringContaining(note)] })
  })

  test('is asked again only for the parts that failed, and a part that stays unread is named', async () => {
    const other = await openImage(upload.data, 'other.png')
    const server = await visionServer({ respond: ({ text }) => (text.includes('Image 2') ? failing(500) : 'one') })
    const reading = await read([image, other], pipelineOf(endpointsOf(server), { retries: 1 }), { mode: 'text' })
    expect(reading).toMatchObject({
      complete: false,
      notes: [expect.stringContaining('HTTP 500'), 'Not read: Image 2.'],
    })
    expect(reading.text).toBe('[Image 1]\none\n\n[Image 2]\n[not read]')
    expect(counts(server)).toEqual([3])
  })
})

describe('several endpoints', () => {
  test('a failure moves on with no retry, is said, and is remembered for a while', async () => {
    const [first, second] = await Promise.all([answering('First.'), answering('Second.')])
    const pipeline = pipelineOf(endpointsOf(first, second), { retries: 2 })
    first.queue.push(failing(500))
    expect(await read([image], pipeline)).toMatchObject({
      text: 'Second.',
      notes: [expect.stringContaining('failed: HTTP 500')],
    })
    expect(await read([image], pipeline)).toMatchObject({
      text: 'Second.',
      notes: [expect.stringContaining('was skipped')],
    })
    expect(counts(first, second)).toEqual([1, 2])

    vi.setSystemTime(Date.now() + 31_000)
    onTestFinished(() => vi.useRealTimers())
    expect(await read([image], pipeline)).toMatchObject({ text: 'First.', notes: [] })
  })

  test('a refusal of one image does not count against the endpoint', async () => {
    const [first, second] = await Promise.all([answering('First.'), answering('Second.')])
    const pipeline = pipelineOf(endpointsOf(first, second))
    first.queue.push(failing(400, { code: 'data_inspection_failed' }))
    expect([(await read([image], pipeline)).text, (await read([image], pipeline)).text]).toEqual(['Second.', 'First.'])
  })

  test('silence starts the next one; the loser is cancelled and passed over afterwards', async () => {
    const keepAliveOnly = { raw: (response) => response.write(': waiting\n\n') }
    const [first, second] = await Promise.all([answering(keepAliveOnly), answering('Second.')])
    const pipeline = pipelineOf(endpointsOf(first, second), { hedgeAfterMs: 500 })
    expect(await read([image], pipeline)).toMatchObject({
      text: 'Second.',
      notes: [expect.stringContaining('silent for 0.5 s')],
    })
    await read([image], pipeline)
    await expect.poll(() => first.requests.map(({ abandoned }) => abandoned)).toEqual([true])
  })

  // These readers answer on cue, and two of them stand for public servers, which no test may call.
  function cued(pipeline, ...behaviours) {
    const asked = []
    pipeline.readers = behaviours.map(({ local = true, begins = false, afterMs = 0 }, index) => ({
      ...pipeline.readers[0],
      isLocal: async () => local,
      healthKey: String(index),
      async ask(_question, { onBegin, signal }) {
        asked.push(index)
        if (begins) onBegin()
        return sleep(afterMs, { text: `Reader ${index}`, end: 'complete' }, { signal })
      },
    }))
    return asked
  }
  const hasty = () => pipelineOf([{ baseUrl: 'http://localhost', model: 'm' }], { hedgeAfterMs: 20 })

  test('a reply that has begun is not hedged', async () => {
    const pipeline = hasty()
    const asked = cued(pipeline, { begins: true, afterMs: 200 }, {})
    await read([image], pipeline)
    expect(asked).toEqual([0])
  })

  test('a slow local endpoint is never hedged to a public one, then or later', async () => {
    const pipeline = hasty()
    const asked = cued(pipeline, { afterMs: 60_000 }, { local: false }, { afterMs: 100 })
    expect((await read([image], pipeline)).text).toBe('Reader 2')
    expect((await read([image], pipeline)).text).toBe('Reader 2')
    expect(asked).not.toContain(1)
  })

  test('a local endpoint that failed earlier still goes before a public one', async () => {
    const pipeline = hasty()
    const asked = cued(pipeline, {}, { local: false })
    recordFailure(healthOf(pipeline.state, pipeline.readers[0]), new EndpointFailure('server', 'It was down'))
    expect([(await read([image], pipeline)).text, asked]).toEqual(['Reader 0', [0]])
  })

  test('a slow public endpoint is hedged, and may still win', async () => {
    const pipeline = hasty()
    const asked = cued(pipeline, { local: false, afterMs: 300 }, { local: false, afterMs: 60_000 })
    expect((await read([image], pipeline)).text).toBe('Reader 0')
    expect(asked).toEqual([0, 1])
  })

  test('cancelling ends both hedged requests', async () => {
    const servers = await Promise.all([answering(HANG), answering(HANG)])
    const stop = new AbortController()
    const reading = read([image], pipelineOf(endpointsOf(...servers), { hedgeAfterMs: 50 }), {}, stop.signal)
    await expect.poll(() => counts(...servers), { timeout: 10_000 }).toEqual([1, 1])
    stop.abort()
    await expect(reading).rejects.toThrow('aborted')
    await expect.poll(() => servers.map(({ requests }) => requests[0].abandoned)).toEqual([true, true])
  })
})
