// dsh 0.1.7 and later cannot be installed here, so their settings service is a stand-in on a real Cordis context.
import { mkdtemp, readdir, rename, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Context } from '@deepseek-ai/cordis'
import { beforeEach, expect, test, vi } from 'vitest'
import { parse, stringify } from 'yaml'
import { whereToSet } from '../src/compat/settings-place.ts'
import { useSettings } from '../src/settings/use-settings.ts'
import { changeSection, rawSection } from '../src/settings/write.ts'
import { howToSetUpVision } from '../src/vision/advice.ts'
import { useAllowHosts, useVisionSettings } from '../src/vision/settings.ts'
import { createVision } from '../src/vision/vision.ts'

const VISION = 'image-vision'
const useVision = (ctx, config) => createVision(ctx, useVisionSettings(ctx, config))
const endpoint = (model) => ({ baseUrl: 'http://127.0.0.1:1/v1', model })
let home

beforeEach(async () => {
  home = await mkdtemp(join(tmpdir(), 'dsh-image-home-'))
  vi.stubEnv('DSH_HOME', home)
  return () => rm(home, { recursive: true })
})

const evaluated = (config) => JSON.parse(JSON.stringify(config), (_, value) => (value?.__jsExpr ? 'sk-secret' : value))

const imported = () =>
  expect.poll(() => readdir(join(home, 'dsh-image/imported'))).toEqual([expect.stringMatching(/^\w+$/)])

/** Loads a plugin for each row of `patch`, which is then edited in place. `finish` ends the start as the host does. */
async function startHost(patch, { profile = 'web', overridden = [], use = useVision } = {}) {
  const root = new Context()
  const started = Promise.withResolvers()
  const editable = () => Object.keys(patch).filter((ns) => ns !== 'in-a-preset')
  root.provide('loader', { await: () => started.promise, entries: () => [] })
  root.provide('settings', {
    documentPath: join(home, profile, 'cordis.patch.yml'),
    describe: () => editable().map((ns) => ({ ns, revision: 3, user: patch[ns], value: evaluated(patch[ns]) })),
    async mutate(ns, operations, revision = 3) {
      if (revision !== 3 || overridden.includes(ns)) throw new Error(`${ns} is overridden by a home patch`)
      for (const { op, path, value } of operations) {
        if (op === 'set') patch[ns][path[0]] = value
        else delete patch[ns][path[0]]
      }
    },
  })
  const host = { root }
  for (const name of Object.keys(patch)) {
    const live = (field) => [field, { get: () => evaluated(patch[name])[field] }]
    const config = Object.fromEntries(['vision', 'size'].map(live))
    const apply = (ctx) => {
      useSettings(ctx, { name, fields: { size: { kind: 'integer', min: 1 } } }, config)
      Object.assign(host, { ctx, vision: use(ctx, config) })
    }
    await root.plugin({ name, apply })
  }
  await new Promise(setImmediate)
  return {
    ...host,
    models: async () => (await host.vision.pipeline({})).readers.map(({ model }) => model),
    async finish() {
      await rename(join(home, 'settings.yaml'), join(home, 'settings.yaml.imported')).catch(() => {})
      started.resolve()
      await new Promise(setImmediate)
    },
  }
}

test("a shared setting is written to every row's vision block, and a plugin's own to its row", async () => {
  const patch = { a: { size: 1 }, b: { vision: { prompt: 'Old', retries: 1 } }, 'in-a-preset': {} }
  const { ctx } = await startHost(patch)
  await changeSection(ctx, VISION, () => ({ enabled: false, retries: undefined }))
  await changeSection(ctx, 'a', () => ({ size: undefined }))
  await changeSection(ctx, 'b', () => ({ size: 2 }))
  const vision = { prompt: 'Old', enabled: false }
  expect(patch).toEqual({ a: { vision }, b: { vision, size: 2 }, 'in-a-preset': {} })
})

test('a key that is given as an expression is saved as that expression', async () => {
  const endpoints = [{ ...endpoint('m'), apiKey: { __jsExpr: 'process.env.KEY' } }]
  const patch = { a: { vision: { endpoints } }, b: {} }
  await changeSection((await startHost(patch)).ctx, VISION, () => ({ retries: 0 }))
  expect(patch).toEqual({ a: { vision: { endpoints, retries: 0 } }, b: { vision: { endpoints, retries: 0 } } })
})

test('a row that a home patch overrides stops a save only if its block serves all', async () => {
  const patch = { a: {}, b: { vision: { retries: 1 } }, c: {} }
  const save = async (overridden, retries) =>
    changeSection((await startHost(patch, { overridden })).ctx, VISION, () => ({ retries }))
  await expect(save(['a', 'b'], 2)).rejects.toThrow('b is overridden')
  expect(patch).toEqual({ a: {}, b: { vision: { retries: 1 } }, c: {} })
  await save(['b'], 3)
  expect([patch.a, patch.c]).toEqual([{ vision: { retries: 3 } }, { vision: { retries: 3 } }])
})

