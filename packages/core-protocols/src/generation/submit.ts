import { withDeadline } from '../cancel.ts'
import {
  type Connection,
  type ConnectOptions,
  type EndpointRequest,
  parseReply,
  withConnection,
} from '../endpoint/connection.ts'
import { presentable } from '../endpoint/failure.ts'
import { EndpointFailure } from '../errors.ts'
import { detectFormat } from '../image/format.ts'
import { type JsonObject, mergePatch } from '../json.ts'
import { MAX_IMAGE_BYTES } from '../limits.ts'
import { readBody } from '../net/http.ts'
import type { Delivery, GenerationApi, Order, OrderRequest, Task } from './api.ts'
import { dashscope } from './dashscope.ts'
import { type GenerationEndpoint, generationProviderOf } from './endpoint.ts'
import { gemini } from './gemini.ts'
import { openai, seedream, siliconflow, zhipu } from './openai.ts'
import type { GenerationProvider } from './services.ts'

const APIS: Record<GenerationProvider, GenerationApi> = { openai, dashscope, gemini, siliconflow, seedream, zhipu }

// Four large images as base64.
const MAX_REPLY_BYTES = 3 * MAX_IMAGE_BYTES

export interface Receipt {
  content: Delivery[] | Task
  /** Hides the endpoint's secrets in a URL or id that is to be shown. */
  redact(text: string): string
}

/** Sends an order, once. */
export function submit(endpoint: GenerationEndpoint, order: Order, options: ConnectOptions): Promise<Receipt> {
  return ask(endpoint, options, (api, base) => encode(api.request(order, base), endpoint.extraBody))
}

export function poll(endpoint: GenerationEndpoint, task: Task, options: ConnectOptions): Promise<Receipt> {
  return ask(endpoint, options, async () => ({ url: task.status }))
}

function ask(
  endpoint: GenerationEndpoint,
  options: ConnectOptions,
  request: (api: GenerationApi, base: URL) => Promise<EndpointRequest>,
): Promise<Receipt> {
  const api = APIS[generationProviderOf(endpoint)]
  async function exchange({ base, send, redact }: Connection): Promise<Receipt> {
    const body = await readBody(await send(await request(api, base)), MAX_REPLY_BYTES)
    if (!body) throw new EndpointFailure('malformed', `The reply is over ${MAX_REPLY_BYTES / 1e6} MB`)
    // Some local servers answer with the image itself.
    const content = (await detectFormat(body)).format ? [{ bytes: body }] : api.read(parseReply(body.toString()), base)
    const shown = (each: Delivery) => (each instanceof EndpointFailure ? presentable(each, redact.error) : each)
    return { content: Array.isArray(content) ? content.map(shown) : content, redact: redact.answer }
  }
  const expired = () => new EndpointFailure('timeout', `There was no answer within ${endpoint.timeoutMs / 1000} s`)
  return withDeadline(options.signal, endpoint.timeoutMs, expired, (signal) =>
    withConnection(endpoint, { ...options, signal }, exchange),
  )
}

async function encode(
  { fields, files, ...request }: OrderRequest,
  extraBody: JsonObject = {},
): Promise<EndpointRequest> {
  const merged = mergePatch(fields, extraBody) as JsonObject
  if (!files) {
    return {
      ...request,
      headers: { ...request.headers, 'content-type': 'application/json' },
      body: JSON.stringify(merged),
    }
  }
  const form = new FormData()
  for (const [name, value] of Object.entries(merged)) {
    form.append(name, typeof value === 'string' ? value : JSON.stringify(value))
  }
  for (const [index, [name, { mime, data }]] of files.entries()) {
    const filename = `${name.replace('[]', `-${index + 1}`)}.${mime === 'image/png' ? 'png' : 'jpg'}`
    form.append(name, new File([data as Uint8Array<ArrayBuffer>], filename, { type: mime }))
  }
  const encoded = new Response(form)
  return { ...request, headers: Object.fromEntries(encoded.headers), body: new Uint8Array(await encoded.arrayBuffer()) }
}
