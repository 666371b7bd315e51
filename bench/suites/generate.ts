import { readdir } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { drawSvg, type GenerationServer, type Host, startGenerationServer, startHost } from '@dsh-image/testkit'
import sharp from 'sharp'
import { type BenchOptions, duration, medianOf, megabytes, type Row, timeCall } from '../measure.ts'

const TASK_SECONDS = [1.3, 4.9, 12.1, 21.7, 29.5]
const MODEL_MS = 2000
const OWN_TIME = '≤ 150 ms'

/** Grain, which compresses about as badly as a generated picture. */
function grain(width: number, height: number) {
  const noise = { type: 'gaussian', mean: 128, sigma: 4 } as const
  return sharp({ create: { width, height, channels: 3, background: 'grey', noise } })
}

export default async function* generate({ folder, runs }: BenchOptions): AsyncIterable<Row> {
  const provider = await startGenerationServer()
  const host = await startHost({ plugins: ['generate'] })
  const use = (...endpoint: Parameters<GenerationServer['endpoint']>) =>
    host.changeSettings({ 'image-generate': { endpoints: [provider.endpoint(...endpoint)] } })
  const time = (args: object, times = runs) =>
    medianOf(
      times,
      async () => (await timeCall(await host.chat(), ['generate_image', { prompt: 'A test', ...args }])).ms,
    )

  try {
    const [small, large] = await Promise.all([grain(1024, 1024).png().toBuffer(), grain(2048, 2048).png().toBuffer()])
    // The provider answers at once, so each figure is the whole step: ours, the host's and the local server's.
    provider.respond = () => [small]
    await use('openai')
    yield { measure: 'First call after boot, 1024² PNG', ours: duration(await time({}, 1)) }
    for (const [name, form] of [
      ['openai', 'base64'],
      ['dashscope', 'a URL'],
    ] as const) {
      await use(name)
      for (const [side, image] of [
        [1024, small],
        [2048, large],
      ] as const) {
        provider.respond = () => [image]
        const measure = `One ${side}² PNG (${megabytes(image.length)}) as ${form}`
        yield { measure, ours: duration(await time({})), target: OWN_TIME }
      }
    }

    provider.respond = () => [small]
    await use('openai')
    const drawn = {
      'generated-1024.png': small,
      'generated-2048.png': large,
      'photo-12mp.jpg': await grain(4000, 3000).jpeg({ quality: 92 }).toBuffer(),
    }
    const references = folder
      ? (await readdir(folder))
          .filter((name) => /\.(png|jpe?g|webp|heic)$/i.test(name))
          .map((name) => join(folder, name))
      : await Promise.all(Object.entries(drawn).map(([name, bytes]) => host.writeFile(name, bytes)))
    for (const reference of references) {
      const ms = await time({ reference_images: [reference] })
      const sent = megabytes(provider.requests.splice(0).at(-1)?.references[0]?.data.length ?? 0)
      yield { measure: `Edit of ${basename(reference)}, ${sent} sent`, ours: duration(ms), target: OWN_TIME }
    }

    const hole = '<rect width="100%" height="100%"/><circle cx="50%" cy="50%" r="25%" fill="white"/>'
    const mask = await host.writeFile('mask.png', await drawSvg(1024, 1024, hole))
    const masked = await time({ reference_images: [await host.writeFile('masked.png', small)], mask })
    yield { measure: 'Edit of a 1024² PNG with a mask', ours: duration(masked), target: OWN_TIME }

    const exact = await time({ size: '1200x630' })
    yield { measure: 'A 1024² PNG delivered as exactly 1200×630', ours: duration(exact), target: OWN_TIME }

    await use('gemini')
    const photo = await host.writeFile('region-12mp.jpg', drawn['photo-12mp.jpg'])
    const region = await time({ reference_images: [photo], region: { x: 1700, y: 1200, width: 600, height: 600 } })
    const area = megabytes(provider.requests.splice(0).at(-1)?.references[0]?.data.length ?? 0)
    yield { measure: `Region edit of a 12 MP photo, ${area} sent`, ours: duration(region), target: '≤ 700 ms' }

    provider.respond = () => sleep(MODEL_MS, [small])
    const [one, four] = [await time({}, 1), await time({ count: 4 }, 1)]
    const ours = `${duration(four)}, ${(four / one).toFixed(2)}×`
    yield {
      measure: 'Four images from a one-at-a-time model',
      ours,
      baseline: `${duration(one)} for one`,
      target: '≤ 1.3×',
    }

    await use('dashscope', { model: 'wan2.7-image' })
    const worst = Math.max(...(await taskDelays(host, provider, small)))
    yield {
      measure: 'From a task finishing to its result, worst of five up to 30 s',
      ours: duration(worst),
      target: '≤ 1 s',
    }
  } finally {
    await Promise.all([host.close(), provider.close()])
  }
}

/** Runs the tasks side by side, each in a conversation of its own. */
function taskDelays(host: Host, provider: GenerationServer, image: Buffer): Promise<number[]> {
  const finishedAt = new Map<string, number>()
  provider.respond = async ({ prompt }) => {
    await sleep(Number(prompt) * 1000)
    finishedAt.set(prompt, performance.now())
    return [image]
  }
  return Promise.all(
    TASK_SECONDS.map(String).map(async (prompt) => {
      const args = { prompt, output_path: `task-${prompt}.png` }
      const { requests } = await (await host.chat()).send({ steps: [[['generate_image', args]]] })
      const told = requests.find(({ text }) => text.includes(`${args.output_path} (`))
      if (!told) throw new Error(`The task of ${prompt} s gave no image`)
      return told.receivedAt - (finishedAt.get(prompt) as number)
    }),
  )
}
