// A stand-in for ComfyUI, written from the routes of its server.py and the validation and queue of its execution.py.
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Duplex } from 'node:stream'
import { buffer, json } from 'node:stream/consumers'
import { COMFY_NODES, validateGraph } from './comfyui-nodes.ts'
import { drawSvg } from './drawings.ts'
import { sendJson } from './server.ts'
import type { Json } from './wire.ts'

export interface ComfyJob {
  id: string
  number: number
  graph: Json
  clientId?: string
  /** The output nodes that passed validation. */
  outputs: string[]
  state: 'pending' | 'running' | 'deleted' | 'interrupted' | 'failed' | 'done'
}

const WEBSOCKET_GUID = '258EAFA5-E914-47DA-95CA-C5AB0DC85B11'

/** It runs one job at a time. Like older releases, its `/interrupt` ends whichever job runs. */
export async function startComfyServer() {
  const jobs: ComfyJob[] = []
  const uploads = new Map<string, Buffer>()
  const files = new Map<string, Buffer>()
  const history: Json = {}
  const sockets = new Map<string | undefined, Duplex>()
  const inState = (state: ComfyJob['state']) => jobs.filter((job) => job.state === state)
  let interrupt = () => {}

  /** Sends one short text frame. */
  function tell({ clientId, id }: ComfyJob, type: string, data: object) {
    const text = Buffer.from(JSON.stringify({ type, data: { ...data, prompt_id: id } }))
    const length = text.length < 126 ? [text.length] : [126, text.length >> 8, text.length & 255]
    sockets.get(clientId)?.write(Buffer.concat([Buffer.from([0x81, ...length]), text]))
  }

  async function runNext() {
    const [job] = inState('pending')
    if (!job || inState('running').length > 0) return
    job.state = 'running'
    const interrupted = new Promise<undefined>((resolve) => {
      interrupt = () => resolve(undefined)
    })
    const drawing = (async () => comfy.draw(job, (value, max) => tell(job, 'progress', { value, max })))()
    const made = await Promise.race([drawing, interrupted]).catch((error: Error) => error)
    const node_id = Object.keys(job.graph).find((id) => /Sampler/.test(job.graph[id].class_type))
    const outputs: Json = {}
    let message: [string, object] = ['execution_interrupted', { node_id }]
    job.state = 'interrupted'
    if (made instanceof Error) {
      message = ['execution_error', { node_id, exception_type: made.name, exception_message: `${made.message}\n` }]
      job.state = 'failed'
    } else if (made) {
      for (const id of job.outputs) {
        const type = job.graph[id].class_type === 'SaveImage' ? 'output' : 'temp'
        const filename = `图 & ${files.size}_.png`
        files.set(`${type}/art/${filename}`, made)
        outputs[id] = { images: [{ filename, subfolder: 'art', type }] }
      }
      message = ['execution_success', {}]
      job.state = 'done'
    }
    const completed = job.state === 'done'
    history[job.id] = {
      outputs,
      status: { status_str: completed ? 'success' : 'error', completed, messages: [message] },
    }
    tell(job, 'executing', { node: null })
    runNext()
  }

  function enqueue(graph: Json, outputs: string[] = [], clientId?: string): ComfyJob {
    const job: ComfyJob = { id: crypto.randomUUID(), number: jobs.length, graph, clientId, outputs, state: 'pending' }
    jobs.push(job)
    runNext()
    return job
  }

  async function upload(request: IncomingMessage) {
    const headers = { 'content-type': request.headers['content-type'] ?? '' }
    const file = (await new Response(await buffer(request), { headers }).formData()).get('image') as File
    const bytes = Buffer.from(await file.arrayBuffer())
    let { name } = file
    for (let copy = 1; uploads.get(name)?.equals(bytes) === false; copy++)
      name = file.name.replace(/\.\w+$/, ` (${copy})$&`)
    uploads.set(name, bytes)
    return { name, subfolder: '', type: 'input' }
  }

  async function route(request: IncomingMessage, response: ServerResponse) {
    const { pathname, searchParams } = new URL(request.url ?? '', url)
    const [name, argument = ''] = pathname
      .replace(/^\/(api\/)?/, '')
      .split('/')
      .map(decodeURIComponent)
    const reply = (body: unknown) => sendJson(response, 200, body)
    const items = (state: ComfyJob['state']) =>
      inState(state).map((job) => [job.number, job.id, job.graph, { client_id: job.clientId }, job.outputs])
    switch (`${request.method} ${name}`) {
      case 'POST upload':
        return reply(await upload(request))
      case 'POST prompt': {
        const { prompt, client_id }: Json = await json(request)
        const { error, outputs, node_errors } = validateGraph(prompt, [...uploads.keys()])
        if (error) return sendJson(response, 400, { error, node_errors })
        const { id, number } = enqueue(prompt, outputs, client_id)
        await comfy.beforeReply()
        return reply({ prompt_id: id, number, node_errors })
      }
      case 'GET queue':
        // The real list is a heap, so it is not in order either.
        return reply({ queue_running: items('running'), queue_pending: items('pending').reverse() })
      case 'POST queue': {
        const body: Json = await json(request)
        for (const job of inState('pending')) if (body.clear || body.delete?.includes(job.id)) job.state = 'deleted'
        return response.end()
      }
      case 'POST interrupt':
        interrupt()
        return response.end()
      case 'GET history':
        return reply({ [argument]: history[argument] })
      case 'GET object_info':
        return reply({ [argument]: COMFY_NODES[argument] })
      case 'GET view': {
        const file = files.get(['type', 'subfolder', 'filename'].map((part) => searchParams.get(part)).join('/'))
        return response.writeHead(file ? 200 : 404).end(file)
      }
      default:
        return response.writeHead(404).end('404: Not Found')
    }
  }

  const server = createServer((request, response) => {
    route(request, response).catch(() => response.writeHead(500).end('500 Internal Server Error'))
  })
  server.on('upgrade', (request, socket) => {
    const accept = createHash('sha1')
      .update(`${request.headers['sec-websocket-key']}${WEBSOCKET_GUID}`)
      .digest('base64')
    socket.write(
      `HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: ${accept}\r\n\r\n`,
    )
    // All that our client sends is its closing frame.
    socket.on('data', () => socket.destroy()).on('error', () => {})
    sockets.set(new URL(request.url ?? '', url).searchParams.get('clientId') ?? '', socket)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`

  const comfy = {
    url,
    jobs,
    uploads,
    /** Queues somebody else's job. */
    enqueue,
    /** Makes a job's picture. A throw is its sampler's error. */
    draw: ({ graph }: ComfyJob, _progress: (step: number, steps: number) => void): Promise<Buffer> => {
      const { width = 512, height = 512 } =
        Object.values<Json>(graph).findLast(({ inputs }) => inputs.width)?.inputs ?? {}
      return drawSvg(width, height, `<rect width="100%" height="100%" fill="#${crypto.randomUUID().slice(0, 6)}"/>`)
    },
    /** Runs between queueing a job and telling its id. */
    beforeReply: async () => {},
    async close() {
      for (const socket of sockets.values()) socket.destroy()
      server.closeAllConnections()
      await new Promise((resolve) => server.close(resolve))
    },
  }
  return comfy
}
