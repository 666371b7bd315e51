import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import {
  drawText,
  drawUnique,
  lacks,
  PLUGINS,
  run,
  serve,
  startGenerationServer,
  startHost,
  startVisionServer,
  tarballOf,
} from '@dsh-image/testkit'
import sharp from 'sharp'
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { textAt, writePdf } from '../packages/plugin-pdf/test/support.ts'

vi.setConfig({ testTimeout: 300_000 })

const vision = await startVisionServer()
const generation = await startGenerationServer()
const site = await serve((_request, response) => response.setHeader('content-type', 'text/html').end('<h1>Hello</h1>'))
afterAll(() => Promise.all([vision.close(), generation.close(), site.close()]))

const settings = {
  // The endpoint refuses one question, so that OCR has its turn.
  'image-vision': { endpoints: [vision.endpoint()] },
  'image-generate': { endpoints: [generation.endpoint()] },
}
vision.respond = ({ text }) => (text.includes('by OCR') ? { status: 400, body: {} } : 'A test image.')

const fresh = async (host, png) => host.writeFile(`${crypto.randomUUID()}.png`, await (png ?? drawUnique()))
const paste = async (host, text, png) =>
  (await (await host.chat()).send({ text, images: [{ mediaType: 'image/png', data: await png }] })).requests[0].text
const sections = async (host) => (await host.api('settings.describe')).namespaces.map(({ ns }) => ns)

// What shows that each plugin works, with the user's settings.
const CHECKS = {
  async understand(host) {
    expect((await host.call('understand_image', { images: [await fresh(host)] })).text).toContain('A test image.')
  },
  async autotranscribe(host) {
    expect(await paste(host, 'What is this?', drawUnique())).toContain('A test image.')
  },
  async generate(host) {
    expect((await host.call('generate_image', { prompt: 'A cat' })).text).toMatch(/generated\/a-cat/)
  },
  async screenshot(host) {
    const { text } = await host.call('screenshot', { target: 'page', url: site.url, prompt: crypto.randomUUID() })
    expect(text).toContain('A test image.')
  },
  async compare(host) {
    const result = await host.call('compare_images', { before: await fresh(host), after: await fresh(host) })
    expect(result).toMatchObject({ isError: false, text: expect.stringContaining('"width"') })
  },
  async edit(host) {
    const args = { image: await fresh(host, drawText(['Logo'])), output_path: 'logo.svg' }
    expect((await host.call('edit_image', args)).text).toMatch(/^Saved logo.*SVG/)
  },
  async gallery(host) {
    expect(await host.rpc('image-gallery', 'list', { count: 1 })).toHaveProperty('total')
  },
  async 'settings-ui'(host) {
    expect(JSON.stringify(await host.rpc('image-settings-ui', 'state'))).toContain('floatingButton')
  },
  async pdf(host, present) {
    // Alone, it has no tool to open files for. A plugin that failed to load would have stopped the host's boot.
    if (!present.includes('understand'))
      return expect((await (await host.chat()).send('Hello')).ending).toBe('completed')
    const images = [await host.writeFile('a.pdf', writePdf([textAt(72, 700, 'stored words')]))]
    expect((await host.call('understand_image', { images, mode: 'text' })).text).toContain('stored words')
  },
  async video(host, present) {
    if (!present.includes('understand')) return expect(await sections(host)).toContain('image-video')
    const { text } = await host.call('understand_image', { images: [`${await fresh(host)}#t=0`] })
    expect(text).toContain('[0 s]\nA test image.')
  },
  async ocr(host, present) {
    const words = drawText(['offline words'])
    if (present.includes('understand')) {
      const { text } = await host.call('understand_image', { images: [await fresh(host, words)], prompt: 'by OCR' })
      expect(text).toContain('offline words')
    } else if (present.includes('autotranscribe')) expect(await paste(host, 'by OCR', words)).toContain('offline words')
    // Alone, it has nobody to read for.
    else expect(await sections(host)).toContain('image-ocr')
  },
}

async function expectWorking(host, plugins) {
  for (const plugin of plugins) await CHECKS[plugin](host, plugins)
  expect(host.output).not.toMatch(/ is off: /)
}

async function hostWith(plugins) {
  const host = await startHost({ plugins, settings })
  onTestFinished(host.close)
  return host
}

/** A row counts as gone once its settings or its tool are. */
async function isLoaded(host, plugin) {
  if (plugin === 'gallery') return host.rpc('image-gallery', 'usage', { days: 1 }).then(Boolean, () => false)
  if (plugin === 'pdf')
    return JSON.stringify((await (await host.chat()).send('Hello')).requests[0].body).includes('#page=')
  const tool = { compare: 'compare_images', edit: 'edit_image' }[plugin]
  if (!tool) return (await sections(host)).includes(`image-${plugin}`)
  return (await (await host.chat()).send('Hello')).requests[0].tools.includes(tool)
}

const without = (plugin, plugins = PLUGINS) => plugins.filter((other) => other !== plugin)

