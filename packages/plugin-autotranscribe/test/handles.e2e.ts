import { drawScreen, PLUGINS, readPerfectly, scoreRows, TEXT_MODEL } from '@dsh-image/testkit'
import { expect, test } from 'vitest'
import { picture, useRig } from './support.ts'

const rig = useRig(PLUGINS)

test("a paste's handle zooms into the original after a restart, in a fork and in a subagent", async () => {
  const { paste, handle } = await picture({ width: 3840, height: 2160 })
  const chat = await rig.chat()
  await chat.send({ text: 'Look', images: [paste] })
  await rig.host.restart()
  const zoom = (width) => ['understand_image', { images: [handle], region: { x: 3000, y: 1400, width, height: 700 } }]

  expect((await chat.call(...zoom(801))).text).toMatch(/3840.2160.*Seen/s)
  const { sessionId } = await rig.host.api('session.fork', { sessionId: chat.id })
  expect((await (await rig.chat(TEXT_MODEL, { id: sessionId })).call(...zoom(802))).text).toContain('Seen')
  const prompt = rig.host.model.script([[zoom(803)]])
  const { requests } = await chat.send({
    steps: [[['subagent', { description: 'Zoom', prompt, run_in_background: false }]]],
  })
  expect(requests[2].body.messages.at(-1)).toMatchObject({ role: 'tool', content: expect.stringContaining('Seen') })
})

test('when the endpoint fails, offline OCR reads the paste, and its handle can be tried again', async () => {
  rig.vision.queue.push({ status: 400, body: { error: { message: 'No thanks' } } })
  const { paste, handle, seen } = await picture({}, ['Build failed with code 48213'])
  const chat = await rig.chat()
  const [{ text }] = (await chat.send({ text: 'What failed?', images: [paste] })).requests
  expect(text).toMatch(/by offline OCR.*code 48213.*No thanks/s)
  expect((await chat.call('understand_image', { images: [handle] })).text).toContain(seen)
})

test('a long pasted page is whole, although one reply has room for only 40 lines', async () => {
  const screen = await drawScreen('log', 3)
  rig.vision.respond = async (request) => {
    const lines = (await readPerfectly(screen, request)).split('\n')
    return { text: lines.slice(0, 40).join('\n'), cutOff: lines.length > 40 }
  }
  const images = [{ mediaType: 'image/png', data: screen.data }]
  const [{ text }] = (await (await rig.chat()).send({ text: 'What failed?', images })).requests
  expect(scoreRows(screen, text.match(/^upstream.*/gm).join('\n')).misses).toEqual([])
  expect(text).not.toContain('cut off')
})
