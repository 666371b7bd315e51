import { lacks, launchBrowser, openApp, PLUGINS } from '@dsh-image/testkit'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { picture, send, useRig } from './support.ts'

const noBrowser = lacks('chromium', 'fonts')
let browser
beforeAll(async () => {
  browser = await launchBrowser()
})
afterAll(() => browser.close())

describe.skipIf(noBrowser).each([
  ['alone', ['autotranscribe'], 'en-US', 'Reading the image…'],
  ['with every plugin', PLUGINS, 'zh-CN', '正在识别图片…'],
])('%s', (_, plugins, locale, reading) => {
  const rig = useRig(plugins)

  test('a pasted 4K screenshot shows at once, is seen to be read, and stays after the plugin is removed', async () => {
    const answer = Promise.withResolvers()
    rig.vision.respond = () => answer.promise
    rig.host.model.respond = ({ tools, text }) =>
      tools.length === 0 ? 'My title' : `Reply ${text.match(/E4821|Once more/g)?.at(-1)}`
    let page = await openApp(browser, rig.host, { locale })
    const thumbnails = () => page.evaluate(() => [...document.images].filter((img) => img.naturalWidth === 3840).length)

    await send(page, 'What is the error?', await picture({ width: 3840, height: 2160, fontSize: 160 }))
    await page.getByRole('status').getByText(reading).waitFor()
    await expect.poll(thumbnails).toBe(1)
    answer.resolve('Error E4821')
    await page.getByText('Reply E4821').waitFor()
    await page.getByText(reading).waitFor({ state: 'detached' })
    expect(await page.getByText('What is the error?').count()).toBe(1)
    expect(await page.locator('body').innerText()).not.toMatch(/Attached image|being prepared/)

    await page.close()
    await rig.host.plugin('remove', '@dsh-image/plugin-autotranscribe')
    await rig.host.restart()
    page = await openApp(browser, rig.host, { locale })
    await page.getByText('My title').first().click()
    await expect.poll(thumbnails).toBe(1)
    await send(page, 'Once more')
    await page.getByText('Reply Once more').waitFor()
  })
})
