import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { lacks, launchBrowser, openApp, SEEING_MODEL, TEXT_MODEL } from '@dsh-image/testkit'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { describeWidth, picture, send, useRig } from './support.ts'

const noBrowser = lacks('chromium', 'fonts')
const DOWN = { status: 503, body: { error: { message: 'Overloaded' } } }

let browser
let page
beforeAll(async () => {
  if (!noBrowser) browser = await launchBrowser()
})
afterEach(() => page.close())
afterAll(() => browser?.close())

const line = () => page.locator('.dshi-line')
const button = (name, within = line()) => within.getByRole('button', { name, exact: true })
const shows = (text) => expect.poll(() => line().innerText(), { timeout: 60_000 }).toMatch(text)

function usePage(rig) {
  let turns = 0
  const modelText = () => rig.host.model.requests.findLast(({ tools }) => tools.length > 0).text
  return {
    async open(endpoints = [rig.vision.endpoint()], options = {}) {
      await rig.configure({ 'image-vision': { endpoints, retries: 0 } })
      page = await openApp(browser, rig.host, options)
    },
    /** Sends a message, and resolves to what the model was given once its turn has ended. */
    async turn(words, ...pictures) {
      const reply = `Reply ${++turns}.`
      rig.host.model.respond = ({ tools }) => (tools.length > 0 ? reply : `Title ${turns}`)
      await send(page, words, ...pictures)
      await page.getByText(reply).waitFor({ timeout: 60_000 })
      await page.getByRole('button', { name: /^(Send message|发送消息)$/ }).waitFor()
      return modelText()
    },
    async reopen() {
      const title = await page.locator('[role=treeitem][aria-selected=true]').innerText()
      await page.close()
      await rig.host.restart()
      page = await openApp(browser, rig.host)
      await page.getByText(title.split('\n')[0], { exact: true }).click()
    },
  }
}

