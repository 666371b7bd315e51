import { detectFormat, MAX_IMAGE_BYTES, type Size, type Upload } from '@dsh-image/core-image'
import {
  at,
  type Connection,
  EndpointFailure,
  type EndpointRequest,
  type HttpResponse,
  isObject,
  type JsonObject,
  parseReply,
  providerFailure,
  readBody,
  textAt,
} from '@dsh-image/core-protocols'
import type { FamilyRow, ModelFamily } from './model-family.ts'

/** One request for images, already within what the model takes. */
export interface ProviderRequest {
  model: string
  family: ModelFamily
  prompt: string
  references: Upload[]
  mask?: Upload
  size?: Size
  count: number
  transparent: boolean
}

export interface Submission extends Omit<EndpointRequest, 'body'> {
  fields: JsonObject
  /** With these the body is multipart, else JSON. */
  files?: [field: string, upload: Upload][]
}

/** One image of a reply: where it is, its content, or why it is missing. */
export type Delivery = { url: string } | { bytes: Buffer } | EndpointFailure

/** What a provider may do at its endpoint. Every request gets the endpoint's key, headers and proxy. */
export interface ProviderContext {
  base: URL
  timeoutMs: number
  signal: AbortSignal
  /** Sends the request that may be billed, with `extraBody` merged in. Once it succeeds, no other endpoint is tried. */
  submit<T>(request: Submission, read: (payload: unknown) => T): Promise<T | Delivery[]>
  /** Any other exchange, such as an upload, a poll or a stream. */
  connect<T>(
    exchange: (connection: Connection) => Promise<T>,
    limits?: Pick<ProviderContext, 'timeoutMs' | 'signal'>,
  ): Promise<T>
}

/** One API that makes images. */
export interface GenerationProvider {
  /** The id of its row in the table of providers, and a model to suggest. */
  preset: { id: string; model: string }
  /** Recognises it at a relay, which has another host but keeps the path or the model's name. */
  isAt?(base: URL, model: string): boolean
  families: FamilyRow[]
  /** Throws an `EndpointFailure` if there is nothing to deliver. */
  run(request: ProviderRequest, context: ProviderContext): Promise<Delivery[]>
}

// Four large images as base64.
const MAX_REPLY_BYTES = 3 * MAX_IMAGE_BYTES

export async function readReply<T>(response: HttpResponse, read: (payload: unknown) => T): Promise<T | Delivery[]> {
  const bytes = await readBody(response, MAX_REPLY_BYTES)
  if (!bytes) throw new EndpointFailure('malformed', `The reply is over ${MAX_REPLY_BYTES / 1e6} MB`)
  // Some local servers answer with the image itself.
  return (await detectFormat(bytes)).refusal ? read(parseReply(bytes.toString())) : [{ bytes }]
}

/** An image given as a URL, a data URL or bare base64. */
export function deliveryOf(text: string): Delivery {
  if (/^(https?:\/)?\/(?!9j\/)/i.test(text)) return { url: text }
  return { bytes: Buffer.from(text.replace(/^data:[^,]*,/, ''), 'base64') }
}

/** Says what a successful reply holds in place of an image. */
export function noImageIn(payload: unknown): EndpointFailure {
  const task = ['task_id', 'taskId', 'data.task_id', 'data.0.task_id', 'output.task_id', 'id']
    .map((path) => textAt(payload, path))
    .find(Boolean)
  if (at(payload, 'error') || (!task && at(payload, 'code'))) {
    // A code inside a successful reply is no HTTP status: it does not show that the request was turned away.
    const { kind, reason } = providerFailure({ payload })
    return new EndpointFailure(kind, reason)
  }
  const fields = isObject(payload) ? Object.keys(payload).join(', ') : ''
  const instead = task
    ? `the id ${task}, perhaps of a task that this API gives no way to collect`
    : `the fields ${fields || 'none'}`
  return new EndpointFailure('empty', `The reply holds no image, but ${instead}. It begins ${JSON.stringify(payload)}`)
}
