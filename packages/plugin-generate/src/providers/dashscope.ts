import type { UploadLimits } from '@dsh-image/core-image'
import {
  at,
  dataUrl,
  EndpointFailure,
  type JsonObject,
  listAt,
  providerFailure,
  textAt,
  withPath,
} from '@dsh-image/core-protocols'
import { type Delivery, deliveryOf } from '../reply/pictures.ts'
import { noImageIn } from '../reply/read.ts'
import type { SizeRange } from '../request/sizes.ts'
import { listed, type ModelFamily, squares } from './model-family.ts'
import type { GenerationProvider, ProviderRequest } from './provider.ts'
import { awaitTask, type ProviderTask } from './task.ts'

const conversation = ({ prompt, references }: ProviderRequest) => ({
  messages: [
    { role: 'user', content: [...references.map((upload) => ({ image: dataUrl(upload) })), { text: prompt }] },
  ],
})

const ROUTES = {
  sync: { path: 'multimodal-generation/generation', input: conversation },
  'image-generation': { path: 'image-generation/generation', input: conversation },
  text2image: { path: 'text2image/image-synthesis', input: ({ prompt }) => ({ prompt }) },
  image2image: {
    path: 'image2image/image-synthesis',
    input: ({ prompt, references }) => ({ prompt, images: references.map(dataUrl) }),
  },
  imageedit: {
    path: 'image2image/image-synthesis',
    input: ({ prompt, references, mask }) => ({
      prompt,
      function: mask ? 'description_edit_with_mask' : 'description_edit',
      base_image_url: references.map(dataUrl)[0],
      mask_image_url: mask && dataUrl(mask),
    }),
  },
} satisfies Record<string, { path: string; input(request: ProviderRequest): JsonObject }>

const ENDED = ['SUCCEEDED', 'FAILED', 'CANCELED', 'UNKNOWN']

const WAN_UPLOADS: Partial<UploadLimits> = { sides: [384, 4096], alpha: false }
const WAN_T2I: SizeRange = { area: squares(1280, 1440), maxRatio: 4 }
const QWEN: SizeRange = { area: squares(512, 2048), maxRatio: 8 }
const WAN_2_7: Partial<ModelFamily> = {
  task: 'image-generation',
  sizes: { area: squares(768, 2048), maxRatio: 8 },
  batch: 4,
  references: [0, 9],
  uploads: { sides: [240, 4096], alpha: false },
}

export const dashscope: GenerationProvider = {
  isAt: ({ pathname }) => /\/(compatible-mode|services\/aigc)(\/|$)/.test(pathname),
  // biome-ignore format: a table, one family a line
  families: [
    { match: /^qwen-image-edit-(plus|max)/, sizes: { sides: [512, 2048] }, batch: 4, references: [1, 3] },
    { match: /^qwen-image-edit/, sizes: 'fixed', references: [1, 3] },
    { match: /^qwen-image-\d/, sizes: QWEN, batch: 4, references: [0, 3] },
    { match: /^qwen-image/, sizes: listed('1664x928 1472x1104 1328x1328 1104x1472 928x1664') },
    { match: /^z-image/, sizes: QWEN },
    { match: /^wan2\.7-image-pro/, ...WAN_2_7, sizesFromText: { area: squares(768, 4096), maxRatio: 8 } },
    { match: /^wan(2\.[7-9]|[3-9])/, ...WAN_2_7 },
    { match: /^wan2\.6-t2i/, task: 'image-generation', sizes: WAN_T2I, batch: 4 },
    { match: /^wan2\.6/, task: 'image-generation', sizes: { area: squares(768, 1280), maxRatio: 4 }, batch: 4, references: [1, 4], uploads: WAN_UPLOADS },
    { match: /^wan2\.5-i2i/, task: 'image2image', sizes: { area: squares(768, 1280), maxRatio: 4 }, batch: 4, references: [1, 3], uploads: WAN_UPLOADS },
    { match: /^wan2\.5/, task: 'text2image', sizes: WAN_T2I, batch: 4 },
    { match: /^wan.*imageedit/, task: 'imageedit', sizes: 'fixed', batch: 4, references: [1, 1], mask: 'white', uploads: { sides: [512, 4096], alpha: false } },
    { match: /^wanx-v1/, task: 'text2image', sizes: listed('1024x1024 720x1280 768x1152 1280x720'), batch: 4 },
    { match: /^wan/, task: 'text2image', sizes: { sides: [512, 1440] }, batch: 4 },
    { match: /^(flux|stable-diffusion)/, task: 'text2image' },
    { match: /./, references: [0, 3] },
  ],
  async run(request, context) {
    const { model, family, size, count } = request
    const route = ROUTES[family.task ?? 'sync']
    // Left out, `n` is 4 on several models, and all four are billed.
    const parameters = { n: count, size: size && `${size.width}*${size.height}` }
    const url = nativeUrl(context.base, `services/aigc/${route.path}`)
    const headers = family.task && { 'x-dashscope-async': 'enable' }
    const readHere = (payload: unknown) => read(payload, context.base)
    const reply = await context.submit(
      { url, headers, fields: { model, input: route.input(request), parameters } },
      readHere,
    )
    return Array.isArray(reply) ? reply : awaitTask(reply, readHere, context)
  },
}

/** Reads the reply to a request or to a poll. */
function read(payload: unknown, base: URL): Delivery[] | ProviderTask {
  const id = textAt(payload, 'output.task_id')
  const status = textAt(payload, 'output.task_status')
  const deliveries = deliveriesIn(at(payload, 'output'))
  if (id && !ENDED.includes(status)) {
    const task = `tasks/${encodeURIComponent(id)}`
    return { id, status: nativeUrl(base, task), cancel: nativeUrl(base, `${task}/cancel`) }
  }
  if (deliveries.length > 0) return deliveries
  if (!id) throw noImageIn(payload)
  const { kind, reason } = providerFailure({ payload: at(payload, 'output') })
  const cause = at(payload, 'output.code') || at(payload, 'output.message') ? `. ${reason}` : ''
  const blamed = kind === 'rejected' && !/invalid/i.test(reason) ? 'server' : kind
  return [new EndpointFailure(blamed, `Task ${id} ended as ${status} with no image${cause}`)]
}

/** People paste the compatible address, which makes no images, or the full address of one route. */
function nativeUrl(base: URL, path: string): URL {
  const prefix = base.pathname.replace(/\/(compatible-mode|api\/v1|services\/aigc)(\/.*)?$|(\/api|\/v1)?\/*$/, '')
  return withPath(base, `${prefix}/api/v1/${path}`)
}

function deliveriesIn(output: unknown): Delivery[] {
  const parts = listAt(output, 'choices').flatMap((choice) => listAt(choice, 'message.content'))
  return [...parts, ...listAt(output, 'results')].flatMap((item) => {
    const image = textAt(item, 'image') || textAt(item, 'url')
    if (image) return [deliveryOf(image)]
    return at(item, 'code') ? [providerFailure({ payload: item })] : []
  })
}
