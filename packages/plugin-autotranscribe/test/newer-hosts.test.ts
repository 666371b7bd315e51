// Hosts that cannot be installed here, as stand-ins on the real Cordis that keep the rules their source states.
import { Context, Service } from '@deepseek-ai/cordis'
import { allBlocks, replaceBlocks, rewriteRequests, seesImages, wordsFor } from '@dsh-image/core-host'
import { afterEach, expect, test, vi } from 'vitest'
import { openPasteGate } from '../src/paste-gate.ts'

const ROUTE = { provider: 'p', model: 'text' }
const IMAGE = { type: 'image', attachment: { attachmentId: 'sha256:1' } }
const TEXT = { type: 'text', text: 'read' }

const rewriter = {
  code: 'TO_TEXT',
  serves: async () => true,
  isDue: ({ content }) => allBlocks(content).includes(IMAGE),
  rewrite: async (messages) =>
    messages.map(
      (message) => (rewriter.isDue(message) && replaceBlocks(message.content, new Map([[IMAGE, [TEXT]]]))) || undefined,
    ),
}

class Llm extends Service {
  sent = []
  constructor(ctx) {
    super(ctx, 'llm')
  }
  async resolveModelInfo(_provider, model) {
    return { text: { inputModalities: ['text'] }, eyes: { inputModalities: ['text', 'image'] } }[model] ?? {}
  }
  stream(request) {
    return this.ctx.waterfall(this, 'llm/stream', request, () => {
      this.sent.push(request.messages)
      return []
    })
  }
}

/** A session with no `events`, which takes only the given names for the ends of a replacement. */
function newerSession(version, [start, end], inputs) {
  const log = inputs.map((event, seq) => ({ ...event, seq }))
  const nodes = log.map(({ seq }) => seq)
  return {
    log,
    header: { version },
    surface: { nodes },
    eventAt: (seq) => log[seq],
    messages: () => nodes.map((seq) => log[seq].data.message ?? log[seq].data),
    append(type, data, { surfaceOp, sourceEventSeqs: [seq] }) {
      expect(surfaceOp).toEqual({ op: 'replace', [start]: seq, [end]: seq })
      nodes[nodes.indexOf(seq)] = log.push({ type, data, seq: log.length }) - 1
    },
  }
}

async function startStandIn(session) {
  const root = new Context()
  const agent = { session }
  await root.plugin(Llm)
  root.provide('agents', { get: () => agent })
  const mount = (admits = async () => true) =>
    root.plugin((ctx) => {
      rewriteRequests(ctx, rewriter)
      openPasteGate(ctx, admits)
    })

  async function step() {
    const signal = new AbortController().signal
    const request = Object.freeze({ ...ROUTE, sessionId: 's', signal, messages: session.messages() })
    const [finish] = await Array.fromAsync(root.llm.stream(request))
    if (!finish) return root.llm.sent.at(-1)
    const payload = { agent, signal, failure: finish.reason.failure }
    expect(await root.waterfall('agent/request-error', payload, () => undefined)).toEqual({ kind: 'retry' })
    return step()
  }
  const isOpen = async () => !(await root.llm.resolveModelInfo('p', 'text')).inputModalities
  return { root, mount, step, isOpen }
}

const pasted = (kind = 'user') => ({ type: 'user/message', data: { role: 'user', source: { kind }, content: [IMAGE] } })
const result = (message) => ({ type: 'tool/result', data: { turn: 1, meta: { kept: true }, message } })
const nested = (block) => ({
  role: 'user',
  id: 'r',
  content: [{ type: 'tool-result', toolCallId: 'c', content: [block] }],
})
const flat = (block) => ({ role: 'tool', id: 'r', toolCallId: 'c', isError: false, content: [block] })

afterEach(() => vi.restoreAllMocks())

test.each([
  [2, ['start', 'end'], nested, { kind: 'plugin', plugin: 'dsh-image' }],
  [3, ['startSeq', 'endSeq'], nested, { kind: 'plugin', plugin: 'dsh-image' }],
  [4, ['startSeq', 'endSeq'], flat, { kind: 'plugin:dsh-image' }],
])('log format %i gets replacements that change content only', async (version, ends, shape, ownSource) => {
  const system = { type: 'system/message', data: { message: { role: 'system', content: [] } } }
  const session = newerSession(version, ends, [system, pasted(), result(shape(IMAGE)), pasted('goal')])
  const { mount, step, isOpen } = await startStandIn(session)
  await mount()
  expect(await step()).toMatchObject([
    system.data.message,
    { source: { kind: 'user' }, content: [TEXT] },
    shape(TEXT),
    { source: ownSource, content: [TEXT] },
  ])
  expect(session.log[5].data).toEqual(result(shape(TEXT)).data)
  expect(await isOpen()).toBe(true)
})

test.each([
  ['refuses a replacement', { append: () => expect.fail('invalid surfaceOp') }],
  ['has no surface', { surface: undefined }],
])('a host that %s is named once, its gate closes, and its model still gets text', async (_, change) => {
  const warned = vi.spyOn(console, 'warn').mockImplementation(() => {})
  const { mount, step, isOpen } = await startStandIn({ ...newerSession(4, [], [pasted()]), ...change })
  await mount()
  for (const messages of [await step(), await step()]) expect(messages).toMatchObject([{ content: [TEXT] }])
  expect(await isOpen()).toBe(false)
  expect(warned.mock.calls).toEqual([[expect.stringContaining('cannot be pasted')]])
})

test('a host with no resolveModelInfo boots, and the log says so', async () => {
  const warned = vi.spyOn(console, 'warn').mockImplementation(() => {})
  const root = new Context()
  root.provide('llm', {})
  await root.plugin((ctx) => openPasteGate(ctx, async () => true))
  expect(warned.mock.calls).toEqual([[expect.stringContaining('no resolveModelInfo')]])
})

test('the gate is open while any row admits, hides nothing from us, and leaves no trace', async () => {
  const { root, mount, isOpen } = await startStandIn()
  const [closed, open] = [mount(async () => false), mount()]
  await Promise.all([closed, open])
  expect(await isOpen()).toBe(true)
  expect(await seesImages(root, { provider: 'p', model: 'eyes' })).toBe(true)
  await open.dispose()
  expect(await isOpen()).toBe(false)
  await closed.dispose()
  expect(Object.keys(root.llm[Symbol.for('cordis.original')])).not.toContain('resolveModelInfo')
})

test("another plugin's wrapper around the gate is left in place", async () => {
  const { root, mount, isOpen } = await startStandIn()
  const row = mount()
  await row
  const llm = root.llm[Symbol.for('cordis.original')]
  const ours = llm.resolveModelInfo
  const theirs = (...args) => ours.apply(llm, args)
  llm.resolveModelInfo = theirs
  await row.dispose()
  expect(llm.resolveModelInfo).toBe(theirs)
  expect(await isOpen()).toBe(false)
})

test("a compaction's last message, which has no source, takes the user's latest words", () => {
  const said = { source: { kind: 'user' }, content: [TEXT] }
  expect(wordsFor([said, { content: [] }])).toEqual(['read', 'read'])
})
