// How each provider checks a request for images and words its reply. Written apart from the product's own adapters.
// OpenAI's and Gemini's are compared with their SDKs; the others follow their documentation.
import assert from 'node:assert/strict'
import type { IncomingHttpHeaders } from 'node:http'
import { fromDataUrl, type Json, onlyFields, type WireImage } from './wire.ts'

/** A request in terms common to all providers. */
export interface Asked {
  prompt: string
  count: number
  size?: [width: number, height: number]
  references: WireImage[]
  mask?: WireImage
  /** Whether the reply is a task. */
  task?: boolean
}

/** A made image, which a reply gives in either form. */
export type Made = { url: string; base64: string }

export interface GenerationWire {
  basePath: string
  model: string
  path: RegExp
  /** Throws where the real API answers 400. Files of a multipart body are data URLs in `body`. */
  read(body: Json, path: string, headers: IncomingHttpHeaders): Asked
  reply(images: Made[], path: string): object
}

function sizeIn(text: unknown, sign: string, allowed: (width: number, height: number) => boolean): Asked['size'] {
  if (text === undefined) return undefined
  const [width = 0, height = 0] = String(text).split(sign).map(Number)
  assert.ok(Number.isInteger(width) && height > 0 && allowed(width, height), `Invalid size: ${text}`)
  return [width, height]
}

const within = (value: number, min: number, max: number) => value >= min && value <= max
const area = (min: number, max: number) => (width: number, height: number) => within(width * height, min, max)
const images = (...urls: unknown[]) => urls.flat().filter(Boolean).map(fromDataUrl)

const openai: GenerationWire = {
  basePath: '/v1',
  model: 'gpt-image-2.6-flare',
  path: /^\/v1\/images\/(generations|edits)$/,
  read(body, path, headers) {
    const edit = path.endsWith('edits')
    const files = edit ? ['image', 'image[]', 'mask'] : []
    onlyFields(body, 'model', 'prompt', 'n', 'size', 'quality', 'background', 'output_format', ...files)
    assert.match(headers['content-type'] ?? '', edit ? /^multipart\/form-data/ : /^application\/json/)
    assert.ok(!edit || body.image || body['image[]'], "Missing required parameter: 'image'")
    const size = sizeIn(
      body.size,
      'x',
      (width, height) =>
        !body.model.startsWith('gpt-image') ||
        ([width, height].every((side) => side % 16 === 0 && side <= 3840) &&
          within(width / height, 1 / 3, 3) &&
          within(width * height, 655_360, 8_294_400)),
    )
    const references = images(body.image, body['image[]'])
    return { prompt: body.prompt, count: Number(body.n ?? 1), size, references, mask: images(body.mask)[0] }
  },
  reply: (made) => ({ created: 1, data: made.map(({ base64 }) => ({ b64_json: base64 })) }),
}

const siliconflow: GenerationWire = {
  basePath: '/siliconflow/v1',
  model: 'Kwai-Kolors/Kolors',
  path: /^\/siliconflow\/v1\/images\/generations$/,
  read(body) {
    const edit = /edit/i.test(body.model)
    const batch = /Kolors/.test(body.model) ? ['batch_size'] : []
    onlyFields(body, 'model', 'prompt', 'image', ...(edit ? ['image2', 'image3'] : ['image_size']), ...batch)
    assert.ok(edit || body.image_size, 'image_size is required')
    const size = sizeIn(body.image_size, 'x', area(512 ** 2, 2048 ** 2))
    return {
      prompt: body.prompt,
      count: body.batch_size ?? 1,
      size,
      references: images(body.image, body.image2, body.image3),
    }
  },
  reply: (made) => ({ images: made.map(({ url }) => ({ url })), seed: 1 }),
}

