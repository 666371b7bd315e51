import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { drawUnique, lacks, startHost, startVisionServer } from '@dsh-image/testkit'
import sharp from 'sharp'
import { afterAll, beforeEach, expect, onTestFinished, test } from 'vitest'
import { BAR_CHART, FILLED_FIELD, printPdfs, scanOf, textAt, writePdf } from './support.ts'

const vision = await startVisionServer()
const settings = { 'image-vision': { endpoints: [vision.endpoint()], retries: 0 } }
const host = await startHost({ plugins: ['understand', 'compare', 'pdf'], settings })
afterAll(() => Promise.all([host.close(), vision.close()]))
beforeEach(() => void vision.requests.splice(0))

const understand = (images, more = {}) => host.call('understand_image', { images: [images].flat(), ...more })
const dataIn = ({ text }) => /<(image-data-\w+)>\n(.*)\n<\/\1>/s.exec(text)?.[2] ?? text
const textOf = async (pdf) => dataIn(await understand(await host.writeFile('a.pdf', pdf), { mode: 'text' }))
const uploads = () => vision.requests.flatMap(({ images }) => images)

const twelve = Array.from(
  { length: 12 },
  (_, index) => textAt(72, 700, `Clause ${index + 1}`) + ([2, 6].includes(index) ? BAR_CHART : ''),
)
await host.writeFile('spec.pdf', writePdf(twelve))

test('text comes from the layer, under each page, and unseen figures are named', async () => {
  const result = await understand('spec.pdf#page=2-3,9', { mode: 'text' })
  expect(dataIn(result)).toBe('[page 2]\nClause 2\n\n[page 3]\nClause 3\n\n[page 9]\nClause 9')
  expect(result.text).toContain('The figures on page 3 were not seen')
  expect(vision.requests).toEqual([])
})

test.skipIf(lacks('chromium', 'fonts'))(
  'tables are rows, columns are read in turn, and code keeps its indent',
  async () => {
    const sentences = (word) => Array.from({ length: 30 }, (_, index) => `${word} sentence number ${index}.`).join(' ')
    const [table, columns, code] = await printPdfs(
      `<style>td{border:1px solid;padding:4px 10px}</style><h1>季度报告</h1><table style="border-collapse:collapse">
      <tr style="background:#eee"><td>Item<td>Q1<td>Q2<tr><td>北京<td><td>1,204.50<tr><td>Long<br>name<td>7<td>-8</table><ul><li>Done</ul>`,
      `<div style="display:flex;gap:30px;text-align:justify"><p>${sentences('Left')}<p>${sentences('Right')}</div>`,
      '<pre>if (a) {\n    run()\n}</pre>',
    )
    expect(await textOf(table)).toMatch(/季度报告\nItem\tQ1\tQ2\n北京\t\t1,204.50\nLong name\t7\t-8\n *Done$/)
    expect((await textOf(columns)).replace(/\s+/g, ' ')).toBe(`[page 1] ${sentences('Left')} ${sentences('Right')}`)
    expect(await textOf(code)).toBe('[page 1]\nif (a) {\n    run()\n}')
    expect((await understand(await host.writeFile('table.pdf', table))).text).toContain('1,204.50')
    expect(vision.requests).toEqual([])
  },
)

test('the order of drawing, a turned page and a filled field do not change the reading', async () => {
  const cells = [72, 200].flatMap((x, column) => [700, 686, 672].map((y, row) => textAt(x, y, `${'AB'[column]}${row}`)))
  const page = textAt(72, 40, 'Footer') + cells.join('')
  const expected = '[page 1]\nA0\tB0\nA1\tB1\nA2\tB2\nFooter'
  expect(await textOf(writePdf([page]))).toBe(expected)
  expect(await textOf(writePdf([`0 0.7 -0.7 0 600 0 cm ${page}`], { page: '/Rotate 90' }))).toBe(expected)
  expect(await textOf(writePdf([textAt(72, 700, 'Name')], { page: FILLED_FIELD }))).toBe('[page 1]\nName\tAda Lovelace')
})

test('scans go to the model, even with a stamp on them, and blank pages do not', async () => {
  const pdf = writePdf([scanOf('10'), scanOf('20') + textAt(72, 40, 'Scanned with a phone'), ''])
  expect(await textOf(pdf)).toMatch(/^(\[page [12]\]\n(A test image.\n)+\n){2}\[page 3\]\n\[no text\]$/)
})

