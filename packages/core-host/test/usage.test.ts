import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Context } from '@deepseek-ai/cordis'
import { drawUnique, startVisionServer } from '@dsh-image/testkit'
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { countUsage } from '../src/store/usage.ts'
import { readerFor } from '../src/vision/vision.ts'

vi.mock('../src/store/usage.ts')

const upload = { mime: 'image/png', data: await drawUnique() }
const sent = { requests: 1, bytesUploaded: upload.data.length }
const counted = () => vi.mocked(countUsage).mock.calls.map(([, usage]) => usage)

function ask(endpoint, ctx = new Context()) {
  const reader = readerFor(ctx, { protocol: 'auto', timeoutMs: 10_000, ...endpoint }, 'endpoints[0]')
  return reader.ask({ parts: [upload, 'What is it?'] }, { signal: new AbortController().signal, onBegin() {} })
}

beforeEach(async () => {
  const home = await mkdtemp(join(tmpdir(), 'dsh-image-usage-'))
  vi.stubEnv('DSH_HOME', home)
  vi.mocked(countUsage).mockClear()
  return () => rm(home, { recursive: true })
})

test('a refusal counts with its tokens, and a request that never left does not count', async () => {
  const [server, closed] = await Promise.all([startVisionServer(), startVisionServer()])
  onTestFinished(server.close)
  await closed.close()
  const choices = [{ message: { content: '' }, finish_reason: 'content_filter' }]
  server.queue.push({ status: 200, body: { choices, usage: { prompt_tokens: 9 } } })
  await expect(ask(server.endpoint())).rejects.toMatchObject({ kind: 'refused' })
  await expect(ask(closed.endpoint())).rejects.toMatchObject({ kind: 'network' })
  await expect(ask(server.endpoint('gemini', { apiKey: 'env:NOT_SET' }))).rejects.toMatchObject({ kind: 'setting' })
  expect(counted()).toEqual([{ ...sent, inputTokens: 9 }])
})

test("a host model's cached input counts as input", async () => {
  const ctx = new Context()
  ctx.provide('attachments', { imageLimits: {}, saveImage: async () => ({ attachmentId: 'a' }) })
  ctx.provide('llm', {
    listConfigurableProviders: () => [],
    resolveModelInfo: async () => ({ inputModalities: ['text', 'image'] }),
    async *stream() {
      yield { type: 'usage', usage: { inputTokens: 5, cacheReadTokens: 100, outputTokens: 7 } }
      yield { type: 'finish', reason: { kind: 'stop' } }
    },
  })
  await ask({ hostProvider: 'any', model: 'eyes' }, ctx)
  expect(counted()).toEqual([{ ...sent, inputTokens: 105, outputTokens: 7 }])
})
