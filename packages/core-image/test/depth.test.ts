import sharp from 'sharp'
import { expect, test } from 'vitest'
import { openImage } from '../src/index.ts'
import { ANIMATED_AVIF, redIn } from './files.ts'

const red = () => sharp({ create: { width: 48, height: 32, channels: 3, background: 'red' } })
const isDeep = async (bytes) => Boolean((await openImage(await bytes, 'a')).isDeep)

test.each([
  ['a 10-bit AVIF', true, () => red().avif({ bitdepth: 10 }).toBuffer()],
  ['an 8-bit AVIF', false, () => red().avif().toBuffer()],
  ['an animated AVIF', false, () => ANIMATED_AVIF],
  ['a 16-bit grey PNG', true, () => red().toColourspace('grey16').png().toBuffer()],
  ['a PNG with a palette', false, () => red().png({ palette: true }).toBuffer()],
  ['an EXR', true, () => redIn('exr')],
  ['an HDR', true, () => redIn('hdr')],
  ['a BMP', false, () => redIn('bmp')],
])('%s has deep colour: %s', async (_name, expected, make) => {
  expect(await isDeep(make())).toBe(expected)
})

test.each(['psd', 'jp2', 'jxl', 'pnm', 'tiff'])('a %s has deep colour at 16 bits, and not at 8', async (format) => {
  expect([await isDeep(redIn(format, 16)), await isDeep(redIn(format, 8))]).toEqual([true, false])
})
