// What is sent and paid for, as the real host runs it.
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { mergePatch } from '@dsh-image/core-protocols'
import { comfyWorkflow, startComfyServer, startHost } from '@dsh-image/testkit'
import sharp from 'sharp'
import { afterAll, describe, expect, onTestFinished, test } from 'vitest'
import { canvas, provider } from './support.ts'

const host = await startHost({ plugins: ['generate'] })
afterAll(() => host.close())

const png = await canvas(600, 400).png().toBuffer()
await host.writeFile('photo.png', png)
const node = (class_type, inputs) => ({ class_type, inputs })

async function generate(endpoints, args = {}) {
  await host.changeSettings({ 'image-generate': { endpoints } })
  const output_path = `${crypto.randomUUID()}.png`
  const { text } = await host.call('generate_image', { prompt: 'A fox', output_path, ...args })
  const saved = async () => sharp(await readFile(join(host.workspace, output_path)))
  return { text, saved }
}

test.each([
  ['seedream', 'doubao-seedream-5-0-pro-260628', '1024x1024', [1024, 1024]],
  ['seedream', 'doubao-seedream-5-0-260128', '3072x3072', [3072, 3072]],
  ['gemini', 'gemini-3.1-flash-lite-image', '2048x2048', [1024, 1024]],
  ['gemini', 'gemini-3.1-flash-image', '2000x500', [2048, 512]],
  ['dashscope', 'wan2.7-image-pro', '4096x2048', [4096, 2048]],
])('%s: %s is asked once for %s as %j', async (name, model, size, sent) => {
  const server = await provider()
  const { saved } = await generate([server.endpoint(name, { model })], { size })
  const { width, height } = await (await saved()).metadata()
  expect([server.requests.map((request) => request.size), `${width}x${height}`]).toEqual([[sent], size])
})

test.each([
  ['a timeout', { fault: 'hang' }, /no answer within.*billed/],
  ['a reset', { fault: 'reset' }, /ECONNRESET.*billed/],
  ['HTTP 500', { status: 500, body: { error: { message: 'Oops' } } }, /500.*billed/],
  ['half an image', [png.subarray(0, png.length / 2)], /damaged or truncated/],
])('after %s, the picture is not paid for again', async (_, reply, cause) => {
  const [server, backup] = [await provider(), await provider()]
  server.queue.push(reply)
  const timeoutMs = reply.fault === 'hang' ? 2000 : 60_000
  const { text } = await generate([server.endpoint('openai', { timeoutMs }), backup.endpoint()])
  expect([text, server.requests.length, backup.requests.length]).toEqual([expect.stringMatching(cause), 1, 0])
})

describe('ComfyUI', () => {
  async function comfyWith(patch) {
    const server = await startComfyServer()
    onTestFinished(server.close)
    const name = await host.writeFile(`${crypto.randomUUID()}.json`, JSON.stringify(mergePatch(comfyWorkflow(), patch)))
    return [server, [{ baseUrl: server.url, provider: 'comfyui', workflow: join(host.workspace, name) }]]
  }

  test.each([
    ["the editor's format", { nodes: [], links: [] }, /editor's format/],
    ['a missing node', { 8: { class_type: 'Tiled Decode+' } }, /no node of the type Tiled Decode\+/],
    ['a missing model', { 4: { inputs: { ckpt_name: 'flux.safetensors' } } }, /no model "flux.safetensors"/],
  ])('%s is named, and nothing is queued', async (_, patch, cause) => {
    const [server, endpoints] = await comfyWith(patch)
    expect([(await generate(endpoints)).text, server.jobs]).toEqual([expect.stringMatching(cause), []])
  })

  test("a node's error is named, and the job is not sent again", async () => {
    const [server, endpoints] = await comfyWith({})
    server.draw = () => Promise.reject(new RangeError('CUDA out of memory'))
    expect((await generate(endpoints)).text).toMatch(/node 3 \(KSampler\).*CUDA out of memory/)
    expect(server.jobs).toHaveLength(1)
  })

  test('a reference is uploaded, placeholders are filled as values, and only the region changes', async () => {
    const [server, endpoints] = await comfyWith({
      3: { inputs: { latent_image: ['11', 0] } },
      7: { inputs: { text: '{{prompt}}, ink' } },
      10: node('LoadImage', { image: '{{image}}' }),
      11: node('VAEEncode', { pixels: ['10', 0], vae: ['4', 2] }),
    })
    server.draw = () => canvas(512, 512, 'red').png().toBuffer()
    const prompt = '一只猫, "wet" \\'
    const region = { x: 300, y: 100, width: 100, height: 100 }
    const { text, saved } = await generate(endpoints, { prompt, reference_images: ['photo.png'], region })
    expect(text).toContain('(600x400')
    const [{ graph }] = server.jobs
    expect([graph[7].inputs.text, server.uploads.has(graph[10].inputs.image)]).toEqual([`${prompt}, ink`, true])
    const colourAt = async (left) => [
      ...(await (await saved()).extract({ left, top: 150, width: 1, height: 1 }).raw().toBuffer()),
    ]
    expect([await colourAt(299), await colourAt(350)]).toEqual([
      [0, 128, 128],
      [255, 0, 0],
    ])
  })
})
