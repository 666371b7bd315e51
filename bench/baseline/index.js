import { readFile } from 'node:fs/promises'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { defineTool } from '@deepseek-ai/dsh-tools'

export const inject = ['tools']

const text = { type: 'string', required: true }
const output = { schema: { type: 'string' }, render: (_args, value) => [{ type: 'text', text: value }] }

async function imagePart(path) {
  const url = `data:image/${path.endsWith('.png') ? 'png' : 'jpeg'};base64,${await readFile(path, 'base64')}`
  return { type: 'image_url', image_url: { url } }
}

const uploadAsIs = defineTool({
  name: 'upload_as_is',
  description: 'Sends files unchanged to one endpoint, with no cache and no retry.',
  parameters: { images: { type: 'array', items: { type: 'string' }, required: true }, baseUrl: text, apiKey: text },
  output,
  // Otherwise the host runs a step's calls one after another, and most of the time is spent waiting for answers.
  isConcurrencySafe: () => true,
  async execute({ images, baseUrl, apiKey }) {
    const content = [...(await Promise.all(images.map(imagePart))), { type: 'text', text: 'Describe what is shown.' }]
    const response = await fetch(`${baseUrl}/chat/completions`, {
      method: 'POST',
      headers: { authorization: `Bearer ${apiKey}`, 'content-type': 'application/json' },
      body: JSON.stringify({ model: 'test-vision', messages: [{ role: 'user', content }] }),
      signal: AbortSignal.timeout(30_000),
    })
    if (!response.ok) throw new Error(`HTTP ${response.status}`)
    return (await response.json()).choices[0].message.content
  },
})

const delays = monitorEventLoopDelay({ resolution: 1 })

const strain = defineTool({
  name: 'strain',
  description: "The host's memory, and its main thread's longest stall since this was last called.",
  parameters: {},
  output,
  async execute() {
    const stallMs = delays.max / 1e6
    delays.reset()
    delays.enable()
    return JSON.stringify({
      stallMs,
      bytes: process.memoryUsage.rss(),
      // `maxRSS` would start at the size of the process that started the host.
      peakBytes: Number(/VmHWM:\s*(\d+)/.exec(await readFile('/proc/self/status', 'utf8'))[1]) * 1024,
    })
  },
})

export function apply(ctx) {
  ctx.tools.register(uploadAsIs)
  ctx.tools.register(strain)
}
