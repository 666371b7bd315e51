import { openImage } from '@dsh-image/core-image'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { redIn } from '../../core-image/test/files.ts'
import { depthNotes } from '../src/depth.ts'

const red = () => sharp({ create: { width: 48, height: 32, channels: 3, background: 'red' } })
const psdOfDepth = (bits) => redIn('psd').fill(bits, 23, 24)

test.each([
  ['a 10-bit AVIF', true, () => red().avif({ bitdepth: 10 }).toBuffer()],
  ['an 8-bit AVIF', false, () => red().avif().toBuffer()],
  ['a 16-bit grey PNG', true, () => red().toColourspace('grey16').png().toBuffer()],
  ['a PNG with a palette', false, () => red().png({ palette: true }).toBuffer()],
  ['a PSD whose header says 16 bits', true, () => psdOfDepth(16)],
  ['an 8-bit PSD', false, () => psdOfDepth(8)],
  ['an EXR', true, () => redIn('exr')],
  ['an HDR', true, () => redIn('hdr')],
  ['a BMP', false, () => redIn('bmp')],
])('%s loses depth: %s', async (_name, isDeep, make) => {
  expect(await depthNotes(await openImage(await make(), 'a'))).toMatchObject(isDeep ? [{ code: 'eight-bits' }] : [])
})
