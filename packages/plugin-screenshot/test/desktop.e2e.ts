import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import {
  answerApprovals,
  lacks,
  SEEING_MODEL,
  SEEING_MODELS,
  startDisplay,
  startHost,
  startVisionServer,
} from '@dsh-image/testkit'
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { descendantsOf, sizeOf, stillRunning, textIn } from './support.ts'

// Anywhere else, the plugin would capture the developer's own screen.
const cannotRun = process.platform !== 'linux' || lacks('display', 'tesseract', 'fonts', 'ps')

describe.skipIf(cannotRun)('a real X display, with the plugin alone in the host', () => {
  let display
  let vision
  let host
  let approver
  let settings

  const screenshot = (args) => host.call('screenshot', args)
  const received = () => vision.requests.flatMap(({ images }) => images.map(({ data }) => textIn(data))).join('\n')
  const stored = () => readdir(join(host.home, 'dsh-image/images')).catch(() => [])

  async function changeSettings(more) {
    await host.changeSettings({ ...settings, ...more })
    onTestFinished(() => host.changeSettings(settings))
  }

  beforeAll(async () => {
    ;[display, vision] = await Promise.all([startDisplay(), startVisionServer()])
    const endpoints = [vision.endpoint(), vision.endpoint('anthropic', { model: 'backup' })]
    settings = { ...SEEING_MODELS, 'image-vision': { endpoints } }
    host = await startHost({ plugins: ['screenshot'], settings, env: { ...display.env, LC_ALL: 'en_US.UTF-8' } })
    approver = await answerApprovals(host)
  })
  afterAll(async () => {
    approver.close()
    await Promise.all([host.close(), vision.close(), display.close()])
  })
  beforeEach(() => {
    Object.assign(approver, { asked: [], answer: 'allowed-once' })
    vision.requests.length = 0
  })

  test.each([{ target: 'screen' }, { target: 'window', window: 'log' }, { target: 'list' }])(
    'a denied approval of %j captures nothing',
    async (args) => {
      approver.answer = 'rejected'
      const result = await screenshot({ ...args, prompt: 'What is there?', output_path: 'a.png' })
      expect(result).toMatchObject({ isError: true, text: expect.stringContaining('The user declined') })
      expect(approver.asked).toMatchObject([{ toolName: 'screenshot' }])
      const traces = [await stored(), await readdir(host.workspace), vision.requests]
      expect(traces.flat()).toEqual([])
    },
  )

  test('a blank frame is an error, and is neither kept nor sent', async () => {
    expect((await screenshot({ target: 'screen', prompt: 'What is there?' })).text).toContain(
      '1920x1080 capture is blank',
    )
    expect([await stored(), vision.requests].flat()).toEqual([])
  })

  describe('with windows', () => {
    beforeAll(async () => {
      await display.openWindow('Build log', '\n ERROR K48213', '30x4+100+300')
      await display.openWindow('构建日志 log', '\n WARNING K77345', '30x4+900+600')
    })

    test('the screen is captured after an approval that names every provider', async () => {
      const { text } = await screenshot({ target: 'screen', prompt: 'What is the error?' })
      expect(text).toMatch(
        /Captured image:\w+ \(1920x1080, scale 1\)\.\nDisplay 1 .*1920x1080 at 0,0, scale 1, primary/,
      )
      expect(received()).toMatch(/K48213.*K77345/s)
      const { host: server } = new URL(vision.url)
      expect(approver.asked[0].reason).toBe(
        `Capture your screen. The image may be sent to: test-vision at ${server}; backup at ${server}. What is read from it will go to deepseek-v4-flash (deepseek-official).`,
      )
    })

    test.each([
      ['build LOG', 'K48213', 'K77345'],
      ['构建', 'K77345', 'K48213'],
    ])('the window %s is captured alone', async (window, shown, other) => {
      await screenshot({ target: 'window', window, prompt: 'What does it say?' })
      expect(received()).toContain(shown)
      expect(received()).not.toContain(other)
    })

    test('several matches are listed, and an id from the list picks one', async () => {
      const { text, isError } = await screenshot({ target: 'window', window: 'xterm' })
      expect([isError, text]).toEqual([true, expect.stringContaining('2 windows match')])
      const [line, id] = /id (\d+): "构建日志 log".*/.exec(text)
      expect((await screenshot({ target: 'list' })).text).toContain(line)
      expect((await screenshot({ target: 'window', window: id })).text).toContain(line)
    })

    test('only the region is kept', async () => {
      const region = { x: 90, y: 290, width: 500, height: 200 }
      const { text } = await screenshot({ target: 'screen', display: '1', region, output_path: 'part.png' })
      const saved = await readFile(join(host.workspace, 'part.png'))
      expect([await sizeOf(saved), textIn(saved)]).toEqual(['500x200', expect.stringContaining('K48213')])
      expect(await readFile(join(host.home, 'dsh-image/images', /image:(\w+)/.exec(text)[1]))).toEqual(saved)
    })

    test('a model that sees is named as a receiver, in Chinese for a Chinese user, and gets the image', async () => {
      await changeSettings({ locale: { preference: 'zh' } })
      const chat = await host.chat()
      await chat.selectModel(SEEING_MODEL)
      const { requests } = await chat.send({ steps: [[['screenshot', { target: 'window', window: 'Build log' }]]] })
      expect(approver.asked[0].reason).toContain(`图片可能发送给：${SEEING_MODEL} (deepseek-official)；test-vision`)
      expect(textIn(requests.at(-1).images[0])).toContain('K48213')
    })

    test('approval: never does not ask', async () => {
      await changeSettings({ 'image-screenshot': { approval: 'never' } })
      expect([(await screenshot({ target: 'screen' })).isError, approver.asked]).toEqual([false, []])
    })

    test('full-access mode does not ask', async () => {
      const chat = await host.chat()
      await host.api('commands/execute', {
        args: { agentId: chat.id, line: '/permission danger-full-access', images: [] },
      })
      expect([(await chat.call('screenshot', { target: 'screen' })).isError, approver.asked]).toEqual([false, []])
    })

    test('Stop ends an open question', async () => {
      approver.answer = undefined
      const chat = await host.chat()
      const turn = chat.send({ steps: [[['screenshot', { target: 'screen', prompt: 'What is there?' }]]] })
      await expect.poll(() => approver.asked).toHaveLength(1)
      await chat.stop()
      expect([(await turn).ending, vision.requests]).toEqual(['aborted', []])
    })

    test('a covered window is said to be', async () => {
      await display.openWindow('On top', '.', '10x2+300+350')
      expect((await screenshot({ target: 'window', window: 'Build log' })).text).toContain('Another window overlaps')
      expect((await screenshot({ target: 'window', window: 'On top' })).text).not.toContain('overlaps')
    })

    test('a display that has gone is an error, and the capturing process ends with the host', async () => {
      await display.close()
      expect((await screenshot({ target: 'screen' })).text).toContain('There is no display to capture')
      const started = descendantsOf(host.process.pid)
      expect(started).toHaveLength(1)
      await host.stop('SIGKILL')
      await expect.poll(() => stillRunning(started)).toEqual([])
    })
  })
})
