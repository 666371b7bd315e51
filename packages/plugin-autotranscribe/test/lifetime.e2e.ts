import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { SEEING_MODEL, startMcpServer, TEXT_MODEL } from '@dsh-image/testkit'
import { afterAll, expect, test } from 'vitest'
import { picture, useRig } from './support.ts'

const mcp = await startMcpServer()
afterAll(() => mcp.close())
const rig = useRig(['autotranscribe'])

const ROW = { id: 'image-autotranscribe', name: '@dsh-image/plugin-autotranscribe' }
const REFUSED = /MODEL_DOES_NOT_SUPPORT_IMAGES/

async function setRow(disabled) {
  await rig.host.writePatch([{ id: ROW.id, disabled }])
}

async function pasteOutcome(options) {
  const turn = (await rig.chat(TEXT_MODEL, options)).send({ text: 'Look', images: [(await picture()).paste] })
  return turn.then(({ requests }) => requests[0].text, String)
}

/** A conversation that was stopped in the tool call after one that gave an image. */
async function stopAfterToolImage() {
  await rig.host.stop()
  await rig.host.writePatch([mcp.patch])
  await rig.host.start()
  mcp.content = [{ type: 'image', mimeType: 'image/png', data: (await picture()).data.toString('base64') }]
  const chat = await rig.chat()
  await expect.poll(async () => (await chat.send('Hello')).requests[0].tools).toContain(mcp.tool)
  const turn = chat.send({
    steps: [
      [
        [mcp.tool, {}],
        [mcp.hangingTool, {}],
      ],
    ],
  })
  await mcp.hung
  await chat.stop()
  expect((await turn).ending).toBe('aborted')
  return chat
}

test('transcripts and failure notes stay the same, byte for byte, on later turns and after a restart', async () => {
  await rig.configure({ 'image-vision': { endpoints: [rig.vision.endpoint()], cache: { enabled: false } } })
  const chat = await rig.chat()
  await chat.send({ text: 'One', images: [(await picture()).paste] })
  rig.vision.queue.push({ status: 400, body: { error: { message: 'No thanks' } } })
  const [{ body, text }] = (await chat.send({ text: 'Two', images: [(await picture()).paste] })).requests
  expect(text).toMatch(/Seen.*No thanks/s)

  const prefix = async () => (await chat.send('More')).requests[0].body.messages.slice(1, body.messages.length)
  expect(await prefix()).toEqual(body.messages.slice(1))
  await rig.host.restart()
  expect(await prefix()).toEqual(body.messages.slice(1))
  expect(rig.vision.requests).toHaveLength(2)
})

test("the model's effort and the host's retries pass through", async () => {
  const chat = await rig.chat()
  const [plain] = (await chat.send('Hello')).requests
  const faults = [{ status: 500, body: { error: { message: 'Busy' } } }]
  rig.host.model.respond = ({ tools }) => (tools.length > 0 && faults.pop()) || 'Done.'
  const { ending, requests, events } = await chat.send({ text: 'Look', images: [(await picture()).paste] })
  expect(ending).toBe('completed')
  expect(events.filter(({ type }) => type === 'llm/retry')).toMatchObject([{ data: { retry: 1 } }])
  expect(requests[1].body).toEqual(requests[0].body)
  expect({ ...requests[1].body, messages: [] }).toEqual({ ...plain.body, messages: [] })
})

test('disabled live, it finishes its reading, and the host is as it was: the same picker and the same requests', async () => {
  const observe = async () => {
    const chat = await rig.chat()
    const [{ body }] = (await chat.send('Hello')).requests
    return { body, picker: await rig.host.api('session.models', { sessionId: chat.id }) }
  }
  const enabled = await observe()
  const [arrived, answer] = [Promise.withResolvers(), Promise.withResolvers()]
  const { respond } = rig.vision
  rig.vision.respond = () => {
    rig.vision.respond = respond
    arrived.resolve()
    return answer.promise
  }
  const turn = (await rig.chat()).send({ text: 'Slow', images: [(await picture()).paste] })
  await arrived.promise

  await setRow(true)
  await expect.poll(pasteOutcome).toMatch(REFUSED)
  answer.resolve('Read late.')
  expect((await turn).requests.at(-1).text).toContain('Read late.')
  expect(await observe()).toEqual(enabled)

  await setRow(false)
  await expect.poll(pasteOutcome).toContain('Seen')
})

test("mounted in a preset too, it reads once with that row's settings, and either row works alone", async () => {
  const folder = join(rig.host.home, '.agent-presets', 'mine')
  await mkdir(folder, { recursive: true })
  await writeFile(
    join(folder, 'agent.cordis.yml'),
    JSON.stringify([{ ...ROW, config: { prompt: 'From the preset.' } }]),
  )
  const inPreset = async () => {
    const { paste, seen } = await picture()
    await (await rig.chat(TEXT_MODEL, { agentPreset: 'mine' })).send({ text: 'Look', images: [paste] })
    return rig.host.model.requests.some(({ text }) => text.includes(seen))
  }
  expect(await inPreset()).toBe(true)
  expect(await pasteOutcome()).toContain('Seen')
  expect(rig.vision.requests.map(({ text }) => text.includes('From the preset.'))).toEqual([true, false])

  await setRow(true)
  await expect.poll(async () => (await pasteOutcome()) && rig.vision.requests.at(-1).text).toContain('From the preset.')
  expect(await inPreset()).toBe(true)
  await expect.poll(() => rig.lines({ id: 'none' })).toEqual([])
  await setRow(false)
  await rig.host.restart()
})

test('after removal, conversations open with their images and go on', async () => {
  const [read, stopped, large] = [await rig.chat(), await rig.chat(), await rig.chat(SEEING_MODEL)]
  const [first, big] = [await picture(), await picture({ width: 3840, height: 2160 })]
  await read.send({ text: 'Look', images: [first.paste] })
  await large.send({ text: 'Look', images: [big.paste] })
  const { turn } = await rig.hang(stopped, { text: 'Look', images: [(await picture()).paste] })
  await stopped.stop()
  await turn
  const interrupted = await stopAfterToolImage()
  await rig.host.plugin('remove', ROW.name)
  await rig.host.restart()

  expect((await read.send('More')).requests[0].text).toContain(first.seen)
  for (const chat of [stopped, interrupted])
    expect((await chat.send('More')).requests[0].text).toContain('has not been read yet')
  const [{ images }] = (await large.send('More')).requests
  expect(images.map((image) => image.equals(big.data))).toEqual([false])
  const { attachmentId } = (await large.events()).find(({ type }) => type === 'user/message').data.content[1].attachment
  const { data } = await rig.host.api('session.attachment', { sessionId: large.id, attachmentId })
  expect(data).toBe(big.data.toString('base64'))
  expect(await pasteOutcome()).toMatch(REFUSED)
})
