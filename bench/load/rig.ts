import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { drawText, PLUGINS, serve, startGenerationServer, startHost, startVisionServer } from '@dsh-image/testkit'
import { drawState, H264, record } from '../../packages/plugin-video/test/support.ts'
import { HEAVY_INPUTS } from './heavy.ts'

export type Rig = Awaited<ReturnType<typeof startRig>>

const FAULT_REPLIES = {
  hang: { fault: 'hang' },
  reset: { fault: 'reset' },
  429: { status: 429, body: { error: { message: 'Slow down' } }, headers: { 'retry-after-ms': '100' } },
  500: { status: 500, body: { error: { message: 'Oops' } } },
  stop: { fault: 'hang' },
} as const

export type Fault = keyof typeof FAULT_REPLIES

export const FAULTS = Object.keys(FAULT_REPLIES) as Fault[]

/** The words of call `id`. Providers read from them which fault to play, and answer with the id. */
export const wordsFor = (id: number, fault: Fault | undefined) => `call-${id}-${fault ?? 'fine'}`

/** Each call has an image of its own, told apart by its width. */
export const widthFor = (id: number) => 200 + (id % 500)

export const HEIGHT = 96

export const imageFor = (id: number) => drawText([`call ${id}`], { width: widthFor(id), height: HEIGHT })

/** What the vision provider says of a request with `count` images. */
export const answerFor = (id: number, width?: number, count = 1) => `answer-${id} width-${width} images-${count}`

export const RECORDING = { name: 'recording.mp4', width: 480, height: 270, states: 3 }

const PAGE = `<h1>Page</h1><input size="5"><button onclick="console.error('clicked-' + this.previousSibling.value + '!')">Go</button>`

/** The real host with every plugin, and local providers that fail on cue. */
export async function startRig() {
  const arrived = new Set<number>()

  /** A fault strikes a call's first request, and for even ids all its retries too. */
  function cue(text: string) {
    const [, digits, name] = /call-(\d+)-(\w+)/.exec(text) ?? []
    const id = Number(digits)
    const strikes = !arrived.has(id) || id % 2 === 0
    arrived.add(id)
    return { id, fault: strikes ? FAULT_REPLIES[name as Fault] : undefined }
  }

  const vision = await startVisionServer({
    respond({ text, images }) {
      vision.requests.length = 0
      const { id, fault } = cue(text)
      const answer = answerFor(id, images[0]?.width, images.length)
      const upperHalf = JSON.stringify([{ label: answer, box_2d: [0, 0, 500, 1000] }])
      return fault ?? sleep(id % 40, text.includes('Find: ') ? upperHalf : answer)
    },
  })
  const generation = await startGenerationServer()
  generation.respond = async ({ prompt }) => {
    generation.requests.length = 0
    const { id, fault } = cue(prompt)
    return fault ?? [await imageFor(id)]
  }
  const site = await serve((_request, response) => response.setHeader('content-type', 'text/html').end(PAGE))
  const host = await startHost({
    plugins: PLUGINS,
    patch: [{ insert: [{ id: 'probe', name: new URL('probe.mjs', import.meta.url).href }] }],
    env: { NODE_OPTIONS: '--expose-gc' },
    settings: {
      'image-vision': { endpoints: [vision.endpoint('openai-chat', { timeoutMs: 5000 })] },
      'image-generate': { endpoints: [generation.endpoint('openai', { timeoutMs: 5000 })] },
    },
  })
  for (const { name, make } of HEAVY_INPUTS) await host.writeFile(name, await make())
  const states = Array.from({ length: RECORDING.states }, async (_, state) => [await drawState(state, RECORDING), 1])
  await record(join(host.workspace, RECORDING.name), await Promise.all(states), { output: H264 })
  return { host, site, arrived, close: () => Promise.all([host, vision, generation, site].map((part) => part.close())) }
}
