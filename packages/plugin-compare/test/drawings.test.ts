import { intersect, wholeOf } from '@dsh-image/core-image'
import { drawSvg, drawText, randomCodes, seededRandom } from '@dsh-image/testkit'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { compare, comparer, expectOneRegionAt, jpeg, requestFor } from './support.ts'

const rect = ({ x, y, width, height }, fill, more = '') =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}" ${more}/>`
const onWhite = (content) => drawSvg(400, 300, `<rect width="100%" height="100%" fill="#fff"/>${content}`)
const PANEL = rect({ x: 20, y: 20, width: 200, height: 100 }, '#234')

test('one pixel is found', async () => {
  const box = { x: 399, y: 299, width: 1, height: 1 }
  expect(await compare(await onWhite(PANEL), await onWhite(PANEL + rect(box, '#f0f0f0')))).toMatchObject({
    identical: false,
    changedShare: 1 / 120_000,
    regions: [{ box, before: '#ffffff', after: '#f0f0f0' }],
  })
})

test('a small change is found when it is most of what the image shows', async () => {
  const [before, after] = await Promise.all(['8.', '8,'].map((text) => drawText([text], { fontSize: 12 })))
  expect((await compare(before, after)).regions).toHaveLength(1)
  expect((await compare(await jpeg(before), after)).regions).toHaveLength(1)
})

test('anti-aliasing is ignored, but not a thin border that looks like it', async () => {
  const circle = (edges) => onWhite(`${PANEL}<circle cx="300" cy="200" r="40" fill="#c00" shape-rendering="${edges}"/>`)
  expect(await compare(await circle('auto'), await circle('crispEdges'))).toMatchObject({
    identical: true,
    exact: false,
  })
  const box = { x: 20, y: 120, width: 200, height: 1 }
  expectOneRegionAt(
    await compare(await onWhite(PANEL + rect(box, '#999')), await onWhite(PANEL + rect(box, '#aaa'))),
    box,
    0,
  )
})

test('transparency counts, and colour hidden under it does not', async () => {
  const box = { x: 250, y: 200, width: 40, height: 30 }
  const clear = await drawSvg(400, 300, PANEL)
  for (const [fill, more, after] of [
    ['#fff', '', '#ffffff'],
    ['#000', '', '#000000'],
    ['#000', 'opacity="0.2"', '#00000033'],
  ]) {
    const { regions } = await compare(clear, await drawSvg(400, 300, PANEL + rect(box, fill, more)))
    expect(regions).toMatchObject([{ box, before: 'transparent', after }])
  }
  const hidden = (r) =>
    sharp({ create: { width: 20, height: 20, channels: 4, background: { r, g: 0, b: 0, alpha: 0 } } })
      .png()
      .toBuffer()
  expect(await compare(await hidden(0), await hidden(255))).toMatchObject({ identical: true })
})

test('many changes are listed largest first, and the rest are counted', async () => {
  const boxes = Array.from({ length: 30 }, (_, index) => ({
    x: 10 + 60 * (index % 6),
    y: 10 + 50 * Math.floor(index / 6),
    width: 32 - index,
    height: 10,
  }))
  const found = await compare(await onWhite(''), await onWhite(boxes.map((box) => rect(box, 'red')).join('')))
  expect(found.regions.map(({ box }) => box)).toEqual(boxes.slice(0, 20))
  expect(found.moreRegions).toEqual({ count: 10, box: { x: 10, y: 160, width: 309, height: 60 } })
})

test('region limits what is compared, and boxes stay in pixels of the whole image', async () => {
  const [first, second] = [
    { x: 250, y: 50, width: 9, height: 9 },
    { x: 250, y: 250, width: 9, height: 9 },
  ]
  const images = [await onWhite(PANEL), await onWhite(PANEL + rect(first, 'red') + rect(second, 'red'))]
  expectOneRegionAt(await compare(...images, { x: 200, y: 200, width: 100, height: 100 }), second, 0)
  expect(await compare(...images, { x: 0, y: 0, width: 100, height: 100 })).toMatchObject({ identical: true })
  const taller = await sharp(images[0]).extend({ bottom: 50, background: 'red' }).toBuffer()
  const outside = { x: 0, y: 310, width: 40, height: 40 }
  expect(await compare(images[0], taller, outside)).toMatchObject({
    identical: false,
    uncompared: [{ box: outside, blank: false }],
  })
})

