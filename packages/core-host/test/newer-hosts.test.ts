// Newer hosts cannot be installed beside this one, so their services are stand-ins on a real Cordis context.
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { Context } from '@deepseek-ai/cordis'
import { openImage } from '@dsh-image/core-image'
import { drawUnique, ROOT, startVisionServer } from '@dsh-image/testkit'
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { openChannel } from '../src/client/compat/channel.ts'
import { openConversation } from '../src/client/compat/conversation.ts'
import { askApproval } from '../src/compat/approval.ts'
import { useCardLog } from '../src/compat/card-log.ts'
import { callTool } from '../src/compat/tools.ts'
import { hubOf } from '../src/hub.ts'
import { serveBrowser } from '../src/rpc.ts'
import { rowSchema } from '../src/settings/schema.ts'
import { prepareOutput } from '../src/store/workspace-output.ts'
import { visionRowFields } from '../src/vision/fields.ts'
import { hostModelLimits } from '../src/vision/host-models.ts'
import { useVisionSettings } from '../src/vision/settings.ts'
import { createVision } from '../src/vision/vision.ts'

const { signal } = new AbortController()
const ROWS_ONLY = { settings: { describe: () => [] } }
let home

beforeEach(async () => {
  home = await mkdtemp(join(tmpdir(), 'dsh-image-home-'))
  vi.stubEnv('DSH_HOME', home)
  return () => rm(home, { recursive: true })
})

async function mount(services, config = {}) {
  const root = new Context()
  for (const [name, service] of Object.entries(services)) root.provide(name, service)
  const mounted = Promise.withResolvers()
  const apply = (ctx, resolved) =>
    mounted.resolve({ ctx, vision: createVision(ctx, useVisionSettings(ctx, resolved)), resolved })
  await root.plugin({ name: 'image-test', Config: rowSchema(visionRowFields), apply }, config)
  return mounted.promise
}

async function server() {
  const vision = await startVisionServer()
  onTestFinished(vision.close)
  return vision
}

async function request() {
  return { mode: 'describe', images: [await openImage(await drawUnique(), 'a.png')] }
}

const agentWith = (header) => ({
  session: { header, requestHeader: () => ({ config: { provider: 'deepseek-official', model: 'deepseek-flash' } }) },
})

/** A model service whose default model sees, and an attachment store that re-encodes what it is given. */
function seeingHost(sent) {
  return {
    attachments: {
      imageLimits: {},
      saveImage: async () => ({ attachmentId: 'a', mediaType: 'image/webp', originalDimensions: {} }),
    },
    llm: {
      listConfigurableProviders: () => [],
      listModels: async () => [],
      resolveModelInfo: async () => ({ inputModalities: ['text', 'image'] }),
      async *stream(options) {
        sent.push(options)
        yield { type: 'text-delta', index: 0, text: 'Seen by the host.' }
        yield { type: 'finish', reason: { kind: 'stop' } }
      },
    },
  }
}

test("where only rows have settings, a row's volatile block is read anew for each call", async () => {
  const [first, second] = await Promise.all([server(), server()])
  const { vision, resolved } = await mount(ROWS_ONLY, { vision: { endpoints: [first.endpoint()] } })
  expect(resolved.vision.get).toBeTypeOf('function')
  await vision.read(await request(), { signal })
  resolved.vision = { get: () => ({ endpoints: [second.endpoint()] }) }
  await vision.read(await request(), { signal })
  expect([first.requests.length, second.requests.length]).toEqual([1, 1])
})

test('with no credential store, cred: names come from the launch environment', async () => {
  const provider = await server()
  const launchEnvironment = { get: (name) => (name === 'KEY' ? { value: provider.key } : undefined) }
  const endpoints = [provider.endpoint('gemini', { apiKey: 'cred:KEY' })]
  const { vision } = await mount({ launchEnvironment }, { vision: { endpoints } })
  expect((await vision.read(await request(), { signal })).text).toBe('A test image.')
})

