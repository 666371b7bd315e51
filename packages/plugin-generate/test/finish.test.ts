// Exact sizes, formats and edits of an area.
import { openImage } from '@dsh-image/core-image'
import { drawSvg, drawText } from '@dsh-image/testkit'
import * as fc from 'fast-check'
import sharp from 'sharp'
import { describe, expect, test } from 'vitest'
import { RED_HEIC, redHeicWith, redIn } from '../../core-image/test/files.ts'
import { withProfile } from '../src/finish/profile.ts'
import { BY_RATIO } from '../src/providers/gemini.ts'
import { frameAround } from '../src/request/area.ts'
import { canvas, generate, picture, pixelAt, provider } from './support.ts'

const noisy = (width, height, channels = 3) =>
  sharp({ create: { width, height, channels, noise: { type: 'gaussian', mean: 128, sigma: 40 } } })
const rawOf = ({ bytes }) => sharp(bytes, { autoOrient: true }).ensureAlpha().raw().toBuffer()
const patch = async (width, height, colour, left, top) => ({
  input: await canvas(width, height, colour).png().toBuffer(),
  left,
  top,
})

/** How many pixels differ, and the box that holds them. */
async function changes(before, after) {
  expect([after.width, after.height]).toEqual([before.width, before.height])
  const [old, made] = await Promise.all([rawOf(before), rawOf(after)])
  let [count, x, y, right, bottom] = [0, Infinity, Infinity, 0, 0]
  for (let index = 0; index < old.length / 4; index++) {
    if (old.readUInt32LE(index * 4) === made.readUInt32LE(index * 4)) continue
    const [column, row] = [index % before.width, Math.floor(index / before.width)]
    ;[x, y, right, bottom] = [Math.min(x, column), Math.min(y, row), Math.max(right, column), row]
    count++
  }
  return { count, x, y, width: right - x + 1, height: bottom - y + 1 }
}

describe('a size in pixels', () => {
  test('is reached by scaling and cropping, never by stretching', async () => {
    const server = await provider()
    const square = canvas(1000, 1000, 'blue').composite([await patch(200, 200, 'red', 400, 400)])
    server.queue.push([await square.png().toBuffer()])
    const { images, note } = await generate(server.endpoint(), { size: '500x250' })
    const isRed = async (x, y) => (await pixelAt({ data: images[0].bytes }, x, y))[0] > 200
    expect(await Promise.all([isRed(205, 80), isRed(195, 125), isRed(250, 70)])).toEqual([true, false, false])
    expect(note).toContain('made 1000x1000, which was scaled down to 500x250, with 50% cut from the top and bottom')
  })

  test('keeps transparency, and the bytes of an image that has it already', async () => {
    const server = await provider()
    const { images } = await generate(server.endpoint(), { size: '32x32', transparent: true })
    expect((await pixelAt({ data: images[0].bytes }, 31, 31))[3]).toBe(0)
    const bytes = await canvas(1024, 1024).jpeg().toBuffer()
    server.queue.push([bytes])
    expect(await generate(server.endpoint(), { size: '1024x1024', format: 'jpeg' })).toMatchObject({
      images: [{ bytes }],
      note: '',
    })
  })
})