describe.skipIf(lacks('chromium', 'fonts'))('any mix', () => {
  test.each(PLUGINS)('%s works alone', async (plugin) => {
    await expectWorking(await hostWith([plugin]), [plugin])
  })

  test("all work together, and disabling any one's row leaves the others working", async () => {
    const host = await hostWith(PLUGINS)
    await expectWorking(host, PLUGINS)
    for (const plugin of PLUGINS) {
      await host.writePatch([{ id: `image-${plugin}`, disabled: true }])
      await expect.poll(() => isLoaded(host, plugin)).toBe(false)
      await expectWorking(host, without(plugin))
    }
  })

  test('all work in the opposite order', async () => {
    const host = await hostWith(PLUGINS)
    const file = join(host.home, 'profiles/web/package.json')
    const manifest = JSON.parse(await readFile(file, 'utf8'))
    const { bundles } = manifest.dsh.profile
    bundles.push(...bundles.splice(-PLUGINS.length).reverse())
    await writeFile(file, JSON.stringify(manifest))
    await host.restart()
    await expectWorking(host, PLUGINS)
  })

  // Nothing has been called yet, so the others load their libraries and workers only after the removal.
  test.each(PLUGINS)('removing %s while the host runs leaves the others working', async (plugin) => {
    const host = await hostWith(PLUGINS)
    await host.plugin('remove', `@dsh-image/plugin-${plugin}`)
    await expectWorking(host, without(plugin))
  })
})

test('the decoders of a plugin that is removed while the host runs give way to the built-in ones', async () => {
  const host = await hostWith(['understand', 'screenshot', 'video'])
  await host.plugin('remove', '@dsh-image/plugin-screenshot', '@dsh-image/plugin-video')
  const frames = await Promise.all(['One', 'Two'].map((word) => drawText([word])))
  const gif = await host.writeFile(
    'a.gif',
    await sharp(frames, { join: { animated: true } })
      .gif()
      .toBuffer(),
  )
  const svg = await host.writeFile('a.svg', '<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64"/>')
  expect((await host.call('understand_image', { images: [gif] })).text).toMatch(/A test image.*first/s)
  expect((await host.call('understand_image', { images: [svg] })).text).toContain('A test image.')
})

test('the plugin whose registrar serves all can be removed, and the others still name the line of a mistake', async () => {
  const host = await hostWith(['compare', 'understand'])
  // With its row off at boot, understand can only join the other's registrar.
  await host.writePatch([{ id: 'image-understand', disabled: true }])
  await host.restart()
  await host.plugin('remove', '@dsh-image/plugin-compare')
  await host.writePatch([])
  await expect.poll(() => isLoaded(host, 'understand')).toBe(true)
  await host.changeSettings({ ...settings, 'image-understand': { hideReadImage: 'perhaps' } })
  const { text } = await host.call('understand_image', { images: [await fresh(host)] })
  expect(text).toMatch(/A test image.*hideReadImage must be true or false \(settings.yaml, line \d+\)/s)
})

/** Installs a plugin whose built files have been through `edit`, as another release of it. */
async function installEdited(host, plugin, edit) {
  const folder = join(host.workspace, plugin)
  await mkdir(folder)
  await run('tar', ['-xzf', tarballOf(plugin), '--strip-components=1'], { cwd: folder })
  for (const name of await readdir(join(folder, 'dist'))) {
    const code = await readFile(join(folder, 'dist', name), 'utf8')
    await rm(join(folder, 'dist', name))
    await writeFile(join(folder, 'dist', edit(name)), edit(code))
  }
  await host.plugin('add', `file:${folder}`)
}

test('a plugin that is updated before its first use asks for a restart, and the paste is read after it', async () => {
  const plugins = ['understand', 'autotranscribe']
  const host = await hostWith(plugins)
  for (const plugin of plugins)
    await installEdited(host, plugin, (text) => text.replace(/work-\w{8}\.js/g, 'work-new.js'))
  const { text } = await host.call('understand_image', { images: [await fresh(host)] })
  expect(text).toMatch(/image-understand was updated or removed .* restart dsh/)
  const chat = await host.chat()
  const turn = await chat.send({ text: 'What?', images: [{ mediaType: 'image/png', data: await drawUnique() }] })
  expect(turn.requests[0].text).toMatch(/was not read.*image-autotranscribe was updated or removed/s)

  await host.restart()
  expect((await (await host.chat({ id: chat.id })).send('And now?')).requests[0].text).toContain('A test image.')
  await expectWorking(host, plugins)
})

test('plugins from incompatible releases of the core say which to update, and the host still works', async () => {
  const host = await hostWith(['understand'])
  // In the minified bundle, the hub's version is the number after its key.
  await installEdited(host, 'generate', (code) => code.replace(/(?<="dsh-image\.hub"\),[\w$]+=)\d+/, '999'))
  await host.restart()
  expect(host.output).toMatch(/incompatible releases. Update image-understand/)
  expect((await (await host.chat()).send('Hello')).ending).toBe('completed')
})
