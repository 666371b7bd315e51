import { chmod, readdir, stat, writeFile } from 'node:fs/promises'
import { delimiter, join } from 'node:path'
import { createHome, HOST_BIN, lacks, launchBrowser, openApp, ROOT, run, serve, startHost } from '@dsh-image/testkit'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { button, looksRight, openSettings, shows, startProvider } from '../packages/plugin-settings-ui/test/support.ts'

const provider = await startProvider()
afterAll(provider.close)

const NO_PROXY = Object.fromEntries(
  ['https_proxy', 'all_proxy'].flatMap((name) => [name, name.toUpperCase()]).map((name) => [name, '']),
)
const vision = (more) => ({ 'image-vision': { endpoints: [provider.endpoint(more)] } })

async function homeWith(profile, plugins, settings) {
  const home = await createHome(profile, {
    plugins,
    settings,
    env: { ...NO_PROXY, LANG: 'C', LC_ALL: 'C', DISPLAY: '' },
  })
  onTestFinished(home.remove)
  const dsh = join(home.env.PATH.split(delimiter)[0], 'dsh')
  await writeFile(dsh, `#!/bin/sh\nexec node '${HOST_BIN}' "$@"\n`)
  await chmod(dsh, 0o755)
  return home
}

async function doctor({ env }, ...args) {
  const { stdout, code = 0 } = await run('node', ['scripts/run.mjs', 'doctor', ...args], { cwd: ROOT, env }).catch(
    (error) => error,
  )
  return { report: stdout, code }
}

async function filesOf({ home }) {
  const paths = await readdir(home, { recursive: true })
  return Promise.all(paths.map(async (path) => `${path} ${(await stat(join(home, path))).mtimeMs}`))
}

test.skipIf(lacks('chromium', 'ffmpeg'))('a sound profile passes, unchanged, and no endpoint is called', async () => {
  const home = await homeWith('web', ['understand', 'screenshot', 'video'], vision())
  const before = await filesOf(home)
  const { report, code } = await doctor(home)
  expect(report).toMatch(/^ok +Versions: dsh 0\.\d.*Node \d/)
  expect(report).toMatch(/^ok +plugin-understand 0.*tools\.register.*connection\./m)
  for (const topic of ['Settings', 'Route: Images go to test-vision', 'Proxy', 'Browser', 'ffmpeg', 'Reading'])
    expect(report).toContain(`ok    ${topic}`)
  expect([report, code]).toEqual([expect.stringContaining('note  Display'), 0])
  expect([provider.heard, home.model.requests, await filesOf(home)]).toEqual([[], [], before])
})

test('each fault is named with its fix and no secret, and --live calls the endpoints', async () => {
  const closed = await serve(() => {})
  await closed.close()
  const proxy = closed.url.replace('//', '//me:hunter2@')
  const endpoints = [provider.endpoint(), provider.endpoint({ proxy }), provider.endpoint({ apiKey: 'env:UNSET_KEY' })]
  const settings = { 'image-vision': { endpoints, retires: 1 }, 'image-video': { ffmpegPath: '/no/ffmpeg' } }
  const home = await homeWith('headless', ['understand', 'video'], settings)
  const { report, code } = await doctor(home, '--profile', 'headless', '--live')
  expect(report).toMatch(/^FAULT Settings: .*retires/m)
  expect(report).toMatch(/^FAULT Settings: .*UNSET_KEY/m)
  expect(report).toContain(`FAULT Proxy: ${closed.url} takes no connection.`)
  expect(report).toMatch(/^FAULT ffmpeg: .*\n.*ENOENT\n +Install it with/m)
  expect(report).toMatch(/^ok +image-vision.endpoints\[0\]: Read the test image/m)
  expect(report).toMatch(/^FAULT image-vision.endpoints\[1\]: The call failed/m)
  expect([provider.key, 'hunter2'].filter((secret) => report.includes(secret))).toEqual([])
  expect([code, home.model.requests]).toEqual([1, []])

  await home.writeSettings(`image-vision:\n\tapiKey: ${provider.key}\n`)
  const broken = await doctor(home, '--profile', 'headless')
  expect(broken).toEqual({ code: 1, report: expect.stringContaining('dsh did not start') })
  expect(broken.report).not.toContain(provider.key)
})

test.skipIf(lacks('chromium'))('a missing seam turns off its feature alone, and the page says so', async () => {
  const withoutSeam = `import { createRequire } from 'node:module'
    const tools = await import(createRequire(${JSON.stringify(HOST_BIN)}).resolve('@deepseek-ai/dsh-tools'))
    delete tools.default.prototype.restrict`
  const host = await startHost({ plugins: ['understand', 'settings-ui'], settings: vision(), env: NO_PROXY })
  const browser = await launchBrowser()
  onTestFinished(() => Promise.all([browser.close(), host.close()]))
  host.env.NODE_OPTIONS = `--import=${join(host.workspace, await host.writeFile('without-seam.mjs', withoutSeam))}`
  await host.restart()
  await expect.poll(() => host.output).toContain('hiding read_image is off: this dsh has no tools.restrict.')
  const { text } = await host.call('understand_image', { images: [join(ROOT, 'examples/build-error.png')] })
  expect(text).toContain('A red square.')

  const page = await openApp(browser, host)
  const view = await openSettings(page)
  await button(view, 'Run checks').click()
  await shows(view, 'Off: hiding read_image. This dsh has no tools.restrict.')
  await shows(view, 'A drawn image reached a local stand-in unchanged.')
  await looksRight(view, 'checks', view.getByText('A drawn image reached'))
})