test('the comments on a scan are given as data, and the result says if there are too many', async () => {
  const read = async (comment) => {
    const page = `/Annots[<</Subtype/Text/Rect[300 700 320 720]/Contents(${comment})>>]`
    return (await understand(await host.writeFile('a.pdf', writePdf([scanOf('30')], { page })))).text
  }
  const short = await read('Too dear')
  expect(short).toMatch(/<(image-data-\w+)>\n\[page 1\] Too dear\n<\/\1>/)
  expect(short).not.toContain('cut short')
  expect(await read('Too dear. '.repeat(300))).toContain('The comments of a.pdf are cut short')

  const code =
    "const { complete } = await tools.understand_image({ images: ['a.pdf'], mode: 'text' }); return { complete }"
  const chat = await host.chat({ agentPreset: 'code' })
  const isComplete = async () => JSON.parse((await chat.call('run_code', { code, description: 'Read' })).text).complete
  expect(await isComplete()).toBe(false)
  await read('Too dear')
  expect(await isComplete()).toBe(true)
})

test('when the comments of several scans overfill a result, it names a file that has them all', async () => {
  const lines = Array.from({ length: 40 }, (_, row) => textAt(20, 760 - 18 * row, 'Terms and conditions. '.repeat(3)))
  const files = [await host.writeFile('terms.pdf', writePdf(Array(16).fill(lines.join('\n'))))]
  const comments = [...'ABCDEFG'].map((person) => `${person} says no. `.repeat(220).trim())
  for (const [index, comment] of comments.entries()) {
    const page = `/Annots[<</Subtype/Text/Rect[300 700 320 720]/Contents(${comment})>>]`
    files.unshift(await host.writeFile(`scan${index}.pdf`, writePdf([scanOf('30')], { page })))
  }
  const { text } = await understand(files, { mode: 'text' })
  const [, path] = /stored at: (\S+)\. /.exec(text)
  const whole = await readFile(path, 'utf8')
  for (const comment of comments) expect(whole).toContain(comment)
})

test('a page whose text is junk goes to the model', async () => {
  expect(await textOf(writePdf([textAt(72, 700, '\\001\\003\\004\\005 \\006\\007')]))).toMatch(
    /^\[page 1\]\nA test image/,
  )
})

test.runIf(process.platform === 'linux')('with no Chinese font on the machine, the result says so', async () => {
  const FONTCONFIG_FILE = join(host.workspace, await host.writeFile('fonts.conf', '<fontconfig/>'))
  const bare = await startHost({ plugins: ['understand', 'pdf'], settings, env: { FONTCONFIG_FILE } })
  onTestFinished(bare.close)
  const images = [await bare.writeFile('a.pdf', writePdf([`BT /F2 90 Tf 72 600 Td <4e2d6587> Tj ET ${BAR_CHART}`]))]
  expect((await bare.call('understand_image', { images })).text).toContain('neither in the file nor on this computer')
})

