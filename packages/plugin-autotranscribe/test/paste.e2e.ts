import { SEEING_MODEL, startMcpServer, TEXT_MODEL } from '@dsh-image/testkit'
import sharp from 'sharp'
import { afterAll, expect, test } from 'vitest'
import { describeWidth, picture, useRig } from './support.ts'

const mcp = await startMcpServer()
afterAll(() => mcp.close())
const rig = useRig(['autotranscribe'], () => [mcp.patch])

const REFUSED = /MODEL_DOES_NOT_SUPPORT_IMAGES/
const mcpImage = (data, mimeType = 'image/png') => ({ type: 'image', mimeType, data: data.toString('base64') })

test("a paste becomes text that the user's words steered, and the chat keeps the image", async () => {
  const { paste, handle, seen } = await picture()
  const chat = await rig.chat()
  const { ending, requests, events } = await chat.send({ text: '什么错误？', images: [{ ...paste, name: 'shot.png' }] })

  expect(ending).toBe('completed')
  expect(rig.vision.requests).toMatchObject([{ text: expect.stringMatching(/什么错误？.*all legible text/s) }])
  expect(requests).toMatchObject([{ images: [], body: { model: TEXT_MODEL } }])
  expect(requests[0].text).toMatch(
    RegExp(
      `什么错误？\nAttached image "shot.png" of \\d+x68 pixels \\(handle ${handle}\\).*<image-data-(\\w+)>\n${seen}\n</image-data-\\1>`,
      's',
    ),
  )
  const shown = events.filter(({ surfaceOp, data }) => surfaceOp === 'append' && data.source?.kind === 'user')
  expect(shown).toMatchObject([{ data: { content: [{ type: 'text' }, { type: 'image' }] } }])
})

test('several images are read at once and stay in order', async () => {
  const pictures = [await picture(), await picture(), await picture()]
  // None is answered until all have arrived, and then the last to arrive is first.
  const waiting = []
  rig.vision.respond = (request) =>
    new Promise((resolve) => {
      if (waiting.unshift(() => resolve(describeWidth(request))) === 3) for (const answer of waiting) answer()
    })
  const { requests } = await (await rig.chat()).send({ images: pictures.map(({ paste }) => paste) })
  expect(requests[0].text.match(/image:\w{16}|Seen.*/g)).toEqual(pictures.flatMap(({ handle, seen }) => [handle, seen]))
})

test('an image sent with no words gives a readable title', async () => {
  const chat = await rig.chat()
  await chat.send({ images: [(await picture()).paste] })
  const { data } = (await chat.events()).find(({ type }) => type === 'session/title')
  expect(data.title).toMatch(/^Attached image of \d+x68 pixels$/)
})

test('an image pasted again with the same words costs no request, and with other words is read for them', async () => {
  const images = [(await picture()).paste]
  await (await rig.chat()).send({ text: 'What is it?', images })
  await (await rig.chat()).send({ text: 'What is it?', images })
  expect(rig.vision.requests).toHaveLength(1)
  await (await rig.chat()).send({ text: 'Which colour?', images })
  expect(rig.vision.requests[1].text).toContain('Which colour?')
})

test('a failed reading tells the model why, with the handle and the setting problems, and the turn goes on', async () => {
  await rig.configure({ 'image-autotranscribe': { promt: 'Read it' } })
  rig.vision.respond = () => ({ status: 401, body: { error: { message: `Bad key ${rig.vision.key}` } } })
  const { paste, handle } = await picture()
  const { ending, requests } = await (await rig.chat()).send({ text: 'Look', images: [paste] })
  expect(ending).toBe('completed')
  expect(requests[0].text).toMatch(
    RegExp(`Look\n.*${handle}\\) was not read.*image-autotranscribe.promt.*Bad key`, 's'),
  )
  expect(rig.host.output).toContain(`${handle} was not read`)
  expect(await rig.host.filesHolding(rig.vision.key)).toEqual(['settings.yaml'])
})

