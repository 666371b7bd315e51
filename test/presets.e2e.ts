import { cp, readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import {
  composerOf,
  drawText,
  drawUnique,
  lacks,
  launchBrowser,
  openApp,
  PLUGINS,
  ROOT,
  startHost,
  startVisionServer,
} from '@dsh-image/testkit'
import { afterAll, describe, expect, onTestFinished, test } from 'vitest'
import { parse } from 'yaml'

const TOOLS = ['compare_images', 'edit_image', 'generate_image', 'screenshot', 'understand_image']
const TOOL_ROWS = ['compare', 'edit', 'generate', 'screenshot', 'understand'].map((name) => `image-${name}`)

const vision = await startVisionServer()
const settings = { 'image-vision': { endpoints: [vision.endpoint()] } }
const host = await startHost({ plugins: PLUGINS, settings })
await cp(join(ROOT, 'examples/presets'), join(host.home, '.agent-presets'), { recursive: true })
afterAll(() => Promise.all([host.close(), vision.close()]))

const toolsOf = async (agentPreset) => (await (await host.chat({ agentPreset })).send('Hello')).requests[0].tools
const oursIn = async (agentPreset) => (await toolsOf(agentPreset)).filter((name) => TOOLS.includes(name)).sort()

test('every example preset is tested here', async () => {
  expect(await readdir(join(ROOT, 'examples/presets'))).toEqual(['design', 'look'])
})

test.each(['design', 'look'])('for dsh 0.1.7, %s is a bundle with the same rows', async (id) => {
  const read = async (name) =>
    parse(await readFile(join(ROOT, 'examples/presets', id, name), 'utf8'), { logLevel: 'error' })
  const { name, dsh } = await read('package.json')
  const [{ insert }] = await read(dsh.bundle.patch)
  const [persona, ...rows] = await read('agent.cordis.yml')
  // From dsh 0.2.1, a prompt that names {{cwd}} fails.
  const plugins = [
    { ...persona, config: { prefix: expect.not.stringContaining('{{') } },
    ...rows.map((row) => ({ ...row, name: row.name.replace(/^\./, name) })),
  ]
  expect(insert).toMatchObject([{ config: { id, ...(await read('preset.yml')), plugins } }])
})

describe.each([
  ['loaded for every preset', [], TOOLS],
  ['loaded only by presets', TOOL_ROWS.map((id) => ({ id, disabled: true })), []],
])('with the tool plugins %s', (_how, patch, inStandard) => {
  test('each preset has its own tools', async () => {
    await host.writePatch(patch)
    await host.restart()
    expect((await toolsOf('look')).sort()).toEqual(['glob', 'grep', 'understand_image'])
    expect(await oursIn('design')).toEqual(TOOLS)
    expect(await oursIn('standard')).toEqual(inStandard)
  })

  test('look reads an image with the shared settings, and cannot make one', async () => {
    const chat = await host.chat({ agentPreset: 'look' })
    const images = [await host.writeFile('a.png', await drawUnique())]
    expect((await chat.call('understand_image', { images })).text).toContain('A test image.')
    expect((await chat.call('generate_image', { prompt: 'A cat' })).text).toMatch(/unknown tool/i)
  })

  test("design compares, and its card's picture is served", async () => {
    const chat = await host.chat({ agentPreset: 'design' })
    const before = await host.writeFile('before.png', await drawText(['Total 10']))
    const after = await host.writeFile('after.png', await drawText(['Total 17']))
    const [handle] = /image:[0-9a-f]+/.exec((await chat.call('compare_images', { before, after })).text)
    expect(await host.rpc('image-compare', 'picture', { handle })).toMatchObject({ mime: 'image/webp' })
    expect((await chat.call('understand_image', { images: [handle] })).text).toContain('A test image.')
  })
})

test('look also hides a tool that is loaded after it', async () => {
  const lookAndStandard = async () => [await oursIn('look'), await oursIn('standard')]
  expect(await lookAndStandard()).toEqual([['understand_image'], []])
  await host.writePatch(TOOL_ROWS.map((id) => ({ id, disabled: id !== 'image-edit' })))
  await expect.poll(lookAndStandard).toEqual([['understand_image'], ['edit_image']])
})

test.skipIf(lacks('chromium'))('a plugin that only a preset loads still shows its card', async () => {
  await host.changeSettings({ ...settings, 'agent-presets': { default: 'design' } })
  const browser = await launchBrowser()
  onTestFinished(() => browser.close())
  const page = await openApp(browser, host)
  await composerOf(page).fill(host.model.script([[['compare_images', { before: 'before.png', after: 'after.png' }]]]))
  await composerOf(page).press('Enter')
  await expect.poll(() => page.locator('.dshi-card img').count()).toBeGreaterThan(0)
})