test('a question sends all the text, and only the pages with figures, which the card shows', async () => {
  const { text, event } = await understand('spec.pdf', { prompt: 'Which bar is taller?' })
  expect(text).toContain('[pages 1-12]\nA test image.')
  expect(vision.requests).toHaveLength(1)
  expect(vision.requests[0].text).toMatch(/spec.pdf#page=3.*spec.pdf#page=7.*\[page 12\]\nClause 12.*Which bar/s)
  expect(uploads()).toHaveLength(2)
  expect(event.meta.images.map(({ caption }) => caption)).toEqual(
    twelve.map((_, index) => `spec.pdf#page=${index + 1}`),
  )
})

test('a question about pages that are only text is asked with no picture, and each text has its own answer', async () => {
  const ask = (pages) => understand(`spec.pdf#page=${pages}`, { prompt: 'Which clause is last?' })
  vision.queue.push('Clause 2.', 'Clause 5.')
  expect(dataIn(await ask('1-2'))).toBe('[pages 1-2]\nClause 2.')
  expect(vision.requests[0].text).toMatch(/Clause 1.*Clause 2.*Which clause/s)
  expect(dataIn(await ask('4-5'))).toBe('[pages 4-5]\nClause 5.')
  expect(uploads()).toEqual([])
  vision.queue.push({ status: 400, body: { error: { message: 'The prompt is too long' } } })
  expect((await ask('8-9')).text).toMatch(/Clause 9.*too long/s)
})

test('when the model fails, the text is given, with the cause', async () => {
  vision.queue.push({ status: 400, body: { error: { message: 'No thanks' } } })
  const { text } = await understand('spec.pdf', { prompt: 'And now?' })
  expect(text).toMatch(/Clause 12.*No thanks.*figures on pages 3,7 were not seen/s)
})

test('region, locate and compare_images work on a page', async () => {
  await understand('spec.pdf#page=3', { region: { x: 200, y: 584, width: 120, height: 400 } })
  const { dominant } = await sharp(uploads()[0].data).stats()
  expect(dominant).toEqual({ r: 56, g: 104, b: 232 })
  vision.queue.push('[{"label":"bar","bbox_2d":[0,0,500,500]}]')
  expect((await understand('spec.pdf#page=3', { mode: 'locate', prompt: 'bar' })).text).toContain(
    '"width":612,"height":792',
  )
  const compare = async (after) => (await host.call('compare_images', { before: 'spec.pdf#page=2', after })).text
  expect(await compare('spec.pdf#page=2')).toContain('Identical')
  expect(await compare('spec.pdf#page=3')).toMatch(/Not identical.*"width"/s)
})

test.skipIf(lacks('fonts'))('Chinese with no embedded font is read and drawn', async () => {
  expect(await textOf(writePdf(['BT /F2 90 Tf 72 600 Td <4e2d6587> Tj ET']))).toBe('[page 1]\n中文')
  await understand('a.pdf', { region: { x: 140, y: 220, width: 370, height: 190 } })
  expect((await sharp(uploads()[0].data).stats()).channels[0].mean).toBeLessThan(235)
})

test('a long result stops at the end of a page, and its fragment gives the rest', async () => {
  const lines = (page) =>
    Array.from({ length: 50 }, (_, line) => textAt(40, 750 - 14 * line, `${'word '.repeat(14)}${page}.${line}`))
  await host.writeFile('long.pdf', writePdf(Array.from({ length: 20 }, (_, page) => lines(page + 1).join(''))))
  const first = await understand('long.pdf', { mode: 'text' })
  const [fragment, next] = /#page=(\d+)-20/.exec(first.text)
  expect(dataIn(first).endsWith(` ${next - 1}.49`)).toBe(true)
  expect(dataIn(await understand(`long.pdf${fragment}`, { mode: 'text' }))).toMatch(
    new RegExp(`^\\[page ${next}\\].* 20\\.49$`, 's'),
  )
})

test('every page of a TIFF is read', async () => {
  const pages = await Promise.all([drawUnique(), drawUnique(), drawUnique()])
  await host.writeFile(
    'fax.tif',
    await sharp(pages, { join: { animated: true } })
      .tiff()
      .toBuffer(),
  )
  expect(dataIn(await understand('fax.tif#page=2-', { mode: 'text' }))).toMatch(/^\[page 2\].*\[page 3\]/s)
  expect(new Set(uploads().map(({ data }) => data.toString('hex'))).size).toBe(2)
})

test('each fault has its own message, and a real name with a # wins', async () => {
  const key = `<${'ab'.repeat(32)}>`
  const trailer = `/ID[<01><01>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${key}/U${key}>>`
  await host.writeFile('locked.pdf', writePdf([''], { trailer }))
  await host.writeFile('cut.pdf', writePdf(twelve).subarray(0, 300))
  await host.writeFile('book.pdf', writePdf(Array(201).fill('')))
  await host.writeFile('b.png', await drawUnique())
  await host.writeFile('b.png#page=2', await drawUnique())
  for (const [image, message] of Object.entries({
    'locked.pdf': 'protected by a password',
    'cut.pdf': 'damaged or truncated PDF',
    'book.pdf': '#page=1-200',
    'spec.pdf#page=13': 'no page 13: the file has 12 pages',
    'spec.pdf#page=0': 'not a valid fragment',
    'spec.pdf#t=3': 'only for a video',
    'b.png#page=1': 'only for a PDF or TIFF',
    'b.png#page=2': 'A test image.',
  }))
    expect((await understand(image)).text).toContain(message)
})

test("the tool's description names PDFs", async () => {
  const chat = await host.chat()
  const { requests } = await chat.send('Hello')
  expect(JSON.stringify(requests[0].body.tools)).toContain('PDF and TIFF pages')
  expect(JSON.stringify(requests[0].body.tools)).not.toContain('mp4')
})

test('with no model, a question gets the text', async () => {
  await host.changeSettings({ 'image-vision': { endpoints: [{ model: 'no address' }] } })
  expect((await understand('spec.pdf', { prompt: 'Why?' })).text).toMatch(
    /Clause 12.*pages 3,7 were not seen. That needs a vision model/s,
  )
})