test('an upgrade keeps the endpoints from the first call on, moves them to the rows, and does so once', async () => {
  await writeFile(join(home, 'settings.yaml'), stringify({ image_vision: { endpoints: [endpoint('from-file')] } }))
  const patch = { a: {}, b: { vision: { retries: 1, endpoints: [endpoint('overridden')] } } }
  const host = await startHost(patch)
  expect(await host.models()).toEqual(['from-file'])
  await host.finish()
  await imported()
  const vision = { retries: 1, endpoints: [endpoint('from-file')] }
  expect(patch).toEqual({ a: { vision }, b: { vision } })

  await changeSection(host.ctx, VISION, () => ({ endpoints: undefined }))
  const restarted = await startHost(patch)
  await restarted.finish()
  expect([await host.models(), await restarted.models()]).toEqual([[], []])

  const headless = await startHost({ a: {} }, { profile: 'headless' })
  expect(await headless.models()).toEqual(['from-file'])
})

test('after an earlier upgrade, what was entered since is kept', async () => {
  const old = { endpoints: [endpoint('old')], allowHosts: ['nas'] }
  await writeFile(join(home, 'settings.yaml.imported'), stringify({ [VISION]: old }))
  const patch = { a: { vision: { endpoints: [endpoint('new')] } } }
  await (await startHost(patch)).finish()
  await imported()
  expect(patch.a.vision).toEqual({ endpoints: [endpoint('new')], allowHosts: ['nas'] })
})

test('an upgrade keeps allowHosts where no plugin reads images', async () => {
  await writeFile(join(home, 'settings.yaml'), stringify({ [VISION]: { allowHosts: ['nas'] } }))
  const patch = { a: {} }
  const { vision: allowed, finish } = await startHost(patch, { use: useAllowHosts })
  expect(allowed().value).toEqual({ allowHosts: ['nas'] })
  await finish()
  await imported()
  expect([patch.a.vision, allowed().value]).toEqual([{ allowHosts: ['nas'] }, { allowHosts: ['nas'] }])
})

test('where no row can be written, the old section stays in effect', async () => {
  await writeFile(join(home, 'settings.yaml'), stringify({ [VISION]: { endpoints: [endpoint('from-file')] } }))
  const warned = vi.spyOn(console, 'warn').mockImplementation(() => {})
  const host = await startHost({ 'in-a-preset': {} })
  await host.finish()
  await expect.poll(() => warned.mock.calls.join()).toContain('still read from settings.yaml.imported')
  expect(await host.models()).toEqual(['from-file'])
})

test('an old file that does not parse holds the default route', async () => {
  await writeFile(join(home, 'settings.yaml.imported'), 'image-vision: [')
  const { vision } = await startHost({ a: {} })
  expect(vision.settings().problems).toMatchObject([{ code: 'left-behind', holds: 'default' }])
})

test('advice gives lines that work in the patch, and names the page first where there is one', async () => {
  const { ctx, root } = await startHost({ 'image-settings-ui': {}, 'image-understand': { vision: { retries: 1 } } })
  const advice = howToSetUpVision(ctx)
  expect(advice).not.toMatch(/settings\.yaml|Settings →/)
  const [{ id, config }] = parse(/cordis\.patch\.yml:\n(.*)\nOr,/s.exec(advice)[1])
  expect([id, config.vision.endpoints[0].model]).toEqual(['image-understand', 'qwen3-vl-plus'])

  root.provide('connection', {})
  expect(whereToSet(ctx, 'image-generate', 'size: 1')).toBe(
    "in Settings → Images, or in the profile's cordis.patch.yml:\n- id: image-generate\n  config:\n    size: 1",
  )
})

test("a preset's row gets the settings of the profile's row with the same id, over its own", async () => {
  const { root } = await startHost({})
  const section = { name: 'image-generate', fields: { model: { kind: 'text' }, outputDir: { kind: 'text' } } }
  function load(config, entry) {
    const { promise, resolve } = Promise.withResolvers()
    root.plugin((ctx) => resolve(useSettings(Object.assign(ctx.fiber, { entry }).ctx, section, config)))
    return promise
  }
  const inPreset = await load({ model: 'unused', outputDir: 'design' }, { options: { id: section.name } })
  const row = { options: { id: section.name } }
  root.get('loader').entries = () => [row]
  const inProfile = await load({ model: 'saved' }, row)
  expect([inPreset().value, inProfile().value]).toEqual([{ model: 'saved', outputDir: 'design' }, { model: 'saved' }])
  expect(rawSection(root, section.name).current).toEqual({ model: 'saved' })
})
