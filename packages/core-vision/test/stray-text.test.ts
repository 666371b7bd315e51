import { openImage, wholeOf } from '@dsh-image/core-image'
import { DEFAULT_LIMITS } from '@dsh-image/core-protocols'
import { drawLandscape, drawPage, drawSvg, lacks } from '@dsh-image/testkit'
import sharp from 'sharp'
import { describe, expect, test } from 'vitest'
import { never } from '../../core-image/test/support.ts'
import { fitImages } from '../src/fit/fit.ts'
import { fit } from './support.ts'

const label = (text, more = '') => `<text font-family="DejaVu Sans" font-size="12" ${more}>${text}</text>`
const WORDS = 'Order K48213 failed'
// These let a small picture stand for a large screen. Sent whole, it is shrunk to 55%.
const limits = { ...DEFAULT_LIMITS, maxPixels: 145_000 }

/** A heading that survives scaling, and `content` around (503, 407). */
const slide = (content, width = 800, height = 600) =>
  drawSvg(
    width,
    height,
    `<rect width="100%" height="100%" fill="white"/>
     <text x="40" y="90" font-family="DejaVu Sans" font-size="56">Revenue by region</text>
     <g transform="translate(503 407)">${content}</g>`,
  )

describe.skipIf(lacks('fonts'))('text that makes no level line', () => {
  test.each([
    ['one letter', label('T')],
    ['a bold letter', label('R', 'font-weight="bold"')],
    ['one Chinese character', '<text font-family="Noto Sans CJK SC" font-size="14">图</text>'],
    ['a node of a graph', `<circle cx="4" cy="-4" r="14" fill="#cde" stroke="#333"/>${label('K')}`],
    ['a count on a badge', `<circle cx="4" cy="-4" r="10" fill="#d22"/>${label('3', 'fill="white"')}`],
    ['a label on grid lines', `<path d="M-400 -4h600M3 -200v300" stroke="#ddd"/>${label('P4')}`],
    ['faint text', label(WORDS, 'fill="#f0f0f0"')],
    ...[30, 60, -90].map((degrees) => [`text at ${degrees} degrees`, label(WORDS, `transform="rotate(${degrees})"`)]),
  ])('stays legible: %s', async (_name, content) => {
    const { tiles, notes } = await fit(await slide(content), { limits })
    expect([tiles[0].scale > 0.9, notes]).toEqual([true, []])
  })

  test.each([
    [
      'dashes',
      '<path d="M-400 100L0 -200L250 100" fill="none" stroke="#36c" stroke-width="2" stroke-dasharray="8 6"/>',
    ],
    ['dots', '<circle r="4" fill="#36c"/><circle cx="14" r="3"/>'],
    ['an arrow', '<path d="M-100 0h90" stroke="black"/><path d="M0 -5l10 5l-10 5z"/>'],
    ['a box', '<rect width="90" height="60" rx="8" fill="#eef" stroke="#669"/>'],
  ])('is not seen in %s, even in a JPEG', async (_name, content) => {
    const png = await slide(content)
    for (const file of [png, await sharp(png).jpeg({ quality: 70 }).toBuffer()])
      expect((await fit(file, { limits })).tiles).toHaveLength(1)
  })

  test.each([90, 30])('stays legible on a page that was photographed at %i degrees', async (degrees) => {
    const { data } = await drawPage({ width: 900, height: 900, fontSize: 20 })
    const input = await sharp(data).rotate(degrees, { background: 'white' }).toBuffer()
    const paper = await drawLandscape({ ...(await sharp(input).metadata()), grain: 40 })
    const photo = sharp(await paper.linear(0.2, 200).png().toBuffer()).composite([{ input, blend: 'multiply' }])
    expect((await fit(await photo.jpeg().toBuffer(), { limits })).tiles[0].scale * 20).toBeGreaterThan(12)
  })

  test('costs few tiles where it may be icons, however many there are', async () => {
    const arrow = (row) => `<path d="M0 ${row * 70 - 280}l4 5l4 -5" fill="none" stroke="black" stroke-width="1.2"/>`
    const arrows = [0, 100, 200].map((x) => `<g transform="translate(${x})">${[...Array(9).keys()].map(arrow)}</g>`)
    const { tiles, notes } = await fit(await slide(arrows.join(''), 1000, 900), { limits })
    expect([tiles.length <= 4, notes]).toEqual([true, [expect.stringContaining('small marks')]])
  })

  test('has its place given, where it would take dozens of tiles or get the image refused', async () => {
    const { tiles, notes } = await fit(await slide(label('K'), 2000, 1600), { limits })
    const image = await openImage(await slide(label('K')), 'slide')
    const [one] = await fitImages([{ image, region: wholeOf(image) }], { limits, maxTiles: 2, signal: never })
    expect([tiles.length < 6, one.tiles.length]).toEqual([true, 1])
    for (const [note] of [notes, one.notes]) expect(note).toContain('{"x":464,"y":368,"width":64,"height":64}')
  })
})

test('a photo that is shrunk by a third says so, since a lone letter cannot be found in it', async () => {
  const photo = await (await drawLandscape({ width: 800, height: 600 })).jpeg().toBuffer()
  expect((await fit(photo, { limits })).notes).toEqual([expect.stringContaining('shrunk to 55%')])
})
