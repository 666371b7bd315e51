import { lacks } from '@dsh-image/testkit'
import { describe, expect, test } from 'vitest'
import { bandEnd } from '../src/page/bands.ts'
import { usePages } from './pages.ts'
import { countColours, noteSaying, sizeOf } from './support.ts'

test.each([
  ['half a screen', [], 400],
  ['before a part that it would cut', [[300, 700]], 300],
  ['after a part that begins with it', [[100, 650]], 650],
  ['inside a part that is taller than the screen', [[100, 900]], 400],
])('a band ends at: %s', (_name, spans, end) => {
  expect(bandEnd(100, 600, spans)).toBe(end)
})

describe.skipIf(lacks('chromium'))('a capture holds all of its subject', { timeout: 60_000 }, () => {
  const { pages, capture, otherOrigin } = usePages()
  const COLOURS = ['ff0000', '00ff00', '0000ff']
  const PARTS = COLOURS.map((colour) => `<section style="height:300px;background:#${colour}"></section>`).join('')
  const WHOLE = [120_000, 120_000, 120_000]
  const HIDDEN = '<style>section{opacity:0;transition:opacity .4s}.seen{opacity:1}</style>'
  const TWO_WAY = `${HIDDEN}${PARTS}<script>const watcher = new IntersectionObserver((all) => all.forEach((e) => e.target.classList.toggle('seen', e.isIntersecting)), { threshold: 0.2 })
    document.querySelectorAll('section').forEach((each) => watcher.observe(each))</script>`
  const WINDOWED = `<div id="list" style="height:900px;position:relative"></div><script>(onscroll = () => {
    list.innerHTML = Array.from({ length: 18 }, (_, n) => n).filter((n) => n * 50 > scrollY - 50 && n * 50 < scrollY + innerHeight)
      .map((n) => '<div style="position:absolute;width:100%;height:50px;color:transparent;top:' + n * 50 + 'px;background:#' + ${JSON.stringify(COLOURS)}[n / 6 | 0] + '">Row ' + n + '</div>').join('') })()</script>`
  const inPane = (list) =>
    `<main id="pane" style="height:100vh;overflow:auto">${list.replace('onscroll', 'pane.onscroll').replaceAll('scrollY', 'pane.scrollTop')}</main>`
  const frame = (src) => `<iframe src="${src}" style="display:block;border:0;width:100%;height:100vh"></iframe>`
  function framed(html, origin = otherOrigin()) {
    const path = `/${crypto.randomUUID()}`
    pages[path] = `<body style="margin:0">${html}`
    return frame(origin + path)
  }

  test.each([
    ['sections that show only while in view', () => TWO_WAY],
    [
      'sections that a throttled handler reveals',
      () => `${HIDDEN}${PARTS}<script>let busy; const look = () => document.querySelectorAll('section').forEach((s) => s.getBoundingClientRect().top < innerHeight - 50 && s.classList.add('seen'))
      onscroll = () => { busy ??= setTimeout(() => { busy = null; look() }, 200) }; look()</script>`,
    ],
    [
      'sections that a script animates in, late',
      () => `${HIDDEN}${PARTS}<script>const watcher = new IntersectionObserver((all) => all.forEach((e) => setTimeout(() => e.target.animate({ opacity: +e.isIntersecting }, { duration: 99, fill: 'forwards' }), 500)))
      document.querySelectorAll('section').forEach((each) => watcher.observe(each))</script>`,
    ],
    ['a windowed list in a pane', () => inPane(WINDOWED)],
    ['a windowed list in a pane, which ignores its size', () => inPane(WINDOWED).replace('innerHeight', '300')],
    ['a windowed list', () => WINDOWED],
    [
      'sections that show only when nearly all in view, and snap',
      () =>
        `<style>html{scroll-snap-type:y mandatory}section{scroll-snap-align:start}</style>${TWO_WAY.replace('0.2', '0.9').replace('e.isIntersecting', 'e.intersectionRatio > 0.9')}`,
    ],
    [
      'sections that a frame loop reveals after a delay',
      () => `${PARTS.replaceAll('style="', 'style="opacity: 0; ')}<script>const since = new Map(); (function tick(time) { requestAnimationFrame(tick)
      for (const each of document.querySelectorAll('section')) { const isIn = Math.abs(each.getBoundingClientRect().top) < 200
        if (!isIn) since.delete(each); else if (!since.has(each)) since.set(each, time)
        each.style.opacity = Number(isIn && time - since.get(each) > 300) } })(0)</script>`,
    ],
    [
      'a feed that grows at its end',
      () => `<script>const parts = ${JSON.stringify(PARTS.split(/(?=<section)/))}; const add = () => document.body.insertAdjacentHTML('beforeend', parts.shift() ?? '')
      add(); add(); onscroll = () => scrollY + innerHeight >= document.body.offsetHeight && setTimeout(add, 200)</script>`,
    ],
    [
      'a fixed background',
      () => PARTS.replace('background:#0000ff', 'background:linear-gradient(#00f,#00f) fixed no-repeat'),
    ],
    [
      'a pane in a closed shadow root',
      () =>
        `<x-app style="display:block;height:100vh">${PARTS}</x-app><script>document.querySelector('x-app').attachShadow({ mode: 'closed' }).innerHTML = '<div style="height:100%;overflow:auto"><slot></slot></div>'</script>`,
    ],
    [
      'a pane of fixed height',
      () => `<div style="height:250px;overflow:hidden"><main style="height:250px;overflow:auto">${PARTS}</main></div>`,
    ],
    ['a frame', () => framed(PARTS, '')],
    ['a frame of another origin', () => framed(PARTS)],
    ['a frame that may run no script', () => framed(PARTS).replace('<iframe', '<iframe sandbox')],
    ['a windowed list in a frame', () => framed(WINDOWED)],
    ['a windowed list in a pane of a frame', () => framed(inPane(WINDOWED))],
    [
      'a frame that fades in',
      () => framed(`<style>@keyframes in{from{opacity:0}}section{animation:in 60s}</style>${PARTS}`),
    ],
    [
      'a frame that is filled late',
      () => framed(`Loading…<script>setTimeout(() => { document.body.innerHTML = '${PARTS}' }, 1500)</script>`),
    ],
  ])('full_page with %s', async (_name, html) => {
    const { png, page } = await capture(html(), { fullPage: true })
    expect([await sizeOf(png), await countColours(png, ...COLOURS)]).toEqual(['400x900', WHOLE])
    expect([...page.findings, ...page.consoleErrors]).toEqual([])
  })

  test.each([
    ['a windowed list that ignores its size', WINDOWED.replace('innerHeight', '300'), 'may draw only the part'],
    ['a small pane', `<div id="log" style="height:100px;overflow:auto">${PARTS}</div>`, '#log scrolls on its own'],
  ])('%s in a frame is named, with the address of the frame', async (_name, html, words) => {
    const { page, notes } = await capture(framed(html), { fullPage: true })
    expect(page.findings).toEqual([expect.stringMatching(`^iframe shows ${otherOrigin()}/.*${words}`)])
    expect(notes).toContainEqual(noteSaying('capture the address of that frame'))
  })

  test.each([
    ['of another site', () => framed(PARTS)],
    ['of another site, as tall as its content', () => framed(PARTS).replace('100vh', '900px')],
    ['that may run no script', () => framed(PARTS).replace('<iframe', '<iframe sandbox')],
    ['that loads lazily', () => framed(PARTS).replace('<iframe', '<iframe loading="lazy"')],
    ['whose sections show only while in view', () => framed(TWO_WAY, '')],
    ['of another site, whose sections do', () => framed(TWO_WAY)],
    ['as tall as its content, whose sections do', () => framed(TWO_WAY).replace('100vh', '900px')],
  ])('a long page shows all of a frame %s', async (_name, html) => {
    const around = '<div style="height:2000px;background:#ff0"></div>'
    const bar = '<nav style="position:fixed;top:0;width:100%;height:10px;background:#000"></nav>'
    const { png, page } = await capture(bar + around + html() + around, { fullPage: true })
    expect(await countColours(png, ...COLOURS, 'ffff00', '000000')).toEqual([...WHOLE, 1_596_000, 4000])
    expect(page.findings).toEqual([])
  })

  test('a frame that is captured as a selector says how much of it is out of view', async () => {
    const { page } = await capture(framed(TWO_WAY), { selector: 'iframe' })
    expect(page.findings).toEqual(['iframe scrolls on its own, and 600 CSS px of it are out of view'])
  })

  const BOX = 'width:400px;max-height:200px;overflow:auto'
  const OVERLAY = '<div style="position:fixed;inset:0;display:flex;align-items:center">'
  describe.each([
    ['a short page', ''],
    ['a long page', '<p style="height:5000px"></p>'],
  ])('a dialog over %s', (_name, behind) => {
    test.each([
      [
        'is modal',
        `<dialog id="box" style="${BOX};max-width:none;padding:0;border:0;outline:0">${PARTS}</dialog><script>box.showModal()</script>`,
      ],
      [
        'is centred by a translation',
        `<div id="box" style="${BOX};position:fixed;top:50%;translate:0 -50%">${PARTS}</div>`,
      ],
      ['hangs below the top', `<div id="box" style="${BOX};position:fixed;top:60px">${PARTS}</div>`],
      ['is centred in an overlay', `${OVERLAY}<div id="box" style="${BOX}">${PARTS}</div></div>`],
      ['sticks out of its overlay', `${OVERLAY}<div id="box" style="width:400px">${PARTS}</div></div>`],
      [
        'scrolls in its body',
        `${OVERLAY}<div style="max-height:80vh;overflow:hidden">Title<div id="box" style="${BOX}">${PARTS}</div></div></div>`,
      ],
    ])('is whole when it %s', async (_how, dialog) => {
      const { png, notes } = await capture(dialog + behind, { selector: '#box', fullPage: true })
      expect(await countColours(png, ...COLOURS)).toEqual(WHOLE)
      expect(notes).not.toContainEqual(noteSaying('out of view'))
    })
  })

  test('a toast that slides in from below the screen is not taken to be cut off', async () => {
    const toast = `<style>@keyframes in{from{translate:0 100%}}</style><p style="position:fixed;bottom:0;margin:0;width:50px;height:50px;background:#0f0;animation:in 60s">`
    const { png, notes } = await capture(toast, { selector: 'p' })
    expect([await countColours(png, '00ff00'), notes]).toEqual([[2500], []])
  })

  test('joined screens show fixed and sticky bars once, at any scale', async () => {
    const bars = `<div style="position:sticky;top:0;z-index:1;height:100px;margin-bottom:-100px;width:50px;background:#111"></div>
      <div style="position:fixed;z-index:1;right:0;top:0;bottom:0;width:50px;background:#222"></div>`
    const { png } = await capture(bars + TWO_WAY, { fullPage: true, scale: 1.5 })
    expect([await sizeOf(png), await countColours(png, '111111', '222222', 'ffffff')]).toEqual([
      '600x1350',
      [75 * 150, 75 * 450, 0],
    ])
  })

  test('joined screens keep each row of text once', async () => {
    const { elements } = await capture(WINDOWED, { fullPage: true })
    expect(elements.texts.map(({ text }) => text)).toEqual(Array.from({ length: 18 }, (_, n) => `Row ${n}`))
  })

  test.each([
    [
      'taller than its pane',
      `<div style="height:100vh;display:flex;flex-direction:column"><header style="flex:0 0 60px;background:#333"></header><main style="overflow:auto"><div id="it">${PARTS}</div></main></div>`,
    ],
    [
      'in a fixed dialog',
      `<div style="position:fixed;inset:20px 0 auto;height:200px;overflow:auto"><div id="it">${PARTS}</div></div>`,
    ],
    [
      'wider than its pane',
      `<div style="width:150px;overflow:auto"><div id="it" style="width:400px">${PARTS}</div></div>`,
    ],
    [
      'that is revealed under a fixed bar',
      `<div style="position:fixed;z-index:1;inset:0 0 auto;height:120px;background:#333"></div><div id="it">${TWO_WAY}</div>`,
    ],
  ])('selector with an element %s', async (_name, html) => {
    const { png } = await capture(html, { selector: '#it' })
    expect([await sizeOf(png), await countColours(png, ...COLOURS)]).toEqual(['400x900', WHOLE])
  })

  test('a sticky bar does not cover an element, and a session gets its page back as it was', async () => {
    const html = `<header style="position:sticky;top:0;height:90px;background:#333"></header>${PARTS}`
    const { png } = await capture(html, { selector: 'section >> nth=1', session: 'bars' })
    expect(await countColours(png, '00ff00')).toEqual([120_000])
    expect(await countColours((await capture(undefined, { session: 'bars' })).png, '333333', 'ff0000')).toEqual([
      36_000, 84_000,
    ])
  })

  test('a small windowed list is joined as a selector, keeps each row once, and is put back', async () => {
    const html = `<p style="height:40px;margin:0"></p>${inPane(WINDOWED).replace('innerHeight', '100').replace('100vh', '100px')}`
    const { png, elements, page } = await capture(html, { selector: '#pane', fullPage: true, session: 'list' })
    expect([await countColours(png, ...COLOURS), elements.texts.length, page.findings]).toEqual([WHOLE, 18, []])
    expect(await countColours((await capture(undefined, { session: 'list' })).png, ...COLOURS)).toEqual([40_000, 0, 0])
  })

  test.each([
    ['fixed', PARTS],
    ['fixed', TWO_WAY],
    ['sticky', PARTS],
  ])('a %s bar at the bottom of the screen is at the end of a whole page', async (position, parts) => {
    const room = position === 'fixed' ? '<p style="height:40px;margin:0"></p>' : ''
    const bar = `<div style="position:${position};bottom:0;width:100%;height:40px;background:#111"></div>`
    const { png } = await capture(parts + room + bar, { fullPage: true })
    expect(await countColours(png, ...COLOURS, '111111')).toEqual([...WHOLE, 16_000])
  })

  const BAR = "const pen = canvas.getContext('2d'); pen.fillStyle = '#00f'"
  test.each([
    [
      'after a long timeout',
      `<canvas id="canvas"></canvas><script>setTimeout(() => { ${BAR}; pen.fillRect(0, 0, 100, 100) }, 2000)</script>`,
    ],
    [
      'in place of "加载中…"',
      `<div id="it">加载中…</div><script>setTimeout(() => { it.outerHTML = '<div style="width:100px;height:100px;background:#00f"></div>' }, 2500)</script>`,
    ],
    [
      'by a worker',
      `<canvas id="c"></canvas><script>const code = \`onmessage = ({ data: canvas }) => { ${BAR}; let n = 0; const grow = () => { pen.fillRect(0, 0, 100, n += 4); if (n < 100) requestAnimationFrame(grow) }; grow() }\`
      const canvas = c.transferControlToOffscreen(); new Worker(URL.createObjectURL(new Blob([code]))).postMessage(canvas, [canvas])</script>`,
    ],
    [
      'by an SVG animation',
      '<svg><rect height="100" fill="#00f"><animate attributeName="width" from="0" to="100" dur="9s" fill="freeze"/></rect></svg>',
    ],
  ])('a chart that is drawn %s is finished', async (_name, html) => {
    expect(await countColours((await capture(html)).png, '0000ff')).toEqual([10_000])
  })

  test('an element that slides in is measured where it ends', async () => {
    const html = '<style>@keyframes in{from{translate:0 90px}}section{animation:in 60s}</style>'
    expect(await countColours((await capture(html + PARTS, { selector: 'section' })).png, 'ff0000')).toEqual([120_000])
  })

  test('a canvas that an interval draws is waited for', async () => {
    const { png } =
      await capture(`<canvas id="c"></canvas><script>let n = 0; const pen = c.getContext('2d'); pen.fillStyle = '#00f'
      const grow = () => { pen.fillRect(0, 0, 100, 25 * ++n); if (n === 4) clearInterval(timer) }; const timer = setInterval(grow, 300); grow()</script>`)
    expect(await countColours(png, '0000ff')).toEqual([10_000])
  })

  test('a small pane that hides content is named', async () => {
    const { page } = await capture(`<div id="log" style="height:100px;overflow:auto">${PARTS}</div>`, {
      fullPage: true,
    })
    expect(page.findings).toEqual(['#log scrolls on its own, and 800 CSS px of it are out of view'])
  })

  test('a canvas is captured once it is drawn, and one that never rests is said to', async () => {
    const chart = (
      ms,
    ) => `<canvas id="c" width="100" height="100"></canvas><script>const pen = c.getContext('2d'); pen.fillStyle = '#00f'
      const grow = (time) => { pen.fillRect(0, 0, 100, Math.ceil(100 * time / ${ms})); if (time < ${ms}) requestAnimationFrame(grow) }; grow(0)</script>`
    const { png, notes } = await capture(chart(1600))
    expect([await countColours(png, '0000ff'), notes]).toEqual([[10_000], []])
    expect((await capture(chart(1e9))).notes).toEqual([noteSaying('still changing')])
  })

  test.each([{}, { 'content-disposition': 'attachment' }])(
    'a PDF is named, with the tool that reads it (%j)',
    async (headers) => {
      const pdf = (response) =>
        response.writeHead(200, { 'content-type': 'application/pdf', ...headers }).end('%PDF-1.4')
      await expect(capture(pdf)).rejects.toThrow(/is a PDF.*understand_image/)
    },
  )
})
