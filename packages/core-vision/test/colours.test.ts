import { deltaE, toLab } from '@dsh-image/core-image'
import { DEFAULT_LIMITS } from '@dsh-image/core-protocols'
import { colourDifference, drawLandscape, drawSvg, lacks, seededRandom, textBlock } from '@dsh-image/testkit'
import sharp from 'sharp'
import { describe, expect, test } from 'vitest'
import { fit, uploadOf } from './support.ts'

const [width, height] = [1200, 800]
const colours = (seed, count) => {
  const random = seededRandom(seed)
  return Array.from({ length: count }, () => [0, 0, 0].map(() => Math.floor(random() * 256)))
}

test('our ΔE2000 agrees with an independent one', () => {
  const [some, others] = [colours(1, 500), colours(2, 500)]
  for (const [index, one] of some.entries()) {
    const near = one.map((level, channel) => Math.min(255, level + (others[index][channel] % 20)))
    expect(Math.abs(deltaE(toLab(...one), toLab(...near)) - colourDifference(one, near))).toBeLessThan(0.1)
  }
})

const GROUNDS = {
  'a page of text': () =>
    drawSvg(
      width,
      height,
      `<rect width="100%" height="100%" fill="#fff"/>${textBlock({ height, fontSize: 14, color: '#06c' }).svg}`,
    ),
  'a gradient': () =>
    drawSvg(
      width,
      height,
      '<linearGradient id="g" y2="1"><stop stop-color="#f0a"/><stop offset="1" stop-color="#0cf"/></linearGradient><rect width="100%" height="100%" fill="url(#g)"/>',
    ),
  'a photo': async () => (await drawLandscape({ width, height })).png().toBuffer(),
}

describe.skipIf(lacks('fonts')).each(Object.keys(GROUNDS))('on %s', (ground) => {
  test.each([1, 40, 400])('each of %i dots of 5x5 pixels keeps its colour', async (count) => {
    const dots = colours(count, count).map((rgb, index) => ({
      rgb,
      x: 31 + (index % 30) * 37,
      y: 23 + Math.floor(index / 30) * 53,
    }))
    const input = await drawSvg(
      width,
      height,
      dots.map(({ rgb, x, y }) => `<rect x="${x}" y="${y}" width="5" height="5" fill="rgb(${rgb})"/>`).join(''),
    )
    const upload = await uploadOf(
      await sharp(await GROUNDS[ground]())
        .composite([{ input }])
        .png()
        .toBuffer(),
    )
    const pixels = await sharp(upload.data).toColourspace('srgb').raw().toBuffer()
    const core = [1, 2, 3].flatMap((down) => [1, 2, 3].map((across) => down * width + across))
    const errors = dots.map(({ rgb, x, y }) =>
      colourDifference(
        rgb,
        [0, 1, 2].map((channel) => core.reduce((sum, at) => sum + pixels[(y * width + x + at) * 3 + channel], 0) / 9),
      ),
    )
    expect(Math.max(...errors)).toBeLessThanOrEqual(5)
  })
})

test.skipIf(lacks('fonts')).each([
  ['#fff', '#f4f4f4'],
  ['#1e1e1e', '#282828'],
])('on %s, small text of %s is not taken for its ground', async (ground, ink) => {
  const words = `<text x="40" y="90" font-family="DejaVu Sans" font-size="12" fill="${ink}">Order K48213 failed</text>`
  const png = await drawSvg(600, 400, `<rect width="600" height="400" fill="${ground}"/>${words}`)
  const inkIn = async (file) => {
    const levels = await sharp(file).greyscale().raw().toBuffer()
    return levels.reduce((sum, level) => sum + Math.abs(level - levels[0]), 0)
  }
  expect((await inkIn((await uploadOf(png)).data)) / (await inkIn(png))).toBeCloseTo(1, 0.5)
})

test('faint stripes and hairlines stay as they are', async () => {
  const marks =
    '<rect y="100" width="900" height="30" fill="#fafafa"/><rect x="500" y="200" width="1" height="300" fill="#f5f5f5"/>'
  const upload = await uploadOf(await drawSvg(900, 600, `<rect width="900" height="600" fill="#fff"/>${marks}`))
  const pixels = await sharp(upload.data).extractChannel(0).raw().toBuffer()
  expect([pixels[110 * 900], pixels[300 * 900 + 500], pixels[0]]).toEqual([0xfa, 0xf5, 0xff])
})

test('a byte limit that costs colour is said', async () => {
  const { notes } = await fit(await GROUNDS['a photo'](), { limits: { ...DEFAULT_LIMITS, maxBytes: 60_000 } })
  expect(notes).toEqual([expect.stringContaining('colours may be off')])
})
