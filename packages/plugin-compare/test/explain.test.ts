import { drawSvg } from '@dsh-image/testkit'
import { expect, test } from 'vitest'
import { compare, comparer, jpeg, requestFor } from './support.ts'

const FRAME =
  '<rect width="400" height="300" fill="#fff"/><rect x="10" y="10" width="380" height="280" fill="none" stroke="#000" stroke-width="4"/>'
const draw = (content) => drawSvg(400, 300, `${FRAME}<path d="M30 30L80 270H30Z"/>${content}`)
const disc = (x, fill = '#2563eb', r = 20) => `<circle cx="${x}" cy="150" r="${r}" fill="${fill}"/>`
const bar = (width) => `<rect x="120" y="100" width="${width}" height="30" fill="#2563eb"/>`

const word = (text, more = '') =>
  `<text x="150" y="150" font-size="20" font-family="Liberation Sans" ${more}>${text}</text>`

test.each([
  [
    'a new colour',
    disc(200),
    disc(200, '#b91c1c'),
    [{ change: 'recoloured', colours: { before: '#2563eb', after: '#b91c1c' } }],
  ],
  ['a move', disc(200), disc(206), [{ change: 'moved', by: { x: 6, y: 0 } }]],
  ['a new shape', '', disc(200), [{ change: 'added' }]],
  ['a missing shape', disc(200), '', [{ change: 'removed' }]],
  ['a longer bar', bar(100), bar(116), [{ change: 'resized', values: { before: '100px', after: '116px' } }]],
  ['a far move', disc(140), disc(320), [{ change: 'moved', by: { x: 180, y: 0 } }]],
  ['another shape', word('S'), word('H'), [{ change: 'other' }]],
  ['other words', word('Total 10'), word('Total 18'), [{ change: 'text' }]],
  ['a word in bold', word('Total'), word('Total', 'font-weight="bold"'), [{ property: 'font-weight' }]],
  [
    'larger words',
    word('Total'),
    word('Total', 'style="font-size: 25px"'),
    [{ change: 'resized', property: 'font-size' }],
  ],
])('%s is explained as far as the pixels prove', async (_name, before, after, expected) => {
  const { regions } = await compare(await draw(before), await draw(after))
  expect(regions).toMatchObject(expected)
})

test.each([0.3, 0.45])('words drawn %f px lower are never said to have moved by nothing', async (dy) => {
  const path = (y) => `<path transform="translate(0 ${y})" d="M150 140h8v14h-8zM162 144l9 10h-9zM175 140h9l-9 14z"/>`
  const { regions } = await compare(await draw(path(0)), await draw(path(dy)))
  expect(regions.filter(({ by }) => by && !by.x && !by.y)).toEqual([])
})

test.each([
  ['388306', '869958', 14],
  ['388306', '869958', 48],
  ['BEFORE', 'PROPER', 32],
  ['hello world', 'banana boat', 48],
])('%s replaced by %s at %i px is changed text, with no noise and no shift', async (before, after, size) => {
  const label = (text) =>
    drawSvg(
      12 * size,
      3 * size,
      `<rect width="100%" height="100%" fill="#fff"/>
      <text x="10" y="${2 * size}" font-size="${size}" font-family="Liberation Sans">${text}</text>`,
    )
  const found = await compare(await label(before), await label(after))
  expect(found).toMatchObject({ noise: 'none', shift: { x: 0, y: 0 }, regions: [{ change: 'text' }] })
})

test('nothing is explained through noise', async () => {
  const { regions } = await compare(await draw(disc(200)), await jpeg(await draw(disc(200, '#b91c1c'))))
  expect(regions).toMatchObject([{ change: 'other' }])
})

test('the picture of a large screen with one change is a crop around it', async () => {
  const screen = (fill) => drawSvg(3840, 2160, `<rect width="3840" height="2160" fill="#fff"/>${disc(3000, fill)}`)
  const request = await requestFor(await screen('#2563eb'), await screen('#b91c1c'))
  const { picture } = await comparer.compare(request, new AbortController().signal)
  expect(picture.width * picture.height).toBeLessThan(2000 * 300)
})

test('a file that ends early is refused by its name', async () => {
  const whole = await draw(word('Total'))
  await expect(compare(whole, whole.subarray(0, whole.length >> 1))).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringContaining('after is a damaged or truncated PNG'),
  })
})

test('the picture of a tall page holds only the rows around its changes', async () => {
  const page = (...fills) => {
    const discs = [300, 4500].map((y, at) => `<circle cx="200" cy="${y}" r="20" fill="${fills[at]}"/>`)
    return drawSvg(600, 5000, `<rect width="600" height="5000" fill="#fff"/>${discs.join('')}`)
  }
  const request = await requestFor(await page('#2563eb', '#000'), await page('#b91c1c', '#0a0'))
  const { outcome, picture } = await comparer.compare(request, new AbortController().signal)
  expect(outcome.regions).toHaveLength(2)
  expect(picture.height).toBeLessThan(500)
})
