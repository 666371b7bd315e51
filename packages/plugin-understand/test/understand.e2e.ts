import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { drawText, drawUnique, serve, startHost, startVisionServer, WIRES } from '@dsh-image/testkit'
import sharp from 'sharp'
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest'

let host
let vision

const use = (endpoints, more = {}) => host.changeSettings({ 'image-vision': { endpoints, retries: 0, ...more } })
const fresh = async () => host.writeFile(`${crypto.randomUUID()}.png`, await drawUnique())
const understand = async (args = {}) => host.call('understand_image', { images: [await fresh()], ...args })

beforeAll(async () => {
  vision = await startVisionServer()
  host = await startHost({ plugins: ['understand'], env: { VISION_KEY: vision.key } })
})
afterAll(() => Promise.all([host.close(), vision.close()]))
beforeEach(() => {
  Object.assign(vision, { requests: [], queue: [], respond: () => 'A test image.' })
})

test.each(Object.keys(WIRES))('answers through %s, set with no restart', async (protocol) => {
  await use([vision.endpoint(protocol)])
  vision.queue.push(`Seen through ${protocol}.`)
  const result = await understand({ prompt: '这是什么？' })
  expect(result.text).toMatch(new RegExp(`<(image-data-\\w+)>\\nSeen through ${protocol}\\.\\n</\\1>$`))
  expect(vision.requests).toMatchObject([{ protocol, text: expect.stringContaining('这是什么？') }])
})

describe('with one endpoint', () => {
  beforeAll(() => use([vision.endpoint()], { prompt: 'My usual question' }))

  test("the host's own tools still work, and the model is told when to use ours", async () => {
    await host.writeFile('note.txt', 'plain words')
    const turn = await (await host.chat()).send({ steps: [[['read', { file_path: 'note.txt' }]]] })
    expect(turn.results[0].text).toContain('plain words')
    expect(turn.requests[0].body.messages[0].content).toContain('call understand_image')
  })

  test('ten images by path and URL go in one question, in order', async () => {
    const widths = Array.from({ length: 10 }, (_, index) => 100 + index)
    const pngs = await Promise.all(widths.map((width) => drawText(['x'], { width })))
    const names = await Promise.all(pngs.map((png, index) => host.writeFile(`图 ${index}.png`, png)))
    const web = await serve((_request, response) => response.end(pngs[3]))
    onTestFinished(web.close)
    const images = [
      join(host.workspace, names[0]),
      pathToFileURL(join(host.workspace, names[1])).href,
      `data:image/png;base64,${pngs[2].toString('base64')}`,
      `${web.url}/three`,
      ...names.slice(4),
    ]
    expect((await understand({ images })).isError).toBe(false)
    expect(vision.requests.map((request) => request.images.map(({ width }) => width))).toEqual([widths])
    expect(vision.requests[0].text).toContain('My usual question')
    expect((await understand({ images: [...images, names[0]] })).text).toContain('1 to 10')
  })

  test('text and structure modes', async () => {
    vision.queue.push('line one\n  line two', '```json\n{"summary": "A form", "text": "Name",}\n```')
    expect((await understand({ mode: 'text' })).text).toContain('>\nline one\n  line two\n</')
    expect((await understand({ mode: 'structure' })).text).toContain(
      '{"summary":"A form","text":"Name","layout":[],"entities":[]}',
    )
  })

  test('calls in one step run in parallel', async () => {
    const allArrived = Promise.withResolvers()
    vision.respond = () => {
      if (vision.requests.length === 3) allArrived.resolve('Together.')
      return allArrived.promise
    }
    const calls = await Promise.all([1, 2, 3].map(async () => ['understand_image', { images: [await fresh()] }]))
    const { results } = await (await host.chat()).send({ steps: [calls] })
    expect(results.map(({ text }) => text.includes('Together.'))).toEqual([true, true, true])
  })

  test('Stop ends the request and the turn, and the next turn works', async () => {
    vision.queue.push({ fault: 'hang' })
    const chat = await host.chat()
    const turn = chat.send({ steps: [[['understand_image', { images: [await fresh()] }]]] })
    await expect.poll(() => vision.requests.length).toBe(1)
    await chat.stop()
    expect((await turn).ending).toBe('aborted')
    await expect.poll(() => vision.requests[0].abandoned).toBe(true)
    expect((await chat.call('understand_image', { images: [await fresh()] })).isError).toBe(false)
  })

  const half = (bytes) => bytes.subarray(0, bytes.length * 0.7)
  const page = () => drawText(Array.from({ length: 30 }, () => crypto.randomUUID()))
  test.each([
    ['a missing file', async () => 'missing.png', 'missing.png was not found'],
    ['a folder of other files', () => host.writeFile('docs/a.txt', 'a').then(() => 'docs'), 'no image files'],
    ['an empty file', () => host.writeFile('empty.png', ''), 'is empty'],
    ['text named .png', () => host.writeFile('words.png', 'hello'), 'not an image: it holds text'],
    ['an error page', () => host.writeFile('page.png', '<!DOCTYPE html><svg></svg>'), 'an HTML page'],
    ['a truncated PNG', async () => host.writeFile('half.png', half(await page())), 'truncated PNG'],
    [
      'a truncated JPEG',
      async () =>
        host.writeFile(
          'half.jpg',
          half(
            await sharp(await page())
              .jpeg()
              .toBuffer(),
          ),
        ),
      'truncated JPEG',
    ],
  ])('%s gets one clear error, and nothing is uploaded', async (_what, make, message) => {
    const result = await understand({ images: [await fresh(), await make()] })
    expect(result).toMatchObject({ isError: true, text: expect.stringContaining(message) })
    expect(vision.requests).toEqual([])
  })

  test.each([
    [
      { status: 404, body: { error: { message: 'Model not found' } } },
      /HTTP 404: Model not found.*model.*will not help/,
    ],
    ['', /empty answer.*accepts images/],
    [{ status: 200, body: { choices: [{ message: { refusal: 'I cannot' } }] } }, /refused.*I cannot.*will not help/],
    [{ status: 503, body: '<title>Down</title>' }, /HTTP 503: an HTML page titled "Down".*later/],
    [{ status: 200, body: { error: { code: 402, message: 'No credit' } } }, /No credit.*Top up.*will not help/],
  ])('the reply %j gets its cause and fix', async (reply, message) => {
    vision.queue.push(reply)
    expect(await understand()).toMatchObject({ isError: true, text: expect.stringMatching(message) })
  })
})

