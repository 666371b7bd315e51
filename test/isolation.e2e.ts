import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import {
  drawLandscape,
  drawUnique,
  lacks,
  SLOW_SVG,
  serve,
  startHost,
  startVisionServer,
  svgWithHugeImage,
} from '@dsh-image/testkit'
import { afterAll, expect, onTestFinished, test } from 'vitest'

const vision = await startVisionServer()
const host = await startHost({
  plugins: ['understand', 'screenshot'],
  settings: { 'image-vision': { retries: 0, endpoints: [vision.endpoint()] } },
})
afterAll(() => Promise.all([host.close(), vision.close()]))

const understand = (...images) => ['understand_image', { images }]
const readSmall = async () => (await host.call(...understand(await host.writeFile('a.png', await drawUnique())))).text

/** Whether a small read in a new conversation is answered while `work` is still going on. */
async function smallReadPasses(work) {
  expect(await Promise.race([work.then(() => 'The other work ended first'), readSmall()])).toContain('A test image.')
}

test('comments before a plain JSON error give that error', async () => {
  const comments = ': ping - 2027-01-02 11:32:56.123456+00:00\n\n'.repeat(200)
  const raw = (response) =>
    response
      .writeHead(200, { 'content-type': 'text/event-stream' })
      .end(`${comments}{"error":{"message":"Out of seats"}}`)
  vision.queue.push({ raw })
  expect(await readSmall()).toContain('Out of seats')
})

test('slow SVGs hold up no other conversation, end on Stop, and end at their deadline', async () => {
  const files = await Promise.all([1, 2, 3, 4].map((n) => host.writeFile(`${n}.svg`, `${SLOW_SVG}<!-- ${n} -->`)))
  const chat = await host.chat()
  const turn = chat.send({ steps: [files.map((file) => understand(file))] })
  await sleep(1000)
  await smallReadPasses(turn)
  await chat.stop()
  expect((await turn).ending).toBe('aborted')
  expect((await chat.call(...understand(files[0]))).text).toMatch(/could not be drawn: it takes over 10 s/)
})

test('an SVG that embeds an image past the limit is refused', async () => {
  const { text } = await host.call(...understand(await host.writeFile('huge.svg', svgWithHugeImage())))
  expect(text).toMatch(/^Error: huge.svg holds a 22000x22000.*200 megapixels/)
})

test('an SVG whose image is within the limit, but takes gigabytes to draw, is ended', async () => {
  const { text } = await host.call(...understand(await host.writeFile('large.svg', svgWithHugeImage(14_000))))
  expect(text).toMatch(/could not be drawn: it takes (too much memory|over 10 s)/)
  expect(await readSmall()).toContain('A test image.')
})

test("the dispatcher behind the host's fetch stays the host's own", async () => {
  const probe = `new Headers()
    const current = () => [1, 2].map((version) => globalThis[Symbol.for('undici.globalDispatcher.' + version)])
    const own = current()
    process.on('SIGUSR2', () => console.log('Same dispatcher: ' + current().every((each, n) => each === own[n])))`
  host.env.NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(probe)}`
  await host.restart()
  delete host.env.NODE_OPTIONS
  expect(await readSmall()).toContain('A test image.')
  host.process.kill('SIGUSR2')
  await expect.poll(() => /Same dispatcher: (\w+)/.exec(host.output)?.[1]).toBe('true')
})

test.runIf(process.platform === 'linux')(
  'ten calls of ten 10 MB files share one budget with other conversations',
  async () => {
    const status = (name) =>
      Number(new RegExp(`${name}:\\s*(\\d+)`).exec(readFileSync(`/proc/${host.process.pid}/status`, 'utf8'))[1]) * 1024
    const photo = await (await drawLandscape({ width: 640, height: 480 })).jpeg().toBuffer()
    const padded = (n) => Buffer.concat([photo, Buffer.alloc(9_900_000 - photo.length, n + 1)])
    const files = await Promise.all(Array.from({ length: 10 }, (_, n) => host.writeFile(`${n}.jpg`, padded(n))))
    const calls = files.map((_, n) => ['understand_image', { images: files, prompt: `Question ${n}` }])
    vision.respond = ({ text }) => sleep(text.includes('Question') ? 300 : 0, 'A test image.')
    const before = status('VmRSS')
    const turn = (await host.chat()).send({ steps: [calls] })
    await sleep(500)
    await smallReadPasses(turn)
    expect((await turn).results.map(({ isError }) => isError)).toEqual(calls.map(() => false))
    expect(status('VmHWM') - before).toBeLessThan(500e6)
  },
)

test.skipIf(lacks('chromium'))(
  'a page that takes ever more memory is ended, and the next page is captured',
  async () => {
    const greedy = 'const kept = []; for (let n = 0; n < 25; n++) kept.push(new Uint8Array(1e8).fill(1)); for (;;);'
    const site = await serve(({ url }, response) =>
      response
        .setHeader('content-type', 'text/html')
        .end(`<h1>Page</h1><script>${url === '/greedy' ? greedy : ''}</script>`),
    )
    onTestFinished(site.close)
    const capture = async (path) => (await host.call('screenshot', { target: 'page', url: site.url + path })).text
    expect(await capture('/greedy')).toMatch(/memory/)
    expect(await capture('/')).toContain('Captured image:')
  },
)
