import assert from 'node:assert/strict'
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http'
import { buffer } from 'node:stream/consumers'
import sharp from 'sharp'
import { type LocalServer, sendEvents, sendJson, serve } from './server.ts'
import { type Json, WIRES, type WireImage, type WireName } from './wire.ts'

export interface SeenImage {
  mime: string
  data: Buffer
  width: number
  height: number
}

export interface VisionRequest {
  protocol: WireName
  url: URL
  headers: IncomingHttpHeaders
  body: Json
  /** The size of the whole body. */
  bytes: number
  /** All its text, the system prompt first. */
  text: string
  images: SeenImage[]
  /** Set when the client hangs up before the reply is complete. */
  abandoned: boolean
}

/** With `plain`, the reply is one body even if the request asks for a stream. */
export type VisionReply = string | { text: string; cutOff?: boolean; plain?: boolean } | ScriptedReply

/** A reply that is the same in every protocol. */
export type ScriptedReply =
  /** A string body is sent as HTML, any other as JSON. */
  | { status: number; body: unknown; headers?: Record<string, string> }
  | { events: (string | object)[] }
  | { fault: 'hang' | 'reset' }
  | { raw(response: ServerResponse): unknown }

export interface VisionServer extends LocalServer {
  key: string
  /** The well-formed requests that carried the key. */
  requests: VisionRequest[]
  /** Used up first, one for each request. */
  queue: VisionReply[]
  /** Answers when the queue is empty. */
  respond(request: VisionRequest): VisionReply | Promise<VisionReply>
  /** Settings for an endpoint on this server. */
  endpoint(protocol?: WireName, overrides?: object): Json
}

export interface VisionServerOptions {
  respond?: VisionServer['respond']
  /** Reads a request's body, for example at the speed of a slow link. */
  receive?(request: IncomingMessage): Promise<Buffer>
  /** Takes images of any size, as a provider that shrinks them itself does. */
  anySize?: boolean
}

const ENDPOINTS: Record<WireName, (url: string) => object> = {
  'openai-chat': (url) => ({ baseUrl: `${url}/v1` }),
  'openai-responses': (url) => ({ baseUrl: `${url}/v1/responses` }),
  anthropic: (url) => ({ baseUrl: `${url}/anthropic` }),
  gemini: (url) => ({ baseUrl: `${url}/gemini` }),
  custom: (url) => ({
    baseUrl: `${url}/describe`,
    protocol: 'custom',
    requestTemplate:
      '{"engine": {{model}}, "question": "Q: {{prompt}}", "picture": {"type": "{{mime}}", "data": {{image}}}}',
    responsePath: 'result.captions.0.text',
  }),
}

/** A vision provider that speaks all five protocols and rejects what the real ones reject. */
export async function startVisionServer(options: VisionServerOptions = {}): Promise<VisionServer> {
  const { receive = buffer, respond = () => 'A test image.' } = options
  const local = await serve(async (incoming, response) => {
    const reject = (status: number, message: string) => sendJson(response, status, { error: { message } })
    const { headers } = incoming
    const url = new URL(incoming.url ?? '', local.url)
    const raw = await receive(incoming)
    const protocol = (Object.keys(WIRES) as WireName[]).find((name) => WIRES[name].path.test(url.pathname))
    if (!protocol || incoming.method !== 'POST') return reject(404, `Unknown request URL: ${url.pathname}`)
    const key = WIRES[protocol].key(headers)
    // Real providers echo a bad key too.
    if (key !== server.key) return reject(401, `Incorrect API key provided: ${key}`)

    let request: VisionRequest
    try {
      assert.match(headers['content-type'] ?? '', /^application\/json/, 'Expected a JSON body')
      const body = JSON.parse(raw.toString())
      const parts = WIRES[protocol].parts(body, headers)
      const text = parts.filter((part) => typeof part === 'string').join('\n')
      const check = options.anySize ? readImage : checkImage
      const images = await Promise.all(parts.filter((part) => typeof part !== 'string').map(check))
      request = { protocol, url, headers, body, bytes: raw.length, text, images, abandoned: response.destroyed }
    } catch (error) {
      return reject(400, (error as Error).message)
    }
    server.requests.push(request)
    response.on('close', () => Object.assign(request, { abandoned: !response.writableEnded }))
    send(response, request, server.queue.shift() ?? (await server.respond(request)))
  })
  const server: VisionServer = {
    ...local,
    key: `sk-test-${crypto.randomUUID()}`,
    requests: [],
    queue: [],
    respond,
    endpoint: (protocol = 'openai-chat', overrides = {}) => ({
      ...ENDPOINTS[protocol](local.url),
      model: 'test-vision',
      apiKey: server.key,
      ...overrides,
    }),
  }
  return server
}

/** Throws unless the image is of its declared type. */
export async function readImage({ mime, base64 }: WireImage): Promise<SeenImage> {
  const data = Buffer.from(base64, 'base64')
  assert.equal(data.toString('base64'), base64, 'Invalid base64 image data')
  const { format, width, height } = await sharp(data).metadata()
  assert.ok(format === 'png' || format === 'jpeg', `Unsupported image format: ${format}`)
  assert.equal(mime, `image/${format}`, 'The image does not match its media type')
  return { mime, data, width, height }
}

/** The strictest of the providers' rules, so that what passes here passes everywhere. */
async function checkImage(part: WireImage): Promise<SeenImage> {
  const image = await readImage(part)
  const { data, width, height } = image
  assert.ok(data.length <= 5_000_000, 'The image exceeds 5 MB')
  const [short, long] = [Math.min(width, height), Math.max(width, height)]
  assert.ok(short >= 28 && long <= 6000 && long / short <= 150, `Unsupported image size: ${width}x${height}`)
  return image
}

export function sendScripted(response: ServerResponse, given: ScriptedReply): void {
  if ('raw' in given) given.raw(response)
  else if ('events' in given) sendEvents(response, given.events)
  else if ('fault' in given) {
    if (given.fault === 'reset') response.socket?.resetAndDestroy()
  } else if (typeof given.body !== 'string') sendJson(response, given.status, given.body, given.headers)
  else response.writeHead(given.status, { 'content-type': 'text/html', ...given.headers }).end(given.body)
}

function send(response: ServerResponse, { protocol, body, url }: VisionRequest, reply: VisionReply): void {
  const wire = WIRES[protocol]
  const given = typeof reply === 'string' ? { text: reply } : reply
  if (!('text' in given)) sendScripted(response, given)
  else {
    const { text, cutOff = false, plain } = given
    if (plain || !wire.streams(body, url)) sendJson(response, 200, wire.plain(text, cutOff))
    else sendEvents(response, wire.events(text.match(/.{1,24}/gsu) ?? [], cutOff))
  }
}