test.each([
  [0, { kind: 'plugin', plugin: 'dsh-image' }],
  [4, { kind: 'plugin:dsh-image' }],
])('a default model that sees reads for itself, with the source that log format %d takes', async (version, source) => {
  const sent = []
  const { vision } = await mount(seeingHost(sent))
  expect((await vision.read(await request(), { signal, agent: agentWith({ version }) })).text).toBe('Seen by the host.')
  const [{ model, messages }] = sent
  expect([model, messages[0].source, messages[0].content[1].attachment.mediaType]).toEqual([
    'deepseek-flash',
    source,
    'image/webp',
  ])
})

test('relative paths start where the working directory service says', async () => {
  await writeFile(join(home, 'a.png'), await drawUnique())
  const fs = {
    resolve: async (path, { cwd }) => join(cwd, path),
    stat: async () => ({ type: 'file' }),
    readBytes: (path) => readFile(path),
  }
  const { vision } = await mount({ fs, workingDirectory: { ensure: async () => home } })
  const caller = { signal, agent: agentWith({ cwd: '/elsewhere' }) }
  expect(await vision.withImages(['a.png'], caller, async ([image]) => image.width)).toBe(640)
})

test('where the host writes bytes itself, an image is given to it with the sandbox policy, never over a file', async () => {
  const written = new Map([[join(home, 'out.png'), []]])
  const policy = { mode: 'workspace-write', workspaceRoot: home }
  const fs = {
    resolve: async (path) => resolve(home, path),
    processPath: (target) => target,
    contains: (root, target) => target.startsWith(root),
    stat: async () => undefined,
    lstat: async (path) => written.get(resolve(home, path)),
    writeBytes: async (target, ...rest) => written.set(target, rest),
  }
  const { ctx } = await mount({ fs, sandboxPolicy: { resolve: () => policy } })
  const png = await drawUnique()
  const saved = await (await prepareOutput(ctx, 'out.png', 'image', { signal })).save(png)
  expect(saved.path).toBe('out-2.png')
  expect(written.get(saved.absolutePath)).toEqual([png, { kind: 'createIfAbsent' }, undefined, policy])
  expect(await readdir(home)).toEqual([])
})

test('where the host has a login, both halves use its routes under /api, and never a channel', async () => {
  const routes = new Map()
  const register = (route) => routes.set(route.path, route) && (() => routes.delete(route.path))
  const { ctx } = await mount({ connection: { fetch: { register } } })
  serveBrowser(ctx, 'image-test', { double: ({ n }) => n * 2, fail: () => Promise.reject(new Error('No')) })
  await expect.poll(() => [...routes.keys()]).toEqual(['/api/image-test/double', '/api/image-test/fail'])

  vi.stubGlobal('fetch', (path, init) => routes.get(`/${path}`).fetch(new Request(`http://localhost/${path}`, init)))
  onTestFinished(() => vi.unstubAllGlobals())
  const channel = openChannel({ get: () => ({ rpc: {} }) }, 'image-test')
  expect(await channel('double', { n: 21 })).toBe(42)
  await expect(channel('fail')).rejects.toThrow('No')
  await ctx.fiber.dispose()
  expect(routes.size).toBe(0)
})

test('an approval is asked in both languages, and only allowed-once is a yes', async () => {
  const request = vi.fn().mockResolvedValueOnce('allowed-once').mockResolvedValueOnce('a newer outcome')
  const { ctx } = await mount({ approval: { request } })
  const reasons = { en: 'Capture?', zh: '截图？' }
  const ask = () => askApproval(ctx, { agent: agentWith({}), name: 'screenshot', signal }, reasons)
  expect([await ask(), await ask()]).toEqual(['allowed', 'denied'])
  expect(request).toHaveBeenCalledWith(expect.objectContaining({ displayReason: reasons }))
})

