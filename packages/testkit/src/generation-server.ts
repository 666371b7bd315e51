import assert from 'node:assert/strict'
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { drawSvg } from './drawings.ts'
import { type Asked, GENERATION_WIRES, type GenerationWireName } from './generation-wire.ts'
import { type LocalServer, sendJson, serve } from './server.ts'
import { readImage, type ScriptedReply, type SeenImage, sendScripted } from './vision-server.ts'
import type { Json, WireImage } from './wire.ts'

export interface GenerationRequest extends Omit<Asked, 'references' | 'mask'> {
  provider: GenerationWireName
  url: URL
  headers: IncomingHttpHeaders
  /** Files of a multipart body are data URLs here. */
  body: Json
  references: SeenImage[]
  mask?: SeenImage
  /** Set when the client hangs up before the reply is complete. */
  abandoned: boolean
}

/** The images to deliver, or a reply as it is. */
export type GenerationReply = Buffer[] | ScriptedReply

export interface ProviderTask {
  id: string
  /** What polls are told. It holds the images once they are made; a test may replace it. */
  output: Json
}

export interface GenerationServer extends LocalServer {
  key: string
  /** The well-formed requests for images that carried the key. A real provider would bill each. */
  requests: GenerationRequest[]
  /** Used up first, one for each request. */
  queue: GenerationReply[]
  /** Answers when the queue is empty. A DashScope task stays `PENDING` until this settles. */
  respond(request: GenerationRequest): GenerationReply | Promise<GenerationReply>
  tasks: ProviderTask[]
  /** Replies that polls and downloads get before the true ones. */
  pollFaults: ScriptedReply[]
  downloadFaults: ScriptedReply[]
  /** The headers of each download. */
  downloads: IncomingHttpHeaders[]
  /** Settings for an endpoint on this server. */
  endpoint(provider?: GenerationWireName, overrides?: object): Json
  /** Forgets all that was asked and scripted. */
  reset(): void
}

/** An image provider that speaks all seven APIs and rejects what the real ones reject. */
export async function startGenerationServer(): Promise<GenerationServer> {
  const files: Buffer[] = []

  function replyWith(images: Buffer[], { provider, url }: GenerationRequest): Json {
    const made = images.map((image) => ({
      url: `${local.url}/files/${files.push(image) - 1}.png?Signature=a%2Bb`,
      get base64() {
        return image.toString('base64')
      },
    }))
    return GENERATION_WIRES[provider].reply(made, url.pathname)
  }

  async function order(request: GenerationRequest, response: ServerResponse) {
    server.requests.push(request)
    response.on('close', () => Object.assign(request, { abandoned: !response.writableEnded }))
    const queued = server.queue.shift()
    if (queued && !Array.isArray(queued)) return sendScripted(response, queued)
    if (!request.task) {
      const reply = queued ?? (await server.respond(request))
      return Array.isArray(reply) ? sendJson(response, 200, replyWith(reply, request)) : sendScripted(response, reply)
    }
    const task = { id: crypto.randomUUID(), output: { task_status: 'PENDING' } }
    server.tasks.push(task)
    sendJson(response, 200, { output: { task_id: task.id, ...task.output } })
    const images = (queued ?? (await server.respond(request))) as Buffer[]
    task.output = { task_status: 'SUCCEEDED', ...replyWith(images, request).output }
  }

  function answerTask(task: ProviderTask, cancel: boolean, response: ServerResponse) {
    const fault = !cancel && server.pollFaults.shift()
    if (fault) return sendScripted(response, fault)
    if (!cancel) return sendJson(response, 200, { output: { task_id: task.id, ...task.output } })
    if (task.output.task_status !== 'PENDING') return sendJson(response, 400, { code: 'UnsupportedOperation' })
    task.output = { task_status: 'CANCELED' }
    sendJson(response, 200, { request_id: 'cancel' })
  }

  const local = await serve(async (incoming, response) => {
    const reject = (status: number, message: string) => sendJson(response, status, { error: { message } })
    const { headers, method } = incoming
    const url = new URL(incoming.url ?? '', local.url)
    const file = files[Number(/^\/files\/(\d+)\.png\?Signature=a%2Bb$/.exec(url.pathname + url.search)?.[1])]
    if (file) {
      server.downloads.push(headers)
      const fault = server.downloadFaults.shift()
      return fault ? sendScripted(response, fault) : response.end(file)
    }
    const names = Object.keys(GENERATION_WIRES) as GenerationWireName[]
    const provider = names.find((name) => GENERATION_WIRES[name].path.test(url.pathname))
    const key = provider === 'gemini' ? headers['x-goog-api-key'] : headers.authorization?.replace('Bearer ', '')
    if (key !== server.key) return reject(401, `Incorrect API key provided: ${key}`)
    const [, id, cancel] = /^\/api\/v1\/tasks\/([^/]+)(\/cancel)?$/.exec(url.pathname) ?? []
    const task = server.tasks.find((each) => each.id === id)
    if (task && method === (cancel ? 'POST' : 'GET')) return answerTask(task, Boolean(cancel), response)
    if (!provider || method !== 'POST') return reject(404, `Unknown request URL: ${url.pathname}`)
    const request = await readRequest(provider, url, incoming).catch((error: Error) => error)
    return request instanceof Error ? reject(400, request.message) : order(request, response)
  })

  const fresh = () => ({
    requests: [],
    queue: [],
    tasks: [],
    pollFaults: [],
    downloadFaults: [],
    downloads: [],
    respond: drawAsked,
  })
  const server: GenerationServer = {
    ...local,
    ...fresh(),
    key: `sk-test-${crypto.randomUUID()}`,
    reset: () => void Object.assign(server, fresh()),
    endpoint: (provider = 'openai', overrides = {}) => ({
      baseUrl: local.url + GENERATION_WIRES[provider].basePath,
      model: GENERATION_WIRES[provider].model,
      apiKey: server.key,
      // Nothing in a local address tells this one from OpenAI.
      ...(provider === 'siliconflow' && { provider }),
      ...overrides,
    }),
  }
  return server
}

