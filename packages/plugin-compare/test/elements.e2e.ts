import { join } from 'node:path'
import { drawSvg, lacks, serve, startHost } from '@dsh-image/testkit'
import sharp from 'sharp'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { dashboard, shop } from './pages.ts'

const RED_BAR = '<rect width="900" height="800" fill="#fff"/><rect x="8" y="16" width="884" height="40" fill="#f00"/>'

/** What is said of each region, without its boxes. */
const linesOf = (text) => [...text.matchAll(/^\d+\. {.*?} (.*?)(?: \(in before.*)?$/gm)].map(([, line]) => line)

describe.skipIf(lacks('chromium', 'fonts'))('page captures', () => {
  let host
  let site
  let chat
  let html

  async function capture(page, scale = 1) {
    html = page
    const { text } = await chat.call('screenshot', { url: site.url, viewport: '900x800', scale })
    return /image:[0-9a-f]+/.exec(text)[0]
  }
  async function compare(before, after, scale = 1) {
    const { text } = await chat.call('compare_images', {
      before: await capture(before, scale),
      after: await capture(after),
    })
    return { text, lines: linesOf(text) }
  }
  const withSidebar = (css) => `<!doctype html><body style="margin: 0; display: flex; font: 16px 'Liberation Sans'">
    <style>#nav { width: 240px; height: 600px; background: #123; color: #fff } ${css}</style>
    <aside id="nav"><p>Orders</p><p>Reports</p></aside>
    <main style="flex: 1; padding: 20px"><div id="top" style="background: #eee">Top</div><p>Revenue</p><p id="note">Note</p></main>`

  beforeAll(async () => {
    site = await serve((_request, response) => response.setHeader('content-type', 'text/html').end(html))
    host = await startHost({
      plugins: ['screenshot', 'compare', 'ocr'],
      settings: { 'image-screenshot': { approval: 'never' } },
    })
    chat = await host.chat()
  })
  afterAll(() => Promise.all([host.close(), site.close()]))

  test('each change is named once, with its element and both values', async () => {
    const css = '#pay { background: #b91c1c; width: 130px } #summary { padding: 24px } header { color: #ffee00 }'
    const { lines } = await compare(dashboard(), dashboard({ digit: '3', css }))
    expect(lines).toEqual([
      expect.stringContaining('#summary: padding 24px; before, 16px.'),
      expect.stringContaining('#pay is 130 px wide; before, 110.'),
      expect.stringContaining('#digit says "3"; before, "8".'),
      expect.stringContaining('header: color #ffee00; before, #ffffff.'),
      expect.stringContaining('#pay: background-color #b91c1c; before, #2563eb.'),
    ])
  })

  test('a wider sidebar is one finding, with what it pushed', async () => {
    const { text, lines } = await compare(withSidebar(''), withSidebar('#nav { width: 256px }'))
    expect(text).not.toContain('in #nav >')
    expect(lines).toEqual([
      expect.stringContaining('#nav is 256 px wide; before, 240. 4 things after it moved +16 px with it.'),
    ])
  })

  test('a box that shrinks to fit its heading is not reported when the font size changes', async () => {
    const hero = (css) => `<!doctype html><body style="display: flex; font: 16px/60px 'Liberation Sans'">
      <style>h1 { margin: 0; font-size: 40px } ${css}</style>
      <div id="box"><p>Playlist</p><h1 id="name">Night drive</h1><p>24 songs</p></div>`
    const { lines } = await compare(hero(''), hero('h1 { font-size: 46px }'))
    expect(lines).toEqual([expect.stringContaining('#name: font-size 46px; before, 40px.')])
    const set = await compare(hero('#box { width: 300px }'), hero('#box { width: 320px } h1 { font-size: 46px }'))
    expect(set.lines).toContainEqual(expect.stringContaining('#box is 320 px wide; before, 300.'))
  })

  test('another display is no change of text', async () => {
    const row = (display) => `<!doctype html><body style="font: 16px 'Liberation Sans'">
      <div id="row" style="display: ${display}; justify-content: space-between"><span>Tail lights</span><span>6:14</span></div>`
    const { lines } = await compare(row('flex'), row('block'))
    expect(lines).toEqual([expect.stringContaining('#row: display block; before, flex.')])
  })

  test('a new element and a missing row are not blamed on what they moved', async () => {
    const { lines } = await compare(
      dashboard(),
      dashboard({ css: '#banner { display: block } #row3 { display: none }' }),
    )
    expect(lines.slice(0, 2)).toEqual([
      expect.stringContaining('#banner is only in after'),
      expect.stringContaining('#row3 is only in before'),
    ])
    expect(lines).toHaveLength(2)
  })

  test('a gap, the height of a chart and a shared rule are one finding each', async () => {
    const page = (gap, height, colour) => `<!doctype html><style>p { color: ${colour} }</style>
      <div id="cards" style="display: grid; grid-template-columns: 1fr 1fr 1fr; gap: ${gap}px"><p>A<p>B<p>C</div>
      <div id="chart" style="display: flex; align-items: end; height: ${height}px">
      ${[40, 70, 100].map((share) => `<i style="flex: 1; background: blue; height: ${share}%"></i>`).join('')}</div>`
    const { lines } = await compare(page(24, 160, '#000'), page(12, 180, '#c00'))
    expect(lines).toEqual([
      '#chart is 180 px tall; before, 160.',
      '#cards has 12 px between its children; before, 24.',
      expect.stringContaining('color #cc0000; before, #000000. The same in 2 more: #cards > p'),
    ])
  })

  test('another display is one finding, and a border on one side goes to its owner', async () => {
    const page = (display, colour) => `<!doctype html><style>#first { border-bottom: 1px solid ${colour} }</style>
      <div id="first">First</div><div>Next</div><div id="row" style="display: ${display}"><p>One</p><p>Two</p></div>`
    expect((await compare(page('flex', '#000'), page('block', '#f00'))).lines).toEqual([
      '#row: display block; before, flex.',
      '#first: border-color #ff0000; before, #000000.',
    ])
  })

  test('the gap between columns of a fractional width is exact', async () => {
    const page = (gap) => `<!doctype html><style>p { height: 90px; background: #ddd }</style>
      <div id="cards" style="display: grid; grid-template-columns: 1fr 1fr 1fr; width: 884px; gap: ${gap}px"><p>A<p>B<p>C</div>`
    expect((await compare(page(20), page(14))).lines).toEqual(['#cards has 14 px between its children; before, 20.'])
  })

  test('a move is one finding', async () => {
    const { lines } = await compare(withSidebar(''), withSidebar('#note { position: relative; left: 7px }'))
    expect(lines).toEqual(['#note moved 7 px right.'])
  })

  test('a card that changed places is one finding, from a capture and from a file', async () => {
    const expected = ['#card5 changed places with its neighbours, and moved 579 px left and 155 px up.']
    expect((await compare(shop('grid'), shop('grid', '501234'))).lines).toEqual(expected)
    expect((await compare(shop('grid'), shop('grid', '501234'), 2)).lines).toEqual(expected)
  })

  test('two captures with the same pixels each keep their own elements', async () => {
    const page = (id, colour) => `<!doctype html><p id="${id}" style="height: 40px; background: ${colour}">`
    const [first, renamed] = [await capture(page('first', '#00f')), await capture(page('renamed', '#00f'))]
    expect(await capture(page('first', '#00f'))).toBe(first)
    const before = await host.writeFile('red.png', await drawSvg(900, 800, RED_BAR))
    for (const [after, selector] of [
      [first, '#first'],
      [renamed, '#renamed'],
    ]) {
      const { text } = await chat.call('compare_images', { before, after })
      expect(linesOf(text)).toEqual([`${selector}: background-color #0000ff; before, #ff0000.`])
    }
    const { text } = await chat.call('compare_images', { before: first, after: renamed })
    expect(text).toContain('Identical: every pixel is equal.')
  })

  describe('a long paragraph', () => {
    const page = (ending, { paper = '#fafaf7', icon = '#00aa77' } = {}) =>
      `<!doctype html><body style="font: 16px/24px 'Liberation Sans'; background: ${paper}">
      <p id="about" style="width: 420px">${'The night train leaves at a quarter past nine. '.repeat(4)}${ending}</p>
      <p id="tip" style="padding: 12px; background: #0002">Bicycles travel free.</p>
      <svg id="icon" width="40" height="40"><rect width="40" height="40" fill="${icon}"/></svg>`
    const NEW_PRICE = expect.stringMatching(/^#about says "….*costs 143\."; before, "….*costs 148\."\.$/)

    test('is quoted where it changed', async () => {
      expect((await compare(page('It costs 148.'), page('It costs 143.'))).lines).toEqual([NEW_PRICE])
    })

    test('that gains a line has new text, and no new height', async () => {
      const { lines } = await compare(page('It costs 148.'), page(`It costs 148. ${'Book early. '.repeat(8)}`))
      expect(lines).toEqual([expect.stringMatching(/^#about says "….*Book early/)])
    })

    test('against a file, has its changed line read', async () => {
      const { lines } = await compare(page('It costs 148.'), page('It costs 975.'), 2)
      expect(lines).toEqual([expect.stringMatching(/^#about says ".*975.*"; before, ".*148.*"/)])
    })

    test('on a new background, hides no other change and adds none', async () => {
      const { lines } = await compare(page('It costs 148.'), page('It costs 143.', { paper: '#fff', icon: '#cc0000' }))
      expect(lines).toEqual([
        NEW_PRICE,
        'body: background-color #ffffff; before, #fafaf7.',
        '#icon: background-color #cc0000; before, #00aa77.',
      ])
    })
  })

  test('a table row that went up takes its cells along, against a design at 2x', async () => {
    const row = (at) => `<tr><td>${['Vienna', 'Zagreb', 'Milan', 'Krakow'][at]}<td>2${at}:15<td>Platform ${+at + 3}`
    const page = (order) => `<!doctype html><style>td { padding: 8px; border-bottom: 1px solid #ccc }</style>
      <table style="width: 100%; border-collapse: collapse; font: 15px/22px 'Liberation Sans'">${[...order].map(row).join('')}`
    const { lines } = await compare(page('0123'), page('2013'), 2)
    expect(lines.length).toBeGreaterThan(0)
    for (const line of lines) expect(line).toMatch(/^table > tbody > tr\S+ .*changed places/)
  })

  test('what the styles do not hold is told by the pixels', async () => {
    const icon = (fill) =>
      `${withSidebar('')}<svg id="icon" width="40" height="40"><rect width="40" height="40" fill="${fill}"/></svg>`
    expect((await compare(icon('#ff0000'), icon('#0000ff'))).lines).toEqual([
      expect.stringMatching(/#icon.*#0000ff; before, #ff0000/),
    ])
  })

  test.each([1, 2])(
    'against a design file at 2x, a capture at %ix has its elements named in CSS pixels',
    async (scale) => {
      html = dashboard()
      await chat.call('screenshot', { url: site.url, viewport: '900x800', scale: 2, output_path: `shot${scale}.png` })
      const pixels = await sharp(join(host.workspace, `shot${scale}.png`))
        .png({ compressionLevel: 1 })
        .toBuffer()
      const css = '#pay { background: #b91c1c; width: 130px } #summary { padding: 24px }'
      const after = await capture(dashboard({ css }).replace('Pay now', 'Pay later'), scale)
      const { text } = await chat.call('compare_images', { before: await host.writeFile('design.png', pixels), after })
      expect(linesOf(text)).toEqual([
        '#summary: padding 24px; before, 16px.',
        '#pay is 130 px wide; before, 110.',
        '#pay says "Pay later"; before, "Pay now".',
        '#pay: background-color #b91c1c; before, #2563eb.',
      ])
      expect(text.includes('again with scale: 2.')).toBe(scale === 1)
    },
    180_000,
  )
})