const seedream: GenerationWire = {
  basePath: '/api/v3',
  model: 'doubao-seedream-4-5-251128',
  path: /^\/api\/v3\/images\/generations$/,
  read(body) {
    onlyFields(body, 'model', 'prompt', 'image', 'size', 'response_format', 'watermark')
    const size = sizeIn(
      body.size,
      'x',
      /5.0.(pro|flash)/.test(body.model) ? area(921_600, 4_624_220) : area(3_686_400, 4096 ** 2),
    )
    return { prompt: body.prompt, count: 1, size, references: images(body.image) }
  },
  reply: (made) => ({ data: made.map(({ url }) => ({ url })) }),
}

const zhipu: GenerationWire = {
  basePath: '/api/paas/v4',
  model: 'cogview-4',
  path: /^\/api\/paas\/v4\/images\/generations$/,
  read(body) {
    onlyFields(body, 'model', 'prompt', 'size', 'quality', 'watermark_enabled')
    const allowed = (width: number, height: number) =>
      [width, height].every((side) => side % 16 === 0 && within(side, 512, 2048)) && width * height <= 2 ** 21
    return { prompt: body.prompt, count: 1, size: sizeIn(body.size, 'x', allowed), references: [] }
  },
  reply: (made) => ({ data: made.map(({ url }) => ({ url })), content_filter: [{ role: 'user', level: 3 }] }),
}

const DASHSCOPE_ROUTES: Record<string, RegExp> = {
  'multimodal-generation/generation': /^(qwen-image|z-image|wan2\.[67])/,
  'image-generation/generation': /^(wan2\.[67]|qwen-image-3)/,
  'text2image/image-synthesis': /^(wanx?2\.[0-5]-t2i|qwen-image(-plus)?$)/,
  'image2image/image-synthesis': /^(wan2\.5-i2i|wanx2\.1-imageedit)/,
}

const QWEN_SIZES = ['1664*928', '1472*1104', '1328*1328', '1104*1472', '928*1664']

const DASHSCOPE_SIZES: [RegExp, (width: number, height: number) => boolean][] = [
  [/^qwen-image-edit$|imageedit/, () => false],
  [/^qwen-image(-max|-plus)?$/, (width, height) => QWEN_SIZES.includes(`${width}*${height}`)],
  [/^wan2\.[56]-t2i/, area(1280 ** 2, 1440 ** 2)],
  [/^wan2\.7-image-pro/, area(768 ** 2, 4096 ** 2)],
  [/^wan2\.7/, area(768 ** 2, 2048 ** 2)],
  [/./, area(512 ** 2, 2048 ** 2)],
]

const dashscope: GenerationWire = {
  basePath: '/compatible-mode/v1',
  model: 'qwen-image-3.0-pro',
  path: /^\/api\/v1\/services\/aigc\//,
  read(body, path, headers) {
    const { model, input, parameters } = body
    const route = path.split('/aigc/')[1] ?? ''
    const task = !route.startsWith('multimodal')
    assert.ok(DASHSCOPE_ROUTES[route]?.test(model), 'url error, please check url')
    assert.equal(
      headers['x-dashscope-async'],
      task ? 'enable' : undefined,
      'This route does not support that call mode',
    )
    onlyFields(body, 'model', 'input', 'parameters')
    onlyFields(parameters, 'size', 'n', 'seed', 'watermark', 'prompt_extend')
    const count = parameters.n ?? 4
    assert.ok(count === 1 || !/^(qwen-image(-max|-plus|-edit)?$|z-image)/.test(model), 'n must be 1')
    const size = sizeIn(
      parameters.size,
      '*',
      DASHSCOPE_SIZES.find(([family]) => family.test(model))?.[1] ?? (() => false),
    )
    if (route.endsWith('synthesis')) {
      assert.equal(input.function === 'description_edit_with_mask', Boolean(input.mask_image_url))
      const references = images(input.images, input.base_image_url)
      return { prompt: input.prompt, count, size, references, mask: images(input.mask_image_url)[0], task }
    }
    const [{ content }, second] = input.messages
    const texts = content.flatMap(({ text }: Json) => text ?? [])
    assert.ok(!second && texts.length === 1, 'Expected one message with one text')
    const references = images(content.map(({ image }: Json) => image))
    assert.ok(!size || references.length === 0 || size[0] * size[1] <= 2048 ** 2, 'An edit is at most 2K')
    return { prompt: texts[0], count, size, references, task }
  },
  reply: (made, path) => ({
    output: path.endsWith('synthesis')
      ? { results: made.map(({ url }) => ({ url })) }
      : { choices: made.map(({ url }) => ({ finish_reason: 'stop', message: { content: [{ image: url }] } })) },
  }),
}

