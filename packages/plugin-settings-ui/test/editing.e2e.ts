import { readdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { drawUnique, lacks, launchBrowser, openApp, startHost } from '@dsh-image/testkit'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { overprints } from './looks.ts'
import { button, field, looksRight, openSettings, saveState, shows, snap, startProvider, storedIn } from './support.ts'

describe.skipIf(lacks('chromium'))('with no other plugin', () => {
  let host
  let browser
  let page
  let view
  let provider

  const use = (vision) => host.changeSettings({ 'image-vision': vision })
  const panel = () => page.getByRole('dialog', { name: 'Image panel' })
  const floating = () => button(page, 'Image panel')
  const choose = (name, buffer) =>
    panel().locator('input[type=file]').setInputFiles({ name, mimeType: 'image/png', buffer })

  beforeAll(async () => {
    ;[host, browser, provider] = await Promise.all([
      startHost({ plugins: ['settings-ui'] }),
      launchBrowser(),
      startProvider(),
    ])
    page = await openApp(browser, host)
    view = await openSettings(page)
  })
  afterAll(() => Promise.all([browser.close(), host.close(), provider.close()]))

  test('the page has only what it needs itself', async () => {
    expect(await view.getByRole('heading', { level: 3 }).allInnerTexts()).toEqual([
      'Reading images',
      'Interface',
      'Check this computer',
    ])
  })

  test('only edits are stored, a refused one keeps what was typed, and Reset removes them', async () => {
    await view.getByText('Advanced').click()
    await field(view, 'Retries').fill('many')
    await shows(view, 'Retries must be a whole number')
    await saveState(page, 'Not saved')
    await field(view, 'Remember answers').press('Space')
    await expect.poll(() => storedIn(host)).toEqual({ cache: { enabled: false } })
    expect(await field(view, 'Retries').inputValue()).toBe('many')
    await looksRight(view, 'refused', field(view, 'Retries'))

    await field(view, 'Retries').fill('5')
    await field(view, 'Allowed private hosts').fill('nas.local， printer.lan')
    await field(view, 'Remember answers').click()
    await expect.poll(() => storedIn(host)).toEqual({ retries: 5, allowHosts: ['nas.local', 'printer.lan'] })
    await saveState(page, 'Saved')
    await button(view, 'Reset to defaults').click()
    await snap(page, 'reset')
    await button(view, 'Reset').click()
    await expect.poll(() => field(view, 'Retries').inputValue()).toBe('2')
    expect(await storedIn(host)).toEqual({})
    await view.getByText('Advanced').click()
  })

  test('a save that the host cannot write is shown, and can be tried again', async () => {
    const path = join(host.home, 'settings.yaml')
    const sound = await readFile(path)
    await writeFile(path, 'broken: [')
    await field(view, 'Default prompt').fill('What is this?')
    await shows(view, /Not saved.*What you typed is kept.*not valid YAML/s)
    await snap(page, 'save-failed')
    await writeFile(path, sound)
    await button(view, 'Try again').click()
    await saveState(page, 'Saved')
    expect(await storedIn(host)).toEqual({ prompt: 'What is this?' })
  })

  test('edits to the file appear live, with their problems', async () => {
    await use({
      prompt: 'From the file',
      retrys: 1,
      endpoints: [{ baseUrl: provider.baseUrl, apiKye: 'sk-misplaced' }],
    })
    await expect.poll(() => field(view, 'Default prompt').inputValue()).toBe('From the file')
    await shows(view, /retrys is not a setting.*No endpoint is usable.*apiKye is not a setting.*Model is missing/s)
    await snap(page, 'problems')
    await button(view, 'Remove it').click()
    await expect.poll(async () => (await storedIn(host)).endpoints).toEqual([{ baseUrl: provider.baseUrl }])
  })

  test('a stored key goes to a changed host only once the user confirms', async () => {
    const other = await startProvider()
    onTestFinished(other.close)
    await use({ endpoints: [provider.endpoint({ headers: { 'x-team': 'blue' } })] })
    await shows(view, 'Images go to test-vision')
    await button(view, 'Edit').click()
    await field(view, 'Base URL').fill(other.baseUrl)
    await button(view, 'Test').click()
    await shows(view, /Use the stored key.*Nothing was sent/s)
    await snap(page, 'consent')
    await button(view, 'Fetch models').click()
    await shows(view, /Nothing was sent.*Nothing was sent/s)
    expect(other.heard).toEqual([])
    expect((await storedIn(host)).endpoints[0].baseUrl).toBe(provider.baseUrl)

    await button(view, 'Use them').click()
    await button(view, 'Test').click()
    await shows(view, 'The key was refused')
    expect(other.heard).toMatchObject([{ authorization: `Bearer ${provider.key}`, 'x-team': 'blue' }])
    expect(await view.innerText()).not.toContain(provider.key)
  })

  test('the advanced fields of an endpoint are stored as data, and it can be removed', async () => {
    const card = view.getByRole('listitem')
    await card.getByText('Advanced').click()
    await field(card, 'Extra request fields').fill('{"top_k": ')
    await shows(card, 'Extra request fields must be a mapping')
    await button(card, 'Undo').click()
    expect(await field(card, 'Extra request fields').inputValue()).toBe('')
    await field(card, 'Extra request fields').fill('{"top_k": 3}')
    await field(card, 'Extra headers').fill('X-Route: a:b')
    await button(card, 'Replace').click()
    await field(card, 'Timeout (ms)').fill('9000')
    await field(card, 'Protocol').selectOption('anthropic')
    await expect
      .poll(async () => (await storedIn(host)).endpoints)
      .toEqual([
        provider.endpoint({
          baseUrl: expect.any(String),
          extraBody: { top_k: 3 },
          headers: { 'X-Route': 'a:b' },
          timeoutMs: 9000,
          protocol: 'anthropic',
        }),
      ])
    await looksRight(view, 'advanced', field(card, 'Protocol'))
    await button(card, 'Remove').click()
    await button(card.getByRole('alert'), 'Remove').click()
    await expect.poll(() => storedIn(host)).toEqual({})
  })

  test('an endpoint that is removed from the file while it has unsaved edits stays as a draft', async () => {
    await use({ endpoints: [provider.endpoint()] })
    await button(view, 'Edit').click()
    await field(view, 'API key').fill('env:NOT_SET')
    await button(view, 'Replace').click()
    await shows(view, 'NOT_SET, which is not set')
    await use({})
    await saveState(page, 'Draft not saved')
    expect(await field(view, 'Model').inputValue()).toBe('test-vision')
    expect(await field(view, 'API key').inputValue()).toBe('env:NOT_SET')
    await button(view, 'Discard').click()
    expect(await view.getByRole('listitem').count()).toBe(0)
  })

  test('a draft that is discarded while it is being stored does not stay', async () => {
    const released = Promise.withResolvers()
    await button(view, 'Add endpoint').click()
    await button(view, 'Custom address').click()
    await field(view, 'Model').fill('m')
    await field(view, 'Base URL').fill(provider.baseUrl)
    await shows(view, 'Saved once you fill in Base URL.')
    await page.route('**/saveEndpoint', (route) => released.promise.then(() => route.continue()), { times: 1 })
    await button(view, 'Discard').click()
    released.resolve()
    await saveState(page, 'Saved')
    expect(await storedIn(host)).toEqual({})
  })

  test('the page and the panel fit a window 400 px wide', async () => {
    const overflow = (element) => element.scrollWidth - element.clientWidth
    await use({
      endpoints: [provider.endpoint(), provider.endpoint({ model: 'a-backup-with/a-rather-long-model-name-2027' })],
    })
    await page.setViewportSize({ width: 400, height: 800 })
    await shows(view, 'a-backup')
    await button(view, 'Edit').first().click()
    await snap(page, 'narrow')
    expect((await field(view, 'Base URL').boundingBox()).width).toBeGreaterThan(240)
    expect(await view.evaluate(overflow)).toBe(0)
    await button(view, 'Show the settings menu').click()
    await snap(page, 'narrow-menu')
    expect(await view.evaluate(overprints)).toEqual([])
    await button(page, 'General').click()
    await page.keyboard.press('Escape')

    await floating().press('Enter')
    await button(panel(), 'Edit').first().click()
    await snap(page, 'narrow-panel')
    const { x, y, width } = await panel().boundingBox()
    expect(Math.min(x, y, 400 - x - width)).toBeGreaterThanOrEqual(0)
    expect(await page.locator('.dshs-panel-body').evaluate(overflow)).toBe(0)
    await page.keyboard.press('Escape')
    await page.setViewportSize({ width: 1280, height: 800 })
  })

  test('Send image counts towards the cache, which can be cleared', async () => {
    const image = await drawUnique()
    for (const name of ['b.png', 'c.png']) {
      await floating().click()
      await choose(name, image)
      await button(panel(), 'Send').click()
      await shows(page.locator('body'), RegExp(`${name}\\s+Read by`))
    }
    await openSettings(page)
    await shows(view, 'Hits since the host started: 1 of 2.')
    const cached = () => readdir(join(host.home, 'dsh-image/cache')).catch(() => [])
    expect(await cached()).toHaveLength(1)
    await button(view, 'Clear cache').click()
    await shows(view, 'Cleared.')
    expect(await cached()).toEqual([])
    await page.keyboard.press('Escape')
  })

  test('the button is dragged without opening, remembers its place, and can be hidden', async () => {
    await floating().hover()
    await page.mouse.down()
    await page.mouse.move(500, 120, { steps: 3 })
    await page.mouse.up()
    expect(await panel().count()).toBe(0)
    await floating().press('ArrowLeft')
    await page.reload()
    expect(await floating().boundingBox()).toMatchObject({ x: 456, y: 100 })

    await floating().click()
    await snap(page, 'panel-below')
    await button(panel(), 'Hide button').click()
    await floating().waitFor({ state: 'detached' })
    expect(await storedIn(host, 'image-settings-ui')).toEqual({ floatingButton: false })
    await host.changeSettings({})
    await floating().waitFor()
  })

  test("a fault in our code leaves the host's page working", async () => {
    await page.route('**/image-settings-ui/state', async (route) => {
      const json = await (await route.fetch()).json()
      json.result.value.value.sections = 'nonsense'
      await route.fulfill({ json })
    })
    const thrown = page.waitForEvent('console', (message) => message.text().includes('is not a function'))
    await page.reload()
    await thrown
    await button(page, 'Settings').click()
    await button(page, 'Images').click()
    await button(page, 'General').click()
    await shows(page.getByRole('dialog'), 'Language')
  })
})
