import { createBudget, openImage } from '@dsh-image/core-image'
import { drawSvg } from '@dsh-image/testkit'
import { expect, test, vi } from 'vitest'
import { findWords } from '../src/offline/find-words.ts'
import { pipelineOf, read } from './support.ts'

const image = await openImage(await drawSvg(200, 100, ''), 'picture')
const box = { x: 5, y: 5, width: 40, height: 10 }

const lineOf = (text, verdict = 'sure') => ({
  text,
  verdict,
  box,
  characters: [...text].map((_, index) => ({ x: index * 10, y: 0, width: 10, height: 10 })),
})

function setUp(page, more = {}) {
  const reads = vi.fn(async () => ({ ...page, problems: [] }))
  const ocr = Object.assign(reads, { current: () => ({ identity: 'test', problems: [] }), ...more })
  const stored = new Map()
  const cache = { get: async (key) => stored.get(key), set: async (key, value) => void stored.set(key, value) }
  return { reads, pipeline: pipelineOf([], { ocr, cache }) }
}

test.each([
  ['the Save button', ['Save', 'save']],
  ['where is the blue Save as button?', ['save as']],
  ['the Find button', ['Find']],
  ['找到保存按钮', ['保存']],
  ['"Find" and “取消”', ['Find', '取消']],
  ['Find, 取消', ['Find', '取消']],
  ['$1.50 (net)', ['$1.50 (net)']],
  ['the dog', []],
  ['the button', []],
])('%s finds %j', (request, expected) => {
  const lines = ['Unsaved', 'or save as', 'Save', 'Find', '取消并保存', 'Pay $1.50 (net)'].map((text) => lineOf(text))
  expect(findWords(request, lines).map(({ words }) => words)).toEqual(expected)
})

test('one reading serves every mode, and only a plain transcript is complete', async () => {
  const { reads, pipeline } = setUp({ text: 'Save', lines: [lineOf('Save')] })
  expect(await read([image], pipeline, { mode: 'text' })).toMatchObject({ complete: true, cached: false })
  for (const request of [{ prompt: 'Why?' }, { mode: 'text', prompt: 'As CSV' }, { mode: 'structure' }])
    expect(await read([image], pipeline, request)).toMatchObject({ complete: false, cached: true })
  expect(reads).toHaveBeenCalledOnce()
})

test('the scanner and OCR share one decoding, which lasts until both are done', async () => {
  const [scanned, seen] = [Promise.withResolvers(), []]
  async function readCodes({ data }) {
    seen.push(data)
    await vi.waitFor(() => expect(seen).toHaveLength(2), 10_000)
    scanned.resolve()
    return []
  }
  const { reads, pipeline } = setUp({}, { readCodes })
  reads.mockImplementation(async ({ data }) => {
    seen.push(data)
    await scanned.promise
    await new Promise(setImmediate)
    return { text: `${data.length} bytes`, problems: [] }
  })
  expect((await read([image], pipeline)).text).toBe('60000 bytes')
  expect([seen[0] === seen[1], seen[0].length]).toEqual([true, 0])
})

test('a reading that ran out of time says where in the original, and is not cached', async () => {
  const { reads, pipeline } = setUp({ text: 'Save', unread: box })
  const request = { mode: 'text', region: { x: 100, y: 50, width: 100, height: 50 } }
  const { complete, notes } = await read([image], pipeline, request)
  expect([complete, notes.at(-1)]).toEqual([false, expect.stringContaining('{"x":105,"y":55,"width":40,"height":10}')])
  await read([image], pipeline, request)
  expect(reads).toHaveBeenCalledTimes(2)
})

test('OCR is told what lies on a code, and a reading that lacked its scan is not cached', async () => {
  const readCodes = vi.fn(async () => [{ format: 'QRCode', text: 'a', box }])
  readCodes.mockRejectedValueOnce(new Error('no worker'))
  const { reads, pipeline } = setUp({}, { readCodes })
  reads.mockImplementation(async (_pixels, _claim, isInCode) => {
    const beside = { ...box, x: box.x + box.width - 1 }
    return { text: `${await isInCode(box)} ${await isInCode(beside)}`, problems: [] }
  })
  const request = { region: { x: 100, y: 50, width: 100, height: 50 } }
  expect((await read([image], pipeline, request)).text).toBe('false false')
  expect((await read([image], pipeline, request)).text).toMatch(/^true false\n/)
})

test('codes keep a structure valid JSON and can be located, and a failed scan costs only a note', async () => {
  const { pipeline } = setUp({ text: '' }, { readCodes: async () => [{ format: 'QRCode', text: 'a\n"b"', box }] })
  expect(JSON.parse((await read([image], pipeline, { mode: 'structure' })).text).text).toContain('"a\\n\\"b\\""')
  const { boxes } = await read([image], pipeline, { mode: 'locate', prompt: '二维码' })
  expect(boxes).toEqual([{ image: 0, label: 'QRCode', box }])

  const broken = setUp({ text: 'Save' }, { readCodes: () => Promise.reject(new Error('no worker')) })
  const { text, notes } = await read([image], broken.pipeline)
  expect([text, notes.at(-1)]).toEqual(['Save', expect.stringContaining('no worker')])
})

test("large scans wait for room before they are decoded, and another conversation's small one goes past them", async () => {
  const budget = createBudget()
  const [large, small] = [await drawSvg(2400, 1600, ''), await drawSvg(200, 100, '')]
  const readAs = async (owner, bytes) =>
    read([await openImage(bytes, owner, { account: { budget, owner } })], pipeline, { prompt: owner })
  const [release, started] = [Promise.withResolvers(), []]
  async function readCodes({ width }, { owner }) {
    started.push(owner)
    if (width > 200) await release.promise
    return []
  }
  const { pipeline } = setUp({ text: 'Save' }, { readCodes })

  const slow = ['a', 'b', 'c'].map((owner) => readAs(owner, large))
  await vi.waitFor(() => expect([started.length, budget.scans.waiting.length]).toEqual([2, 1]), 10_000)
  expect((await readAs('d', small)).text).toBe('Save')
  expect(started).toHaveLength(3)
  release.resolve()
  await Promise.all(slow)
  expect(started).toHaveLength(4)
})