test('unrelated images get no shift, and most of their pixels count as changed', async () => {
  const [light, dark] = await Promise.all([
    drawText(randomCodes(12, 1)),
    drawText(randomCodes(20, 2), { fontSize: 12, color: '#eee', background: '#123', height: 442 }),
  ])
  const found = await compare(light, dark)
  expect(found).toMatchObject({ shift: { x: 0, y: 0 }, scale: 1, regions: [{ before: '#ffffff', after: '#112233' }] })
  expect(found.changedShare).toBeGreaterThan(0.95)
})

test('grey, 16-bit and sideways files are compared as they are shown', async () => {
  const text = await drawText(randomCodes(5, 3))
  const copies = [
    sharp(text).removeAlpha().toColourspace('b-w'),
    sharp(text).toColourspace('rgb16'),
    sharp(text).rotate(270).withMetadata({ orientation: 6 }),
  ]
  for (const copy of copies) expect(await compare(text, await copy.png().toBuffer())).toMatchObject({ identical: true })
})

test('any two sizes give boxes that lie within their images', async () => {
  const random = seededRandom(5)
  const side = () => [1, 2, 3, 7, 50, 97, 200, 333][Math.floor(random() * 8)]
  const noise = { type: 'gaussian', mean: 128, sigma: 60 }
  for (let run = 0; run < 60; run++) {
    const sizes = { before: { width: side(), height: side() }, after: { width: side(), height: side() } }
    const [before, after] = await Promise.all(
      Object.values(sizes).map((size) =>
        sharp({ create: { ...size, channels: 3, noise } })
          .png()
          .toBuffer(),
      ),
    )
    const { identical, regions, uncompared, changedShare } = await compare(before, run % 2 ? after : await jpeg(after))
    expect([identical, changedShare >= 0 && changedShare <= 1]).toEqual([false, true])
    for (const { box, image = 'after' } of [...regions, ...uncompared])
      expect(intersect(box, wholeOf(sizes[image]))).toEqual(box)
  }
})

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'a patch is found in both images through any shift and density (seed %i)',
  async (seed) => {
    const random = seededRandom(seed * 7919)
    const between = (low, high) => low + Math.floor(random() * (high - low))
    const lines = randomCodes(20, seed).map(
      (code, index) => `<text x="${between(40, 480)}" y="${50 + 19 * index}" font-size="15">${code}</text>`,
    )
    const patch = { x: between(60, 500), y: between(60, 380), width: between(8, 40), height: between(8, 40) }
    const shift = { x: between(-30, 30), y: between(-30, 30) }
    const scale = [1, 2, 1.5, 3][seed % 4]
    const draw = (factor, { x, y }, fill) =>
      drawSvg(
        600 * factor,
        460 * factor,
        `<rect width="100%" height="100%" fill="#fff"/><g transform="scale(${factor}) translate(${x} ${y})">${lines.join('')}${rect(patch, fill)}</g>`,
      )

    const { regions, ...found } = await compare(await draw(scale, { x: 0, y: 0 }, 'red'), await draw(1, shift, 'blue'))
    expect(found).toMatchObject({ scale: 1 / scale, shift })
    const near = (box, factor) =>
      Object.fromEntries(
        Object.entries(box).map(([name, value]) => [
          name,
          expect.toSatisfy((side) => Math.abs(side / factor - value) <= 4),
        ]),
      )
    expect(regions).toMatchObject([
      {
        box: near({ ...patch, x: patch.x + shift.x, y: patch.y + shift.y }, 1),
        beforeBox: near(patch, scale),
        before: '#ff0000',
        after: '#0000ff',
      },
    ])
  },
)

test('cancelling ends a comparison at any stage, and the next one works', async () => {
  const noisy = () =>
    sharp({ create: { width: 2000, height: 1500, channels: 3, noise: { type: 'gaussian', mean: 128, sigma: 60 } } })
      .jpeg()
      .toBuffer()
  const request = await requestFor(await noisy(), await noisy())
  for (const ms of [0, 20, 150])
    await expect(comparer.compare(request, AbortSignal.timeout(ms))).rejects.toThrow(/abort/i)
  expect(await compare(await onWhite(''), await onWhite(''))).toMatchObject({ exact: true })
})

test.each([
  ['#010101', 0],
  ['#0a0a0a', 1],
])('black against %s has %i changed regions', async (fill, count) => {
  const [before, after] = await Promise.all(
    ['#000', fill].map((each) => drawSvg(200, 120, `<rect width="200" height="120" fill="${each}"/>`)),
  )
  expect((await compare(before, after)).regions).toHaveLength(count)
})
