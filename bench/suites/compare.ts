import { readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { drawLandscape, drawSvg, randomCodes, startHost, type ToolCall } from '@dsh-image/testkit'
import { compare as odiff } from 'odiff-bin'
import sharp from 'sharp'
import { duration, median, medianOf, type Suite, timeStep } from '../measure.ts'
import { accuracy } from '../planted/accuracy.ts'
import { HELD_BACK, PAGES } from '../planted/pages.ts'

const LEFT = 1000
const SEEDS = 5

/** A terminal beside a dialog, whose code ends in `digit`. `restyled` recolours its button and moves its title. */
function drawScreen(height: number, scale: number, digit: number, restyled = false): Promise<Buffer> {
  const lines = randomCodes(Math.floor(height / 25), 1).map(
    (code, row) =>
      `<text x="16" y="${25 * (row + 1)}" fill="${row % 8 ? '#ccc' : '#f66'}">at handler (src/order/index.ts:${row * 7}:11) trace ${code}</text>`,
  )
  const dialog = `<rect x="${LEFT}" y="380" width="700" height="260" rx="12" fill="#f0f0f0"/><text x="${LEFT + 40}" y="500" font-size="16">Build failed with code K8173${digit}</text>
    <text x="${LEFT + 40}" y="${restyled ? 436 : 430}" font-size="22">Error</text><rect x="${LEFT + 560}" y="580" width="110" height="36" fill="${restyled ? '#b91c1c' : '#2563eb'}"/>`
  const content = `<g transform="scale(${scale})" font-family="DejaVu Sans Mono, monospace" font-size="14">${lines.join('')}${dialog}</g>`
  return drawSvg(1920 * scale, height * scale, `<rect width="100%" height="100%" fill="#0c0c0c"/>${content}`)
}

async function lowered(png: Buffer): Promise<Buffer> {
  const { width, height } = await sharp(png).metadata()
  const taller = await sharp(png).extend({ top: 1, extendWith: 'copy' }).toBuffer()
  return sharp(taller).extract({ left: 0, top: 0, width, height }).toBuffer()
}

/** The screen with a wallpaper around its dialog, so that a third of it is a photo. It has no alpha, like a capture. */
async function withWallpaper(screen: Promise<Buffer>): Promise<Buffer> {
  const input = await (await drawLandscape({ width: 1920, height: 720, grain: 2 })).png().toBuffer()
  const places = [0, 1440].map((top) => ({ input, left: 1920, top }))
  return sharp(await screen)
    .composite(places)
    .removeAlpha()
    .png({ adaptiveFiltering: true })
    .toBuffer()
}

/** Throws unless odiff found the changes and wrote its image. */
async function timeOdiff(folder: string): Promise<number> {
  const diff = join(folder, 'diff.png')
  await rm(diff, { force: true })
  const start = performance.now()
  const result = await odiff(join(folder, 'before.png'), join(folder, 'after.png'), diff, { antialiasing: true })
  const ms = performance.now() - start
  if (result.match || result.reason !== 'pixel-diff') throw new Error(`odiff: ${JSON.stringify(result)}`)
  await sharp(await readFile(diff)).metadata()
  return ms
}

/** The result in a few words, read from what the model is told. */
function findingsIn(text: string): string {
  const [, count = 'no'] = /(\d+) changed region/.exec(text) ?? []
  const [, x, y, width, height] = /^1\. \D+(\d+)\D+(\d+)\D+(\d+)\D+(\d+)/m.exec(text) ?? []
  const [, shift] = /moved by (\(.*?\))/.exec(text) ?? []
  const regions = `${count} changed region${Number(count) > 1 ? 's' : ''}`
  return [shift && `shift ${shift}`, regions, x && `${width}x${height} at (${x}, ${y})`].filter(Boolean).join(', ')
}

const speed: Suite = async function* ({ folder, runs }) {
  const given = (name: string, draw: () => Promise<Buffer>) => (folder ? readFile(join(folder, name)) : draw())
  const jpeg = (png: Buffer) => sharp(png).jpeg({ quality: 85 }).toBuffer()
  const screen = await given('error-1080p.png', () => drawScreen(1080, 1, 8))
  const digit = await given('error-one-digit.png', () => drawScreen(1080, 1, 3))
  const shifted = await given('error-shifted.png', () => lowered(screen))
  const large = await given('desktop-4k.png', () => drawScreen(1080, 2, 8))
  const long = await given('page-long.png', () => drawScreen(8000, 1, 8))
  const pairs: [string, Buffer, Buffer, string][] = [
    ['1080p, one digit changed', screen, digit, '≤ 300 ms; one region within 40x40'],
    ['1080p, moved down 1 px', screen, shifted, '≤ 300 ms; shift (0, 1), no changed region'],
    ['1080p, quality-85 JPEG', screen, await jpeg(screen), '≤ 300 ms; no changed region'],
    ['1080p, every pixel changed', screen, await sharp(screen).negate({ alpha: false }).toBuffer(), '≤ 300 ms'],
    ['4K, moved down 1 px', large, await lowered(large), '≤ 1 s'],
    ['4K, quality-85 JPEG', large, await jpeg(large), '≤ 1 s'],
    ['4K, every pixel changed', large, await sharp(large).negate({ alpha: false }).toBuffer(), '≤ 1 s'],
    ['4K against 1080p, one digit changed', await drawScreen(1080, 2, 8), await drawScreen(1080, 1, 3), '≤ 1 s'],
    ['Long page, quality-85 JPEG', long, await jpeg(long), ''],
  ]

  const host = await startHost({ plugins: ['compare'] })
  try {
    const chat = await host.chat()
    await chat.send('Hello')
    const time = () => timeStep(chat, [['compare_images', { before: 'before', after: 'after' }]])
    for (const [index, [measure, before, after, target]] of pairs.entries()) {
      await Promise.all([host.writeFile('before', before), host.writeFile('after', after)])
      const { ms: first, results } = await time()
      if (!results[0] || results[0].isError) throw new Error(`${measure}: ${results[0]?.text}`)
      if (index === 0) yield { measure: 'First call after boot, 1080p', ours: duration(first) }
      const ms = await medianOf(runs, async () => (await time()).ms)
      yield { measure, ours: `${duration(ms)}; ${findingsIn(results[0].text)}`, target }
    }

    const screens: [string, (digit: number, restyled?: boolean) => Promise<Buffer>, string][] = [
      ['1080p', (...changes) => drawScreen(1080, 1, ...changes), '≤ 400 ms'],
      ['4K', (...changes) => drawScreen(1080, 2, ...changes), '≤ odiff'],
      ['4K with a photo', (...changes) => withWallpaper(drawScreen(1080, 2, ...changes)), '≤ odiff'],
    ]
    for (const [measure, draw, target] of screens) {
      await host.writeFile('before.png', await draw(8))
      // Each run has another pair, so nothing that was stored can help. The first is a warm-up for both.
      const afters = await Promise.all(Array.from({ length: runs + 1 }, (_, run) => draw(run % 8, true)))
      const [ours, theirs]: [number[], number[]] = [[], []]
      let text = ''
      for (const after of afters) {
        await host.writeFile('after.png', after)
        const { ms, results } = await timeStep(chat, [['compare_images', { before: 'before.png', after: 'after.png' }]])
        text = results[0]?.text ?? ''
        ours.push(ms)
        theirs.push(await timeOdiff(host.workspace))
      }
      yield {
        measure: `${measure}, three changes explained`,
        ours: `${duration(median(ours.slice(1)))}; ${findingsIn(text)}`,
        baseline: `odiff with its diff image: ${duration(median(theirs.slice(1)))}`,
        target,
      }
    }

    await host.writeFile('dot.png', await drawSvg(1, 1, ''))
    const dots: ToolCall = ['compare_images', { before: 'dot.png', after: 'dot.png' }]
    const floor = await medianOf(runs, async () => (await timeStep(chat, [dots])).ms)
    yield { measure: 'One pixel, which is what the host and the store add', ours: duration(floor) }

    let slowest = 0
    let done = false
    const comparing = time().finally(() => {
      done = true
    })
    while (!done) {
      const asked = performance.now()
      await host.api('workspace.list')
      slowest = Math.max(slowest, performance.now() - asked)
    }
    await comparing
    yield { measure: 'Slowest reply of the host while it compares the long page', ours: duration(slowest) }
  } finally {
    await host.close()
  }
}

const suite: Suite = async function* (options) {
  yield* speed(options)
  yield* accuracy(PAGES, SEEDS, 'Four pages')
  yield* accuracy(HELD_BACK, 2 * SEEDS, 'A held-back page')
}

export default suite