/** As many different pictures as were asked for, at the size asked for. */
export function drawAsked({ count, size = [512, 512], body }: GenerationRequest): Promise<Buffer[]> {
  const colour = () => `#${crypto.randomUUID().slice(0, 6)}`
  const sky = () => (body.background === 'transparent' ? '' : `<rect width="100%" height="100%" fill="${colour()}"/>`)
  const draw = () => drawSvg(...size, `${sky()}<circle cx="50%" cy="50%" r="25%" fill="${colour()}"/>`)
  return Promise.all(Array.from({ length: count }, draw))
}

async function readRequest(
  provider: GenerationWireName,
  url: URL,
  incoming: IncomingMessage,
): Promise<GenerationRequest> {
  const { headers } = incoming
  const type = headers['content-type'] ?? ''
  assert.match(type, /^(application\/json|multipart\/form-data)/, 'Unsupported content type')
  const raw = new Response(await buffer(incoming), { headers: { 'content-type': type } })
  const body: Json = type.startsWith('multipart') ? await readForm(await raw.formData()) : await raw.json()
  const asked = GENERATION_WIRES[provider].read(body, url.pathname, headers)
  assert.ok(asked.prompt, 'A prompt is required')
  const references = await Promise.all(asked.references.map(decode))
  const mask = asked.mask && (await decode(asked.mask))
  const sameSize = mask?.width === references[0]?.width && mask?.height === references[0]?.height
  assert.ok(!mask || sameSize, 'The mask must have the size of the first image')
  return { ...asked, provider, url, headers, body, references, mask, abandoned: false }
}

async function readForm(form: FormData): Promise<Json> {
  const body: Json = {}
  for (const [name, value] of form) {
    let text = value
    if (typeof value !== 'string') {
      assert.match(
        value.name,
        value.type === 'image/png' ? /.\.png$/ : /.\.jpe?g$/,
        'A file needs a name that fits its type',
      )
      text = `data:${value.type};base64,${Buffer.from(await value.arrayBuffer()).toString('base64')}`
    }
    assert.ok(name.endsWith('[]') || !(name in body), `Duplicate parameter: '${name}'`)
    body[name] = name.endsWith('[]') ? [...(body[name] ?? []), text] : text
  }
  return body
}

function decode(image: WireImage): Promise<SeenImage> {
  assert.ok(image.base64.length <= 10_000_000, 'The image exceeds 10 MB')
  return readImage(image)
}
