import { drawSvg } from '@dsh-image/testkit'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { removeBackground } from '../src/cutout/remove.ts'

const SIDE = 240
const card = (fill, down = 0) => `<rect x="50" y="${50 + down}" width="140" height="120" rx="20" fill="${fill}"/>`
const blurred = (radius, shape, opacity = 1) =>
  `<filter id="blur" x="-1" y="-1" width="3" height="3"><feGaussianBlur stdDeviation="${radius}"/></filter>
  <g filter="url(#blur)" opacity="${opacity}">${shape}</g>`
const gradient = (from, to) =>
  `<linearGradient id="fill"><stop stop-color="${from}"/><stop offset="1" stop-color="${to}"/></linearGradient>`
const on = (ground, shapes) => drawSvg(SIDE, SIDE, `<rect width="100%" height="100%" fill="${ground}"/>${shapes}`)

async function cutOut(ground, shapes, format = 'png') {
  const file = await sharp(await on(ground, shapes))
    .toFormat(format)
    .toBuffer()
  const data = await sharp(file).ensureAlpha().raw().toBuffer()
  return removeBackground({ data, width: SIDE, height: SIDE, channels: 4 }, undefined, format === 'jpeg').result
}

test.each([
  ['a wide shadow', 'white', blurred(10, card('black', 10), 0.4) + card('#2563eb')],
  ['a narrow shadow', 'white', blurred(3, card('black', 4), 0.4) + card('orange')],
  ['a white card with a bluish shadow', 'white', blurred(12, card('#0f172a', 4), 0.3) + card('white')],
  ['a shadow on green', 'lime', blurred(8, '<ellipse cx="135" cy="185" rx="70" ry="14"/>', 0.6) + card('#c33')],
  ['a shadow in a JPEG', 'white', blurred(10, card('black', 10), 0.4) + card('#2563eb'), 'jpeg'],
])('%s looks as if it were drawn on the new background', async (_name, ground, shapes, format) => {
  const { data, ...raw } = await cutOut(ground, shapes, format)
  const placed = await sharp(data, { raw }).flatten({ background: '#246' }).raw().toBuffer()
  const drawn = await sharp(await on('#246', shapes))
    .removeAlpha()
    .raw()
    .toBuffer()
  const rim = placed.filter((level, at) => level > drawn[at] + 64)
  expect(rim.length).toBeLessThan(30)
})

test.each([
  ['a pale subject with a faint edge', gradient('#fbfbfb', '#bbb') + card('url(#fill)')],
  ['a pale subject in a JPEG', gradient('#eee', '#999') + card('url(#fill)'), 'jpeg'],
  ['a grey subject out of focus', blurred(5, card('#777'))],
  [
    'a grey subject that touches its shadow',
    gradient('#eee', '#444') + blurred(8, card('black', 20), 0.6) + card('url(#fill)'),
  ],
])('%s is not taken for a shadow', async (_name, shapes, format) => {
  const { data } = await cutOut('white', shapes, format)
  const alphas = [80, 120, 160].map((x) => data[(110 * SIDE + x) * 4 + 3])
  expect(alphas).toEqual([255, 255, 255])
})