describe('settings', () => {
  test('env: and cred: keys are resolved per request, and an unset name is reported by field', async () => {
    await use([
      vision.endpoint('gemini', { apiKey: 'env:NOT_SET' }),
      vision.endpoint('anthropic', { apiKey: 'cred:STORED' }),
    ])
    const { text, isError } = await understand()
    expect(isError).toBe(true)
    expect(text).toContain('image-vision.endpoints[0].apiKey names the environment variable NOT_SET, which is not set')
    expect(text).toContain('image-vision.endpoints[1].apiKey names the credential STORED, which is not set')

    await host.api('credentials.set', { ref: 'STORED', value: vision.key })
    expect((await understand()).isError).toBe(false)
    await use([vision.endpoint('gemini', { apiKey: 'env:VISION_KEY' })])
    expect((await understand()).isError).toBe(false)
    expect(vision.requests.map(({ protocol }) => protocol)).toEqual(['anthropic', 'gemini'])
  })

  test('a half-filled endpoint is named in the result and the log, also when another answers', async () => {
    const broken = [{ baseUrl: vision.url }, { baseUrl: 'https://api.example.com/v1', model: 'm' }]
    await use([...broken, vision.endpoint()], { hedgeAfterMs: 'soon' })
    const result = await understand()
    expect(result.isError).toBe(false)
    for (const field of ['endpoints[0].model is missing', 'endpoints[1].apiKey is missing', 'hedgeAfterMs must be']) {
      expect(result.text).toContain(`image-vision.${field}`)
      expect(host.output).toContain(`image-vision.${field}`)
    }
    await use(vision.endpoint())
    expect(await understand()).toMatchObject({
      isError: true,
      text: expect.stringContaining('endpoints must be a list'),
    })
  })

  test('an echoed key is in no result, log, browser reply or file but the one that stores it', async () => {
    const secrets = { apiKey: 'sk-echoed-0123456789', headers: { 'x-token': 'header-secret-1' } }
    await use([vision.endpoint('openai-chat', secrets)])
    const { text } = await understand()
    expect(text).toMatch(/HTTP 401: Incorrect API key provided: \[redacted\].*will not help/)
    expect(await host.filesHolding('Incorrect API key provided')).not.toEqual([])
    const shown = text + host.output + JSON.stringify(await host.api('settings.describe'))
    for (const secret of [secrets.apiKey, 'header-secret-1']) {
      expect(shown).not.toContain(secret)
      expect(await host.filesHolding(secret)).toEqual(['settings.yaml'])
    }
  })

  test('enabled: false keeps the tool, which says that it is off', async () => {
    await use([vision.endpoint()], { enabled: false })
    expect((await understand()).text).toContain('turned off (image-vision.enabled is false)')
    expect(vision.requests).toEqual([])
  })

  test("a row's config applies live, under settings.yaml", async () => {
    await host.changeSettings({ 'image-vision': { prompt: 'From the file' } })
    const config = { vision: { endpoints: [vision.endpoint('anthropic')], prompt: 'From the row' } }
    await host.writePatch([{ id: 'image-understand', config }])
    await expect.poll(async () => (await understand()).text).toContain('A test image.')
    expect(vision.requests[0]).toMatchObject({ protocol: 'anthropic', text: expect.stringContaining('From the file') })
  })

  test('commenting out every line of the section takes effect, live and at boot, with no complaint', async () => {
    await host.writePatch([])
    await use([vision.endpoint()])
    await host.changeSettings({ 'image-vision': null })
    const unset = /^Error: Nothing is set up(?!.*Setting problem)/s
    await expect.poll(async () => (await understand()).text).toMatch(unset)
    await host.restart()
    expect((await understand()).text).toMatch(unset)
  })

  test('a section that the host will not register at boot is reported, and works once mended', async () => {
    await host.writeSettings({ 'image-vision': 'yes' })
    await host.restart()
    expect((await understand()).text).toContain('image-vision must be a mapping')
    await use([vision.endpoint()])
    expect((await understand()).text).toMatch(/A test image\.\n<\/[\w-]+>$/)
  })
})
