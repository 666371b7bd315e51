import { drawUnique, lacks, launchBrowser, openApp, SEEING_MODEL, SEEING_MODELS, startHost } from '@dsh-image/testkit'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import {
  button,
  field,
  looksRight,
  MODELS,
  openSettings,
  saveState,
  shows,
  snap,
  startDeadEnd,
  startProvider,
  storedIn,
} from './support.ts'

// One story: each test goes on from the one before.
describe.skipIf(lacks('chromium'))('a first run, with plugin-understand beside the page', () => {
  let host
  let browser
  let page
  let view
  let provider
  let deadEnd
  const replies = []
  const faults = []

  const cards = () => view.getByRole('listitem')
  const understand = async () =>
    (await host.call('understand_image', { images: [await host.writeFile('a.png', await drawUnique())] })).text

  beforeAll(async () => {
    deadEnd = await startDeadEnd()
    ;[host, browser, provider] = await Promise.all([
      startHost({ plugins: ['settings-ui', 'understand'], env: deadEnd.env }),
      launchBrowser(),
      startProvider(),
    ])
    page = await openApp(browser, host)
    page.on('response', (response) =>
      response.text().then(
        (body) => replies.push(body),
        () => {},
      ),
    )
    page.on('pageerror', (error) => faults.push(error))
    view = await openSettings(page)
  })
  afterAll(() => Promise.all([browser.close(), host.close(), provider.close()]))

  test('only the installed plugins have sections', async () => {
    expect(await view.getByRole('heading', { level: 3 }).allInnerTexts()).toEqual([
      'Reading images',
      'Understanding tool',
      'Interface',
      'Check this computer',
    ])
    await shows(view, 'Nothing can read images yet')
    await snap(page, 'empty')
  })

  test('a provider from the list is a draft, which outlasts the dialog and is not stored', async () => {
    await button(view, 'Add endpoint').click()
    await button(view, 'Alibaba DashScope').click()
    await shows(view, 'Saved once you fill in API key and Model.')
    await snap(page, 'draft')
    await page.keyboard.press('Escape')
    await openSettings(page)
    expect(await field(view, 'Base URL').inputValue()).toBe('https://dashscope.aliyuncs.com/compatible-mode/v1')
    expect(await storedIn(host)).toBeUndefined()
  })

  test('an address, a key and a fetched model make an endpoint, whose key is in the credential store alone', async () => {
    await field(view, 'Base URL').fill(provider.baseUrl)
    await field(view, 'API key').fill(provider.key)
    await button(view, 'Fetch models').click()
    const list = view.getByRole('listbox')
    await expect.poll(() => list.getByRole('option').allInnerTexts()).toEqual(MODELS)
    await list.selectOption('vision-plus')
    await saveState(page, 'Saved')
    await looksRight(view, 'models')
    await button(view, 'Close the list').click()
    expect(await storedIn(host)).toEqual({
      endpoints: [{ baseUrl: provider.baseUrl, model: 'vision-plus', apiKey: expect.stringMatching(/^cred:\w+$/) }],
    })
    expect(await host.filesHolding(provider.key)).toEqual(['.credentials.yaml'])
    await shows(view, /Images go to vision-plus \(127\.0\.0\.1:\d+\)\./)
  })

  test('Test tells a model that reads the code from one that does not, and names a failure', async () => {
    provider.vision.queue.push('<b>I see no image.</b>', {
      status: 402,
      body: { error: { message: 'Insufficient balance' } },
    })
    await button(view, 'Test').click()
    await shows(view, /Did not pass the test.*did not read the code \d{6}.*It said: <b>I see no image\.<\/b>/s)
    await snap(page, 'test-missed')
    await button(view, 'Test').click()
    await shows(view, /Did not pass the test.*Top it up.*HTTP 402: Insufficient balance/s)
    await snap(page, 'test-failed')
    await button(view, 'Test').click()
    await shows(view, /Answered in \d.*The model read the code \d{6} in \d/s)
    await snap(page, 'test-passed')
    expect(provider.vision.requests).toHaveLength(3)
  })

  test('understand_image uses it with no restart', async () => {
    expect(await understand()).toMatch(/read by vision-plus.*A red square/s)
  })

  test('after a reload the key shows as set, and a backup can be added and moved first', async () => {
    await host.changeSettings({ ...SEEING_MODELS, 'image-vision': await storedIn(host) })
    await page.reload()
    await openSettings(page)
    await button(view, 'Edit').click()
    expect(await field(view, 'API key').inputValue()).toBe('')
    expect(await field(view, 'API key').getAttribute('placeholder')).toBe('Set. Type to replace.')
    await button(view, 'Done').click()

    await button(view, 'Add a backup').click()
    const hostModel = button(view, `${SEEING_MODEL} · deepseek-official`)
    await hostModel.waitFor()
    await looksRight(view, 'chooser', hostModel)
    await hostModel.click()
    await button(cards().last(), 'Move up').press('Enter')
    await shows(view, `Images go to ${SEEING_MODEL} (deepseek-official), then vision-plus`)
    await snap(page, 'backup')
    expect(await understand()).toContain(`read by ${SEEING_MODEL}`)
    await page.keyboard.press('Tab')
    await page.keyboard.press('Enter')
    await shows(view, 'Images go to vision-plus')
    expect(await understand()).toContain('A red square')
  })

  test('the page follows a switch of language', async () => {
    await button(page, 'General').click()
    await button(page, 'English').click()
    await page.getByText('中文').click()
    await button(page, '图片').click()
    await shows(view, /图片识别.*图片去向：vision-plus/s)
    await button(cards().first(), '测试').click()
    await shows(view, '测试通过')
    await snap(page, 'zh')
    await page.keyboard.press('Escape')
  })

  test('no reply held the key, nothing was sent to a listed provider, and nothing threw', async () => {
    expect(replies.filter((body) => body.includes('vision-plus')).length).toBeGreaterThan(5)
    expect(replies.filter((body) => body.includes(provider.key))).toEqual([])
    expect(deadEnd.attempts).toBe(0)
    expect(faults).toEqual([])
  })
})
