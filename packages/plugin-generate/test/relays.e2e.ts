import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { drawUnique, sendEvents, sendJson, serve, startHost } from '@dsh-image/testkit'
import { afterAll, expect, onTestFinished, test } from 'vitest'

const host = await startHost({ plugins: ['generate'] })
afterAll(() => host.close())

const picture = await drawUnique()
const base64 = picture.toString('base64')
const dataUrl = `data:image/png;base64,${base64}`
const gemini = (part) => ({ candidates: [{ content: { parts: [part] }, finishReason: 'STOP' }] })
const chat = (message) => ({ choices: [{ message, finish_reason: 'stop' }] })

test.each([
  ['Markdown in a Gemini text', '/v1beta', () => gemini({ text: `Done.\n![a](${dataUrl})` })],
  ["Gemini's fileData", '/v1beta', (link) => gemini({ fileData: { mimeType: 'image/png', fileUri: link } })],
  ['an event stream', '/v1', () => [{ type: 'image_generation.completed', b64_json: base64 }]],
  ["a chat message's images", '/v1/chat/completions', () => chat({ images: [{ image_url: { url: dataUrl } }] })],
  ['a link in a chat message', '/v1/chat/completions', (link) => chat({ content: `![a](${link})` })],
])('a picture that a relay sends as %s is saved, for one submission', async (_name, path, reply) => {
  let submissions = 0
  const relay = await serve(({ method }, response) => {
    if (method === 'GET') return response.end(picture)
    submissions++
    const body = reply(`${relay.url}/made.png`)
    return Array.isArray(body) ? sendEvents(response, body) : sendJson(response, 200, body)
  })
  onTestFinished(relay.close)
  await host.changeSettings({ 'image-generate': { endpoints: [{ baseUrl: relay.url + path, model: 'painter' }] } })
  const output_path = `${crypto.randomUUID()}.png`
  await host.call('generate_image', { prompt: 'A fox', output_path })
  expect([await readFile(join(host.workspace, output_path)), submissions]).toEqual([picture, 1])
})
