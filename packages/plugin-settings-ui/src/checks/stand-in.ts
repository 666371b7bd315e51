import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { type Check, type Context, keySources } from '@dsh-image/core-host'
import { loadSharp, messageOf } from '@dsh-image/core-image'
import { type HttpVisionEndpoint, httpReader } from '@dsh-image/core-protocols'
import { readOnce } from '../endpoints/read-code.ts'

const TOPIC = { en: 'Reading', zh: '读取测试' }
const SIDE = 64
const TIMEOUT_MS = 20_000

/** Has a PNG read by an endpoint, and returns the result's text. */
export type ReadWith = (png: Buffer, endpoint: HttpVisionEndpoint, signal: AbortSignal) => Promise<string>

/** Reads through the vision pipeline, without calling a tool. */
export const readDirectly =
  (ctx: Context): ReadWith =>
  async (png, endpoint, signal) =>
    (await readOnce(png, httpReader(endpoint, 'the stand-in', keySources(ctx)), undefined, signal)).text

/** Reads a square of a random colour through a server on loopback, which answers with the colour that it was sent. */
export async function checkReading(read: ReadWith, signal: AbortSignal): Promise<Check> {
  const colour = `#${randomBytes(3).toString('hex')}`
  const server = createServer(async (request, response) => {
    const choice = { message: { content: await colourIn(request).catch(messageOf) }, finish_reason: 'stop' }
    response.setHeader('content-type', 'application/json').end(JSON.stringify({ choices: [choice] }))
  })
  try {
    await once(server.listen(0, '127.0.0.1'), 'listening')
    const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`
    const square = (await loadSharp())({ create: { width: SIDE, height: SIDE, channels: 3, background: colour } })
    const endpoint = { baseUrl, model: 'stand-in', protocol: 'openai-chat', timeoutMs: TIMEOUT_MS } as const
    const answer = await read(await square.png().toBuffer(), endpoint, signal)
    if (!answer.includes(colour)) throw new Error(answer)
    const finding = {
      en: 'A drawn image reached a local stand-in unchanged.',
      zh: '测试图片已原样送达本机的模拟端点。',
    }
    return { level: 'ok', topic: TOPIC, finding }
  } catch (error) {
    const finding = { en: 'A drawn image did not reach a local stand-in.', zh: '测试图片未能送达本机的模拟端点。' }
    const fix = { en: 'Report it with this output.', zh: '请附上此结果反馈。' }
    return { level: 'fault', topic: TOPIC, finding, detail: messageOf(error), fix }
  } finally {
    server.close().closeAllConnections()
  }
}

async function colourIn(request: IncomingMessage): Promise<string> {
  const [, base64 = ''] = /;base64,([^"]+)/.exec(await text(request)) ?? []
  const pixels = await (await loadSharp())(Buffer.from(base64, 'base64')).raw().toBuffer()
  return `#${pixels.toString('hex', 0, 3)}`
}
