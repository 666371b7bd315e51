import { GENERATION_WIRES } from '@dsh-image/testkit'
import { GoogleGenAI } from '@google/genai'
import OpenAI, { toFile } from 'openai'
import { describe, expect, test } from 'vitest'
import { PRESETS, providerNameOf } from '../src/providers/index.ts'
import { canvas, generate, parsed, picture, provider } from './support.ts'

const reference = await picture(canvas(640, 512).png())
const photo = await picture(canvas(600, 600).jpeg())
const prompt = '一只猫, "wet"'

describe.each(Object.keys(GENERATION_WIRES))('%s', (name) => {
  test('makes one image from a prompt alone', async () => {
    const server = await provider()
    const bytes = await canvas(90, 60).png().toBuffer()
    server.queue.push([bytes])
    expect((await generate(server.endpoint(name))).images).toMatchObject([{ bytes }])
    expect(server.requests).toMatchObject([{ provider: name, prompt, count: 1 }])
    const { failure } = await generate(server.endpoint(name, { apiKey: 'sk-wrong-1234' }))
    expect(failure).toMatch(/401.*\[redacted].*apiKey/)
  })

  test('makes four of a shape, and downloads without the key or the headers', async () => {
    const server = await provider()
    const endpoint = server.endpoint(name, { headers: { 'x-team': 'our-team' } })
    const { images, failure } = await generate(endpoint, { count: 4, size: '16:9' })
    expect(failure).toBe('')
    expect(new Set(images.map(({ sha256 }) => sha256)).size).toBe(4)
    for (const { width, height } of images) expect(width / height).toBeCloseTo(16 / 9, 1)
    expect(server.requests.reduce((total, { count }) => total + count, 0)).toBe(4)
    expect(server.downloads).toHaveLength(['openai', 'openai-chat', 'gemini'].includes(name) ? 0 : 4)
    expect(JSON.stringify(server.downloads)).not.toMatch(new RegExp(`${server.key}|our-team`))
  })
})

test.each([
  ['openai', 'gpt-image-2.6-flare', 2],
  ['gemini', 'gemini-3.1-flash-image', 2],
  ['gemini', 'gemini-2.5-flash-image', 1],
  ['siliconflow', 'Qwen/Qwen-Image-Edit-2509', 2],
  ['siliconflow', 'Kwai-Kolors/Kolors', 1],
  ['seedream', 'doubao-seedream-4-5-251128', 2],
  ['seedream', 'doubao-seedream-4-5-251128', 1],
  ['dashscope', 'qwen-image-3.0-pro', 2],
  ['dashscope', 'qwen-image-edit', 2],
  ['dashscope', 'qwen-image-edit-plus', 2],
  ['dashscope', 'wan2.7-image', 2],
  ['dashscope', 'wan2.6-image', 2],
  ['dashscope', 'wan2.5-i2i-preview', 2],
  ['dashscope', 'wanx2.1-imageedit', 1],
])('%s %s edits %i references, each with its true type', async (name, model, count) => {
  const server = await provider()
  const references = [reference, photo].slice(0, count)
  const { images, failure } = await generate(server.endpoint(name, { model }), { references, size: '1000x1000' })
  expect([images.length, failure]).toEqual([1, ''])
  const sent = [
    { mime: 'image/png', width: 640 },
    { mime: 'image/jpeg', width: 600 },
  ].slice(0, count)
  expect(server.requests).toMatchObject([{ count: 1, references: sent }])
})

test.each([
  ['qwen-image-max', 'multimodal-generation', '1664*928', 2],
  ['qwen-image-2.0-pro', 'multimodal-generation', '1920*1080', 1],
  ['z-image-turbo', 'multimodal-generation', '1920*1080', 2],
  ['wan2.7-image-pro', 'image-generation', '1920*1080', 1],
  ['wan2.6-t2i', 'image-generation', '1920*1080', 1],
  ['wan2.5-t2i-preview', 'text2image', '1920*1080', 1],
  ['wanx2.1-t2i-turbo', 'text2image', '1440*816', 1],
])('DashScope %s goes to %s as %s', async (model, route, size, requests) => {
  const server = await provider()
  const { images } = await generate(server.endpoint('dashscope', { model }), { size: '1920×1080', count: 2 })
  expect(images).toHaveLength(2)
  expect(server.requests).toHaveLength(requests)
  expect(server.requests[0].url.pathname).toContain(`/aigc/${route}/`)
  expect(server.requests[0].body.parameters).toEqual({ size, n: 2 / requests })
})

test.each([
  ['dashscope', ''],
  ['dashscope', '/api/v1/'],
  ['dashscope', '/compatible-mode/v1/chat/completions'],
  ['dashscope', '/api/v1/services/aigc/text2image/image-synthesis'],
  ['openai', '/v1/'],
  ['openai', '/v1/images/generations'],
  ['openai', '/v1/images/edits'],
  ['gemini', ''],
  ['gemini', '/v1beta/openai/'],
  ['gemini', '/v1beta/models/gemini-3.1-flash-image:generateContent'],
])('%s takes its address pasted as "%s"', async (name, path) => {
  const server = await provider()
  expect((await generate(server.endpoint(name, { baseUrl: server.url + path, provider: name }))).images).toHaveLength(1)
})

