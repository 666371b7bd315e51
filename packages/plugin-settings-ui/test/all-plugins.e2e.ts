import { lacks, launchBrowser, openApp, PLUGINS, startGenerationServer, startHost } from '@dsh-image/testkit'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { en } from '../src/client/words/en.ts'
import { zh } from '../src/client/words/zh.ts'
import { button, field, looksRight, openSettings, saveState, shows, snap, startDeadEnd, storedIn } from './support.ts'

describe.skipIf(lacks('chromium'))('with every plugin', () => {
  let host
  let browser
  let page
  let view
  let maker

  beforeAll(async () => {
    const { env } = await startDeadEnd()
    ;[host, browser, maker] = await Promise.all([
      startHost({ plugins: PLUGINS, env }),
      launchBrowser(),
      startGenerationServer(),
    ])
  })
  afterAll(() => Promise.all([browser.close(), host.close(), maker.close()]))

  test('the panel says so when no conversation is open', async () => {
    const bare = await browser.newPage({ locale: 'en-US' })
    await bare.goto(host.url)
    await button(bare, 'Image panel').click()
    await shows(bare.getByRole('dialog'), /offline OCR.*No conversation is open/s)
    expect(await button(bare, 'Send image').isDisabled()).toBe(true)
    await snap(bare, 'panel-no-conversation')
    await bare.close()
  })

  test('every setting has a labelled control', async () => {
    page = await openApp(browser, host)
    view = await openSettings(page)
    expect(await view.getByRole('heading', { level: 3 }).allInnerTexts()).toEqual([
      'Reading images',
      'Understanding tool',
      'Pasted images',
      'Offline OCR',
      'Recordings',
      'Generating images',
      'Screenshots',
      'Interface',
      'Check this computer',
    ])
    const pathsOf = (place, fields) =>
      Object.entries(fields).flatMap(([name, { kind, fields: inner }]) =>
        inner ? pathsOf(kind === 'group' ? `${name}.` : 'endpoint.', inner) : place + name,
      )
    for (const { fields, words } of (await host.rpc('image-settings-ui', 'state')).sections) {
      for (const path of pathsOf('', fields)) {
        expect(words.zh.fields[path] ?? zh.fields[path], path).toBeDefined()
        const [label] = words.en.fields[path] ?? en.fields[path]
        if (!path.startsWith('endpoint.')) expect(await field(view, label).count(), path).toBe(1)
      }
    }
  })

  test("other plugins' settings are stored in their own sections", async () => {
    await field(view, 'Simplified Chinese').click()
    await field(view, 'Default size').fill('16:9')
    await field(view, 'Approval').selectOption('Never ask')
    await expect.poll(() => storedIn(host, 'image-screenshot')).toEqual({ approval: 'never' })
    await expect.poll(() => storedIn(host, 'image-generate')).toEqual({ defaultSize: '16:9' })
    expect(await storedIn(host, 'image-ocr')).toEqual({ languages: ['eng'] })
    await looksRight(view, 'plugins', field(view, 'Simplified Chinese'))
  })

  test('a generation test says first that it costs one image, then shows it', async () => {
    const { baseUrl, model } = maker.endpoint()
    const section = view.getByRole('region', { name: 'Generating images' })
    await button(section, 'Add endpoint').click()
    await button(section, 'OpenAI').click()
    await field(section, 'Base URL').fill(baseUrl)
    await field(section, 'Model').fill(model)
    await field(section, 'API key').fill('sk-wrong-0000')
    await button(section, 'Test').click()
    await button(section, 'Make one image').click()
    await shows(section, /The key was refused.*HTTP 401/s)

    await field(section, 'API key').fill(maker.key)
    await button(section, 'Replace').click()
    await button(section, 'Test').click()
    await shows(section, 'your provider charges for it')
    await saveState(page, 'Saved')
    await snap(page, 'generate-cost')
    expect(maker.requests).toEqual([])
    await button(section, 'Make one image').click()
    const picture = section.getByRole('img', { name: 'The test image' })
    await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBe(320)
    await picture.scrollIntoViewIfNeeded()
    await snap(page, 'generate-made')
    expect(maker.requests).toMatchObject([{ count: 1 }])
    expect((await host.call('generate_image', { prompt: 'A boat' })).isError).toBe(false)
  })
})
