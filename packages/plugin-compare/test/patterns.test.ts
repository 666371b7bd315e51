import { lacks, launchBrowser } from '@dsh-image/testkit'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { renderer } from './pages.ts'
import { compare } from './support.ts'

const repeat = (items, draw) => items.map(draw).join('')
const NAMES = ['Email alerts', 'Weekly digest', 'Two-factor login']

const PATTERNS = {
  menu: `<style>nav { display: flex; justify-content: flex-end; gap: 28px }</style>
    <h2>Nimbus</h2><nav><a>Product</a><a>Documentation</a><a>Pricing</a><a>Sign in</a></nav>`,
  banner: `<style>header { padding: 32px; background: linear-gradient(90deg, #0f766e, #155e75); color: #fff }</style>
    <header><h1>Field Notes</h1><p>Walks, birds and weather</p></header><h2>The marsh in March</h2>`,
  rows: `<style>body { background: #0d1117; color: #c9d1d9 }
    section { margin-bottom: 20px; border: 1px solid #30363d; border-radius: 8px; background: #161b22 }
    p { display: flex; justify-content: space-between; padding: 22px 16px } p + p { border-top: 1px solid #21262d }
    i { width: 44px; height: 24px; padding: 2px; border-radius: 12px; background: #238636 }
    i::after { content: ''; display: block; height: 20px; margin-left: 20px; border-radius: 50%; background: #fff }</style>
    <section>${repeat(NAMES, (name) => `<p>${name}<i></i></p>`)}</section><section><p>Storage</p><p>Billing</p></section>`,
  card: `<style>main { width: 300px; padding: 16px; background: #dfe1e6 } div { margin-top: 8px }
    section { padding: 16px; border-radius: 6px; background: #fff; box-shadow: 0 1px 1px #091e4240 }
    #tag { width: 40px; height: 8px; border-radius: 4px; background: #4bce97 }
    #face { width: 24px; height: 24px; border-radius: 50%; background: #f87168 }
    #meter { background: #cbd5e1 } #used { width: 160px; height: 10px; background: #1f6feb }</style>
    <main><section><h3>Release notes</h3><div id="tag"></div><div id="face"></div>
    <div id="meter"><div id="used"></div></div><div id="due">Due on Friday</div></section></main>`,
  tiles: `<style>body { background: #f4f5f7 } main { display: grid; grid-template-columns: 2fr 1fr; gap: 20px }
    section { padding: 16px; border-radius: 8px; background: #fff; box-shadow: 0 1px 3px #0002 }
    button { display: block; width: 160px; height: 44px; border: 0; background: #0f766e; color: #fff; font: inherit }
    p { display: flex; gap: 8px } b { width: 44px; line-height: 38px; border: 1px solid #bbb; text-align: center }</style>
    <main><section><p><b>M</b><b>L</b><b>XL</b></p></section><section><button>Pay now</button></section></main>`,
  columns: `<style>body { display: flex; gap: 40px } main { flex: 1 } p { padding: 20px 0; border-bottom: 1px solid #ccc }
    aside { width: 180px; height: 90px; background: #f3efe2 }</style>
    <main>${repeat(NAMES, (name) => `<p>${name}</p>`)}</main><aside>Topics</aside>`,
}

const values = (before, after) => ({ values: { before, after } })

describe.skipIf(lacks('chromium', 'fonts'))('common parts of a page', () => {
  let browser
  let draw
  async function render(name, css = '', density = 1) {
    const base = '* { box-sizing: border-box; margin: 0 } body { padding: 24px; font: 16px/1.5 "Liberation Sans" }'
    const html = `<!doctype html><style>${base}</style>${PATTERNS[name]}<style>${css}</style>`
    return (await draw(html, { density, height: 480 })).png
  }

  beforeAll(async () => {
    browser = await launchBrowser()
    draw = renderer(browser)
  }, 120_000)
  afterAll(() => browser.close())

  test.each([
    ['menu', 'nav { gap: 34px }', [{ property: 'gap', growth: 6 }]],
    ['menu', 'h2 { letter-spacing: 2px }', [{ property: 'text-width' }]],
    ['menu', 'h2 { padding-left: 40.5px }', [{ change: 'moved' }]],
    ['banner', 'h1 { font-size: 26px }', [{ property: 'font-size' }]],
    ['banner', 'p { color: #fde047 }', [{ property: 'color', ...values('#ffffff', '#fde047') }]],
    ['banner', 'header { background: linear-gradient(90deg, #0f766e, #7e22ce) }', [{ property: 'background' }]],
    ['rows', 'section { border-radius: 16px }', [{ property: 'border-radius' }]],
    ['rows', 'section { margin-bottom: 26px }', [{ change: 'moved', by: { x: 0, y: 6 } }]],
    ['rows', 'p:nth-child(3) { display: none }', [{ change: 'removed' }]],
    ['rows', 'p:first-child i { background: #454e68 }', [values('#238636', '#454e68')]],
    ['card', 'main { background: #a5c1a1 }', [{ property: 'background-color' }]],
    ['card', '#tag { background: #709789 }', [{ property: 'background-color', ...values('#4bce97', '#709789') }]],
    ['card', '#used { width: 180px }', [values('160px', '180px')]],
    ['card', 'section { border: 2px solid #333; box-shadow: none }', [values('none', '2px solid #333333')]],
    ['card', '#used { height: 16px } #due { margin-top: 2px }', [values('10px', '16px'), { by: { y: -6 } }]],
    ['tiles', 'main { gap: 27px }', [{ property: 'gap', ...values('20px', '27px') }]],
    ['tiles', 'p { gap: 13px }', [{ property: 'gap', ...values('8px', '13px') }]],
    ['tiles', 'button { height: 47px }', [values('44px', '47px')]],
    ['columns', 'body { gap: 48px }', [{ property: 'gap', ...values('40px', '48px') }]],
    ['columns', 'aside { width: 200px }', [values('180px', '200px')]],
  ])('%s with %s', async (name, css, regions) => {
    expect((await compare(await render(name), await render(name, css))).regions).toMatchObject(regions)
  })

  test.each(Object.keys(PATTERNS))('%s has no finding against itself at 2x', async (name) => {
    expect((await compare(await render(name, '', 2), await render(name))).regions).toEqual([])
  })
})
