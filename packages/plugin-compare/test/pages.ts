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
    table { width: 100%; border-collapse: collapse; table-coverage: fixed }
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