const GEMINI_SIZES: Record<string, number[]> = {
  '1:1': [1024, 1024],
  '2:3': [848, 1264],
  '3:2': [1264, 848],
  '3:4': [896, 1200],
  '4:3': [1200, 896],
  '4:5': [928, 1152],
  '5:4': [1152, 928],
  '9:16': [768, 1376],
  '16:9': [1376, 768],
  '21:9': [1584, 672],
  '1:4': [512, 2048],
  '4:1': [2048, 512],
  '1:8': [384, 3072],
  '8:1': [3072, 384],
}

function geminiSize(model: string, ratio?: string, tier?: string): Asked['size'] {
  const tiers = model.includes('gemini-2') ? /^$/ : model.includes('lite') ? /^(1K)?$/ : /^([124]K)?$/
  assert.match(tier ?? '', tiers, 'Invalid imageSize')
  if (!ratio) return undefined
  const [width = 0, height = 0] = GEMINI_SIZES[ratio] ?? assert.fail('Invalid aspectRatio')
  assert.ok(within(width / height, 1 / 3, 3) || !/gemini-(2|3-pro)/.test(model), 'Invalid aspectRatio')
  const times = Number.parseInt(tier ?? '1K', 10)
  return [width * times, height * times]
}

const gemini: GenerationWire = {
  basePath: '/v1beta',
  model: 'gemini-3.1-flash-image',
  path: /^\/v1beta\/models\/[^/]+:generateContent$/,
  read(body, path) {
    onlyFields(body, 'contents', 'generationConfig')
    const { responseModalities, imageConfig } = body.generationConfig
    assert.ok(responseModalities.includes('IMAGE'), 'The model answers only with IMAGE among responseModalities')
    const size = geminiSize(path, imageConfig?.aspectRatio, imageConfig?.imageSize)
    const { parts } = body.contents[0]
    const references = parts.flatMap(({ inlineData }: Json) =>
      inlineData ? { mime: inlineData.mimeType, base64: inlineData.data } : [],
    )
    return { prompt: parts.map(({ text = '' }) => text).join(''), count: 1, size, references }
  },
  reply(made) {
    const parts = made.map(({ base64 }) => ({ inlineData: { mimeType: 'image/png', data: base64 } }))
    return {
      candidates: [{ finishReason: 'STOP', content: { role: 'model', parts: [{ text: 'Here it is.' }, ...parts] } }],
    }
  },
}

const chat: GenerationWire = {
  basePath: '/v1/chat/completions',
  model: 'google/gemini-3.1-flash-image',
  path: /^\/v1\/chat\/completions$/,
  read(body) {
    onlyFields(body, 'model', 'messages', 'modalities', 'image_config', 'stream')
    assert.ok(body.modalities.includes('image'), 'The model draws only with image among modalities')
    const size = geminiSize(body.model, body.image_config?.aspect_ratio, body.image_config?.image_size)
    const { content } = body.messages[0]
    const parts: Json[] = typeof content === 'string' ? [{ text: content }] : content
    const references = images(parts.map(({ image_url }) => image_url?.url))
    return { prompt: parts.map(({ text = '' }) => text).join(''), count: 1, size, references }
  },
  reply(made) {
    const images = made.map(({ base64 }) => ({
      type: 'image_url',
      image_url: { url: `data:image/png;base64,${base64}` },
    }))
    return { id: 'gen-1', choices: [{ finish_reason: 'stop', message: { role: 'assistant', content: '', images } }] }
  },
}

export const GENERATION_WIRES = { openai, 'openai-chat': chat, dashscope, gemini, siliconflow, seedream, zhipu }

export type GenerationWireName = keyof typeof GENERATION_WIRES