test('Stop ends the reading and the turn, and the next turn reads only what was left', async () => {
  const [done, left] = [await picture(), await picture()]
  const hung = Promise.withResolvers()
  rig.vision.respond = (request) =>
    describeWidth(request) === done.seen ? done.seen : { raw: () => hung.resolve(request) }
  const chat = await rig.chat()
  const stopped = chat.send({ text: 'Compare them', images: [done.paste, left.paste] })
  const request = await hung.promise
  await expect.poll(() => rig.lines(chat)).toMatchObject([{ state: 'read' }, { state: 'reading' }])
  await chat.stop()
  expect(await stopped).toMatchObject({ ending: 'aborted', requests: [] })
  await expect.poll(() => request.abandoned).toBe(true)

  rig.vision.respond = describeWidth
  const { requests } = await chat.send('Go on')
  expect(requests[0].text.match(/Seen.*/g)).toEqual([done.seen, left.seen])
  expect(rig.vision.requests).toHaveLength(3)
  expect(rig.vision.requests[2].text).toContain('<message>\nCompare them\n</message>')
})

test('after Stop, a switch to a model that sees gives it the image itself', async () => {
  const { paste, data } = await picture()
  const chat = await rig.chat()
  const { turn } = await rig.hang(chat, { text: 'Look', images: [paste] })
  await chat.stop()
  await turn
  await chat.selectModel(SEEING_MODEL)
  expect((await chat.send('Go on')).requests).toMatchObject([{ images: [data] }])
})

test('after a temporary fault, a switch to a model that sees gives it the image itself', async () => {
  await rig.configure({ 'image-vision': { endpoints: [rig.vision.endpoint()], retries: 0 } })
  rig.vision.queue.push({ status: 503, body: {} })
  const { paste, data } = await picture()
  const chat = await rig.chat()
  await chat.send({ text: 'Look', images: [paste] })
  await chat.selectModel(SEEING_MODEL)
  expect((await chat.send('Go on')).requests).toMatchObject([{ images: [data] }])
  expect(await rig.lines(chat)).toEqual([])
})

test("a tool's image is tried again on the next turn, and not on the next step", async () => {
  await rig.configure({ 'image-vision': { endpoints: [rig.vision.endpoint()], retries: 0 } })
  rig.vision.queue.push({ status: 503, body: {} })
  const { data, seen } = await picture()
  mcp.content = [mcpImage(data)]
  const chat = await rig.chat()
  const { requests } = await chat.send({ steps: [[[mcp.tool, {}]], [['glob', { pattern: '*' }]]] })
  expect(requests.at(-1).text).toContain('was not read')
  expect(await rig.lines(chat)).toMatchObject([{ state: 'unread', isDue: true, isEditable: false }])
  expect((await chat.send('Go on')).requests[0].text).toContain(seen)
  expect(rig.vision.requests).toHaveLength(2)
})

test('a turn that starts during "Read again" waits for that reading, and pays for no other', async () => {
  rig.vision.queue.push({ status: 401, body: {} })
  const chat = await rig.chat()
  await chat.send({ text: 'Look', images: [(await picture()).paste] })
  const answer = Promise.withResolvers()
  rig.vision.respond = () => answer.promise
  const [line] = await rig.lines(chat)
  await rig.host.rpc('image-autotranscribe', 'readAgain', { ...line, sessionId: chat.id })
  await expect.poll(() => rig.vision.requests).toHaveLength(2)
  const turn = chat.send('Go on')
  await expect.poll(async () => JSON.stringify(await chat.events()).match(/DSH_IMAGE_TO_TEXT/g)).toHaveLength(2)
  answer.resolve('Read at last.')
  expect((await turn).requests[0].text).toContain('Read at last.')
  expect(rig.vision.requests).toHaveLength(2)
  expect(await rig.lines(chat)).toMatchObject([{ seq: line.seq, state: 'read', text: 'Read at last.' }])
})

test('an image sent into a running turn is read in that turn', async () => {
  const [first, second] = [await picture(), await picture()]
  const chat = await rig.chat()
  rig.vision.respond = async () => {
    rig.vision.respond = describeWidth
    const content = [{ type: 'image', mediaType: 'image/png', data: second.data.toString('base64') }]
    await rig.host.api('session.prompt', { sessionId: chat.id, mode: 'steer', content })
    return first.seen
  }
  const { requests } = await chat.send({ text: 'Look', images: [first.paste] })
  expect(requests.at(-1).text.match(/Seen.*/g)).toEqual([first.seen, second.seen])
})

