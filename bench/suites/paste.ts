import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import {
  type Api,
  drawText,
  drawUnique,
  type Host,
  type Message,
  openChat,
  randomCodes,
  startHost,
  type VisionServer,
} from '@dsh-image/testkit'
import { startSlowProvider } from '../link.ts'
import { duration, median, medianOf, megabytes, type Row, type Suite, sumOf } from '../measure.ts'

// The host's self-checks go through the whole log on every request. Users run without them.
const NO_INVARIANTS = [0, 1, 2].map((index) => ({ id: `invariant-${index}`, disabled: true }))

const paste = (data: Buffer) => ({ mediaType: data[0] === 0xff ? 'image/jpeg' : 'image/png', data })

/** A terminal full of 14 px text. */
async function screenshot(seed: number) {
  const lines = randomCodes(42, seed).map(
    (code, row) => `[12:04:${10 + row}] worker ${row % 7}: job ${code} failed, retrying`,
  )
  return paste(await drawText(lines, { width: 1920, height: 1080, fontSize: 14, color: '#ddd', background: '#1e1e1e' }))
}

/** A new conversation whose turns resolve to the time from sending to the main model's request. */
async function timedChat(host: Host): Promise<(message: Message) => Promise<number>> {
  let sentAt = 0
  const api: Api = (method, payload) => {
    if (method === 'session.prompt') sentAt = performance.now()
    return host.api(method, payload)
  }
  const chat = openChat(api, host.model, (await host.chat()).id)
  return async (message) => {
    const [request] = (await chat.send(message)).requests
    if (!request || request.text.includes('was not read')) throw new Error(`The turn failed:\n${host.output}`)
    return request.receivedAt - sentAt
  }
}

async function* newPastes(host: Host, provider: VisionServer, runs: number, folder?: string): AsyncIterable<Row> {
  let seed = 0
  const screenshots = (count: number) => Promise.all(Array.from({ length: count }, () => screenshot(++seed)))

  async function row(measure: string, times: number, images: () => Promise<Message['images']>, target?: string) {
    provider.requests.length = 0
    const ms = await medianOf(times, async (run) =>
      (await timedChat(host))({ text: `What is the error? (${run})`, images: await images() }),
    )
    const bytes = sumOf(provider.requests, 'bytes') / times
    return { measure, ours: `${duration(ms)}, ${megabytes(bytes)}`, target }
  }

  yield await row('One 1080p screenshot, first after boot', 1, () => screenshots(1), '1.2 s')
  yield await row('One 1080p screenshot', runs, () => screenshots(1), '1.2 s')
  yield await row('Six different ones', runs, () => screenshots(6), '2 s')
  for (const name of folder ? (await readdir(folder)).filter((file) => /\.(png|jpe?g)$/i.test(file)) : []) {
    yield await row(name, 1, async () => [paste(await readFile(join(folder as string, name)))])
  }
}

async function* knownPastes(host: Host, provider: VisionServer): AsyncIterable<Row> {
  const message = { text: 'What is the error?', images: [await screenshot(1000)] }
  const send = await timedChat(host)
  await send(message)
  for (const [measure, next] of [
    ['An image already in history', { text: 'And then?' }],
    ['Pasted again with the same words', message],
  ] as const) {
    provider.requests.length = 0
    const ms = await send(next)
    yield { measure, ours: `${provider.requests.length} requests, ${duration(ms)}`, target: '0 requests' }
  }
}

/** The same conversation with the plugin's row switched on and off in turn, so that drift falls on both alike. */
async function textTurn(host: Host, provider: VisionServer): Promise<Row> {
  provider.respond = () => 'A line of a long transcript.\n'.repeat(60)
  const send = await timedChat(host)
  for (let turn = 0; turn < 200; turn++) {
    await send({ text: `Turn ${turn}`, images: turn % 4 === 0 ? [paste(await drawUnique())] : [] })
    host.model.requests.length = 0
  }
  const isLoaded = () =>
    host.rpc('image-autotranscribe', 'lines').then(
      () => true,
      () => false,
    )
  const times = { on: [] as number[], off: [] as number[] }
  for (const state of ['on', 'off', 'off', 'on', 'on', 'off'] as const) {
    await host.writePatch([...NO_INVARIANTS, { id: 'image-autotranscribe', disabled: state === 'off' }])
    while ((await isLoaded()) !== (state === 'on')) await sleep(50)
    for (let turn = 0; turn < 15; turn++) times[state].push(await send({ text: 'One more' }))
  }
  const [on, off] = [median(times.on), median(times.off)]
  return {
    measure: 'A text turn after 200 turns and 50 images',
    ours: `${on.toFixed(1)} ms (${(on - off).toFixed(1)} ms added)`,
    baseline: `${off.toFixed(1)} ms without the plugin`,
    target: '5 ms added',
  }
}

const suite: Suite = async function* ({ runs, folder }) {
  const provider = await startSlowProvider()
  const settings = { 'image-vision': { endpoints: [provider.endpoint()] } }
  const host = await startHost({ plugins: ['autotranscribe'], settings, patch: NO_INVARIANTS })
  try {
    yield* newPastes(host, provider, runs, folder)
    yield* knownPastes(host, provider)
    yield await textTurn(host, provider)
  } finally {
    await Promise.all([host.close(), provider.close()])
  }
}

export default suite
