import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import {
  comfyWorkflow,
  composerOf,
  lacks,
  launchBrowser,
  openApp,
  startComfyServer,
  startHost,
} from '@dsh-image/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { button, field, openSettings, shows, snap, storedIn } from './support.ts'

test.skipIf(lacks('chromium'))('ComfyUI is set up and tested on the page, shows its progress, and stops', async () => {
  const [comfy, host, browser] = await Promise.all([
    startComfyServer(),
    startHost({ plugins: ['generate', 'settings-ui'] }),
    launchBrowser(),
  ])
  onTestFinished(() => Promise.all([browser.close(), host.close(), comfy.close()]))
  await writeFile(join(host.home, '画图.json'), JSON.stringify(comfyWorkflow()))
  const page = await openApp(browser, host)
  const view = (await openSettings(page)).locator('.dshs-section', { hasText: 'Generating images' })
  if (!(await button(view, 'ComfyUI').isVisible())) await view.getByRole('button', { name: /Add/ }).click()
  await button(view, 'ComfyUI').click()
  expect(await field(view, 'Model').count()).toBe(0)
  await field(view, 'Base URL').fill(comfy.url)
  await field(view, 'Workflow file').fill('画图.json')
  await expect
    .poll(() => storedIn(host, 'image-generate'))
    .toEqual({ endpoints: [{ baseUrl: comfy.url, provider: 'comfyui', workflow: '画图.json' }] })
  await button(view, 'Test').click()
  await shows(view, 'has every node and model')
  await snap(page, 'comfyui-test')
  expect(comfy.jobs).toEqual([])
  await page.keyboard.press('Escape')

  const { text } = await host.call('generate_image', { prompt: 'A fox', size: '300x200' })
  expect(text).toMatch(/Made by 画图.json at .*\ngenerated\/a-fox.png \(300x200/)

  const [othersEnd, { draw }] = [Promise.withResolvers(), comfy]
  comfy.draw = (job, progress) =>
    job.clientId ? new Promise(() => progress(7, 20)) : othersEnd.promise.then(() => draw(job))
  comfy.enqueue(comfyWorkflow())
  await composerOf(page).fill(`Draw ${host.model.script([[['generate_image', { prompt: 'A hen' }]]])}`)
  await composerOf(page).press('Enter')
  const row = page.locator('.dshi-card-head [role=status]')
  await shows(row, "Number 1 in ComfyUI's queue")
  othersEnd.resolve()
  await shows(row, 'step 7 of 20')
  await snap(page, 'comfyui-progress')
  await page.getByRole('button', { name: /^Stop/ }).click()
  await expect.poll(() => comfy.jobs.map(({ state }) => state)).toEqual(['done', 'done', 'interrupted'])
  await expect.poll(() => row.count()).toBe(0)
})
