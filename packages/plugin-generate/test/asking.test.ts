// One way to ask, on every provider.
import * as fc from 'fast-check'
import sharp from 'sharp'
import { describe, expect, test } from 'vitest'
import { familyAt } from '../src/request/prepare.ts'
import { nearestSize, parseSize } from '../src/request/sizes.ts'
import { canvas, generate, picture, pixelAt, provider } from './support.ts'

const reference = await picture(canvas(800, 600).png())
const noise = { type: 'gaussian', mean: 128, sigma: 60 }

describe('sizes', () => {
  test.each(['1024x768', '1024*768', '1024×768', ' 1024 X 768 ', '１０２４ｘ７６８', '1024x768px'])(
    '"%s" is pixels',
    (text) => {
      expect(parseSize(text)).toEqual({ width: 1024, height: 768, ratioOnly: false })
    },
  )

  test.each(['16:9', '16：9', '16/9', '16比9', '16x9'])('"%s" is a ratio', (text) => {
    expect(parseSize(text)).toEqual({ width: 16, height: 9, ratioOnly: true })
  })

  test.each(['big', '0x0', '1024', '-1x5', '16:0'])('"%s" is refused', (text) => {
    expect(() => parseSize(text)).toThrow('1024x1024 or a ratio')
  })

  test.each([
    ['openai', 'gpt-image-2.6-flare'],
    ['openai', 'flux-dev'],
    ['dashscope', 'wan2.6-t2i'],
    ['dashscope', 'qwen-image-3.0'],
    ['dashscope', 'wanx2.1-t2i-plus'],
    ['seedream', 'ep-2026'],
    ['zhipu', 'cogview-4'],
    ['zhipu', 'glm-image'],
  ])('any size becomes one that %s %s takes, and that one is left alone', async (name, model) => {
    const range = (await familyAt({ provider: name, model })).sizes
    const { step = 1, sides = [1, 8192], area = [1, Infinity], maxRatio = Infinity } = range
    const side = fc.integer({ min: 1, max: 20_000 })
    const property = fc.property(fc.record({ width: side, height: side, ratioOnly: fc.boolean() }), (wanted) => {
      const { width, height } = nearestSize(wanted, range)
      expect([width, height].every((each) => each % step === 0 && each >= sides[0] && each <= sides[1])).toBe(true)
      expect(width * height >= area[0] && width * height <= area[1]).toBe(true)
      expect(Math.max(width / height, height / width)).toBeLessThanOrEqual(maxRatio)
      expect(nearestSize({ width, height, ratioOnly: false }, range)).toEqual({ width, height })
    })
    fc.assert(property, { seed: 5, numRuns: 100 })
  })

  test.each(
    [
      ['openai', '1024x1024', [1024, 1024]],
      ['openai', '512x512', [816, 816]],
      ['openai', '1920x1080', [1920, 1088]],
      ['seedream', '1024x1024', [1920, 1920]],
      ['seedream', '1024x1024', [1024, 1024], 'doubao-seedream-5-0-pro-260628'],
      ['seedream', '3072x3072', [3072, 3072], 'doubao-seedream-5-0-260128'],
      ['gemini', '2048x2048', [1024, 1024], 'gemini-3.1-flash-lite-image'],
      ['openai-chat', '1200x630', [1376, 768]],
      ['dashscope', '4096x2048', [4096, 2048], 'wan2.7-image-pro'],
    ].map(([name, size, sent, model]) => [name, size, sent, model && { model }]),
  )('%s: %s is sent as %j, and delivered exactly', async (name, size, sent, overrides) => {
    const server = await provider()
    const { images, note } = await generate(server.endpoint(name, overrides), { size })
    expect(server.requests[0].size).toEqual(sent)
    const { width, height } = await sharp(images[0].bytes).metadata()
    expect(`${width}x${height}`).toBe(size)
    expect(note).toMatch(sent.join('x') === size ? /^$/ : `made ${sent.join('x')}, which was`)
  })

  test.each([
    ['openai', '16:9', [1280, 720], false],
    ['gemini', '9:16', [768, 1376], false],
    ['gemini', '4:1', [2048, 512], false],
    ['gemini', '2:1', [1376, 768], true],
  ])('%s: %s is sent as %j', async (name, size, sent, moved) => {
    const server = await provider()
    const { note } = await generate(server.endpoint(name), { size })
    expect(server.requests[0].size).toEqual(sent)
    expect(note).toMatch(moved ? `Size ${size} was moved to ${sent.join('x')}` : /^$/)
  })

  test('wan2.7-image-pro edits at 2048x2048 at most', async () => {
    const server = await provider()
    await generate(server.endpoint('dashscope', { model: 'wan2.7-image-pro' }), {
      size: '2400x2400',
      references: [reference],
    })
    expect(server.requests[0].size).toEqual([2048, 2048])
  })
})

