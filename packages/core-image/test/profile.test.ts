import sharp from 'sharp'
import { expect, test } from 'vitest'
import { hasWideGamut } from '../src/profile.ts'

async function profile(name) {
  const image = sharp({ create: { width: 1, height: 1, channels: 3, background: 'red' } }).withIccProfile(name)
  return (await sharp(await image.png().toBuffer()).metadata()).icc
}

test('a profile is judged by its colours, though its name says sRGB', async () => {
  const named = Buffer.concat([await profile('p3'), Buffer.from('DCI-P3 D65 Gamut with sRGB Transfer')])
  expect(hasWideGamut(named)).toBe(true)
  expect(hasWideGamut(await profile('srgb'))).toBe(false)
})

test('a profile that is cut short does not throw', async () => {
  const whole = await profile('srgb')
  for (let length = 0; length < whole.length; length++)
    expect(() => hasWideGamut(whole.subarray(0, length))).not.toThrow()
})
