import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { serve, startHost } from '@dsh-image/testkit'
import sharp from 'sharp'
import type { Region } from '../../packages/core-image/src/index.ts'
import type { Result } from '../../packages/plugin-compare/src/result.ts'
import type { Row } from '../measure.ts'
import { fixesFor } from './fixes.ts'
import type { Page } from './pages.ts'
import { htmlOf, plantsFor } from './plants.ts'
import { isSelectedBy, score } from './score.ts'

interface Capture {
  handle: string
  /** The same pixels in a file that has no stored elements. */
  plain: string
  inspected: { selector: string; box: Region }[]
}

const MAX_ROUNDS = 3
const MODES = ['two captures', 'a file and a capture', 'a 2x file and a capture', 'two files'] as const

/** Plants changes in `seeds` variants of each page, and scores what `compare_images` says of them in Code Mode. */
export async function* accuracy(pages: Record<string, Page>, seeds: number, label: string): AsyncIterable<Row> {
  let html = ''
  const site = await serve((_request, response) => response.setHeader('content-type', 'text/html').end(html))
  const host = await startHost({
    plugins: ['screenshot', 'compare'],
    settings: { 'image-screenshot': { approval: 'never' } },
  })
  try {
    const chat = await host.chat({ agentPreset: 'code' })
    async function call(tool: string, args: object) {
      const code = `console.log('<<' + JSON.stringify(await tools.${tool}(${JSON.stringify(args)})) + '>>')`
      const { text } = await chat.call('run_code', { code, description: tool })
      return JSON.parse(/<<(.*)>>/s.exec(text)?.[1] ?? text)
    }
    let count = 0
    async function capture(page: string, inspect = 'body', scale = 1): Promise<Capture> {
      html = page
      const view = { url: site.url, viewport: '1280x800', full_page: true, scale, inspect }
      const { image, inspected } = await call('screenshot', { ...view, output_path: `${++count}.png` })
      const copy = await sharp(await readFile(join(host.workspace, `${count}.png`)))
        .png({ compressionLevel: 1 })
        .toBuffer()
      return {
        handle: image.handle,
        plain: await host.writeFile(`${count}-plain.png`, copy),
        inspected: inspected ?? [],
      }
    }
    const compare = (before: string, after: string): Promise<Result> => call('compare_images', { before, after })

    const tallies = MODES.map(() => ({ named: 0, extra: 0, most: 0 }))
    let [planted, settled] = [0, 0]
    for (const page of Object.values(pages)) {
      const selectors = page.values.map(([selector]) => selector).join()
      const design = await capture(htmlOf(page, []), selectors)
      const dense = await capture(htmlOf(page, []), selectors, 2)
      for (let seed = 1; seed <= seeds; seed++) {
        const plants = plantsFor(page, seed)
        const built = await capture(htmlOf(page, plants), selectors)
        const boxesIn = ({ inspected }: Capture, selector: string) =>
          inspected.filter((each) => isSelectedBy(each.selector, selector)).map(({ box }) => box)
        const placesIn = (drawn: Capture) => (selector: string) => ({
          before: boxesIn(drawn, selector),
          after: boxesIn(built, selector),
        })
        const pairs = [
          [design.handle, built.handle],
          [design.plain, built.handle],
          [dense.plain, built.handle],
          [design.plain, built.plain],
        ] as const
        const results = []
        for (const [index, [before, after]] of pairs.entries()) {
          const result = await compare(before, after)
          const { missed, extra } = score(
            result.regions,
            plants,
            placesIn(before === dense.plain ? dense : design),
            after === built.handle,
          )
          const tally = tallies[index] as (typeof tallies)[number]
          tally.named += plants.length - missed.length
          tally.extra += extra.length
          tally.most = Math.max(tally.most, extra.length)
          results.push(result)
        }
        planted += plants.length

        let [result] = results
        for (let round = 0, script = ''; round < MAX_ROUNDS && result && !result.identical; round++) {
          script += fixesFor(result.regions)
          result = await compare(design.handle, (await capture(htmlOf(page, plants, script))).handle)
        }
        if (result?.identical) settled++
      }
    }
    for (const [index, { named, extra, most }] of tallies.entries()) {
      const ours = `${named} of ${planted} (${Math.round((100 * named) / planted)}%); ${extra} false, at most ${most} a page`
      yield { measure: `${label}: changes named from ${MODES[index]}`, ours, target: '≥ 90%; ≤ 1 false a page' }
    }
    const total = seeds * Object.keys(pages).length
    yield {
      measure: `${label}: identical after ${MAX_ROUNDS} rounds of applying the findings`,
      ours: `${settled} of ${total}`,
      target: 'all',
    }
  } finally {
    await Promise.all([host.close(), site.close()])
  }
}
