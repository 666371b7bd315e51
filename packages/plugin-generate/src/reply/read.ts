import { detectFormat, MAX_IMAGE_BYTES } from '@dsh-image/core-image'
import {
  at,
  EndpointFailure,
  type HttpResponse,
  isObject,
  parseJson,
  parseReply,
  providerFailure,
  textAt,
} from '@dsh-image/core-protocols'
import { type Delivery, picturesIn, wordsIn } from './pictures.ts'

/** Reads a reply in a provider's own shape. It throws the cause if that holds no result. */
export type ReadPayload<T> = (payload: unknown) => T

// Four large images as base64.
const MAX_REPLY_BYTES = 3 * MAX_IMAGE_BYTES
const END_OF_STREAM = /(^|\n)data: ?\[DONE]\s*$/
const TAIL_BYTES = 32

/** Reads a successful reply. Where `read` finds nothing, a picture in any other wrapping is still taken. */
export async function readReply<T>(response: HttpResponse, read: ReadPayload<T>): Promise<T | Delivery[]> {
  const { bytes, broken } = await receive(response)
  // Some local servers answer with the image itself.
  if (!broken && !(await detectFormat(bytes)).refusal) return [{ bytes }]
  const body = bytes.toString().trim()
  const whole = parseJson(body)
  const payloads = whole === undefined ? await eventsIn(body) : [whole]
  try {
    if (broken) throw broken
    if (whole === undefined && payloads.length > 0) throw noImageInStream(payloads, read)
    const result = read(whole ?? parseReply(body))
    const failed = Array.isArray(result) && result.every((each) => each instanceof EndpointFailure)
    const wrapped = failed ? picturesIn(payloads) : []
    return wrapped.length > 0 ? wrapped : result
  } catch (failure) {
    // The pictures of a web page are not results.
    const isText = payloads.length === 0 && !broken && !body.startsWith('<')
    const pictures = picturesIn(isText ? [{ text: body }] : payloads)
    if (pictures.length === 0) throw failure
    return pictures
  }
}

/** What arrived. A stream may break, or stay open, after its picture. */
async function receive({ body }: HttpResponse): Promise<{ bytes: Buffer; broken?: unknown }> {
  const chunks: Buffer[] = []
  let size = 0
  try {
    for await (const chunk of body as AsyncIterable<Buffer>) {
      size += chunk.length
      if (size > MAX_REPLY_BYTES)
        throw new EndpointFailure('malformed', `The reply is over ${MAX_REPLY_BYTES / 1e6} MB`)
      chunks.push(chunk)
      if (END_OF_STREAM.test(chunk.subarray(-TAIL_BYTES).toString())) break
    }
    return { bytes: Buffer.concat(chunks) }
  } catch (broken) {
    return { bytes: Buffer.concat(chunks), broken }
  }
}

/** The payloads of server-sent events, or of JSON lines. */
async function eventsIn(body: string): Promise<unknown[]> {
  const { createParser } = await import('eventsource-parser')
  const events: string[] = []
  // The last event may lack its blank line.
  createParser({ onEvent: ({ data }) => void events.push(data) }).feed(`${body}\n\n`)
  return (events.length > 0 ? events : body.split('\n')).map(parseJson).filter(isObject)
}

function noImageInStream(events: unknown[], read: ReadPayload<unknown>): unknown {
  const failed = events.find((event) => at(event, 'error'))
  if (failed) return noImageIn(failed)
  try {
    read(events.at(-1))
  } catch (failure) {
    if (!(failure instanceof EndpointFailure) || failure.kind !== 'empty') return failure
  }
  return onlyWords(wordsIn(events), 'the stream ended')
}

/** The failure of a model that answered, but with no picture. */
export function onlyWords(words: string, finish: string): EndpointFailure {
  const said = words ? ` and said ${JSON.stringify(words)}` : ''
  return new EndpointFailure('empty', `The model made no image (${finish || 'no reason given'})${said}`)
}

/** Says what a successful reply holds in place of an image. */
export function noImageIn(payload: unknown): EndpointFailure {
  const task = ['task_id', 'taskId', 'data.task_id', 'data.0.task_id', 'output.task_id', 'id']
    .map((path) => textAt(payload, path))
    .find(Boolean)
  if (at(payload, 'error') || (!task && at(payload, 'code'))) {
    // A code inside a successful reply is not an HTTP status: it does not show that the request was turned away.
    const { kind, reason } = providerFailure({ payload })
    return new EndpointFailure(kind, reason)
  }
  const fields = isObject(payload) ? Object.keys(payload).join(', ') : ''
  const instead = task
    ? `the id ${task}, perhaps of a task that this API gives no way to collect`
    : `the fields ${fields || 'none'}`
  return new EndpointFailure('empty', `The reply holds no image, but ${instead}. It begins ${JSON.stringify(payload)}`)
}
