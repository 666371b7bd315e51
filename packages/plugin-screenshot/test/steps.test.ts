import { lacks } from '@dsh-image/testkit'
import { describe, expect, test } from 'vitest'
import { withoutTypedText } from '../src/client/shown-arguments.ts'
import { checkSteps } from '../src/step-list.ts'
import { usePages } from './pages.ts'
import { colourAt, countColours, noteSaying, sizeOf } from './support.ts'

const step = (action, target, value) => ({ action, target, value })

test.each([
  [step('click'), 'needs target'],
  [step('fill', '#a'), 'needs value'],
  [step('wait', undefined, '2s'), 'milliseconds'],
  [step('wait', undefined, '99999'), '30000 ms in all'],
  [step('goto', '/a'), 'takes only value'],
])('the step %j is refused', (given, message) => {
  expect(() => checkSteps([given])).toThrow(message)
})

test('the card shows nothing that is typed, even while the arguments arrive', () => {
  const steps = [{ value: 'hunter2', action: 'fill', target: '#a' }, step('press', '#a', 'Enter')]
  const raw = JSON.stringify({ url: 'a.html', steps })
  for (let length = 0; length <= raw.length; length++)
    expect(withoutTypedText(raw.slice(0, length))).not.toContain('hun')
  expect(withoutTypedText(JSON.stringify({ steps: JSON.stringify(steps) }))).not.toContain('hun')
  expect(withoutTypedText(raw)).toMatch(/a\.html.*#a.*Enter/)
})

describe.skipIf(lacks('chromium'))('reaching a state of a page', { timeout: 60_000 }, () => {
  const { pages, capture, otherOrigin } = usePages()
  const textOf = ({ elements }) =>
    elements.texts
      .map(({ text, before }) => before + text)
      .join('')
      .trim()
  const FORM = `<form action="/home"><input name="user"><label>Secret <input name="pin" type="password"></label>
    <select name="role"><option>Guest<option>Admin</select><button id="submit">Sign in</button></form>`
  pages['/home'] =
    `<body><script>const pin = new URLSearchParams(location.search).get('pin'); console.error('Tried ' + pin); document.body.append('Hello ' + pin)</script>`

  test('steps fill in a form, and the password is nowhere in what comes back', async () => {
    const steps = [
      step('fill', '[name=user]', '李雷'),
      step('fill', 'text=Secret', 'p@ss w0rd&'),
      step('select', 'select', 'Admin'),
      step('press', '[name=user]', 'Enter'),
    ]
    const { png: _, ...shot } = await capture(FORM, { steps, inspect: 'body' })
    expect([textOf(shot), shot.page.consoleErrors]).toEqual(['Hello ••••', ['Tried ••••']])
    expect(decodeURI(shot.page.url)).toContain('/home?user=李雷&pin=••••&role=Admin')
    expect(JSON.stringify(shot)).not.toContain('w0rd')
  })

  test.each([
    ['#sumbit', 'after 0.5 s its target matches nothing', '#submit'],
    ['text=Sign on', 'matches nothing', '#submit'],
    ['input', 'matches 2 visible elements', 'input'],
    ['p[', 'while parsing css selector', ''],
  ])('a click on %s fails, names the nearest, and still captures', async (target, reason, nearest) => {
    const steps = [step('fill', '[name=user]', 'ann'), step('click', target), step('click', '#submit')]
    const shot = await capture(FORM, { steps, timeouts: { step: 500 } })
    expect(shot.failedStep).toMatchObject({ number: 2, reason: expect.stringContaining(reason) })
    expect([shot.failedStep.nearest[0], textOf(shot)]).toEqual([
      expect.stringContaining(nearest),
      expect.stringContaining('ann'),
    ])
  })

  test("steps reach into the page's own frames, when the page itself has no match", async () => {
    pages['/form'] = FORM
    const steps = [step('fill', '[name=pin]', 'hunter22'), step('click', '#submit'), step('wait', 'text=Hello')]
    const shot = await capture('<iframe src="/form"></iframe>', { steps })
    expect([shot.failedStep, textOf(shot)]).toEqual([undefined, 'Hello ••••'])
    const twice = await capture('<iframe src="/form"></iframe>'.repeat(2), { steps })
    expect(twice.failedStep.reason).toContain('matches 2 visible elements')
  })

  test('a toast is in the capture after wait, and a menu after hover', async () => {
    const html = `<style>@keyframes toast{0%,100%{opacity:0}9%,91%{opacity:1}}ul{display:none}nav:hover ul{display:block}</style>
      <nav>File<ul style="width:50px;height:50px;padding:0;background:#00f"></ul></nav>
      <button onclick="document.body.insertAdjacentHTML('beforeend', '<p style=&quot;width:50px;height:50px;background:#0f0;animation:toast 1.1s forwards&quot;>'); setTimeout(() => document.querySelector('p').remove(), 1100)">Save</button>`
    const toast = await capture(html, { steps: [step('click', 'button'), step('wait', 'p')] })
    const menu = await capture(html, { steps: [step('hover', 'nav')], selector: 'nav' })
    expect([await countColours(toast.png, '00ff00'), await countColours(menu.png, '0000ff')]).toEqual([[2500], [2500]])
  })

  test('a menu that opens after a delay is in the capture after hover', async () => {
    const html = `<nav onmouseenter="setTimeout(() => this.append(' Sign out'), 400)">Account</nav>`
    expect(textOf(await capture(html, { steps: [step('hover', 'nav')] }))).toBe('Account Sign out')
  })

  test('a dialog that a step raises is accepted, and reported with a new tab', async () => {
    const shot = await capture(
      `<button onclick="this.textContent = confirm('Sure?'); window.open('/home')">Go</button>`,
      {
        steps: [step('click', 'button')],
      },
    )
    expect([textOf(shot), shot.page.findings]).toEqual([
      'true',
      ['A dialog (confirm) was accepted: Sure?', expect.stringMatching(/new tab.*\/home/)],
    ])
  })

  test('goto opens no local file', async () => {
    const { failedStep } = await capture('.', { steps: [step('goto', undefined, import.meta.url)] })
    expect(failedStep.reason).toContain('not an http(s) URL')
  })

  test('a session keeps its page and storage for its own conversation, and its calls take turns', async () => {
    const html = `<button onclick="this.textContent = localStorage.n = Number(localStorage.n ?? 0) + 1">0</button>`
    const mine = { session: 'a', owner: 'me', steps: [step('click', 'button')] }
    const shots = await Promise.all([capture(html, mine), capture(undefined, mine), capture(html, mine)])
    expect(shots.map(textOf)).toEqual(['1', '2', '3'])
    await expect(capture(undefined, { ...mine, owner: 'you' })).rejects.toThrow('no open session')
    await expect(
      capture(undefined, { ...mine, signal: AbortSignal.timeout(300), steps: [step('wait', 'h1')] }),
    ).rejects.toThrow()
    await expect(capture(undefined, mine)).rejects.toThrow('no open session')
  })

  test("a fifth session ends the conversation's longest idle one", async () => {
    for (const session of ['1', '2', '3', '4', '5']) await capture(session, { session, owner: 'busy' })
    await expect(capture(undefined, { session: '1', owner: 'busy' })).rejects.toThrow('no open session')
    expect(textOf(await capture(undefined, { session: '2', owner: 'busy' }))).toBe('2')
  })

  test('a phone has its pixel ratio, touch and user agent, and boxes and regions are in pixels of the image', async () => {
    const html = `<meta name="viewport" content="width=device-width"><style>@media(prefers-color-scheme:dark){#it{background:#00f}}</style>
      <div id="it" style="margin:900px 0 0 10px;width:20px;height:30px"></div><script>document.title = [devicePixelRatio, /iPhone/.test(navigator.userAgent), matchMedia('(pointer:coarse)').matches]</script>`
    const whole = await capture(html, {
      device: 'iphone 15',
      colorScheme: 'dark',
      fullPage: true,
      inspect: '#it',
      session: 'phone',
    })
    const box = { x: 30, y: 2700, width: 60, height: 90 }
    expect([whole.page.title, whole.scale, await sizeOf(whole.png), whole.inspected[0].box]).toEqual([
      '3,true,true',
      3,
      '1179x2790',
      box,
    ])
    const part = await capture(undefined, { session: 'phone', fullPage: true, region: { ...box, x: 29, width: 62 } })
    expect([await sizeOf(part.png), await countColours(part.png, '0000ff')]).toEqual(['62x90', [5400]])
    expect(await countColours((await capture(undefined, { session: 'phone', selector: '#it' })).png, '0000ff')).toEqual(
      [5400],
    )
    await expect(capture('.', { device: 'iPhone 99' })).rejects.toThrow(/no device.*iPhone \d/)
  })

  test("frames of other sites have the device too, and a session's next device", async () => {
    const report = (name) =>
      `<script>console.error('${name}', /iPhone|Android/.exec(navigator.userAgent)?.[0], matchMedia('(pointer:coarse)').matches)</script>`
    pages['/inner'] = report('inner')
    pages['/outer'] = `${report('outer')}<iframe src="${otherOrigin().replace('//', '//inner.')}/inner"></iframe>`
    for (const [device, system] of [
      ['iPhone 15', 'iPhone'],
      ['Pixel 7', 'Android'],
    ]) {
      const { page, notes } = await capture(`<iframe src="${otherOrigin()}/outer"></iframe>`, {
        device,
        session: 'frames',
      })
      expect(page.consoleErrors).toEqual([`outer ${system} true`, `inner ${system} true`])
      expect(notes).toEqual([noteSaying('less sharp')])
    }
  })

  test('a page with no viewport tag is shrunk on a phone, and the scale says so', async () => {
    const { png, scale, inspected } = await capture('<p style="margin:0;width:490px;height:99px;background:#00f">', {
      device: 'iPhone 15',
      inspect: 'p',
    })
    expect([await sizeOf(png), scale, inspected[0].box.width]).toEqual([
      '1179x1977',
      1.203,
      expect.closeTo(589.5, -0.1),
    ])
    expect([await colourAt(png, 587, 9), await colourAt(png, 592, 9)]).toEqual(['0000ff', 'ffffff'])
  })

  test('an element with a long text keeps all of it, unless a part is out of view', async () => {
    const long = 'word '.repeat(30)
    const { elements } = await capture(
      `<p id="all">${long}<a>a link</a> <b>and more</b> $<!---->5</p><p id="short">Short</p>
      <p id="cut">${long}<span style="display: block; height: 900px"></span>below</p>`,
    )
    const stored = elements.elements.filter(({ ownText }) => ownText)
    expect(stored).toMatchObject([{ selector: '#all', ownText: `${long}… $5` }])
  })

  test('elements and text are found through shadow roots and frames, and hidden ones are not', async () => {
    pages['/inner'] = '<body style="margin:0"><b style="display:block;height:20px;color:red">Framed</b>'
    const shot = await capture(
      `<iframe src="/inner" style="display:block;border:5px solid;height:40px"></iframe><div id="host"></div><b hidden>No</b><p style="opacity:0">No</p>
      <p>One <i>two</i>three</p><table><tr><td>a<td>b</table><pre>x\n  <i>y</i></pre><p style="margin-top:900px">No</p>
      <script>host.attachShadow({ mode: 'open' }).innerHTML = '<b>Shadow</b>'</script>`,
      { inspect: 'b' },
    )
    expect(textOf(shot)).toBe('Framed\nShadow\nOne twothree\na\tb\nx\n  y')
    expect(shot.inspected).toMatchObject([
      { text: 'Framed', box: { x: 5, y: 5, width: 300, height: 20 }, styles: { color: 'rgb(255, 0, 0)' } },
      { text: 'Shadow', selector: '#host > b' },
    ])
  })

  test.each([
    [
      '<main><div style="overflow:auto"><p style="width:900px">a</div><p id="it" style="width:500px"><b>b</b></main>',
      /#it sticks out by 100 /,
    ],
    [`<main><p id="it">${'w'.repeat(99)}</main>`, /#it sticks out/],
  ])('the element that makes a page scroll sideways is named', async (html, finding) => {
    expect((await capture(html)).page.findings).toEqual([expect.stringMatching(finding)])
  })

  test('an uncaught error is traced to its source', async () => {
    // The one segment maps the start of the script to line 42, column 3.
    const map = { version: 3, sources: ['../src/Cart.tsx'], names: [], mappings: 'AAyCE' }
    pages['/assets/app.js'] = (response) => response.end('null.total\n//# sourceMappingURL=app.js.map')
    pages['/assets/app.js.map'] = (response) => response.end(JSON.stringify(map))
    const { page } = await capture('<script src="/assets/app.js"></script>')
    expect(page.consoleErrors).toEqual([expect.stringMatching(/TypeError.*\(source: src\/Cart\.tsx:42:3\)$/)])
  })
})
