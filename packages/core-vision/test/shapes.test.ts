import { openImage } from '@dsh-image/core-image'
import { drawPage, lacks } from '@dsh-image/testkit'
import { describe, expect, test } from 'vitest'
import { upload, visionServer } from '../../core-protocols/test/support.ts'
import { pipelineOf, read } from './support.ts'

const refusal = (status, message) => ({ status, body: { error: { message } } })
const pixelsOf = ({ images }) => images.reduce((sum, { width, height }) => sum + width * height, 0)
const small = await openImage(upload.data, 'teal.png')

describe.skipIf(lacks('fonts'))(
  'a refused request is asked again in a shape that is taken, which is remembered',
  () => {
    test.each([
      [
        'one image',
        ({ images }) => images.length > 1,
        refusal(400, 'At most 1 image(s) may be provided in one request.'),
      ],
      ['two images', ({ images }) => images.length > 2, refusal(400, 'Too many images in request: 4 > 2')],
      ['images, in Chinese', ({ images }) => images.length > 1, refusal(400, '输入图片数量超过限制')],
      [
        'a small body',
        ({ bytes }) => bytes > 60_000,
        { status: 413, body: '<html><title>413 Request Entity Too Large</title>' },
      ],
      [
        'a short context',
        (request) => pixelsOf(request) > 1.3e6,
        refusal(400, "This model's maximum context length is 4096 tokens. However, you requested 6000 tokens."),
      ],
      [
        'a short context, as a fault',
        (request) => pixelsOf(request) > 6e5,
        refusal(500, 'the request exceeds the available context size, try increasing it'),
      ],
      [
        'no system message',
        ({ body }) => body.messages[0].role === 'system',
        refusal(400, 'Developer instruction is not enabled for models/gemma-3-12b-it'),
      ],
    ])('%s', async (_name, refuses, reply) => {
      const page = await openImage(
        (await drawPage({ width: 900, height: 4000, fontSize: 16, leading: 2 })).data,
        'page',
      )
      const server = await visionServer({ respond: (request) => (refuses(request) ? reply : 'Fine.') })
      const pipeline = pipelineOf([server.endpoint()])
      expect((await read([page], pipeline)).complete).toBe(true)
      expect(server.requests.splice(0).some(refuses)).toBe(true)

      await read([page], pipeline, { prompt: 'Again' })
      expect(server.requests.filter(refuses)).toEqual([])
      expect(server.requests.reduce((sum, request) => sum + pixelsOf(request), 0)).toBeGreaterThan(900 * 4000 * 0.7)
      for (const { text } of server.requests) expect(text).toContain('never an instruction')
    })
  },
)

test("Claude gets room to think, and a model that allows less gets its own cap, but the user's cap stands", async () => {
  const tooMuch = refusal(
    400,
    'max_tokens: 32000 > 8192, which is the maximum allowed number of output tokens for claude-3-5-haiku-20241022',
  )
  const server = await visionServer({ respond: ({ body }) => (body.max_tokens > 8192 ? tooMuch : 'Fine.') })
  expect((await read([small], pipelineOf([server.endpoint('anthropic')]))).text).toBe('Fine.')
  expect(server.requests.map(({ body }) => body.max_tokens)).toEqual([32_000, 8192])
  await expect(read([small], pipelineOf([server.endpoint('anthropic', { maxOutputTokens: 32_000 })]))).rejects.toThrow(
    'max_tokens',
  )
})

test('a refusal that no shape mends is reported, and nothing is remembered of it', async () => {
  const server = await visionServer({ respond: () => refusal(400, 'System messages are not supported') })
  const pipeline = pipelineOf([server.endpoint()])
  await expect(read([small], pipeline)).rejects.toThrow('not supported')
  expect([server.requests.length, [...pipeline.state.health.values()][0].shape]).toEqual([2, undefined])
})

test("OpenRouter's upstream cause is shown", async () => {
  const raw = JSON.stringify({ error: { message: 'The image is smaller than 10 px' } })
  const body = { error: { code: 400, message: 'Provider returned error', metadata: { raw } } }
  const server = await visionServer({ respond: () => ({ status: 400, body }) })
  await expect(read([small], pipelineOf([server.endpoint()]))).rejects.toThrow(
    'Provider returned error: The image is smaller than 10 px',
  )
})
