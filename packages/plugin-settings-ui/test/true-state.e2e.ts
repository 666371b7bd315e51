import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { drawUnique, lacks, launchBrowser, openApp, startGenerationServer, startHost } from '@dsh-image/testkit'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import {
  button,
  field,
  looksRight,
  openSettings,
  saveState,
  shows,
  startFront,
  startProvider,
  storedIn,
} from './support.ts'

describe.skipIf(lacks('chromium'))('the page loses nothing, and shows things as they are', () => {
  let host
  let browser
  let page
  let view
  let provider
  let backup
  let maker

  const file = () => join(host.home, 'settings.yaml')
  const card = (name) => view.getByRole('listitem', { name, exact: true })
  const route = () => view.locator('.dshs-section > .dshs-notice').first()
  const focused = () => page.evaluate(() => document.activeElement.closest('.dshs') && document.activeElement.tagName)
  const understand = async (image) =>
    (await host.call('understand_image', { images: [await host.writeFile('a.png', image ?? (await drawUnique()))] }))
      .text

  async function reopen() {
    await page.keyboard.press('Escape')
    await openSettings(page)
  }
  /** Starts from these endpoints, with every card closed. */
  async function use(endpoints, section = 'image-vision') {
    await host.changeSettings({ [section]: { endpoints } })
    await reopen()
    await expect
      .poll(() => view.getByRole('listitem').evaluateAll((all) => all.map((each) => each.ariaLabel)))
      .toEqual(endpoints.map(({ model }) => model))
  }

  beforeAll(async () => {
    ;[host, browser, provider, backup, maker] = await Promise.all([
      startHost({ plugins: ['settings-ui', 'understand', 'generate'] }),
      launchBrowser(),
      startProvider(),
      startProvider(),
      startGenerationServer(),
    ])
    page = await openApp(browser, { ...host, url: await startFront(host) })
    view = await openSettings(page)
  })
  afterAll(() => Promise.all([browser.close(), host.close(), provider.close(), backup.close(), maker.close()]))

  test('a stored key is replaced only on a deliberate step, and Replace and Clear can be undone', async () => {
    const keyOnDisk = () => host.filesHolding(provider.key)
    await use([provider.endpoint({ model: 'keyed', apiKey: undefined })])
    await button(view, 'Edit').click()
    const key = field(view, 'API key')
    await key.fill(provider.key)
    await expect.poll(keyOnDisk).toEqual(['.credentials.yaml'])
    await button(view, 'Clear').waitFor()
    await key.blur()
    const before = await readFile(file(), 'utf8')

    await key.pressSequentially('x')
    await saveState(page, 'Not saved')
    await button(view, 'Test').click()
    await shows(view, 'Nothing was sent')
    await looksRight(view, 'replace')
    await button(view, 'Done').click()
    await shows(view, 'Replace the stored value of API key')
    await button(view, 'Edit').click()
    await key.press('End')
    await key.press('Backspace')
    await key.pressSequentially('y')
    await key.press('Escape')
    await button(view, 'Test').click()
    await shows(view, 'It works')
    expect(await readFile(file(), 'utf8')).toBe(before)

    for (const change of [
      () => key.fill('sk-other').then(() => key.press('Enter')),
      () => button(view, 'Clear').click(),
    ]) {
      await change()
      await expect.poll(keyOnDisk).toEqual([])
      await saveState(page, 'Saved')
      expect(await focused()).toBe('INPUT')
      await button(view, 'Undo').click()
      await expect.poll(keyOnDisk).toEqual(['.credentials.yaml'])
      await button(view, 'Undo').waitFor({ state: 'detached' })
    }
    expect(await host.filesHolding('sk-other')).toEqual([])
    expect(await understand()).toContain('A red square')
  })

  test('a stray letter beside the dots that stand for a key is refused', async () => {
    const endpoint = provider.endpoint({ model: 'masked', extraBody: { token: 'kept-token' } })
    await use([endpoint])
    await button(view, 'Edit').click()
    await card('masked').getByText('Advanced').click()
    await field(view, 'Extra request fields').fill('{"token": "•••x"}')
    await shows(view, 'stands for a stored secret')
    await field(view, 'Extra request fields').fill('{"token": "•••"}')
    await saveState(page, 'Saved')
    expect((await storedIn(host)).endpoints).toEqual([endpoint])
  })

  test('an edit changes only its value in the file', async () => {
    await use([])
    const text = `${(await readFile(file(), 'utf8')).replace(/image-vision:\n.*\n/, '')}image-vision:
    endpoints:
    # The one in the office
    -   baseUrl: '${provider.baseUrl}'   # port may change
        model: commented
#   -   baseUrl: https://spare.example/v1
#       apiKey: sk-spare
`
    await writeFile(file(), text)
    await button(card('commented'), 'Edit').click()
    await field(view, 'Model').fill('better')
    await expect.poll(() => readFile(file(), 'utf8')).toBe(text.replace('commented', 'better'))
    await shows(route(), 'Images go to better')

    await button(view, 'Remove').click()
    await button(view.getByRole('alert'), 'Remove').click()
    await shows(view, /Saving removed comments.*removed-comments\.txt/)
    await looksRight(view, 'comments')
    expect(await host.filesHolding('# port may change')).toEqual(['dsh-image/removed-comments.txt'])
    expect(await host.filesHolding('sk-spare')).toEqual(['settings.yaml'])
    await button(view, 'Close').click()
    await view.getByText('Saving removed comments').waitFor({ state: 'detached' })
  })

  test('an edit that is tried again after a restart updates its endpoint', async () => {
    await use([provider.endpoint({ model: 'before' })])
    await button(view, 'Edit').click()
    await host.stop()
    await field(view, 'Model').fill('after')
    await shows(view, /was not saved.*The host did not answer/s)
    await looksRight(view, 'host-down')
    await host.start()
    await button(view, 'Try again').press('Enter')
    await saveState(page, 'Saved')
    expect((await storedIn(host)).endpoints).toEqual([provider.endpoint({ model: 'after' })])
    expect([await view.getByRole('listitem').count(), await focused()]).toEqual([1, 'DIV'])
  })

  test('a removal that failed is made by Try again', async () => {
    await use([provider.endpoint({ model: 'unwanted' })])
    await page.route('**/removeEndpoint', (request) => request.abort(), { times: 1 })
    await button(view, 'Edit').click()
    await button(view, 'Remove').click()
    await button(view.getByRole('alert'), 'Remove').click()
    await button(view, 'Try again').click()
    await saveState(page, 'Saved')
    expect(await storedIn(host)).toEqual({})
  })

  test('the route leaves out an unset key, and puts a failed endpoint back until a passed Test or an edit', async () => {
    const fail = async () => {
      provider.vision.queue.push({ status: 401, body: { error: 'Expired' } })
      expect(await understand()).toContain('read by second')
      await shows(
        route(),
        /^Images go to second .*, then first .*first has just failed\. The key was refused\. Others go first until \d+:\d\d/s,
      )
    }
    await use([
      provider.endpoint({ model: 'keyless', apiKey: 'env:NOT_SET' }),
      provider.endpoint({ model: 'first' }),
      backup.endpoint({ model: 'second' }),
    ])
    await shows(route(), /^Images go to first .*keyless is skipped\. API key names the environment variable NOT_SET/s)
    await fail()
    await looksRight(view, 'route')
    await button(card('first'), 'Test').click()
    await shows(route(), /^Images go to first(?!.*just failed)/s)

    await fail()
    await shows(card('first'), /^(?!.*It works).*Last call failed/s)
    await button(card('first'), 'Edit').click()
    await card('first').getByText('Advanced').click()
    for (const timeoutMs of [9000, undefined]) {
      await field(card('first'), 'Timeout (ms)').fill(String(timeoutMs ?? ''))
      await expect.poll(async () => (await storedIn(host)).endpoints[1].timeoutMs).toBe(timeoutMs)
    }
    await saveState(page, 'Saved')
    await shows(route(), /^Images go to first(?!.*just failed)/s)
  })

  test("a Test's outcome lasts as long as it is true, and Test drops that endpoint's cached answers", async () => {
    await use([provider.endpoint({ model: 'tested' }), backup.endpoint({ model: 'other' })])
    const image = await drawUnique()
    const asked = () => provider.vision.requests.length
    await understand(image)
    const before = asked()
    await button(card('other'), 'Test').click()
    await shows(card('other'), 'It works')
    await understand(image)
    expect(asked()).toBe(before)
    await button(card('tested'), 'Test').click()
    await shows(card('tested'), 'It works')
    await understand(image)
    expect(asked()).toBe(before + 2)

    await host.changeSettings({ 'image-vision': { endpoints: [provider.endpoint({ model: 'by-hand' })] } })
    await shows(card('by-hand'), /^(?!.*It works).*Not used yet/s)

    provider.vision.queue.push('I see no image.')
    await button(view, 'Test').click()
    await shows(view, 'Did not pass the test')
    expect(await understand()).toContain('read by by-hand')
    await page.reload()
    await openSettings(page)
    await shows(card('by-hand'), /Did not pass the test.*I see no image/s)
    await looksRight(view, 'missed')
  })

  test.each([
    [500, 'image input is not supported - hint: you may need to provide the mmproj'],
    [404, 'No endpoints found that support image input'],
  ])('HTTP %d "%s" asks for a model that takes images', async (status, message) => {
    await use([provider.endpoint({ model: `blind-${status}` })])
    const reply = { status, body: { error: { message } } }
    provider.vision.queue.push(reply, reply)
    await button(view, 'Test').click()
    await shows(view, new RegExp(`The model takes no images\\. Choose a model that takes images\\.\\s+HTTP ${status}`))
    expect(await understand()).toMatch(/^(?!.*Try again later).*Choose a model that takes images/s)
  })

  test('a paid Test goes on while the page is left, and its image is there on return', async () => {
    const { model } = maker.endpoint()
    const { respond } = maker
    const drawn = Promise.withResolvers()
    maker.respond = (request) => drawn.promise.then(() => respond(request))
    await use([maker.endpoint()], 'image-generate')
    const start = async () => {
      await button(card(model), 'Test').click()
      await button(view, 'Make one image').click()
    }
    await start()
    await expect.poll(() => maker.requests).toHaveLength(1)
    await button(view, 'Stop').press('Enter')
    await shows(card(model), 'Stopped. Your provider may still charge')
    expect(await focused()).toBe('LI')

    await start()
    await expect.poll(() => maker.requests).toHaveLength(2)
    await button(page, 'General').click()
    await page.reload()
    await openSettings(page)
    await shows(card(model), 'Testing…')
    await button(page, 'General').click()
    drawn.resolve()
    await button(page, 'Images').click()
    const picture = card(model).getByRole('img', { name: 'The test image' })
    await picture.waitFor()
    await looksRight(view, 'paid', picture)
    expect(maker.requests).toHaveLength(2)
  })

  test('Escape closes only the open confirmation, and the focus stays on the page', async () => {
    await use([provider.endpoint({ model: 'asked' })])
    await button(view, 'Edit').click()
    const questions = [
      [() => button(view, 'Remove').click(), 'Remove this endpoint'],
      [() => button(view, 'Reset to defaults').click(), 'Reset this section?'],
      [
        () =>
          field(view, 'Base URL')
            .fill(backup.baseUrl)
            .then(() => page.keyboard.press('Tab')),
        'Use the stored key',
      ],
    ]
    for (const [index, [ask, question]] of questions.entries()) {
      await ask()
      await shows(view, question)
      await looksRight(view, `question-${index}`, view.getByText(question))
      await page.keyboard.press('Escape')
      await view.getByText(question).waitFor({ state: 'detached' })
      expect(await focused()).toBeTruthy()
    }
    expect(await storedIn(host)).toEqual({ endpoints: [provider.endpoint({ model: 'asked' })] })

    await button(view, 'Fetch models').click()
    await button(view, 'Close the list').press('Enter')
    expect(await focused()).toBe('LI')
    await button(view, 'Reset to defaults').click()
    await button(view, 'Reset').press('Enter')
    await button(view, 'Reset to defaults').waitFor({ state: 'detached' })
    expect(await focused()).toBe('SECTION')
  })

  test('advice for the model names the page before the file', async () => {
    await host.changeSettings({})
    expect(await understand()).toContain('add an endpoint in Settings → Images, or in settings.yaml:\nimage-vision:')
  })

  test('on the Chinese page, no message of ours is in English', async () => {
    const replies = {
      refused: { status: 401, body: { error: { message: '密钥无效' } } },
      gateway: { status: 502, body: '<html><title>网关错误</title></html>' },
      moved: { status: 301, body: {}, headers: { location: 'http://127.0.0.1/new' } },
      odd: { status: 200, body: { odd: true } },
      slow: { fault: 'hang' },
      reset: { fault: 'reset' },
      empty: '',
    }
    backup.vision.respond = ({ body }) => replies[body.model]
    const endpoints = [
      ...Object.keys(replies).map((model) => backup.endpoint({ model, timeoutMs: model === 'slow' ? 100 : undefined })),
      backup.endpoint({ model: 'keyless', apiKey: 'env:NOT_SET' }),
      { hostProvider: 'deepseek-official', model: 'deepseek-v4-pro' },
    ]
    const comfy = { baseUrl: backup.baseUrl, provider: 'comfyui', workflow: 'lost.json' }
    const generators = [comfy, { ...maker.endpoint(), apiKey: '1' }]
    await host.changeSettings({ 'image-vision': { endpoints, retrys: 1 }, 'image-generate': { endpoints: generators } })
    for (const { name: section, endpoints: listed } of (await host.rpc('image-settings-ui', 'state')).sections)
      await Promise.all(listed.map(({ id }) => host.rpc('image-settings-ui', 'test', { section, id, typed: {} })))

    const chinese = await openApp(browser, host, { locale: 'zh-CN' })
    const shown = await openSettings(chinese, ['设置', '图片'])
    await expect.poll(() => shown.locator('.dshs-card .dshs-notice').count()).toBeGreaterThan(endpoints.length + 1)
    await looksRight(shown, 'zh', shown.getByRole('listitem').last())
    await button(shown, '编辑').first().click()
    await shown.getByText('高级设置', { exact: true }).first().click()
    await field(shown, 'API 密钥').fill('x')
    await button(shown, '添加备用端点').first().click()
    await writeFile(file(), 'broken: [')
    await field(shown, '默认提示词').fill('这是什么？')
    await shows(shown, /修改未能保存.*不是有效的 YAML/s)
    await looksRight(shown, 'zh-editor', field(shown, '协议'))
    // The stand-in for generation refuses a key in English, and a command has no translation.
    const ours = (await shown.innerText()).replace(/HTTP 401.*|npm run doctor/g, '')
    expect(ours.match(/.*\b[A-Za-z]+ [a-z]+\b.*/g)).toBeNull()
  })
})
