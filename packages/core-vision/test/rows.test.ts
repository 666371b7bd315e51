import { openImage } from '@dsh-image/core-image'
import {
  drawPage,
  drawScreen,
  drawSvg,
  lacks,
  readPerfectly,
  scoreRows,
  tesseract,
  textBlock,
} from '@dsh-image/testkit'
import sharp from 'sharp'
import { describe, expect, test } from 'vitest'
import { visionServer } from '../../core-protocols/test/support.ts'
import { pipelineOf, read, tilesOf } from './support.ts'

async function transcribe(png, respond, settings = {}, mode = 'text') {
  const server = await visionServer({ respond })
  const pipeline = pipelineOf([server.endpoint('openai-chat', { timeoutMs: 100_000, ...settings })])
  return { ...(await read([await openImage(png, 'page')], pipeline, { mode })), requests: server.requests }
}

describe.skipIf(lacks('fonts'))('with a model that reads each request perfectly', { timeout: 120_000 }, () => {
  test.each([
    ['table', 3],
    ['table', 4],
    ['table', 5],
    ['log', 3],
    ['desktop', 3],
    ['scan', 1],
    ['scan', 4],
  ])('no value of %s %i is lost, doubled or moved to another row', async (kind, seed) => {
    const screen = await drawScreen(kind, seed)
    const { text, complete, notes, requests } = await transcribe(screen.data, (request) =>
      readPerfectly(screen, request),
    )
    expect(requests.flatMap(({ images }) => images).length).toBeGreaterThan(1)
    expect(scoreRows(screen, text).misses).toEqual([])
    expect({ complete, notes }).toEqual({ complete: true, notes: [] })
  })

  test('rows that the endpoint cannot take at once are kept apart, and the result says so', async () => {
    const { data } = await drawPage({ width: 3000, height: 300, fontSize: 16, words: 40 })
    const halves = ['Order 123456', '1234 Main Street']
    const { text, complete, notes } = await transcribe(data, ({ text }) => halves[text.includes('tile 1 of') ? 0 : 1], {
      maxImages: 1,
    })
    expect(text).toMatch(/^\[Image 1 at {"x":0,.*\]\nOrder 123456\n\[Image 1 at .*\]\n1234 Main Street/)
    expect([complete, notes]).toEqual([false, [expect.stringContaining('left and right parts were read apart')]])
  })

  test.each(['text', 'record'])(
    '%s mode reads lower bands when replies are cut off, until the text is whole',
    async (mode) => {
      const screen = await drawScreen('log', 1)
      const capped = async (request) => {
        const lines = (await readPerfectly(screen, request)).split('\n')
        return { text: lines.slice(0, 30).join('\n'), cutOff: lines.length > 30 }
      }
      const { text, complete } = await transcribe(screen.data, capped, {}, mode)
      expect(scoreRows(screen, text.replace(/^\[Image 1 at .*\n|^\n/gm, '')).misses).toEqual([])
      expect(complete).toBe(true)
    },
  )

  test('text with no gap to cut in is flagged', async () => {
    const { data } = await drawPage({ width: 1500, height: 1400, fontSize: 22, leading: 1.6, words: 16 })
    const { svg } = textBlock({ height: 1400, fontSize: 22, leading: 1.6, words: 16, top: 17, seed: 2 })
    const input = await drawSvg(1500, 1400, svg.replaceAll('x="40"', 'x="40" transform="rotate(8)"'))
    const { complete, notes } = await transcribe(
      await sharp(data).composite([{ input }]).png().toBuffer(),
      () => 'words',
    )
    expect([complete, notes[0]]).toEqual([false, expect.stringContaining('had to be cut through text')])
  })
})

describe.skipIf(lacks('fonts', 'tesseract'))('with Tesseract for the model', { timeout: 120_000 }, () => {
  const byTesseract = async ({ images: [{ data, width }] }) =>
    (
      await tesseract(
        await sharp(data)
          .resize(width * 2)
          .png()
          .toBuffer(),
      )
    ).trim() || '[no text]'
  const digitsOf = (text) => text.match(/\d{5}/g)

  test.each([0, 1.5])('a long page with no blank band, slanted by %d degrees, comes back in order', async (slant) => {
    const { svg, codes } = textBlock({ width: 500, height: 1450, fontSize: 18, words: 2, leading: 2, left: 60, slant })
    const zigzag = Array.from({ length: 300 }, (_, step) => `${480 + (step % 2) * 18},${step * 5}`).join(' ')
    const png = await drawSvg(
      500,
      1500,
      `<rect width="500" height="1500" fill="white"/>${svg}<polyline points="${zigzag}" fill="none" stroke="#bbb" stroke-width="2"/>`,
    )
    const { text, requests } = await transcribe(png, byTesseract, { maxPixels: 200_000 })
    expect(requests.length).toBeGreaterThan(1)
    expect(digitsOf(text)).toEqual(digitsOf(codes.join()))
  })
})

describe.skipIf(lacks('fonts'))('scaling', () => {
  test('finds text that differs from its ground in hue alone', async () => {
    const { data } = await drawPage({
      width: 3840,
      height: 2160,
      fontSize: 14,
      top: 2000,
      color: '#ff0000',
      background: '#009400',
    })
    expect((await tilesOf(data))[0].scale).toBeGreaterThan(0.85)
  })

  test('never happens in text mode on the word of the survey, and elsewhere is said', async () => {
    // Its small text is too faint for the survey, and its large text would allow a third of the size.
    const faint = textBlock({ height: 2160, top: 2000, fontSize: 14, color: '#fafafa' })
    const large = textBlock({ height: 600, fontSize: 90 })
    const png = await drawSvg(3840, 2160, `<rect width="100%" height="100%" fill="white"/>${faint.svg}${large.svg}`)
    const area = ({ requests }) =>
      requests.flatMap(({ images }) => images).reduce((sum, { width, height }) => sum + width * height, 0)
    expect(area(await transcribe(png, () => 'words'))).toBeGreaterThanOrEqual(3840 * 2160)
    const { notes } = await transcribe(png, () => 'words', {}, 'describe')
    expect(notes).toEqual([expect.stringMatching(/shrunk to 37% .* region .* full size/)])
  })
})
