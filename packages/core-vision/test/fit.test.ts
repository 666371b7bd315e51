import { openImage, wholeOf } from '@dsh-image/core-image'
import { DEFAULT_LIMITS } from '@dsh-image/core-protocols'
import { countLegible, drawLandscape, drawPage, drawPhonePhoto, drawSvg, lacks } from '@dsh-image/testkit'
import sharp from 'sharp'
import { describe, expect, test } from 'vitest'
import { colourAt, distance, hasMetadata, never, plain } from '../../core-image/test/support.ts'
import { visionServer } from '../../core-protocols/test/support.ts'
import { fitImages } from '../src/fit/fit.ts'
import { fit, pipelineOf, read, tilesOf, uploadOf } from './support.ts'

const longPage = (height, more) => drawPage({ width: 900, height, fontSize: 16, leading: 4, ...more })

describe('a photo', () => {
  test('from a phone goes whole, upright, small and with no tags', async () => {
    const stored = await drawPhonePhoto()
    expect(await hasMetadata({ data: stored })).toBe(true)
    const tiles = await tilesOf(stored)
    expect(tiles).toMatchObject([{ mime: 'image/jpeg', width: 928, height: 1238 }])
    expect(await hasMetadata(tiles[0])).toBe(false)
    for (const across of [0.1, 0.9]) expect((await colourAt(tiles[0], across, 0.05))[2]).toBeGreaterThan(180)
  })

  test.each([
    { width: 3000, height: 2000, grain: 60 },
    { width: 6000, height: 1200, grain: 0 },
  ])('is never tiled: %j', async (options) => {
    expect(await tilesOf(await (await drawLandscape(options)).jpeg().toBuffer())).toHaveLength(1)
  })

  test('is made to fit maxBytes and maxShortSide', async () => {
    const photo = await (await drawLandscape({ width: 1600, height: 1200, grain: 60 })).jpeg().toBuffer()
    const limits = { ...DEFAULT_LIMITS, maxShortSide: 768 }
    const usual = await uploadOf(photo, { limits })
    expect(usual).toMatchObject({ width: 1024, height: 768 })
    const maxBytes = usual.data.length / 2
    expect((await uploadOf(photo, { limits: { ...limits, maxBytes } })).data.length).toBeLessThan(maxBytes)
  })
})

test.each([
  [1, 1],
  [3000, 2],
  [3, 9000],
  [1500, 20],
])('a %ix%i image is enlarged or padded to what providers accept', async (width, height) => {
  const server = await visionServer()
  await read(
    [await openImage(await plain(width, height, 'blue').png().toBuffer(), 'strip')],
    pipelineOf([server.endpoint()]),
  )
  const [upload] = server.requests[0].images
  expect(Math.max(upload.width, upload.height)).toBeLessThanOrEqual(DEFAULT_LIMITS.maxSide)
  expect(distance(await colourAt(upload, 0, 0), [0, 0, 255])).toBeLessThan(8)
})

test('a small mark keeps its colour on a grey page', async () => {
  const { data } = await longPage(1000)
  const dot = await plain(4, 4, '#e02020').png().toBuffer()
  const upload = await uploadOf(
    await sharp(data)
      .composite([{ input: dot, left: 880, top: 500 }])
      .toBuffer(),
  )
  expect(distance(await colourAt(upload, 0.98, 0.502), [0xe0, 0x20, 0x20])).toBeLessThan(24)
})

describe.skipIf(lacks('fonts', 'tesseract'))('text stays legible', () => {
  const screen = { width: 2800, height: 1500, leading: 6 }
  const asJpeg = (png) => sharp(png).jpeg({ quality: 65 }).toBuffer()
  const over = (grain, blend) => async (input) => {
    const ground = await drawLandscape({ ...(await sharp(input).metadata()), grain })
    return asJpeg(
      await (blend ? sharp(await ground.linear(0.2, 200).png().toBuffer()) : ground)
        .composite([{ input, blend }])
        .png()
        .toBuffer(),
    )
  }

  test.each([
    ['a very tall page', { width: 900, height: 7000, fontSize: 16, leading: 20 }],
    ['red on dark', { ...screen, fontSize: 18, color: '#f14c4c', background: '#1e1e1e', font: 'DejaVu Sans Mono' }],
    ['faint grey', { ...screen, fontSize: 18, color: '#aaa' }],
    ['a wide page', { width: 4000, height: 600, fontSize: 16, leading: 4, words: 50 }],
    ['a JPEG screenshot', { ...screen, fontSize: 18 }, asJpeg],
    ['one small label', { width: 3840, height: 2160, fontSize: 14, words: 0, left: 3000, top: 2120 }],
    [
      'a slanted scan',
      { width: 2480, height: 3500, fontSize: 30, leading: 12, slant: 1, left: 200 },
      over(40, 'multiply'),
    ],
  ])('%s', { timeout: 90_000 }, async (_name, options, save = (png) => png) => {
    const { data, codes } = await drawPage(options)
    const tiles = await tilesOf(await save(data))
    expect(tiles[0].scale * options.fontSize).toBeGreaterThan(12)
    const uploads = tiles.map((tile) => ({ data: tile.data, sourceWidth: tile.width / tile.scale }))
    expect(await countLegible(uploads, codes)).toBe(codes.length)
  })

  test('over a photo', async () => {
    const { data } = await drawPage({ ...screen, top: 1300, fontSize: 20, color: 'white', background: 'none' })
    expect((await uploadOf(await over(8)(data))).scale * 20).toBeGreaterThan(12)
  })

  test.each([
    [{ fontSize: 24 }, 12.5, 16],
    [{ fontSize: 36 }, 12.5, 16],
    [{ fontSize: 28, chinese: true }, 14.5, 19],
    [{ fontSize: 28, chinese: true, leading: 1.05 }, 14.5, 19],
    [{ fontSize: 42, chinese: true, words: 4 }, 14.5, 21],
  ])('at a scale that follows its size: %j', async (type, least, most) => {
    const { scale } = await uploadOf((await drawPage({ width: 1170, height: 5000, ...type })).data)
    expect(scale * type.fontSize).toBeGreaterThan(least)
    expect(scale * type.fontSize).toBeLessThan(most)
  })

  test('in a region, which is cropped before any scaling', async () => {
    const png = await drawSvg(
      6000,
      4000,
      '<text x="5010" y="3030" font-family="DejaVu Sans" font-size="13">K48213</text>',
    )
    const tiles = await tilesOf(png, { region: { x: 5000, y: 3000, width: 200, height: 50 } })
    expect(tiles).toMatchObject([{ scale: 1, width: 200, region: { x: 5000, y: 3000 } }])
    expect(await countLegible([{ data: tiles[0].data, sourceWidth: 200 }], ['K48213'])).toBe(1)
  })
})