test('an address selects its provider', () => {
  const of = (baseUrl, model = 'any') => PRESETS[providerNameOf(parsed({ baseUrl, model }))].id
  expect(of('https://ark.cn-beijing.volces.com/api/v3')).toBe('ark')
  expect(of('https://relay.example/api/paas/v4')).toBe('zhipu')
  expect(of('https://openrouter.ai/api/v1')).toBe('openrouter')
  expect(of('https://gemini.example/v1/chat/completions/', 'seedream-4.5')).toBe('openrouter')
  expect(of('https://relay.example/compatible-mode/v1/chat/completions')).toBe('dashscope')
  expect(of('https://relay.example/v1beta')).toBe('gemini')
  expect(of('https://relay.example/v1', 'seedream-4.5')).toBe('ark')
  expect(of('https://dashscope-intl.aliyuncs.com/compatible-mode/v1')).toBe('dashscope')
  expect(of('ws-1.cn-beijing.maas.aliyuncs.com')).toBe('dashscope')
  expect(of('https://gateway.example/v1', 'qwen-image')).toBe('openai')
})

test('extraBody reaches JSON and multipart bodies', async () => {
  const server = await provider()
  await generate(server.endpoint('dashscope', { extraBody: { parameters: { seed: 7 } } }))
  await generate(server.endpoint('openai', { extraBody: { quality: 'low' } }), { references: [reference] })
  expect(server.requests.map(({ body }) => body)).toMatchObject([{ parameters: { seed: 7, n: 1 } }, { quality: 'low' }])
})

test('the requests of a one-at-a-time model run together', async () => {
  const server = await provider()
  const [allArrived, draw] = [Promise.withResolvers(), server.respond]
  server.respond = async (request) => {
    if (server.requests.length === 4) allArrived.resolve()
    await allArrived.promise
    return draw(request)
  }
  expect((await generate(server.endpoint('gemini'), { count: 4 })).images).toHaveLength(4)
})

describe('the official SDK sends the same request and reads the same image', () => {
  const bytes = photo.bytes
  async function compare(name, request, viaSdk) {
    const server = await provider()
    server.respond = () => [bytes]
    const endpoint = server.endpoint(name)
    const images = []
    await generate(endpoint, request, { onImage: async (image, _, original) => images.push(original ?? image) })
    const theirImage = await viaSdk(endpoint, server.requests[0], server)
    const [ours, theirs] = server.requests
    expect(ours.url.href).toBe(theirs.url.href)
    expect(ours.body).toEqual(theirs.body)
    expect(images[0].bytes.toString('base64')).toBe(theirImage)
  }
  const imagesApi = ({ baseUrl, apiKey }) => new OpenAI({ baseURL: baseUrl, apiKey }).images
  const file = ({ data, mime }) => toFile(data, mime.replace('/', '.'), { type: mime })

  test('OpenAI, generating', () =>
    compare('openai', { count: 2, size: '1536x1024', transparent: true }, async (endpoint) => {
      const request = { model: endpoint.model, prompt, n: 2, size: '1536x1024', background: 'transparent' }
      return (await imagesApi(endpoint).generate(request)).data[0].b64_json
    }))

  test.each([1, 2])('OpenAI, editing %i', async (count) => {
    const mask = await picture(canvas(640, 512, 'white').png())
    await compare('openai', { references: [reference, photo].slice(0, count), mask }, async (endpoint, sent) => {
      const files = await Promise.all(sent.references.map(file))
      const request = {
        model: endpoint.model,
        prompt,
        image: count > 1 ? files : files[0],
        mask: await file(sent.mask),
        size: sent.size.join('x'),
      }
      return (await imagesApi(endpoint).edit(request)).data[0].b64_json
    })
  })

  test('Gemini', () =>
    compare(
      'gemini',
      { references: [reference], size: '2752x1536', transparent: true },
      async ({ model, apiKey }, sent, { url }) => {
        const inlineData = { mimeType: 'image/png', data: sent.references[0].data.toString('base64') }
        const reply = await new GoogleGenAI({
          apiKey,
          httpOptions: { baseUrl: url, apiVersion: 'v1beta' },
        }).models.generateContent({
          model,
          contents: [{ role: 'user', parts: [{ inlineData }, { text: prompt }] }],
          config: {
            responseModalities: ['TEXT', 'IMAGE'],
            imageConfig: { aspectRatio: '16:9', imageSize: '2K', background: 'TRANSPARENT' },
          },
        })
        return reply.candidates[0].content.parts[1].inlineData.data
      },
    ))
})
