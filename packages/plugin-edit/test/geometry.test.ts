import { openImage } from '@dsh-image/core-image'
import { seededRandom } from '@dsh-image/testkit'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { never } from '../../core-image/test/support.ts'
import { decode } from '../src/steps/geometry.ts'

const random = seededRandom(1)
const raw = { width: 12, height: 8, channels: 3 }
const noise = Buffer.from(Array.from({ length: 12 * 8 * 3 }, () => random() * 256))
const region = { x: 6, y: 12, width: 60, height: 40 }
const steps = [
  undefined,
  { op: 'resize', size: { width: 30 } },
  ...['cover', 'contain', 'fill'].map((fit) => ({ op: 'resize', size: { width: 30, height: 30 }, fit })),
]

test.each([1, 2, 3, 4, 5, 6, 7, 8])('a photo of orientation %i is cut as its upright copy is', async (orientation) => {
  const photo = await sharp(noise, { raw }).resize(120).withMetadata({ orientation }).jpeg().toBuffer()
  const files = [photo, await sharp(photo).autoOrient().png().toBuffer()]
  for (const step of steps) {
    const [ours, upright] = await Promise.all(
      files.map(async (bytes) => decode(await openImage(bytes, 'photo'), region, step, never)),
    )
    expect([ours.width, ours.height]).toEqual([upright.width, upright.height])
    // The two axes are scaled in the other order, which rounds differently.
    const errors = Array.from(ours.data, (level, at) => Math.abs(level - upright.data[at]))
    expect(Math.max(...errors)).toBeLessThanOrEqual(step ? 4 : 0)
  }
})
