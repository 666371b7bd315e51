import { seededRandom } from '@dsh-image/testkit'

const THEMES = {
  light: { page: '#f6f8fa', card: '#ffffff', ink: '#1f2328', faint: '#656d76', line: '#d0d7de', accent: '#0969da' },
  dark: { page: '#0d1117', card: '#161b22', ink: '#e6edf3', faint: '#8b949e', line: '#30363d', accent: '#2f81f7' },
}
const WORDS = 'order invoice refund parcel customer shipped pending review weekly report 订单 已发货 退款'.split(' ')

/** A dashboard whose parts have ids, so that a test can change one and ask the browser where it is. */
export function dashboard({
  theme = 'light',
  // Named, since `sans-serif` differs between machines, and some fonts give a false region between densities.
  font = '14px "Liberation Sans"',
  rows = 10,
  seed = 1,
  digit = '8',
  css = '',
} = {}) {
  const { page, card, ink, faint, line, accent } = THEMES[theme]
  const random = seededRandom(seed)
  const words = (count) => Array.from({ length: count }, () => WORDS[Math.floor(random() * WORDS.length)]).join(' ')
  const number = () => 10_000 + Math.floor(random() * 90_000)
  const row = (_, index) =>
    `<tr id="row${index}"><td><a>#${number()}</a><td>${words(4)}<td class="faint">${words(2)}<td>$${number()}.00`
  return `<!doctype html><meta charset="utf-8"><style>
    body { margin: 0; font: ${font}; line-height: 20px; background: ${page}; color: ${ink} }
    header { padding: 16px 24px; background: linear-gradient(90deg, #24292f, #3b2a6b); color: #fff; font-size: 20px }
    main { padding: 24px; width: 720px }
    section { background: ${card}; border: 1px solid ${line}; border-radius: 8px; padding: 16px; margin-bottom: 16px }
    table { width: 100%; border-collapse: collapse }
    td { border-top: 1px solid ${line}; padding: 6px 0; white-space: nowrap; overflow: hidden }
    a { color: ${accent} } .faint { color: ${faint} }
    button { width: 110px; height: 32px; border: 0; border-radius: 6px; background: #2563eb; color: #fff; font: inherit }
    #dot { display: inline-block; width: 10px; height: 10px; border-radius: 50%; background: #1a7f37 }
    #banner { display: none; height: 40px; background: #fff1b8; color: #000 }
    ${css}</style>
    <header>Orders ${words(2)}</header>
    <main><section id="summary"><div id="intro">${words(9)}</div>
      <p>Total due: 41<span id="digit">${digit}</span>72 <span id="dot"></span> <span id="alert" style="color: #e5534b">${words(3)}</span></p>
      <button id="pay">Pay now</button></section>
    <div id="banner">Scheduled maintenance tonight</div>
    <section><table>${Array.from({ length: rows }, row).join('')}</table></section></main>`
}

const GOODS = ['Desk lamp', 'Oak stool', 'Wool rug', 'Tea kettle', 'Wall clock', 'Linen throw']
const GRID = 'main { display: grid; grid-template-columns: repeat(3, 1fr); gap: 16px }'
const LAYOUTS = {
  grid: [
    `${GRID} section { padding: 16px; border: 1px solid #ddd; border-radius: 8px; background: #fff }
    button { margin-top: 8px; padding: 8px 12px; border: 0; background: #2563eb; color: #fff }`,
    (at) => `<h3>${GOODS[at]}</h3><p>$${17 * (at + 1)}.90</p><p>In stock</p><button>Add to cart</button>`,
  ],
  photos: [
    `${GRID} section { padding: 12px; border-radius: 8px; background: #fff; box-shadow: 0 1px 4px #0003 }
    div { height: 90px; margin-bottom: 8px }`,
    (at) => `<div style="background: radial-gradient(circle at ${at * 14}% 40%, hsl(${at * 55} 60% 70%), #333)"></div>
      <h3>${GOODS[at]}</h3><p>Free delivery</p>`,
  ],
  list: [
    `section { display: flex; justify-content: space-between; margin-bottom: 10px; padding: 12px;
      border: 1px solid #ddd; background: #fff }`,
    (at) => `<b>${GOODS[at]}</b><span>Edit</span>`,
  ],
  links: ['main { display: flex; gap: 28px }', (at) => GOODS[at]],
}

/** Cards that share most of their text. `order` has the digit of each card that is shown. */
export function shop(layout, order = '012345', css = '') {
  const [style, contentOf] = LAYOUTS[layout]
  const cards = [...order].map((at) => `<section id="card${at}">${contentOf(Number(at))}</section>`)
  return `<!doctype html><style>* { box-sizing: border-box; margin: 0 } h1 { line-height: 48px }
    body { padding: 24px; font: 15px/22px "Liberation Sans"; background: #f4f5f7 } ${style} ${css}</style>
    <h1>Our shop</h1><main>${cards.join('')}</main><footer style="margin-top: 24px">Prices include tax</footer>`
}

/** Renders pages in one tab for each density. */
export function renderer(browser) {
  const tabs = new Map()
  return async (html, { density = 1, width = 800, height = 640, fullPage = false, find = '#digit' } = {}) => {
    if (!tabs.has(density)) tabs.set(density, await browser.newPage({ deviceScaleFactor: density }))
    const tab = tabs.get(density)
    await tab.setViewportSize({ width, height })
    await tab.setContent(html)
    const box = await tab.evaluate(
      (selector) => document.querySelector(selector)?.getBoundingClientRect().toJSON(),
      find,
    )
    const [x, y, boxWidth, boxHeight] = ['x', 'y', 'width', 'height'].map((side) => box?.[side] * density)
    return { png: await tab.screenshot({ fullPage }), box: { x, y, width: boxWidth, height: boxHeight } }
  }
}
