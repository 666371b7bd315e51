import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { crc32 } from 'node:zlib'
import { drawLandscape, drawSvg, drawText, serve } from '@dsh-image/testkit'
import sharp from 'sharp'
import { describe, expect, onTestFinished, test } from 'vitest'
import { parseFragment } from '../src/decode/fragment.ts'
import { openImage } from '../src/decode/open.ts'
import { MAX_IMAGE_BYTES } from '../src/limits.ts'
import { readPixels } from '../src/pixels.ts'
import { wholeOf } from '../src/region.ts'
import { ANIMATED_AVIF, icoOf, RED_HEIC, redBmp, redIn, zipOf } from './files.ts'
import { colourAt, distance, hasMetadata, plain, uploadOf } from './support.ts'

const RED = [255, 0, 0]
const red = () => plain(48, 32, 'red')
const svg = (content, size = 'width="48" height="32"') =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${content}</svg>`)
const photo = async (format) => (await drawLandscape({ width: 400, height: 300 })).toFormat(format).toBuffer()

test.each([
  ['png', () => red().png().toBuffer()],
  ['jpeg', () => red().jpeg({ progressive: true }).toBuffer()],
  ['webp', () => red().webp().toBuffer()],
  ['gif', () => red().gif().toBuffer()],
  ['avif', () => red().avif().toBuffer()],
  ['avif', () => ANIMATED_AVIF],
  ['tiff', () => red().tiff({ compression: 'lzw' }).toBuffer()],
  ['heic', () => RED_HEIC],
  ['bmp', () => redBmp(48, 32)],
  ...['psd', 'jp2', 'jxl', 'exr', 'tga', 'qoi', 'hdr', 'dds', 'pnm'].map((format) => [format, () => redIn(format)]),
  ['svg', () => svg('<rect width="48" height="32" fill="red"/>')],
])('%s is known by its bytes and goes as PNG or JPEG', async (format, make) => {
  const bytes = await make()
  const image = await openImage(bytes, 'wrong-extension.txt')
  expect(image).toMatchObject({ format, width: 48, height: 32 })
  const upload = await uploadOf(bytes)
  expect(upload.mime).toBe(`image/${(await sharp(upload.data).metadata()).format}`)
  expect(upload.mime).toMatch(/png|jpeg/)
  expect(distance(await colourAt(upload, 0.5, 0.5), RED)).toBeLessThan(8)
  const { data } = await readPixels(image, { x: 4, y: 4, width: 2, height: 1 })
  expect(distance([...data], [...RED, ...RED])).toBeLessThan(12)
})

test.each([
  [0x00, [0, 0, 255]],
  [0x20, RED],
])('a TGA whose origin is %i is upright', async (origin, top) => {
  const header = Buffer.from([0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 40, 0, 40, 0, 24, origin])
  const halves = [[0, 0, 255], RED].map((bgr) => Buffer.alloc(40 * 20 * 3, Buffer.from(bgr)))
  expect(await colourAt(await uploadOf(Buffer.concat([header, ...halves])), 0.5, 0.1)).toEqual(top)
})

test('an icon is read at its largest size', async () => {
  const sizes = [plain(16, 16, 'blue'), plain(64, 64, 'red'), plain(32, 32, 'lime')]
  const ico = icoOf(await Promise.all(sizes.map((size) => size.png().toBuffer())))
  expect(await openImage(ico, 'app.ico')).toMatchObject({ width: 64, height: 64, frames: 1 })
  expect(await colourAt(await uploadOf(ico), 0.5, 0.5)).toEqual(RED)
})

test.each([
  ['CMYK', (image) => image.withIccProfile('cmyk').jpeg()],
  ['16-bit', (image) => image.toColourspace('rgb16').png()],
  ['Display P3', (image) => image.withIccProfile('p3').png()],
])('%s colour arrives as sRGB', async (_name, save) => {
  const upload = await uploadOf(await save(plain(64, 64, { r: 200, g: 60, b: 40 })).toBuffer())
  expect(distance(await colourAt(upload, 0.5, 0.5), [200, 60, 40])).toBeLessThan(10)
  expect(await hasMetadata(upload)).toBe(false)
})

test('a region of a sideways photo is in upright pixels', async () => {
  const upright = await drawSvg(
    200,
    300,
    '<rect width="200" height="300"/><rect x="100" width="100" height="80" fill="red"/>',
  )
  const stored = await sharp(upright).rotate(270).withMetadata({ orientation: 6 }).jpeg().toBuffer()
  const upload = await uploadOf(stored, { region: { x: 110, y: 10, width: 80, height: 60 } })
  expect(upload).toMatchObject({ width: 80, height: 60 })
  expect(distance(await colourAt(upload, 0.5, 0.5), RED)).toBeLessThan(8)
})

describe('transparency', () => {
  const greyAt = ({ data, width }, x, y) => data[(y * width + x) * 3 + 1]

  test.each([[['black']], [['white']], [['#888']], [['black', 'white']]])(
    'leaves %j artwork visible',
    async (fills) => {
      const marks = fills.map(
        (fill, index) => `<rect x="${20 + index * 60}" y="20" width="30" height="30" fill="${fill}"/>`,
      )
      const png = await drawSvg(160, 80, marks.join(''))
      const image = await openImage(png, 'logo')
      const uploaded = await openImage((await uploadOf(png)).data, 'upload')
      for (const pixels of [await readPixels(image, wholeOf(image)), await readPixels(uploaded, wholeOf(uploaded))]) {
        const contrasts = fills.map((_, index) => Math.abs(greyAt(pixels, 30 + index * 60, 30) - greyAt(pixels, 2, 2)))
        expect(Math.min(...contrasts)).toBeGreaterThan(100)
      }
    },
  )

  test('is judged by thin text too, in a large image', async () => {
    const png = await drawText(['pale words'], {
      width: 3000,
      height: 2000,
      fontSize: 14,
      color: 'white',
      background: 'none',
    })
    expect(await colourAt(await uploadOf(png), 0.9, 0.9)).toEqual([0, 0, 0])
  })
})

test('an SVG loads nothing from outside itself', async () => {
  const asked = []
  const web = await serve(async (request, response) => {
    asked.push(request.url)
    response.end(await red().png().toBuffer())
  })
  const folder = await mkdtemp(join(tmpdir(), 'dsh-image-svg-'))
  onTestFinished(() => Promise.all([web.close(), rm(folder, { recursive: true })]))
  const file = join(folder, 'red.png')
  await red().toFile(file)
  const embedded = `data:image/png;base64,${(await red().png().toBuffer()).toString('base64')}`
  const shown = async (href) =>
    colourAt(await uploadOf(svg(`<image href="${href}" width="48" height="32"/>`)), 0.5, 0.5)
  expect(await shown(embedded)).toEqual(RED)
  for (const href of [`${web.url}/red.png`, file, pathToFileURL(file)])
    expect(await shown(href)).toEqual([255, 255, 255])
  expect(asked).toEqual([])
})

describe('an SVG in any encoding', () => {
  const source = (declared, text) =>
    `<?xml version="1.0" encoding="${declared}"?>\n${svg(`<rect width="48" height="32" fill="red"/><text y="99">${text}</text>`)}`
  const inBytes = (declared, bytes) => Buffer.from(source(declared, bytes), 'latin1')
  const utf16 = () => Buffer.from(`\ufeff${source('UTF-16', '中文')}`, 'utf16le')

  test.each([
    ['UTF-8 with a mark', Buffer.from(`\ufeff${source('UTF-8', '中文')}`), '中文'],
    ['UTF-8 after a blank line', Buffer.from(`\n${source('UTF-8', '中文')}`), '中文'],
    ['UTF-8 that is declared as UTF-16', Buffer.from(source('utf-16', '中文')), '中文'],
    ['UTF-16LE', utf16(), '中文'],
    ['UTF-16BE', utf16().swap16(), '中文'],
    ['GBK', inBytes('GB2312', '\xd6\xd0\xce\xc4'), '中文'],
    ['Shift JIS', inBytes('Shift_JIS', '\x92\x86\x95\xb6'), '中文'],
    ['windows-1252', inBytes('windows-1252', '\x805'), '€5'],
  ])('is drawn from %s, with its text', async (_name, bytes, text) => {
    expect((await openImage(bytes, 'a.svg')).textLayer).toEqual([text])
    expect(await colourAt(await uploadOf(bytes), 0.5, 0.5)).toEqual(RED)
  })

  test('is refused if its bytes are not in the encoding that it declares', async () => {
    await expect(openImage(inBytes('UTF-8', '\xd6\xd0\xce\xc4'), 'a.svg')).rejects.toThrow(/a\.svg .*encoding utf-8/)
  })
})

test('a decoder adds a format, and a page of it has the bytes and hash of that page alone', async () => {
  const pdf = Buffer.from('%PDF-1.7\n')
  const png = await plain(8, 8, 'red').png().toBuffer()
  const decoders = [{ formats: ['pdf'], open: async () => ({ count: 2, first: async () => ({ png }) }) }]
  const image = await openImage(pdf, 'a.pdf', { decoders })
  expect(image).toMatchObject({ format: 'png', frames: 2, bytes: png, sha256: (await openImage(png, 'a.png')).sha256 })
  await expect(openImage(pdf, 'a.pdf')).rejects.toThrow('it holds a PDF')
})

test('fragments name pages and times as people write them', () => {
  expect(parseFragment('page=2-5, 9,11-').ranges.flat()).toEqual([2, 5, 9, 9, 11, Infinity])
  expect(parseFragment('t=1:02.5')).toEqual({ kind: 't', from: 62.5 })
  expect(parseFragment('t=,25s')).toEqual({ kind: 't', from: 0, to: 25 })
  for (const bad of ['page=', 'page=0', 'page=5-2', 'page=a', 't=', 't=-1', 't=9,3', 't=1,2,3'])
    expect(() => parseFragment(bad), bad).toThrow('not a valid fragment')
})

describe('bad input', () => {
  const cut = (bytes) => bytes.subarray(0, Math.floor(bytes.length * 0.6))

  test.each([
    ['an error page', () => Buffer.from('<!DOCTYPE html><html><svg></svg>404'), 'it holds an HTML page'],
    ['JSON', () => Buffer.from('{"error": "denied"}'), 'it holds JSON text'],
    ['text that starts like a BMP', () => Buffer.from('BMW sales by year and region'), 'it holds text'],
    [
      'an Xcode PNG',
      () => Buffer.from('89504e470d0a1a0a0000000443674249500020062cb87766', 'hex'),
      'Xcode-optimised PNG',
    ],
    [
      'a Word file',
      () => zipOf('mimetype', 'application/vnd.oasis.opendocument.text'),
      'text document; export its pages',
    ],
    ['an old Office file', () => Buffer.from(`d0cf11e0a1b11ae1${'00'.repeat(600)}`, 'hex'), 'Office document'],
    ['a GIMP file', () => Buffer.from('gimp xcf v011\0\0\0\0'), 'XCF format, which is not read; export it'],
    ['an empty file', () => Buffer.alloc(0), 'is empty'],
    ...['png', 'jpeg', 'webp', 'gif', 'tiff', 'avif'].map((format) => [
      `half a ${format}`,
      async () => cut(await photo(format)),
      `damaged or truncated ${format.toUpperCase()}`,
    ]),
    ...['jxl', 'exr', 'tga'].map((format) => [
      `half a ${format}`,
      async () => cut(await redIn(format)),
      'damaged or truncated',
    ]),
    ['a HEIC that ends early', () => RED_HEIC.subarray(0, -8), 'damaged or truncated HEIC'],
    ['half a bmp', () => cut(redBmp(48, 32)), 'damaged or truncated BMP'],
  ])('%s gives one clear error', async (_name, make, message) => {
    await expect(uploadOf(await make())).rejects.toThrow(message)
  })

  test('stray bytes that only make a decoder warn do no harm', async () => {
    const [jpeg, png] = [await photo('jpeg'), await photo('png')]
    const scan = jpeg.indexOf(Buffer.from([0xff, 0xda]))
    const padded = Buffer.concat([jpeg.subarray(0, scan), Buffer.alloc(3), jpeg.subarray(scan)])
    await expect(sharp(padded).toBuffer()).rejects.toThrow('extraneous bytes')
    expect((await uploadOf(padded)).data).toEqual((await uploadOf(jpeg)).data)
    expect((await uploadOf(Buffer.concat([png, Buffer.from('trailer')]))).data).toEqual((await uploadOf(png)).data)
  })

  // None of these holds the pixels that it declares, so a decoder would have called it damaged.
  test.each([
    ['BMP', () => redBmp(20_000, 10_001, 1)],
    ['SVG', () => svg('', 'width="20000" height="10001"')],
    [
      'PNG',
      async () => {
        const png = await photo('png')
        png.writeUInt32BE(20_000, 16)
        png.writeUInt32BE(10_001, 20)
        png.writeUInt32BE(crc32(png.subarray(12, 29)), 29)
        return png
      },
    ],
  ])('a %s past the pixel limit is refused from its header', async (_name, make) => {
    await expect(openImage(await make(), 'map')).rejects.toThrow('20000x10001, over the limit of 200 megapixels. Scale')
  })

  test('a file past the byte limit is refused unread', async () => {
    await expect(openImage(Buffer.alloc(MAX_IMAGE_BYTES + 1), 'scan')).rejects.toThrow('over the limit of 100 MB')
  })
})

describe("the decoder's thread", () => {
  /** Resolves with the next thread that starts. One left by an earlier test is first ended by a damaged file. */
  async function nextThread() {
    await uploadOf(redBmp(48, 32, 1)).catch(() => {})
    return { started: new Promise((resolve) => process.once('worker', resolve)) }
  }

  test('ends on Stop, and the next image is still read', async () => {
    const { started } = await nextThread()
    const stop = new AbortController()
    const fitting = uploadOf(redBmp(2000, 2000), { signal: stop.signal })
    const thread = await started
    stop.abort()
    await expect(fitting).rejects.toMatchObject({ name: 'AbortError' })
    expect(thread.threadId).toBe(-1)
    expect(await colourAt(await uploadOf(redBmp(48, 32)), 0.5, 0.5)).toEqual(RED)
  })

  test('ends when idle', async () => {
    const { started } = await nextThread()
    await uploadOf(redBmp(48, 32))
    const thread = await started
    expect(thread.threadId).toBeGreaterThan(0)
    await expect.poll(() => thread.threadId, { timeout: 20_000 }).toBe(-1)
  })
})
