import { drawLandscape, drawSvg, lacks, startHost } from '@dsh-image/testkit'
import { afterAll, expect, test } from 'vitest'

const host = await startHost({ plugins: ['understand'], settings: { 'image-vision': { enabled: false } } })
afterAll(() => host.close())

async function colours(data, region) {
  const { text } = await host.call('understand_image', {
    images: [await host.writeFile('a.png', data)],
    mode: 'colors',
    region,
  })
  return { text, listed: text.match(/^(#\w+|transparent)/gm) }
}

const label = (x, y, fill, size, words) =>
  `<text x="${x}" y="${y}" fill="${fill}" font-size="${size}" font-family="Liberation Sans">${words}</text>`

const screen = await drawSvg(
  1280,
  720,
  `<rect width="1280" height="720" fill="#fff"/><rect width="240" height="720" fill="#fafafa"/>
  <rect x="900" y="40" width="150" height="40" rx="8" fill="#4f46e5"/><circle cx="1200" cy="600" r="4" fill="#ef4444"/>
  ${label(916, 66, '#fff', 18, 'Export the file')}${label(300, 200, '#767676', 20, 'The total of all orders')}`,
)

test.skipIf(lacks('fonts'))('a screen gives its exact colours and a small accent, and no blend', async () => {
  expect((await colours(screen)).listed).toEqual(['#ffffff', '#fafafa', '#4f46e5', '#767676', '#ef4444'])
})

test.skipIf(lacks('fonts')).each([
  [{ x: 890, y: 30, width: 170, height: 60 }, 'Text #ffffff on #4f46e5: WCAG contrast 6.28:1.\n'],
  [{ x: 290, y: 170, width: 300, height: 45 }, 'Text #767676 on #ffffff: WCAG contrast 4.54:1.\n'],
])('the text in %j has its colours and contrast', async (region, line) => {
  expect((await colours(screen, region)).text).toContain(line)
})

test('a region of one pixel gives that pixel', async () => {
  expect((await colours(screen, { x: 1200, y: 600, width: 1, height: 1 })).text).toContain('\n#ef4444 100%\n')
})

test('transparency is no colour', async () => {
  const logo = await drawSvg(100, 100, '<circle cx="50" cy="50" r="30" fill="#0ea5e9"/>')
  expect((await colours(logo)).listed).toEqual(['transparent', '#0ea5e9'])
})

test('a photo gives colours that cover it', async () => {
  const { text, listed } = await colours(await (await drawLandscape({ width: 1200, height: 900 })).png().toBuffer())
  const shares = [...text.matchAll(/^#\w+ ([\d.]+)%/gm)].map(([, share]) => Number(share))
  expect(shares.reduce((sum, share) => sum + share)).toBeGreaterThan(99)
  expect(listed.some((hex) => hex.slice(5) > 'c0' && hex.slice(1, 3) < '90')).toBe(true)
  expect(text).toContain('In a photo')
})
