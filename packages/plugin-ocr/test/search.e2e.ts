import { surveyText } from '@dsh-image/core-vision'
import { drawSvg, lacks } from '@dsh-image/testkit'
import sharp from 'sharp'
import { afterAll, expect, test } from 'vitest'
import { engineOn } from '../src/engine/jobs.ts'
import { createRunner } from '../src/engine/runner.ts'
import { searchPage } from '../src/find/search.ts'
import { widthOf } from '../src/geometry.ts'

const runner = createRunner(new URL('../dist/process.js', import.meta.url))
afterAll(runner.close)

test.skipIf(lacks('fonts')).each([0, 5])('a line that crosses many tiles at %d degrees is one box', async (degrees) => {
  const [width, height, count] = [1400, 800, 24]
  const words = 'a driver took the parcel to the north gate but nobody was at home '.repeat(4)
  const line = (row) => `<text x="80" y="${110 + 19.5 * row}">${words.slice(row, row + 135)}</text>`
  const type = `font-family="DejaVu Sans" font-size="13" fill="#ccc" transform="rotate(${degrees} 700 400)"`
  const lines = Array.from({ length: count }, (_, row) => line(row)).join('')
  const png = await drawSvg(width, height, `<rect width="100%" height="100%" fill="#334"/><g ${type}>${lines}</g>`)
  const pixels = { data: await sharp(png).blur(0.8).removeAlpha().raw().toBuffer(), width, height }

  const { signal } = new AbortController()
  const engine = engineOn((job) => runner.run(job, { signal }))
  const { boxes } = await searchPage(pixels, await surveyText({ ...pixels, channels: 3 }, signal), engine, Infinity)
  expect(boxes).toHaveLength(count)
  expect(Math.min(...boxes.map(widthOf))).toBeGreaterThan(850)
})

test('a failure of the runtime is named, and the next job starts a new process', async () => {
  const claim = { signal: new AbortController().signal }
  const tile = { width: 32, height: 32, data: new Uint8Array(3 * 32 * 32) }
  await expect(runner.run({ tile: { ...tile, height: 32_000 } }, claim)).rejects.toThrow('Invalid begin and size')
  expect(await runner.run({ tile }, claim)).toEqual([])
})
