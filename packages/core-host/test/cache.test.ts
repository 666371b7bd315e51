import { mkdtemp, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { openImage } from '@dsh-image/core-image'
import { drawUnique } from '@dsh-image/testkit'
import { expect, onTestFinished, test, vi } from 'vitest'
import { upload, visionServer } from '../../core-protocols/test/support.ts'
import { pipelineOf, read } from '../../core-vision/test/support.ts'
import { diskCache } from '../src/store/disk-cache.ts'

const image = await openImage(upload.data, 'teal.png')

async function setUp(settings = {}) {
  const parent = await mkdtemp(join(tmpdir(), 'dsh-image-cache-'))
  onTestFinished(() => rm(parent, { recursive: true }))
  const folder = join(parent, 'cache')
  const server = await visionServer()
  const cache = () => diskCache(folder, { enabled: true, ttlSeconds: 60, maxEntries: 100, ...settings })
  // Each road has its own state, as after a restart or in a second host.
  const pipeline = (endpoints = [server.endpoint()]) => pipelineOf(endpoints, { cache: cache() })
  const wasCached = async (request = {}, on = pipeline(), images = [image]) => (await read(images, on, request)).cached
  return { folder, server, pipeline, wasCached }
}

test('the same content is answered from disk under any name, from owner-only files that hold no key', async () => {
  const { folder, server, pipeline, wasCached } = await setUp()
  expect(await wasCached()).toBe(false)
  expect(await wasCached({}, pipeline(), [await openImage(upload.data, 'copy.png')])).toBe(true)
  expect(server.requests).toHaveLength(1)
  const file = join(folder, (await readdir(folder))[0])
  expect([(await stat(folder)).mode & 0o777, (await stat(file)).mode & 0o777]).toEqual([0o700, 0o600])
  expect(await readFile(file, 'utf8')).not.toContain(server.key)
})

test('everything that shapes an answer is part of its key', async () => {
  const { server, pipeline, wasCached } = await setUp()
  await wasCached()
  for (const request of [{ prompt: 'Other' }, { mode: 'text' }, { region: { x: 1, y: 0, width: 40, height: 40 } }]) {
    expect(await wasCached(request)).toBe(false)
  }
  const changes = [
    { model: 'other' },
    { baseUrl: `${server.url}/v2` },
    { maxPixels: 70_000 },
    { maxOutputTokens: 9 },
    { extraBody: { enable_thinking: false } },
  ]
  for (const change of changes)
    expect(await wasCached({}, pipeline([server.endpoint('openai-chat', change)]))).toBe(false)
  expect(await wasCached({}, pipeline(), [await openImage(await drawUnique(), 'teal.png')])).toBe(false)
  expect(await wasCached({}, pipeline([server.endpoint('openai-chat', { timeoutMs: 9999 })]))).toBe(true)
})

test('entries expire and leave the disk', async () => {
  const { folder, wasCached } = await setUp()
  await wasCached({ prompt: 'Never asked again' })
  await wasCached()
  vi.setSystemTime(Date.now() + 11 * 60_000)
  onTestFinished(() => vi.useRealTimers())
  const before = await readdir(folder)
  expect(await wasCached()).toBe(false)
  expect((await readdir(folder)).length).toBeLessThan(before.length)
})

test('the least recently used entry is evicted', async () => {
  const { wasCached } = await setUp({ maxEntries: 2 })
  const seen = []
  for (const prompt of ['a', 'b', 'a', 'c', 'a', 'b']) {
    seen.push(await wasCached({ prompt }))
    await sleep(15)
  }
  expect(seen).toEqual([false, false, true, false, true, false])
})

test('a disabled cache writes nothing', async () => {
  const { folder, wasCached } = await setUp({ enabled: false })
  expect([await wasCached(), await wasCached()]).toEqual([false, false])
  await expect(readdir(folder)).rejects.toThrow('ENOENT')
})

test('a damaged or unwritable cache costs a request, not the answer', async () => {
  const { folder, pipeline, wasCached } = await setUp()
  await wasCached()
  const file = join(folder, (await readdir(folder))[0])
  const whole = await readFile(file, 'utf8')
  for (const damaged of [whole.slice(0, 30), whole.replace('A test', 'A tset'), 'null']) {
    await writeFile(file, damaged)
    expect(await read([image], pipeline())).toMatchObject({ text: 'A test image.', cached: false })
  }
  await rm(folder, { recursive: true })
  await writeFile(folder, 'a file in its place')
  expect((await read([image], pipeline())).text).toBe('A test image.')
})

test('errors, cut-off answers and fallback answers do not mask a recovered endpoint', async () => {
  const { server, pipeline } = await setUp()
  const backup = await visionServer({ respond: () => 'From the backup.' })
  const down = { status: 500, body: {} }
  const both = () => pipeline([server.endpoint(), backup.endpoint()])
  server.queue.push(down, down, down, { text: 'Cut', cutOff: true })
  await expect(read([image], pipeline())).rejects.toThrow('HTTP 500')
  expect((await read([image], { ...pipeline(), ocr: async () => ({ text: 'OCR', problems: [] }) })).text).toBe('OCR')
  expect((await read([image], both())).text).toBe('From the backup.')
  expect((await read([image], both())).text).toBe('Cut')
  expect(await read([image], both())).toMatchObject({ text: 'A test image.', notes: [] })
})

test("identical calls in flight share one request, which one caller's cancel does not end", async () => {
  const { server, pipeline } = await setUp({ enabled: false })
  const released = Promise.withResolvers()
  server.respond = () => released.promise
  const shared = pipeline()
  const stop = new AbortController()
  const first = read([image], shared, {}, stop.signal)
  const others = Promise.all([1, 2, 3, 4].map(() => read([image], shared)))
  await expect.poll(() => server.requests.length, { timeout: 10_000 }).toBe(1)
  stop.abort()
  await expect(first).rejects.toThrow('aborted')
  released.resolve('Shared.')
  expect((await others).map(({ text }) => text)).toEqual(Array(4).fill('Shared.'))
  expect([server.requests.length, shared.state.flights.size]).toEqual([1, 0])
})