describe.skipIf(noBrowser)('with no OCR', () => {
  const rig = useRig(['autotranscribe'])
  const { open, turn, reopen } = usePage(rig)

  test('a refused key gets a lasting line, is not tried again unasked, and "Read again" mends it', async () => {
    await open()
    const shot = await picture()
    rig.vision.queue.push({ status: 401, body: { error: { message: `Bad key ${rig.vision.key}` } } })
    await turn('What is this?', shot)
    await shows(/Nobody could read it.*test-vision.*key was refused/s)
    await line().locator('summary').click()
    await shows(/HTTP 401/)
    expect(await line().innerText()).not.toMatch(/Do not guess|will not help|sk-test/)
    await turn('Are you sure?')
    expect(rig.vision.requests).toHaveLength(1)

    await reopen()
    await shows(/Nobody could read it.*key was refused/s)
    rig.vision.respond = () => 'An <img src=x> tag.'
    await button('Read again').click()
    await shows(/Read by test-vision/)
    expect(await line().evaluate((element) => element === document.activeElement)).toBe(true)
    await line().locator('summary').click()
    await shows(/Text given to the model\nAn <img src=x> tag\.$/)
    expect(await turn('And now?')).toMatch(/An <img src=x> tag.*written without it.*What is this\?/s)
    expect(rig.vision.requests).toHaveLength(2)
    expect(rig.vision.requests[1].text).toContain('What is this?')
    expect(await rig.host.filesHolding(rig.vision.key)).toEqual(['settings.yaml'])
  })

  test('a temporary fault is tried again on two more turns, and no more', async () => {
    await open(undefined, { locale: 'zh-CN' })
    rig.vision.respond = () => DOWN
    await turn('这是什么？', await picture())
    await shows(/未能识别.*发送下一条消息时会重试/s)
    for (const words of ['二', '三', '四']) await turn(words)
    expect(rig.vision.requests).toHaveLength(3)
    expect(await line().innerText()).not.toContain('下一条消息')
    expect(await line().getByRole('button').allInnerTexts()).toEqual(['重新识别'])
  })

  test('a stopped reading is marked, and can be skipped before the next message or during its wait', async () => {
    await open()
    rig.vision.respond = () => ({ fault: 'hang' })
    await send(page, 'Compare them', await picture(), await picture())
    await expect.poll(() => rig.vision.requests).toHaveLength(2)
    await button('Stop generating', page).click()
    await expect.poll(() => line().getByText('Stopped before it was read').count()).toBe(2)
    await button('Skip', line().first()).click()
    await line().first().getByText('Skipped').waitFor()

    const answered = turn('Forget the pictures')
    await expect.poll(() => rig.vision.requests).toHaveLength(3)
    await button('Skip', page.locator('.dshi-reading')).click()
    expect((await answered).match(/was skipped by the user/g)).toHaveLength(2)
    await expect.poll(() => rig.vision.requests.map(({ abandoned }) => abandoned)).toEqual([true, true, true])

    rig.vision.respond = describeWidth
    await button('Read now', line().last()).click()
    await expect
      .poll(() => line().allInnerTexts())
      .toEqual([expect.stringMatching(/Image 1.*Skipped/s), expect.stringMatching(/Image 2.*Read by test-vision/s)])
  })

  test("a backup's reading names the endpoint that failed, and one with no record is still shown", async () => {
    await open([rig.vision.endpoint('openai-chat', { model: 'first', apiKey: 'sk-wrong' }), rig.vision.endpoint()])
    const shot = await picture()
    await turn('Look', shot)
    await shows(/Read by test-vision.*first at .*key was refused/s)
    expect(rig.host.output).toMatch(RegExp(`${shot.handle} was read by test-vision.*first at .* failed`))

    // Earlier releases wrote the same notes, and no records.
    await rm(join(rig.host.home, 'dsh-image/transcripts'), { recursive: true })
    await page.reload()
    await shows(/^Turned into text$/)
    await line().locator('summary').click()
    await shows(`Text given to the model\n${shot.seen}`)
  })

  test('the page asks nothing during a turn in which no image is waiting, and does not poll while one is', async () => {
    await open()
    const asked = []
    page.on('request', (request) => request.url().includes('image-autotranscribe/') && asked.push(request))
    rig.vision.respond = (request) => new Promise((resolve) => setTimeout(resolve, 2500, describeWidth(request)))
    await turn('Look', await picture())
    await shows(/Read by/)
    expect(asked.length).toBeLessThan(8)
    asked.length = 0
    await turn('Thanks')
    expect(asked).toEqual([])
  })

  test('a model that sees gets no line, until a switch has the image read', async () => {
    await open()
    const [{ sessionId: id }] = (await rig.host.api('session.list')).items
    await rig.chat(SEEING_MODEL, { id })
    await turn('Look', await picture())
    expect(await page.locator('[data-chat-flow-kind^="dsh-image"]').isVisible()).toBe(false)
    await rig.chat(TEXT_MODEL, { id })
    await turn('Again')
    await shows(/Read by test-vision/)
  })
})

describe.skipIf(noBrowser)('with OCR', () => {
  const rig = useRig(['autotranscribe', 'ocr'])
  const { open, turn } = usePage(rig)

  test('when the endpoint hangs, the line says that only OCR read it, and the next turn has the model read it', async () => {
    await open([rig.vision.endpoint('openai-chat', { timeoutMs: 1000 })])
    const shot = await picture({}, ['Disk is full'])
    rig.vision.respond = () => ({ fault: 'hang' })
    expect(await turn('Look', shot)).toContain('Disk is full')
    await shows(/Read by offline OCR.*test-vision.*No model saw the image.*tried again with your next message/s)
    expect(rig.host.output).toContain(`${shot.handle} was read by offline OCR`)

    await rig.configure({})
    rig.vision.respond = describeWidth
    const text = await turn('Go on')
    expect(text).toContain(shot.seen)
    expect(text).not.toContain('This is OCR')
    await shows(/^Read by test-vision at [\d.:]+$/)
  })
})
