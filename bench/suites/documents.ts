import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { run, startHost, startVisionServer } from '@dsh-image/testkit'
import { printPdfs } from '../../packages/plugin-pdf/test/support.ts'
import { drawState, ffmpeg, record } from '../../packages/plugin-video/test/support.ts'
import { duration, megabytes, type Row, sumOf, timeCall } from '../measure.ts'

const SCREEN = { width: 1920, height: 1080 }
const PROVIDER_MS = 800
// The requests that one conversation may have in flight at an endpoint.
const PROVIDER_SLOTS = 16

// As screen recorders encode, with one key frame for each scene of 5 s.
const RECORDER = '-c:v libx264 -preset veryfast -pix_fmt yuv420p -g 150 -sc_threshold 0'.split(' ')

const CHART = '<svg width="400" height="160"><path d="M0 150 90 40 200 110 390 10" fill="none" stroke="blue"/></svg>'

function report(pages: number, withFigures: number[] = []): string {
  const clause = (page: number, number: number) =>
    `<p>${page}.${number} The service shall answer request ${page * 37 + number} within ${number * 15} ms, and record who asked for it and why. 服务应记录每次请求。`
  return Array.from({ length: pages }, (_, index) => {
    const clauses = Array.from({ length: 14 }, (_, number) => clause(index + 1, number + 1)).join('')
    return `<h2 style="break-before:page">Part ${index + 1}</h2>${clauses}${withFigures.includes(index + 1) ? CHART : ''}`
  }).join('')
}

/** The text of the pages alone. Our own words around it must not make up for characters that were lost. */
const pagesIn = (result: string) =>
  /^<(image-data-\w+)>$(.*)^<\/\1>$/ms.exec(result)?.[2]?.replace(/^\[page \d+\]$/gm, '')

/** The share of the characters of `expected` that `text` has too, white space aside. */
function coverage(expected: string, text: string): number {
  const [wanted = [], ours = []] = [expected, text].map((all) => [...all.replace(/\s/g, '')])
  const have = Map.groupBy(ours, (letter) => letter)
  return wanted.filter((letter) => have.get(letter)?.pop()).length / wanted.length
}

/** PDFs, recordings and folders. The provider answers at once, except for the folder, so the times are our own. */
export default async function* (): AsyncIterable<Row> {
  const provider = await startVisionServer()
  const settings = { 'image-vision': { endpoints: [provider.endpoint()] } }
  const host = await startHost({ plugins: ['understand', 'pdf', 'video'], settings })
  const pathOf = (name: string) => join(host.workspace, name)

  async function understand(image: string, more: object) {
    provider.requests.length = 0
    const { ms, text } = await timeCall(await host.chat(), ['understand_image', { images: [image], ...more }])
    return { ms, text, pictures: provider.requests.flatMap(({ images }) => images).length }
  }

  /** Of the host and its ffmpeg processes, in bytes. */
  async function memory(): Promise<number> {
    const pid = `${host.process.pid}`
    const { stdout } = await run('ps', ['-o', 'rss=', '-p', pid, '--ppid', pid])
    return stdout.split('\n').reduce((sum, size) => sum + Number(size) * 1024, 0)
  }

  async function peakDuring(work: Promise<unknown>): Promise<number> {
    let peak = 0
    while (await Promise.race([work.then(() => false), sleep(100, true)])) peak = Math.max(peak, await memory())
    return peak
  }

  try {
    const [ten, hundred, twelve] = await printPdfs(report(10), report(100), report(12, [3, 8]))
    for (const [pages, pdf] of [
      [10, ten],
      [100, hundred],
    ]) {
      const name = await host.writeFile(`${pages}.pdf`, pdf)
      const calls = []
      for (let fragment: string | undefined = ''; fragment !== undefined; ) {
        const call = await understand(name + fragment, { mode: 'text' })
        calls.push(call)
        fragment = /#page=[\d-]+/.exec(call.text)?.[0]
      }
      const { stdout } = await run('pdftotext', [pathOf(name), '-'])
      const share = coverage(stdout, calls.map(({ text }) => pagesIn(text)).join(''))
      const [ms, pictures] = [sumOf(calls, 'ms'), sumOf(calls, 'pictures')]
      yield {
        measure: `Text of a ${pages}-page PDF`,
        ours: `${duration(ms)} in ${calls.length} call${calls.length > 1 ? 's' : ''}; ${pictures} uploads; ${(share * 100).toFixed(2)}% of pdftotext's characters`,
        target: '≤ 2 s; 0; ≥ 99.5%',
      }
    }

    const asked = await understand(await host.writeFile('12.pdf', twelve), { prompt: 'What do the charts show?' })
    yield {
      measure: 'A question on 12 pages, two with figures',
      ours: `${asked.pictures} pictures; ${duration(asked.ms)}`,
      target: '2; ≤ 1 s',
    }

    const screens = await Promise.all(Array.from({ length: 12 }, (_, number) => drawState(number, SCREEN)))
    const scenes = screens.map((png) => [png, 5])
    scenes.splice(4, 1, [screens[4], 2], [await drawState(4, SCREEN, { toast: true }), 1], [screens[4], 2])
    await record(pathOf('1.mp4'), scenes, { busy: true, output: [...RECORDER, '-t', '60'] })
    // The same states, each repeated, so that none of the ten minutes is skipped for the limit on frames.
    const repeats = [10, 10, 10, 19, 1, 10, 10, 10, 10, 10, 10, 10]
    await ffmpeg('-i', pathOf('1.mp4'), '-c', 'copy', '-f', 'segment', '-reset_timestamps', '1', pathOf('scene%d.mp4'))
    await host.writeFile('10.txt', repeats.map((count, scene) => `file scene${scene}.mp4\n`.repeat(count)).join(''))
    await ffmpeg('-f', 'concat', '-i', pathOf('10.txt'), '-c', 'copy', pathOf('10.mp4'))
    for (const [minutes, target] of [
      [1, '14 to 18 frames; ≤ 8 s'],
      [10, 'the same memory; ≤ 10× the time'],
    ] as const) {
      // Otherwise the second starts with what the first has left to be collected.
      await host.restart()
      const before = await memory()
      const reading = understand(`${minutes}.mp4`, { prompt: `What happens in ${minutes} min?` })
      const [{ ms, text }, peak] = await Promise.all([reading, peakDuring(reading)])
      const frames = /^\[(.* s)\]$/m.exec(text)?.[1]?.split(',').length
      yield {
        measure: `A ${minutes}-minute 1080p recording of 30 frames a second with 14 states`,
        ours: `${frames} frames; ${duration(ms)}; ${megabytes(peak - before)} added`,
        target,
      }
    }

    provider.respond = () => sleep(PROVIDER_MS, 'A screen.')
    for (const count of [4, 40]) {
      for (let index = 0; index < count; index++)
        await host.writeFile(
          `${count}/${index}.png`,
          await drawState(100 * count + index, { width: 1280, height: 800 }),
        )
      const { ms } = await understand(`${count}`, {})
      yield {
        measure: `A folder of ${count} screenshots, the provider taking ${PROVIDER_MS} ms`,
        ours: `${duration(ms)}; ${provider.requests.length} answers`,
        target: `≤ ${duration(1.5 * PROVIDER_MS * Math.ceil(count / PROVIDER_SLOTS))}`,
      }
    }
  } finally {
    await Promise.all([host.close(), provider.close()])
  }
}
