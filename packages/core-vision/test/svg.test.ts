import { crc32 } from 'node:zlib'
import { openImage, svgDecoder } from '@dsh-image/core-image'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { colourAt, distance, never, plain } from '../../core-image/test/support.ts'
import { visionServer } from '../../core-protocols/test/support.ts'
import { pipelineOf, read, uploadOf } from './support.ts'

const svg = (content, attributes = '') =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="600" height="400" ${attributes}>${content}</svg>`)
const html = (content) =>
  `<foreignObject width="200" height="50"><div xmlns="http://www.w3.org/1999/xhtml">${content}</div></foreignObject>`
const embedded = (type, bytes) =>
  `<image width="600" height="400" href="data:image/${type};base64,${bytes.toString('base64')}"/>`

test.each([
  [html('Pay <b>now</b><br/>or 稍后'), 'foreignObject', ['Pay now or 稍后']],
  [`<switch>${html('The whole label')}<text>The who...</text></switch>`, 'foreignObject', ['The whole label']],
  ['<style>text{fill:var(--ink)}</style><text>a &amp; b</text>', 'var()', ['a & b']],
  ['<rect fill="oklch(0.7 0.1 200)"/>', 'oklch()', []],
  ['<rect style="fill: light-dark(#fff, #000)"/>', 'light-dark()', []],
  ['<image href="logo.png"/>', 'links to', []],
  ['<script>draw()</script>', 'scripts', []],
  [embedded('png', Buffer.from('not a picture')), 'embedded picture', []],
])('%s is known not to be drawn', async (content, feature, labels) => {
  const { undrawn, textLayer } = await openImage(svg(content), 'a.svg')
  expect([undrawn.features, textLayer]).toEqual([[expect.stringContaining(feature)], labels])
})

test('ordinary CSS and text that only looks like CSS raise no doubt', async () => {
  const content = '<style>g:not(.a) rect{fill:rgb(1,2,3);transform:translate(1px)}</style><text>var(--x) f(x)</text>'
  expect((await openImage(svg(content), 'a.svg')).undrawn).toBeUndefined()
})

test.each(['describe', 'structure'])(
  'a %s reading of a partly drawn file has its labels, says so, and is not cached',
  async (mode) => {
    const server = await visionServer({ respond: () => '{"summary": "Two boxes"}' })
    const stored = []
    const pipeline = pipelineOf([server.endpoint()], {
      cache: { get: async () => undefined, set: async (key) => stored.push(key) },
    })
    const { text, complete, notes } = await read([await openImage(svg(html('Refund K48317')), 'a.svg')], pipeline, {
      mode,
    })
    expect(mode === 'structure' ? JSON.parse(text).text : text).toContain('Refund K48317')
    expect([complete, notes, stored]).toEqual([
      false,
      [expect.stringMatching(/partly drawn.*foreignObject.*plugin-screenshot/)],
      [],
    ])
  },
)

test('a browser that does not start leaves the labels', async () => {
  const image = await openImage(svg(html('Pay')), 'a.svg', {
    decoders: [svgDecoder(() => Promise.reject(new Error('No browser')))],
    signal: never,
  })
  expect(image).toMatchObject({ textLayer: ['Pay'], undrawn: { needsBrowser: true } })
})

test.each([
  ['webp', 'webp'],
  ['gif', 'gif'],
  ['jpeg', 'png'],
])('an embedded %s that is called %s is drawn', async (format, declared) => {
  const upload = await uploadOf(svg(embedded(declared, await plain(60, 40, 'red').toFormat(format).toBuffer())))
  expect(distance(await colourAt(upload, 0.5, 0.5), [255, 0, 0])).toBeLessThan(8)
})

test('a file with over 10 MB in one picture is whole', async () => {
  const bytes = svg(embedded('png', await plain(2100, 1400, 'red').png({ compressionLevel: 0 }).toBuffer()))
  expect(bytes.length).toBeGreaterThan(11e6)
  expect(await colourAt(await uploadOf(bytes), 0.5, 0.5)).toEqual([255, 0, 0])
})

test('an embedded picture past the pixel limit is refused from its header', async () => {
  const png = await plain(8, 8, 'red').png().toBuffer()
  png.writeUInt32BE(22_000, 16)
  png.writeUInt32BE(22_000, 20)
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29)
  await expect(openImage(svg(embedded('png', png)), 'a.svg')).rejects.toThrow(
    'holds a 22000x22000 picture, over the limit',
  )
})

const BOXES = [20, 320].map((x) => `<rect x="${x}" y="20" width="260" height="360" fill="#ececff"/>`).join('')
const arrow = (colour) => `<path d="M280 200H320" stroke="${colour}" stroke-width="2"/>`

test.each([
  ['style="background-color:#ffe"', '', [255, 255, 238]],
  ['id="d"', '<style>#d { background: #123 }</style>', [17, 34, 51]],
])("a file's own background is used: %s %s", async (attributes, style, paper) => {
  expect(await colourAt(await uploadOf(svg(style + BOXES, attributes)), 0, 0)).toEqual(paper)
})

test.each(['#333', '#eee'])('a thin %s line between large pale boxes stays visible', async (colour) => {
  const upload = await uploadOf(
    await sharp(svg(BOXES + arrow(colour)))
      .png()
      .toBuffer(),
  )
  expect(distance(await colourAt(upload, 0.5, 0.5), await colourAt(upload, 0, 0))).toBeGreaterThan(100)
})

test('a small SVG is drawn large and sharp', async () => {
  const upload = await uploadOf(
    Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><rect width="12" height="24"/></svg>'),
  )
  expect(upload.width).toBeGreaterThan(900)
  expect([await colourAt(upload, 0.495, 0.5), await colourAt(upload, 0.505, 0.5)]).toEqual([
    [0, 0, 0],
    [255, 255, 255],
  ])
})
