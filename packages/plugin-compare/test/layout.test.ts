import { lacks, launchBrowser } from '@dsh-image/testkit'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { renderer } from './pages.ts'
import { compare } from './support.ts'

const page = (css = '') => `<!doctype html><meta charset="utf-8"><style>
  * { box-sizing: border-box; margin: 0 }
  body { display: flex; height: 480px; font: 14px/20px "Noto Sans CJK SC"; background: #f8fafc; color: #0f172a }
  aside { width: 160px; flex: none; padding: 16px; background: #0f172a; color: #94a3b8 } main { flex: 1; padding: 24px }
  h1 { font-size: 24px; line-height: 40px } small { color: #64748b; font-size: 13px } b { display: block }
  #cards { display: grid; grid-template-columns: repeat(3, 1fr); gap: 16px; margin: 16px 0 }
  .card { padding: 16px; border: 1px solid #e2e8f0; border-radius: 12px; background: #fff }
  #chart { height: 120px; margin-bottom: 16px; background: linear-gradient(60deg, #6366f1, #f59e0b) } ${css}</style>
  <aside><p>概览 Overview</p><p id="orders">订单 Orders</p><p>报表 Reports</p></aside>
  <main><h1>Sales 销售概览</h1><div id="cards">
  ${['总收入', '订单数', '退款率'].map((name, at) => `<div class="card"><small>${name}</small><b>金额 ${(at + 1) * 1207}</b></div>`).join('')}
  </div><div id="chart"></div><p id="notes">Figures are updated every night.<br>Refunds are counted when paid.<br>Taxes are left out.</p></main>`

const booking = (css = '') => `<!doctype html><style>* { box-sizing: border-box; margin: 0 }
  body { padding: 24px; font: 14px/22px "DejaVu Sans" } h1 { font-size: 44px; line-height: 56px }
  main { display: flex; gap: 32px; margin-top: 16px; align-items: start } #room { flex: 1; height: 150px; background: #8aa9a0 }
  aside { width: 200px; border-radius: 12px; background: #f1ead9 } h3 { line-height: 32px }
  button { display: block; width: 100%; height: 44px; margin-top: 18px; border: 0; background: #c8553d; font: inherit }
  ${css}</style><h1>Night drive</h1><p id="meta">24 songs, 98 min</p>
  <main><div id="room"></div><aside><h3>Your stay</h3><p>12 to 15 June</p><button>Reserve now</button></aside></main>`

const values = (before, after) => ({ values: { before, after } })

describe.skipIf(lacks('chromium', 'fonts'))('from pixels alone', () => {
  let browser
  let draw
  let designs
  const render = async (css, density = 1) => (await draw(page(css), { density, height: 480 })).png

  beforeAll(async () => {
    browser = await launchBrowser()
    draw = renderer(browser)
    designs = [await render(), await render('', 2)]
  }, 120_000)
  afterAll(() => browser.close())

  test.each([
    [
      'aside { width: 176px }',
      [{ change: 'resized', property: 'width', ...values('160px', '176px'), followers: { by: 16 } }],
    ],
    ['#cards { gap: 24px }', [{ change: 'resized', property: 'gap', ...values('16px', '24px') }]],
    ['#cards { margin-top: 28px }', [{ change: 'moved', by: { x: 0, y: 12 } }]],
    ['.card { padding: 22px }', [{ property: 'padding', growth: 6, alike: 2 }]],
    ['#notes { line-height: 26px }', [{ property: 'line-height', growth: 6 }]],
    [
      '#notes { margin-top: 21px }',
      [{ change: 'moved', by: { x: 0, y: expect.toSatisfy((y) => Math.abs(y - 5) <= 1) } }],
    ],
    ['#orders { display: none }', [{ change: 'removed' }]],
    ['h1 { font-size: 30px }', [{ property: 'font-size', ratio: expect.closeTo(1.25, 1) }]],
    [
      '.card { border-radius: 8px } small { color: #6b7280 }',
      [
        { change: 'recoloured', property: 'color', ...values('#64748b', '#6b7280'), alike: 2 },
        { property: 'border-radius', ...values('12px', '8px'), alike: 2 },
      ],
    ],
    [
      'aside { width: 150px } #chart { height: 140px } .card:last-child { border-color: #f00 }',
      [
        values('120px', '140px'),
        values('160px', '150px'),
        { property: 'border-color', ...values('#e2e8f0', '#ff0000') },
      ],
    ],
  ])('%s is found without its consequences, against a design at 1x and at 2x', async (css, regions) => {
    const built = await render(css)
    for (const design of designs)
      expect(await compare(design, built)).toMatchObject({ regions, shift: { x: 0, y: 0 }, moved: [] })
  })

  test.each([
    [
      'aside { width: 184px } aside p:first-child { display: none }',
      page,
      [{ change: 'removed' }, values('160px', '184px')],
    ],
    [
      'h1 { font-size: 30px } #cards { margin-top: 13px }',
      page,
      [{ property: 'font-size' }, { by: { y: expect.toBeOneOf([-2, -3, -4]) } }],
    ],
    ['button { margin-top: 24px }', booking, [{ change: 'moved', by: { x: 0, y: 6 } }]],
    ['button { margin-top: 24px; height: 50px }', booking, [values('44px', '50px'), { by: { x: 0, y: 6 } }]],
    ['aside { border-radius: 19px }', booking, [{ property: 'border-radius', ...values('12px', '19px') }]],
    ['aside { width: 211px } main { gap: 27px }', booking, [values('32px', '27px'), values('200px', '211px')]],
    ['h1 { font-size: 48px }', booking, [{ property: 'font-size' }]],
    ['h1 { font-size: 51px }', booking, [{ property: 'font-size' }]],
  ])('%s hides no change and adds none', async (css, html, regions) => {
    const [before, after] = [await draw(html()), await draw(html(css))]
    expect((await compare(before.png, after.png)).regions).toMatchObject(regions)
  })

  test('a correct page has no finding against its design at 2x', async () => {
    expect(await compare(designs[1], designs[0])).toMatchObject({
      scale: 0.5,
      regions: [],
      changedShare: 0,
      shift: { x: 0, y: 0 },
      uncompared: [],
    })
  })

  test('a move of one pixel counts at one density, and not at two', async () => {
    const built = await render('#chart { margin-top: 17px }')
    expect((await compare(designs[0], built)).regions).toMatchObject([{ change: 'moved', by: { x: 0, y: 1 } }])
    expect((await compare(designs[1], built)).regions).toEqual([])
  })

  test('a picture that was pushed is still compared', async () => {
    const built = await render(
      '#cards { margin-top: 28px } #chart { background: linear-gradient(60deg, #6366f1, #16a34a) }',
    )
    expect((await compare(designs[0], built)).regions).toMatchObject([{ change: 'moved' }, { change: 'other' }])
  })
})