describe.skipIf(lacks('fonts'))('tiles', () => {
  const subjectOf = async (bytes) => {
    const image = await openImage(bytes, 'page.png')
    return { image, region: wholeOf(image) }
  }
  const within = (maxTiles) => ({ limits: DEFAULT_LIMITS, maxTiles, signal: never })

  test('meet between lines, and the model is told where each sits', async () => {
    const { data } = await longPage(4800, { leading: 1.4 })
    const server = await visionServer()
    await read([await openImage(data, 'page')], pipelineOf([server.endpoint('openai-chat', { maxImages: 2 })]))
    expect(server.requests.length).toBeGreaterThan(1)
    expect(Math.max(...server.requests.map(({ images }) => images.length))).toBe(2)
    const captions = server.requests.flatMap(({ text }) => [...text.matchAll(/tile \d of \d, at (.+):/g)])
    const regions = captions.map(([, region]) => JSON.parse(region)).sort((a, b) => a.y - b.y)
    expect(regions.reduce((sum, { height }) => sum + height, 0)).toBe(4800)
    for (const { y } of regions.slice(1)) {
      const seam = await sharp(data)
        .extract({ left: 0, top: y - 1, width: 900, height: 2 })
        .raw()
        .toBuffer()
      expect(Math.min(...seam)).toBe(255)
    }
  })

  test('are shared among images by need', async () => {
    const subjects = [await subjectOf((await longPage(7000)).data), await subjectOf((await longPage(500)).data)]
    expect((await fitImages(subjects, within(7))).map(({ tiles }) => tiles.length)).toEqual([6, 1])
    await expect(fitImages([subjects[0], subjects[0]], within(7))).rejects.toThrow(/limit of 7 a call. Pass fewer/)
  })

  test('past the limit are refused, with a region that works', async () => {
    const subject = await subjectOf((await longPage(9000)).data)
    const { message } = await fitImages([subject], within(3)).catch((error) => error)
    expect(message).toMatch(/page.png \(900x9000\) needs \d tiles .* Read it in \d calls with region/)
    const region = JSON.parse(/{.*}/.exec(message)[0])
    expect((await fitImages([{ ...subject, region }], within(3)))[0].tiles.length).toBeLessThanOrEqual(3)
  })

  test('are not spent by the dozen on one sign in a photo, whose place is given instead', async () => {
    const { data } = await drawPage({ width: 500, height: 50, fontSize: 16, words: 4 })
    const photo = (await drawLandscape({ width: 3000, height: 2000 })).composite([
      { input: data, left: 1000, top: 300 },
    ])
    const { tiles, notes } = await fit(await photo.jpeg({ quality: 95 }).toBuffer(), {
      limits: { ...DEFAULT_LIMITS, maxPixels: 300_000 },
    })
    expect(tiles).toHaveLength(1)
    const { x, y } = JSON.parse(/{.*?}/.exec(notes[0])[0])
    expect(distance([x, y], [1040, 314])).toBeLessThan(50)
  })

  test('are cut down to a number that a caller sets, with a note', async () => {
    const { data } = await longPage(9000)
    const { tiles, notes } = await fit(data, { maxTiles: 2 })
    expect([tiles.length, notes]).toEqual([2, [expect.stringContaining('small text may be unreadable')]])
    expect(await tilesOf(data, { maxTiles: 1 })).toMatchObject([{ height: 1568, region: { height: 9000 } }])
  })
})