test("a model of the host's other adapter is served alike", async () => {
  const other = { api: 'openai-completions', baseURL: rig.host.model.url, apiKeyEnv: 'DEEPSEEK_API_KEY' }
  await rig.configure({
    'llm-pi-ai': { providers: { other: { ...other, models: [{ id: 'plain', input: ['text'] }] } } },
  })
  const { paste, seen } = await picture()
  const chat = await rig.chat()
  await chat.selectModel('plain', 'other')
  const { requests } = await chat.send({ text: 'Look', images: [paste] })
  expect(requests).toMatchObject([{ body: { model: 'plain' }, images: [], text: expect.stringContaining(seen) }])
})

test('a model that sees gets the image itself, until a switch has it transcribed', async () => {
  const { paste, data, seen } = await picture()
  const chat = await rig.chat(SEEING_MODEL)
  const first = await chat.send({ text: 'Look', images: [paste] })
  expect(first.requests).toMatchObject([{ images: [data], text: expect.not.stringContaining('handle image:') }])
  expect(rig.vision.requests).toEqual([])
  for (const model of [TEXT_MODEL, SEEING_MODEL]) {
    await chat.selectModel(model)
    expect((await chat.send('Again')).requests).toMatchObject([{ images: [], text: expect.stringContaining(seen) }])
  }
  expect(rig.vision.requests).toHaveLength(1)
})

test('a model that sees gets a fitted copy of a large paste or read_image result, even when turned off', async () => {
  await rig.configure({ 'image-autotranscribe': { enabled: false } })
  const [pasted, read] = [await picture({ width: 3840, height: 2160 }), await picture({ height: 12_000 })]
  const file_path = await rig.host.writeFile('long.png', read.data)
  const chat = await rig.chat(SEEING_MODEL)
  const { requests } = await chat.send({ images: [pasted.paste], steps: [[['read_image', { file_path }]]] })

  const sizes = await Promise.all(requests[1].images.map((image) => sharp(image).metadata()))
  expect(sizes.map(({ width, height }) => Math.max(width, height) <= 2000)).toEqual([true, true])
  expect(requests[1].text).toMatch(RegExp(`3840x2160 .{15}${pasted.handle}.*x12000 .{15}${read.handle}`, 's'))
  expect(rig.vision.requests).toEqual([])
})

test('a long screenshot is read from the original, also after a model that sees was given a copy', async () => {
  const lines = Array.from({ length: 400 }, (_, line) => `Line ${line} of a long page that has small text all the way`)
  const { paste, handle } = await picture({ width: 1170, fontSize: 16 }, lines)
  const chat = await rig.chat(SEEING_MODEL)
  await chat.send({ text: 'Look', images: [paste] })
  await chat.selectModel(TEXT_MODEL)
  const [{ text, images }] = (await chat.send('Again')).requests
  expect(images).toEqual([])
  expect(text.match(/image:\w{16}.{18}/g)).toEqual([`${handle}), turned into tex`])
  const heights = rig.vision.requests.flatMap(({ images }) => images.map(({ height }) => height))
  expect(heights.reduce((sum, height) => sum + height)).toBeGreaterThan(8000)
})

test("an MCP tool's images are read where they stood, in formats that the host refuses too", async () => {
  const [png, tiff] = [await picture(), await picture()]
  mcp.content = [
    mcpImage(Buffer.alloc(0)),
    { type: 'text', text: 'Before' },
    mcpImage(png.data),
    { type: 'text', text: 'Between' },
    mcpImage(await sharp(tiff.data).tiff().toBuffer(), 'image/tiff'),
    mcpImage(Buffer.from('<html>Not found</html>')),
  ]
  const { requests, results } = await (await rig.chat()).send({ text: 'Is it red?', steps: [[[mcp.tool, {}]]] })
  const { content } = requests[1].body.messages.findLast(({ role }) => role === 'tool')
  expect(content.match(/Before|Between|Seen.*|is empty|an HTML page|unavailable/g)).toEqual([
    'is empty',
    'Before',
    png.seen,
    'Between',
    tiff.seen,
    'an HTML page',
  ])
  expect(results[0].event.message.content[0].content[2].type).toBe('image')
  expect(rig.vision.requests[0].text).toContain('Is it red?')
})

