import { spawn } from 'node:child_process'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { PLUGINS, ROOT, run, startMainModel } from '@dsh-image/testkit'
import { afterAll, expect, onTestFinished, test } from 'vitest'

const home = await mkdtemp(join(tmpdir(), 'dsh-image-start-'))
const model = await startMainModel()
const options = { cwd: ROOT, env: { ...process.env, DSH_IMAGE_HOME: home, DEEPSEEK_BASE_URL: model.url } }
afterAll(() => Promise.all([rm(home, { recursive: true }), model.close()]))

test('npm start -- IMAGE reads it with no key and no main model, and fails on a missing file', async () => {
  const { stdout } = await run('npm', ['start', '--', 'examples/build-error.png', 'What failed?'], options)
  expect(stdout).toContain('code E4021')
  expect(model.requests).toEqual([])
  await expect(run('npm', ['start', '--', 'missing.png'], options)).rejects.toThrow('missing.png was not found')
})

test('npm start serves the web UI with every plugin loaded', async () => {
  const child = spawn('npm', ['start', '--', '--port', '0', '--no-open'], { ...options, detached: true })
  onTestFinished(() => void process.kill(-child.pid))
  const chunks = []
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => chunks.push(chunk))
  const address = /http:\/\/127\.0\.0\.1:\d+/
  await expect.poll(() => chunks.join(''), { timeout: 90_000 }).toMatch(address)
  const [url] = address.exec(chunks.join(''))
  expect(await (await fetch(url)).text()).toContain('<html')

  const response = await fetch(`${url}/api/settings.describe`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ type: 'client-request', rpcId: '1', method: 'settings.describe', payload: {} }),
  })
  const sections = await response.text()
  // These have no settings of their own.
  for (const plugin of PLUGINS.filter((name) => !['compare', 'edit', 'gallery', 'pdf'].includes(name)))
    expect(sections).toContain(`"image-${plugin}"`)
})