test('no package depends on a host package, and every host range admits 0.1 and 0.2', async () => {
  const RANGE = '>=0.1.0-rc.8 <0.3.0-0'
  for (const name of (await readdir(join(ROOT, 'packages'))).filter((each) => each.startsWith('plugin-'))) {
    const manifest = JSON.parse(await readFile(join(ROOT, 'packages', name, 'package.json'), 'utf8'))
    expect(
      Object.keys(manifest.dependencies ?? {}).filter((each) => /^(@deepseek-ai|@dsh-image|sharp)/.test(each)),
    ).toEqual([])
    expect(manifest.engines.dsh).toBe(RANGE)
    for (const [peer, range] of Object.entries(manifest.peerDependencies)) {
      expect(manifest.peerDependenciesMeta[peer]).toEqual({ optional: true })
      if (peer.startsWith('@deepseek-ai/dsh')) expect(range).toBe(RANGE)
    }
  }
})

test('where reading ctx.root throws, plugins still meet in one hub', () => {
  const root = {}
  const row = (name) => ({
    [Symbol.for('cordis.root')]: root,
    fiber: { name },
    get root() {
      throw new Error('cannot get property "root" without inject')
    },
  })
  expect(hubOf(row('a'))).toBe(hubOf(row('b')))
})

const MIB = 1024 * 1024
const deepSeek = (declared) => ['deepseek-official', { models: [{ id: 'deepseek-flash', ...declared }] }]
const pi = (declared) => ['other', { maxRequestImageBytes: 20 * MIB, ...declared }]

test.each([
  ['0.1.1', ...deepSeek({}), { maxPixels: 640_000, maxBytes: MIB }],
  ['0.1.1', ...deepSeek({ imageDetail: 'low' }), { maxPixels: 512 * 512 }],
  ['0.1.1', ...deepSeek({ imagePixelBudget: 1_000_000 }), { maxPixels: 1_000_000 }],
  ['0.1.1', ...pi({ requestImageMaxBytes: MIB }), { maxBytes: MIB }],
  ['0.1.7', ...deepSeek({ imagePixelBudget: 'low' }), { maxPixels: 512 * 512, maxBytes: 2 * MIB }],
  ['0.2.3', ...deepSeek({ imageTargetBytes: 500_000 }), { maxBytes: 500_000 }],
  [
    '0.2.3',
    ...pi({ requestImageBudgetCount: 20, requestImageMaxDimension: 1024 }),
    { maxBytes: 0.75 * MIB, maxSide: 1024 },
  ],
])('on dsh %s, %s with %j is sent no image that its adapter would shrink', async (release, provider, value, limits) => {
  const { ctx } = await mount({
    attachments: { readImageRequest() {} },
    settings: { ...(release === '0.1.1' && { register() {}, get() {} }), describe: () => [{ ns: 'llm', value }] },
    llm: { listConfigurableProviders: () => [{ provider, settingsNs: 'llm', settingsPath: [] }] },
  })
  expect(hostModelLimits(ctx, { provider, model: 'deepseek-flash' })).toMatchObject(limits)
})

test('where the list of conversations has no current one, it is the one that the main view retains', () => {
  const byId = { a: { id: 'a', retainedBy: { mainView: 0 } }, b: { id: 'b', retainedBy: { mainView: 1 } } }
  expect(openConversation({ sessions: { list: { getSnapshot: () => ({ byId }) } } })).toBe('b')
})

test("where Code Mode is called PTC, a nested call's card still reaches the log", async () => {
  const { ctx } = await mount({})
  const token = Symbol()
  useCardLog(ctx)({ parent: token, callId: 'c' }, { images: [], ending: 'failed' })
  const logged = await ctx.waterfall('tools/ptc-dispatch-log', { exec: { token }, subCallId: 'c' }, () => [])
  expect(logged).toEqual([{ type: 'text', text: 'dsh-image card: {"images":[],"ending":"failed"}' }])
})

test('where tools run in batches, one call is a batch of one', async () => {
  const execute = async ({ calls }) => ({ results: calls.map((call) => ({ result: { content: [call] } })) })
  const [call] = await callTool({ setRoot() {}, execute }, 'look', { at: 1 }, signal)
  expect(call).toMatchObject({ type: 'tool-call', name: 'look', arguments: '{"at":1}' })
})
