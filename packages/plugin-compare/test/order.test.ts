import { lacks, launchBrowser } from '@dsh-image/testkit'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { renderer, shop } from './pages.ts'
import { compare } from './support.ts'

const near = (pixels) => expect.toSatisfy((value) => Math.abs(value - pixels) <= 2)
const reordered = (x, y) => ({ change: 'moved', property: 'order', by: { x: near(x), y: near(y) } })

describe.skipIf(lacks('chromium', 'fonts'))('cards in another order', () => {
  let browser
  let draw

  beforeAll(async () => {
    browser = await launchBrowser()
    draw = renderer(browser)
  }, 120_000)
  afterAll(() => browser.close())

  test.each([
    ['two neighbours swap', 'grid', '102345', [reordered(-256, 0)]],
    ['two that are far apart swap', 'grid', '052341', [reordered(-256, -155), reordered(256, 155)]],
    ['the last goes first', 'grid', '501234', [reordered(-512, -155)]],
    ['the first goes last', 'photos', '123450', [reordered(512, 182)]],
    ['one is removed and the rest wrap', 'grid', '02345', [{ change: 'removed' }]],
    ['one is removed and the rest wrap', 'photos', '02345', [{ change: 'removed' }]],
    ['two that are far apart swap', 'list', '052341', [reordered(0, -232), reordered(0, 232)]],
    ['two neighbours swap', 'links', '102345', [reordered(-99, 0)]],
  ])('%s, in %s, against a design at 1x and at 2x', async (_name, layout, order, regions) => {
    const built = await draw(shop(layout, order))
    for (const density of [1, 2]) {
      const design = await draw(shop(layout), { density })
      expect((await compare(design.png, built.png)).regions).toMatchObject(regions)
    }
  })

  test('a card that changed places is still compared', async () => {
    const [design, built] = [await draw(shop('grid')), await draw(shop('grid', '102345', '#card1 h3 { color: #c00 }'))]
    const { regions } = await compare(design.png, built.png)
    expect(regions).toMatchObject([reordered(-256, 0), { property: 'color', values: { after: '#cc0000' } }])
  })
})
