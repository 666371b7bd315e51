import { once } from 'node:events'
import { appendFile, cp, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { createHome, drawUnique, ROOT, run, runHeadless, startVisionServer } from '@dsh-image/testkit'
import { runServer } from 'verdaccio'
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest'

vi.setConfig({ testTimeout: 240_000 })

const vision = await startVisionServer()
const scratch = await mkdtemp(join(tmpdir(), 'dsh-image-sources-'))
const repository = join(scratch, 'repository')
const inRepository = (command, args, env = {}) =>
  run(command, args, { cwd: repository, env: { ...process.env, ...env } }).catch((error) => {
    throw new Error(`${error.message}${error.stdout}`)
  })

beforeAll(async () => {
  const { stdout } = await run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], { cwd: ROOT })
  for (const file of stdout.split('\0').filter(Boolean)) await cp(join(ROOT, file), join(repository, file))
  await inRepository('git', ['init', '-b', 'main'])
  await inRepository('git', ['config', 'user.name', 'test'])
  await inRepository('git', ['config', 'user.email', 'test@example.invalid'])
  await inRepository('git', ['add', '.'])
  await inRepository('git', ['commit', '--no-gpg-sign', '-m', 'Scratch copy'])
})
afterAll(() => Promise.all([vision.close(), rm(scratch, { recursive: true })]), 120_000)

async function emptyHome() {
  const home = await createHome('headless', {
    plugins: [],
    settings: { 'image-vision': { endpoints: [vision.endpoint()] } },
  })
  onTestFinished(home.remove)
  return Object.assign(home, { profile: join(home.home, 'profiles/headless') })
}

async function understand(home) {
  const images = [await home.writeFile('a.png', await drawUnique())]
  return (await runHeadless(home, [[['understand_image', { images }]]])).results[0]
}

test.each(['file:', ''])('a built package folder, given as "%sPATH"', async (prefix) => {
  const home = await emptyHome()
  await home.plugin('add', '--prefer-offline', prefix + join(ROOT, 'packages/plugin-understand'))
  expect(await understand(home)).toContain('A test image.')
})

test('a git URL, once the key that pnpm prints is under allowBuilds', async () => {
  const home = await emptyHome()
  const add = () =>
    home.plugin('add', '--prefer-offline', `git+${pathToFileURL(repository)}#path:packages/plugin-understand`)
  const { message } = await add().catch((error) => error)
  const [, key] = /allowBuilds:\s+(\S+): true/.exec(message) ?? expect.fail(message)
  await appendFile(join(home.profile, 'pnpm-workspace.yaml'), `allowBuilds:\n  "${key}": true\n`)
  await add()
  expect(await understand(home)).toContain('A test image.')
})

test("npm run plugins adds, updates and removes plugins in the user's own profile", async () => {
  const home = await emptyHome()
  const plugins = async (...args) =>
    (await inRepository('npm', ['run', 'plugins', '--', ...args, '--profile', 'headless'], { DSH_HOME: home.home }))
      .stdout
  expect(await plugins('add', 'understand', 'ocr')).toMatch(/plugin-understand: installed.*plugin-ocr: installed/s)
  expect(await understand(home)).toContain('read by test-vision')

  expect(await readFile(join(home.home, 'profiles/headless/package.json'), 'utf8')).not.toContain(home.home)

  const tool = join(repository, 'packages/plugin-understand/src/index.ts')
  await writeFile(tool, (await readFile(tool, 'utf8')).replace('To learn what', 'To find out what'))
  expect(await plugins('update')).toMatch(/plugin-ocr: up to date.*plugin-understand: updated/s)
  await understand(home)
  expect(home.model.requests.findLast(({ tools }) => tools.length > 0).text).toContain('To find out what')

  expect(await plugins('remove', 'understand', 'compare')).toMatch(/understand: removed.*compare: not installed/s)
  expect(await understand(home)).toMatch(/unknown tool/i)
  expect(await readdir(join(home.home, 'dsh-image/tarballs/headless'))).toEqual([expect.stringContaining('plugin-ocr')])
  await expect(plugins('add', 'nonsense')).rejects.toThrow('There is no plugin "nonsense"')
})

// Last, since it rewrites the scratch copy's versions and registry.
test('a registry, after changeset version and changeset publish', async () => {
  const registry = await runServer({
    configPath: join(scratch, 'config.yaml'),
    storage: join(scratch, 'storage'),
    max_body_size: '50mb',
    packages: { '**': { access: '$all', publish: '$all' } },
    log: { type: 'stdout', level: 'fatal' },
  })
  await once(registry.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void registry.close().closeAllConnections())
  const url = `http://127.0.0.1:${registry.address().port}/`
  const npmrc = `@dsh-image:registry=${url}\n${url.slice('http:'.length)}:_authToken=test\n`

  await inRepository('pnpm', ['install', '--frozen-lockfile', '--prefer-offline'])
  await writeFile(join(repository, '.npmrc'), `registry=${url}\n${npmrc}`)
  await writeFile(join(repository, '.changeset/test.md'), "---\n'@dsh-image/core-host': minor\n---\n\nA change.\n")
  await inRepository('pnpm', ['exec', 'changeset', 'version'])
  await inRepository('pnpm', ['exec', 'changeset', 'publish'], { npm_config_registry: url, pnpm_config_registry: url })
  const published = (await readdir(join(ROOT, 'packages'))).filter((name) => name !== 'testkit')
  expect(await readdir(join(scratch, 'storage/@dsh-image'))).toEqual(published)

  const home = await emptyHome()
  await writeFile(join(home.profile, '.npmrc'), npmrc)
  await home.plugin('add', '--prefer-offline', '@dsh-image/plugin-understand')
  expect(await understand(home)).toContain('A test image.')
  // A change to the core is a release of every plugin that bundles it.
  const versionIn = async (folder) => JSON.parse(await readFile(join(folder, 'package.json'), 'utf8')).version
  const installed = await versionIn(join(home.profile, 'node_modules/@dsh-image/plugin-understand'))
  expect(installed).not.toBe(await versionIn(join(ROOT, 'packages/plugin-understand')))
})
