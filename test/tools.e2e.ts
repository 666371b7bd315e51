import { createHash } from 'node:crypto'
import {
  drawText,
  lacks,
  SEEING_MODEL,
  SEEING_MODELS,
  serve,
  startGenerationServer,
  startHost,
  startVisionServer,
  tesseract,
} from '@dsh-image/testkit'
import sharp from 'sharp'
import { afterAll, describe, expect, onTestFinished, test } from 'vitest'

const [vision, maker] = await Promise.all([startVisionServer(), startGenerationServer()])
const settings = {
  ...SEEING_MODELS,
  'image-vision': { endpoints: [vision.endpoint()] },
  'image-generate': { endpoints: [maker.endpoint()] },
}
const [all, compareOnly] = await Promise.all([
  startHost({ plugins: ['understand', 'generate', 'compare', 'screenshot'], settings }),
  startHost({ plugins: ['compare'], settings: SEEING_MODELS }),
])
afterAll(() => Promise.all([all, compareOnly, vision, maker].map((each) => each.close())))

test.each([
  ['generate_image', { prompt: 'A cat', seed: 7 }, '"seed"', 'reference_images, mask'],
  ['understand_image', { image: 'a.png' }, '"image"', 'images, prompt'],
  ['compare_images', { before: 'a.png', after: 'b.png', threshold: 1 }, '"threshold"', 'before, after'],
  ['screenshot', { target: 'page', url: 'a.html', fullPage: true }, '"fullPage"', 'full_page'],
])('%s refuses an argument that it does not have, and names its own', async (tool, args, unknown, known) => {
  const { text, isError } = await all.call(tool, args)
  expect([isError, maker.requests]).toEqual([true, []])
  expect(text).toMatch(new RegExp(`no argument ${unknown}.*${known}`))
})

test.each([
  ['one tool', compareOnly],
  ['several tools', all],
])('with %s, a paste to a model that sees gets a handle, once, and again after a compaction', async (_name, host) => {
  const data = await drawText([crypto.randomUUID()])
  const handle = `image:${createHash('sha256').update(data).digest('hex').slice(0, 16)}`
  const mentions = ({ requests }) => requests.at(-1).text.split(handle).length - 1
  const chat = await host.chat()
  await chat.selectModel(SEEING_MODEL)
  const images = [{ mediaType: 'image/png', data, name: 'design.png' }]
  expect(mentions(await chat.send({ text: 'Look at this. '.repeat(300), images }))).toBe(1)
  const [picture] = /image:\w+/.exec(
    (await chat.call('compare_images', { before: handle, after: handle })).text.split('picture')[1],
  )

  for (const round of [1, 2]) {
    await chat.send('Go on. '.repeat(300))
    await host.api('commands/execute', { args: { agentId: chat.id, line: '/compact', images: [] } })
    if (round === 2) await host.restart()
    const turn = await chat.send('And now?')
    expect(turn.requests[0].images).toEqual([])
    expect(turn.requests[0].text).toContain(`${handle}: attached by the user as "design.png"\n${picture}: from a tool`)
    expect(mentions(await chat.send('Still?'))).toBe(1)
  }
  expect((await chat.call('compare_images', { before: handle, after: handle })).text).toContain('Identical')
})

const diagram = (label, more = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="100%" viewBox="0 0 400 100"><style>:root{--paper:oklch(0.9 0.1 100)}rect{fill:var(--paper)}</style><rect width="400" height="100"/>
<foreignObject x="20" y="30" width="360" height="50"><div xmlns="http://www.w3.org/1999/xhtml" style="font:24px DejaVu Sans">${label}</div></foreignObject>${more}</svg>`

test('without a browser, two partly drawn diagrams are never identical, and their labels are compared', async () => {
  const [before, after] = await Promise.all(
    ['Print', 'Refund'].map((label) => compareOnly.writeFile(`${label}.svg`, diagram(label))),
  )
  const { text } = await compareOnly.call('compare_images', { before, after })
  expect(text).toMatch(/Undecided.*partly drawn.*foreignObject.*Only in before: Print\nOnly in after: Refund/s)
  expect((await compareOnly.call('compare_images', { before, after: before })).text).not.toContain('Identical')
})

describe.skipIf(lacks('chromium', 'fonts', 'tesseract'))(
  'with plugin-screenshot, an SVG is drawn in the browser',
  () => {
    test('for reading and for comparing', async () => {
      const [before, after] = await Promise.all(
        ['K48317', 'K48817'].map((code) => all.writeFile(`${code}.svg`, diagram(`Order ${code}`))),
      )
      expect((await all.call('understand_image', { images: [before] })).text).not.toContain('Note:')
      const [{ data, width }] = vision.requests.at(-1).images
      expect([width, await tesseract(data)]).toEqual([800, expect.stringContaining('48317')])
      expect((await sharp(data).raw().toBuffer())[0]).toBeGreaterThan(200)
      expect((await all.call('compare_images', { before, after })).text).toContain('Not identical: 1 changed region')
    })

    test('with no script and no network', async () => {
      const asked = []
      const web = await serve((request, response) => response.end(String(asked.push(request.url))))
      onTestFinished(web.close)
      const more = `<image href="${web.url}/a.png" width="9" height="9"/><script>document.querySelector('div').textContent = 'K99999'; fetch('${web.url}/b')</script>`
      const { text } = await all.call('understand_image', {
        images: [await all.writeFile('active.svg', diagram('Order K20481', more))],
      })
      expect(await tesseract(vision.requests.at(-1).images[0].data)).toContain('20481')
      expect([asked, text]).toEqual([
        [],
        expect.stringMatching(/drawn wrongly: pictures that it links to, what its scripts draw\./),
      ])
    })
  },
)