describe('references', () => {
  async function sent(drawing, name = 'openai', overrides = {}) {
    const server = await provider()
    const { note } = await generate(server.endpoint(name, overrides), { references: [await picture(drawing)] })
    return { note, ...server.requests[0].references[0] }
  }

  test.each(['jpeg', 'png', 'webp'])('a turned %s goes upright, without its metadata', async (format) => {
    const left = { input: await canvas(200, 300, 'red').png().toBuffer(), left: 0, top: 0 }
    const exif = { IFD0: { Artist: 'Private Person' } }
    const upload = await sent(
      canvas(400, 300, 'blue').composite([left]).withMetadata({ orientation: 6, exif }).toFormat(format),
    )
    expect([upload.width, upload.height]).toEqual([300, 400])
    expect((await pixelAt(upload, 150, 20))[0]).toBeGreaterThan(240)
    expect(upload.data.includes('Private Person')).toBe(false)
    expect((await sharp(upload.data).metadata()).orientation).toBeUndefined()
  })

  test('an upright PNG loses its metadata and none of its pixels', async () => {
    const drawing = sharp({ create: { width: 200, height: 200, channels: 3, noise } })
    const bytes = await drawing
      .png()
      .withXmp('<x:xmpmeta xmlns:x="adobe:ns:meta/">Private Person</x:xmpmeta>')
      .toBuffer()
    const { data } = await sent({ toBuffer: () => Buffer.concat([bytes, Buffer.from('Private Person')]) })
    expect(data.includes('Private Person')).toBe(false)
    expect((await sharp(data).metadata()).xmp).toBeUndefined()
    expect((await sharp(data).raw().toBuffer()).equals(await sharp(bytes).raw().toBuffer())).toBe(true)
  })

  test('half a file is refused', async () => {
    const server = await provider()
    const half = await picture({ toBuffer: () => reference.bytes.subarray(0, reference.bytes.length / 2) })
    await expect(generate(server.endpoint(), { references: [half] })).rejects.toThrow('damaged or truncated')
    expect(server.requests).toEqual([])
  })

  test('transparency is kept, or its loss is said', async () => {
    const clear = () => canvas(500, 500, { r: 255, g: 0, b: 0, alpha: 0.5 }, 4).webp({ lossless: true })
    expect(await pixelAt(await sent(clear()), 1, 1)).toEqual([255, 0, 0, 128])
    const flattened = await sent(clear(), 'dashscope', { model: 'wan2.7-image' })
    expect(await pixelAt(flattened, 1, 1)).toHaveLength(3)
    expect(flattened.note).toContain('no transparency')
  })

  test('one that is too small, wide or heavy is fitted', async () => {
    expect(await sent(canvas(100, 50).png(), 'dashscope', { model: 'wan2.7-image' })).toMatchObject({
      width: 480,
      height: 240,
    })
    expect(await sent(canvas(8192, 200).png())).toMatchObject({
      width: 4096,
      note: expect.stringContaining('4096x100'),
    })
    const heavy = await sent(
      sharp({ create: { width: 1700, height: 1700, channels: 3, noise } }).png({ compressionLevel: 0 }),
    )
    expect(heavy).toMatchObject({ mime: 'image/jpeg', width: 1700 })
  })
})

describe('a mask whose left half is white', () => {
  const half = async (background, channels) =>
    canvas(400, 300, background, channels).composite([
      { input: await canvas(200, 300, 'white').png().toBuffer(), left: 0, top: 0 },
    ])
  const masks = {
    'on black': async () => (await half('black')).png(),
    'on nothing': async () => (await half({ r: 255, g: 255, b: 255, alpha: 0 }, 4)).png(),
    'as a grey JPEG': async () =>
      sharp(await (await half('black')).png().toBuffer())
        .toColourspace('b-w')
        .jpeg(),
  }

  test.each(Object.keys(masks))('%s is clear there for OpenAI and white there for DashScope', async (kind) => {
    const server = await provider()
    const request = { references: [reference], mask: await picture(await masks[kind]()) }
    await generate(server.endpoint('openai'), request)
    await generate(server.endpoint('dashscope', { model: 'wanx2.1-imageedit' }), request)
    const [openai, dashscope] = server.requests.map(({ mask }) => mask)
    expect([(await pixelAt(openai, 10, 10))[3], (await pixelAt(openai, 700, 10))[3]]).toEqual([0, 255])
    expect([(await pixelAt(dashscope, 10, 10))[0], (await pixelAt(dashscope, 700, 10))[0]]).toEqual([255, 0])
  })
})

describe('what cannot be done', async () => {
  const [references, mask] = [[reference], await picture(canvas(800, 600, 'white').png())]

  test.each([
    ['zhipu', {}, { references }, 'cannot edit'],
    ['dashscope', { model: 'qwen-image-max' }, { references }, 'cannot edit'],
    ['dashscope', { model: 'qwen-image-edit' }, {}, 'needs reference_images'],
    ['dashscope', {}, { references: Array(4).fill(reference) }, 'at most 3 reference images, not 4'],
    ['gemini', {}, { references, region: { x: 900, y: 0, width: 5, height: 5 } }, 'outside the 800x600 image'],
    ['gemini', {}, { region: { x: 0, y: 0, width: 5, height: 5 } }, 'A region needs reference_images'],
    ['seedream', {}, { transparent: true }, 'transparent background'],
    ['openai', {}, { mask }, 'A mask needs reference_images'],
    ['openai', {}, { references, mask: await picture(canvas(600, 800, 'white').png()) }, 'same shape'],
    ['openai', {}, { references, mask: await picture(canvas(800, 600, 'black').png()) }, 'has no white'],
  ])('is refused before anything is sent: %s %j, case %#', async (name, overrides, request, cause) => {
    const server = await provider()
    await expect(generate(server.endpoint(name, overrides), request)).rejects.toThrow(cause)
    expect(server.requests).toEqual([])
  })

  test('by one endpoint goes to the next that can', async () => {
    const server = await provider()
    const { note } = await generate([server.endpoint('zhipu'), server.endpoint('gemini')], { references })
    expect(server.requests).toMatchObject([{ provider: 'gemini' }])
    expect(note).toMatch(/cogview-4.*cannot edit/)
  })
})