describe('an edit of an area', async () => {
  const photo = await picture(noisy(1200, 1600).withMetadata({ orientation: 6 }).jpeg())
  const region = { x: 1301, y: 77, width: 211, height: 130 }

  test.each([
    ['openai', 'gpt-image-2.6-flare'],
    ['openai-chat', 'some-relay-model'],
    ['gemini', 'gemini-3.1-flash-image'],
    ['seedream', 'doubao-seedream-4-5-251128'],
    ['siliconflow', 'Qwen/Qwen-Image-Edit'],
    ['dashscope', 'wanx2.1-imageedit'],
  ])('%s %s is sent only the area, and changes only the region', async (name, model) => {
    const server = await provider()
    const { images } = await generate(server.endpoint(name, { model }), { references: [photo], region })
    expect(await changes(photo, images[0])).toMatchObject(region)
    const [{ references, mask, prompt }] = server.requests
    expect(references[0].width * references[0].height).toBeLessThan(600 ** 2)
    expect(prompt.includes('Change only the part')).toBe(!mask)
  })

  test.each([
    ['in a corner', 1600, 1200, { x: 0, y: 1000, width: 300, height: 200 }],
    ['too wide for any shape of the model', 3000, 200, { x: 100, y: 20, width: 2800, height: 160 }],
    ['under a mask, in a shape that the model lacks', 1200, 300, { x: 20, y: 20, width: 300, height: 200 }, true],
    ['under a mask, in nearly a shape of the model', 2000, 1500, { x: 20, y: 20, width: 300, height: 200 }, true],
  ])('%s lines up with the original', async (_, width, height, region, asMask) => {
    const server = await provider()
    const mark = await patch(60, 60, 'white', region.x + 100, region.y + 50)
    const original = await picture(canvas(width, height, 'black').composite([mark]).removeAlpha().png())
    server.respond = async ({ references, size }) => [
      await sharp(references[0].data)
        .resize(...size, { fit: 'cover' })
        .negate({ alpha: false })
        .png()
        .toBuffer(),
    ]
    const white = await patch(region.width, region.height, 'white', region.x, region.y)
    const area = asMask ? { mask: await picture(canvas(width, height, 'black').composite([white]).png()) } : { region }
    const { images, note } = await generate(server.endpoint('openai'), { references: [original], ...area })
    const isDark = async ([x, y]) => (await pixelAt({ data: images[0].bytes }, mark.left + x, mark.top + y))[0] < 128
    const probes = [
      [2, 2],
      [57, 57],
      [-3, 30],
      [62, 30],
      [30, -3],
      [30, 62],
    ]
    expect(await Promise.all(probes.map(isDark))).toEqual([true, true, false, false, false, false])
    expect(note).not.toContain('line up')
  })

  test.each([
    ['openai', 'png'],
    ['gemini', 'webp'],
  ])('on %s, a mask keeps every other pixel of a see-through image, as %s', async (name, format) => {
    const server = await provider()
    const original = await picture(noisy(600, 400, 4).png())
    const spots = [await patch(50, 40, 'white', 10, 20), await patch(2, 100, 'white', 500, 200)]
    const mask = await picture(canvas(600, 400, 'black').composite(spots).png())
    const { images, note } = await generate(server.endpoint(name), { references: [original], mask, format })
    expect(note).toContain('the edited area has no transparency')
    expect(await changes(original, images[0])).toEqual({ count: 2200, x: 10, y: 20, width: 492, height: 280 })
    const both = { references: [original], mask, region: { x: 0, y: 0, width: 30, height: 400 } }
    expect(await changes(original, (await generate(server.endpoint(name), both)).images[0])).toMatchObject({
      count: 800,
    })
  })

  describe('with a mask that is not plain black and white', async () => {
    const hole = { ...(await patch(60, 60, 'black', 20, 20)), blend: 'dest-out' }
    const photo = await noisy(200, 200).png().toBuffer()
    const page = await drawText(Array(8).fill('Invoice 48213 is due'), { width: 200, height: 200, fontSize: 14 })
    const disc =
      '<filter id="f"><feGaussianBlur stdDeviation="12"/></filter><circle cx="100" cy="100" r="50" fill="white" filter="url(#f)"/>'
    const edit = async (server, mask) =>
      generate(server.endpoint(), { references: [await picture(sharp(photo))], mask: await picture(mask) })

    test.each([
      ['a photo with a hole', sharp(photo).composite([hole])],
      ['a grey page with a hole', sharp(page).composite([hole])],
      ['a photo with white paint', sharp(photo).composite([await patch(60, 60, 'white', 20, 20)])],
    ])('refuses %s before anything is paid for', async (_, mask) => {
      const server = await provider()
      await expect(edit(server, mask)).rejects.toThrow('is not black and white')
      expect(server.requests).toEqual([])
    })

    test.each([
      ['on transparency', sharp(await drawSvg(200, 200, disc))],
      [
        'on black, as a JPEG',
        sharp(await drawSvg(200, 200, disc))
          .flatten()
          .jpeg({ quality: 40 }),
      ],
    ])('takes a soft brush %s', async (_, mask) => {
      expect((await edit(await provider(), mask)).images).toHaveLength(1)
    })
  })

  test('says what it could not keep', async () => {
    const server = await provider()
    server.queue.push([await canvas(200, 100).png().toBuffer()])
    const wide = await picture(canvas(1600, 1200).withIccProfile('p3').jpeg())
    const { note } = await generate(server.endpoint(), { references: [wide], region, size: '64x64', format: 'jpeg' })
    expect(note).toMatch(/size was not used.*JPEG changes.*may not line up.*softer.*8-bit sRGB/s)
  })

  test('says that a JPEG lost the transparency of the original', async () => {
    const server = await provider()
    const logo = await picture(canvas(1600, 400, '#0000', 4).png())
    const { note } = await generate(server.endpoint(), { references: [logo], region, format: 'jpeg' })
    expect(note).toContain('put on white')
  })

  test.each([
    ['PNG', 3, (image) => image.png()],
    ['PNG with transparency', 4, (image) => image.png()],
    ['PNG in Display P3', 3, (image) => image.withIccProfile('p3').png()],
    ['TIFF with an sRGB profile', 3, (image) => image.withIccProfile('srgb').tiff({ compression: 'lzw' })],
  ])('keeps all 16 bits of a %s', async (_, channels, encode) => {
    const server = await provider()
    server.respond = async ({ size }) => [
      await canvas(...size, '#208040')
        .png()
        .toBuffer(),
    ]
    const levels = Uint16Array.from({ length: 48 * 32 * channels }, (_, at) => 20_000 + 7 * at)
    const scan = await picture(
      encode(sharp(levels, { raw: { width: 48, height: 32, channels } }).toColourspace('rgb16')),
    )
    const { images, note } = await generate(server.endpoint(), {
      references: [scan],
      region: { x: 0, y: 0, width: 48, height: 16 },
    })
    const lowerHalf = ({ bytes }) =>
      sharp(bytes, { ignoreIcc: true })
        .extract({ left: 0, top: 16, width: 48, height: 16 })
        .toColourspace('rgb16')
        .raw({ depth: 'ushort' })
        .toBuffer()
    expect(await lowerHalf(images[0])).toEqual(await lowerHalf(scan))
    const drawn = [0x20, 0x80, 0x40, 255].slice(0, channels).map((level) => expect.closeTo(level, -0.7))
    expect(await pixelAt({ data: images[0].bytes }, 4, 4)).toEqual(drawn)
    expect(note).not.toContain('wider colour')
  })

  test('says that the 16 bits of a JPEG XL are lost', async () => {
    const server = await provider()
    const noteFor = async (depth) => {
      const references = [await openImage(redIn('jxl', depth), 'photo.jxl')]
      return (await generate(server.endpoint(), { references, region: { x: 0, y: 0, width: 16, height: 16 } })).note
    }
    expect(await noteFor(16)).toContain('which is 8-bit')
    expect(await noteFor(8)).not.toContain('8-bit')
  })

  describe('of a picture in Display P3', async () => {
    const { icc } = await sharp(await canvas(1, 1).withIccProfile('p3').png().toBuffer()).metadata()
    const region = { x: 0, y: 0, width: 16, height: 16 }

    test.each([
      ['PNG', async () => withProfile(await canvas(48, 32, 'red', 4).png().toBuffer(), icc)],
      ['HEIC', () => redHeicWith(icc)],
    ])('keeps the red of a %s that sRGB cannot show, and the colour of the answer', async (_, make) => {
      const server = await provider()
      server.respond = async ({ size }) => [
        await canvas(...size, '#208040')
          .png()
          .toBuffer(),
      ]
      const references = [await openImage(await make(), 'photo')]
      const { images, note } = await generate(server.endpoint(), { references, region })
      const { bytes } = images[0]
      const stored = await sharp(bytes, { ignoreIcc: true }).raw().toBuffer()
      const near = (colour) => colour.map((level) => expect.closeTo(level, -0.7))
      expect((await sharp(bytes).metadata()).icc).toEqual(icc)
      expect([...stored.subarray(40 * (stored.length / 48 / 32))].slice(0, 3)).toEqual(near([255, 0, 0]))
      expect((await pixelAt({ data: bytes }, 4, 4)).slice(0, 3)).toEqual(near([0x20, 0x80, 0x40]))
      expect(note).not.toContain('wider colour')
    })

    test('says that a JPEG is sRGB', async () => {
      const server = await provider()
      const noteFor = async (bytes) => {
        const references = [await openImage(bytes, 'photo.heic')]
        return (await generate(server.endpoint(), { references, region, format: 'jpeg' })).note
      }
      expect(await noteFor(redHeicWith(icc))).toContain('8-bit sRGB')
      expect(await noteFor(RED_HEIC)).not.toContain('8-bit sRGB')
    })
  })

  test('any box lies inside its window, which has the shape that is asked for', () => {
    const span = fc.tuple(fc.nat(3000), fc.integer({ min: 1, max: 3000 }), fc.nat(3000))
    const property = fc.property(span, span, ([x, width, right], [y, height, below]) => {
      const original = { width: x + width + right, height: y + height + below }
      const { window, size } = frameAround({ original, box: { x, y, width, height } }, BY_RATIO)
      expect(window.x <= x && window.x + window.width >= x + width).toBe(true)
      expect(window.y <= y && window.y + window.height >= y + height).toBe(true)
      expect(Math.abs(window.height - (window.width * size.height) / size.width)).toBeLessThan(1.5)
    })
    fc.assert(property, { seed: 3, numRuns: 2000 })
  })
})