test('in Code Mode too', async () => {
  const { data, seen } = await picture()
  mcp.content = [mcpImage(data)]
  const code = { code: `await tools.${mcp.tool}({})`, description: 'Take a picture' }
  const { requests } = await (await rig.chat(TEXT_MODEL, { agentPreset: 'code' })).send({
    steps: [[['run_code', code]]],
  })
  expect(requests[1]).toMatchObject({ images: [], text: expect.stringContaining(seen) })
})

test('a fork and a subagent of a conversation with images get text', async () => {
  const { paste, seen } = await picture()
  // A subagent takes the model that was the default when its parent was made, which is the one selected last.
  await rig.chat(TEXT_MODEL)
  const parent = await rig.chat(SEEING_MODEL)
  await parent.send({ text: 'Look', images: [paste] })
  const { sessionId } = await rig.host.api('session.fork', { sessionId: parent.id })
  const fork = await rig.chat(TEXT_MODEL, { id: sessionId })
  expect((await fork.send('Again')).requests).toMatchObject([{ images: [], text: expect.stringContaining(seen) }])
  expect(await rig.lines(fork)).toMatchObject([{ state: 'read', text: seen }])

  await parent.selectModel(TEXT_MODEL)
  const task = { description: 'Look again', prompt: 'You are the subagent', run_in_background: false }
  const { requests, results } = await parent.send({ steps: [[['subagent_fork', task]]] })
  expect(results).toMatchObject([{ isError: false }])
  expect(requests.map(({ images, text }) => [images.length, text.includes(seen)])).toEqual(Array(3).fill([0, true]))
  expect(rig.vision.requests).toHaveLength(1)
})

test('compaction gets the text of an image that no turn has read', async () => {
  const { paste, seen } = await picture()
  const chat = await rig.chat()
  await chat.send('Earlier words. '.repeat(500))
  const { turn } = await rig.hang(chat, { text: 'Look', images: [paste] })
  await chat.stop()
  await turn
  const { turn: second } = await rig.hang(chat, 'Later words')
  await chat.stop()
  await second
  await rig.command(chat, '/compact')
  await expect.poll(async () => (await chat.events()).map(({ type }) => type)).toContain('compaction/summary')
  expect(rig.host.model.requests.at(-1)).toMatchObject({ images: [], text: expect.stringContaining(seen) })
  expect((await chat.send('Go on')).ending).toBe('completed')
  expect(await rig.lines(chat)).toMatchObject([{ state: 'waiting', isDue: false, isEditable: false }])
})

test("with no endpoints, the host's model that sees reads the paste", async () => {
  await rig.configure({ 'image-vision': {} })
  rig.host.model.respond = ({ images, body }) => (images.length > 0 ? `Seen by ${body.model}.` : 'Done.')
  const { requests } = await (await rig.chat()).send({ text: 'Look', images: [(await picture()).paste] })
  expect(requests[0].text).toContain(`Seen by ${SEEING_MODEL}.`)
})

test.each([
  [{ 'image-autotranscribe': { enabled: false } }, 'image-autotranscribe.enabled is false'],
  [{ 'image-vision': { enabled: false } }, 'image-vision.enabled is false'],
  [{ 'image-vision': { endpoints: [{ model: 'm' }] } }, 'endpoints[0].baseUrl is missing'],
  [{ 'image-vision': {}, 'llm-deepseek': {} }, 'Nothing is set up'],
])('with %j a paste is refused, and an image in history becomes a note', async (settings, cause) => {
  const { paste, handle } = await picture()
  const chat = await rig.chat(SEEING_MODEL)
  await chat.send({ text: 'Look', images: [paste] })
  await chat.selectModel(TEXT_MODEL)
  await rig.configure(settings)
  await expect(chat.send({ images: [paste] })).rejects.toThrow(REFUSED)
  const [{ text }] = (await chat.send('Again')).requests
  expect(text).toContain(`${handle}) was not read`)
  expect(text).toContain(cause)
  expect(rig.vision.requests).toEqual([])
})

test('the prompt setting replaces the description, and the words still steer', async () => {
  await rig.configure({ 'image-autotranscribe': { prompt: 'List the colours.' } })
  await (await rig.chat()).send({ text: 'Look here', images: [(await picture()).paste] })
  expect(rig.vision.requests[0].text).toMatch(/Look here.*List the colours\.$/s)
})
