import { createWorkers } from '@dsh-image/core-image'
import { lacks } from '@dsh-image/testkit'
import sharp from 'sharp'
import { afterAll, expect, test } from 'vitest'
import { never } from '../../core-image/test/support.ts'
import { openPdf } from '../src/pdf.ts'
import { FILLED_FIELD, printPdfs, textAt, writePdf } from './support.ts'

const engines = createWorkers(new URL('../src/worker.ts', import.meta.url), { count: 1, idleMs: 9e4, deadlineMs: 3e4 })
afterAll(engines.close)

async function pageOf(bytes) {
  const pages = await openPdf(engines, { name: 'a.pdf', format: 'pdf', bytes }, { signal: never })
  return (await pages.list(Infinity)).parts[0]
}

const textOf = async (bytes) => (await pageOf(bytes)).text

const NOTE = '含物业费，按季度支付，逾期每日加收万分之五的滞纳金，直至付清为止，另见附件二'
const LEASE = `<tr><th>项目<th>Q1<th>Q2<th>备注<tr><td>租金<td>12,000<td><td style="width:300px">${NOTE}
  <tr><td>Water<td>-31.50<td>40.00<td>metered <code style="background:#ddd">m3</code> monthly`
const LEASE_TEXT = `项目\tQ1\tQ2\t备注\n租金\t12,000\t\t${NOTE}\nWater\t-31.50\t40.00\tmetered m3 monthly`
const COLLAPSED = '<table border=1 style="border-collapse:collapse">'
const UPRIGHTS =
  '<style>td{border-inline:1px solid} tr:first-child{border:1px solid}</style><table style="border-collapse:collapse;border:1px solid">'

const TABLES = [
  ['cells with no padding', `Rent${COLLAPSED}${LEASE}</table>Signed`, `Rent\n${LEASE_TEXT}\nSigned`],
  ['a border around each cell', `<table border=1>${LEASE}</table>`, LEASE_TEXT],
  [
    'merged cells',
    `${COLLAPSED}<tr><td rowspan=2>Region<td colspan=2>Sales<tr><td>Q1<td>Q2<tr><td>North<td>1<td>2</table>`,
    'Region\tSales\n\tQ1\tQ2\nNorth\t1\t2',
  ],
  [
    'no rules between its rows',
    `${UPRIGHTS}<tr><td>Name<td>Role<tr><td>Ada<td>admin<tr><td>Bo<td>viewer</table>`,
    'Name\tRole\nAda\tadmin\nBo\tviewer',
  ],
]

test.skipIf(lacks('chromium', 'fonts'))('ruled tables keep every cell in its row and column', async () => {
  const files = await printPdfs(...TABLES.map(([, html]) => html))
  for (const [index, [name, , text]] of TABLES.entries())
    expect.soft(await pageOf(files[index]), name).toMatchObject({ text, content: 'text' })
})

test('a stroked grid is found on a turned page', async () => {
  const grid = '70 668 60 44 re 70 690 m 130 690 l 91 668 m 91 712 l 111 668 m 111 712 l S\n'
  const page = grid + textAt(72, 696, 'AB') + textAt(92, 696, 'CD') + textAt(112, 696, 'EF') + textAt(112, 674, '12')
  for (const pdf of [writePdf([page]), writePdf([`0 0.7 -0.7 0 600 0 cm ${page}`], { page: '/Rotate 90' })])
    expect(await textOf(pdf)).toBe('AB\tCD\tEF\n\t\t12')
})

test('the comments on a page follow its text', async () => {
  const note = '<</Subtype/Text/Rect[300 700 320 720]/Contents<FEFF592A8D354E86>>>'
  const link = '<</Subtype/Link/Rect[72 700 99 712]/Contents(Home)>>'
  const pdf = writePdf([textAt(72, 700, 'Price')], { page: `/Annots[${note}${link}]` })
  expect(await textOf(pdf)).toBe('Price\n[comment] 太贵了')
})

test('boxes that are joined by straight lines are a figure', async () => {
  const boxes = '70 690 60 30 re 170 690 60 30 re 130 705 m 170 705 l S\n'
  const pdf = writePdf([boxes + textAt(80, 700, 'App') + textAt(180, 700, 'Queue')])
  expect(await pageOf(pdf)).toMatchObject({ text: 'App\tQueue', content: 'figures' })
})

test.skipIf(lacks('chromium', 'fonts'))('radio buttons and status dots are figures, and bullets are not', async () => {
  const dot = (colour) => `<td><div style="width:10px;height:10px;border-radius:5px;background:${colour}"></div>`
  const files = await printPdfs(
    '<input type=radio checked> Yes <input type=radio> No',
    `<table><tr><td>api${dot('red')}<tr><td>db${dot('green')}</table>`,
    '<ul><li>One<ul><li>Two<ul><li>Three</ul></ul></ul>',
  )
  const pages = await Promise.all(files.map(pageOf))
  expect(pages.map(({ content }) => content)).toEqual(['figures', 'figures', 'text'])
})

test('a ticked field is a figure', async () => {
  const field = '<</Subtype/Widget/FT/Btn/T(agree)/V/Yes/AS/Yes/MK<</BC[0]>>/F 4/Rect[72 698 84 710]>>'
  const form = { page: `/Annots[${field}]`, catalog: '/AcroForm<</Fields[]/NeedAppearances true>>' }
  expect(await pageOf(writePdf([textAt(90, 700, 'I agree')], form))).toMatchObject({ content: 'figures' })
})

test.skipIf(lacks('chromium', 'fonts'))(
  'a raised letter or sign is marked, but not an ordinal or a drop cap',
  async () => {
    const [raised, dropCap] = await printPdfs(
      '2<sup>n</sup>, e<sup>x</sup> and 10<sup>+3</sup> on the 2<sup>nd</sup>',
      '<style>p::first-letter{initial-letter:2}</style><p>Once upon a time<br>there was',
    )
    expect(await textOf(raised)).toBe('2^n, e^x and 10^+3 on the 2nd')
    expect(await textOf(dropCap)).toMatch(/^Once upon/)
  },
)

const stack = (x, y, lines) => lines.map((line, index) => textAt(x, y - 14 * index, line)).join('')
const prose = (name) => Array.from({ length: 10 }, (_, line) => `${name}${line} is a line of running prose and`)
const linesOf = async (pdf) => (await textOf(pdf)).split('\n').map((line) => line.trim())

test('columns are read in turn, in whatever order the file draws the parts of the page', async () => {
  const heading = 'A heading that runs across the whole page, and over the gap between the columns'
  const parts = [
    [72, 740, ['Title']],
    [72, 700, prose('A')],
    [320, 700, prose('B')],
    [72, 520, [heading]],
    [72, 480, prose('C')],
    [320, 480, prose('D')],
    [72, 40, ['Footer']],
  ]
  for (const order of ['0123456', '6543210', '6254130', '1425036']) {
    const page = [...order].map((index) => stack(...parts[index])).join('')
    expect(await linesOf(writePdf([page])), order).toEqual(parts.flatMap(([, , lines]) => lines))
  }
})

test('values that are drawn after all their labels stay beside them', async () => {
  const labels = ['Name', 'Date of birth', 'Place of residence in the last five years', 'Nationality']
  const values = ['Ada Augusta King, Countess', '10 December 1815', 'Ockham Park, Surrey', 'British']
  expect(await linesOf(writePdf([stack(72, 700, labels) + stack(320, 700, values)]))).toEqual(
    labels.map((label, index) => `${label}\t${values[index]}`),
  )
})

test('a paragraph close under a table does not take its last cell', async () => {
  const row = (y, ...cells) => cells.map((cell, index) => textAt(72 + 60 * index, y, cell)).join('')
  const page = row(700, 'Base', '71', '69') + row(686, 'Ours', '74', '73') + stack(72, 672, prose('A'))
  expect(await linesOf(writePdf([page]))).toEqual(['Base\t71\t69', 'Ours\t74\t73', ...prose('A')])
})

test.skipIf(lacks('chromium', 'fonts'))('raised numbers, a watermark and vertical writing', async () => {
  const watermark = '<div style="position:fixed;top:20px;rotate:-30deg;font-size:60px">DRAFT</div>'
  const sentence = '本契約自簽訂之日起生效。雙方應遵守規範。'
  const [raised, marked, vertical] = await printPdfs(
    '10<sup>6</sup> and 10<sup>-3</sup> of H<sub>2</sub>O cost 1,235<sup>1</sup>',
    `${COLLAPSED}${LEASE}</table>${watermark}`,
    `<div style="writing-mode:vertical-rl;height:130px">${sentence}</div>`,
  )
  expect(await textOf(raised)).toBe('10^6 and 10^-3 of H2O cost 1,235^1')
  expect(await textOf(marked)).toBe(`${LEASE_TEXT}\nDRAFT`)
  expect(await linesOf(vertical)).toEqual(sentence.match(/.{1,8}/g))
})

test('text outside a cropped page is left out', async () => {
  const page = textAt(72, 700, 'Shown') + textAt(72, 100, 'Cropped')
  expect(await textOf(writePdf([page], { page: '/CropBox[0 400 612 792]' }))).toBe('Shown')
})

test('a field is read if the file stores only its value', async () => {
  const field = '<</Subtype/Widget/FT/Tx/T(name)/V(Grace)/DA(/F1 12 Tf)/F 4/Rect[200 695 300 715]>>'
  const catalog = '/AcroForm<</Fields[]/NeedAppearances true/DR<</Font<</F1 3 0 R>>>>>>'
  expect(await textOf(writePdf([textAt(72, 700, 'Name')], { page: `/Annots[${field}]`, catalog }))).toBe('Name\tGrace')
})

test('a page with a field keeps the size that it inherits', async () => {
  const pdf = writePdf([textAt(72, 820, 'Top') + textAt(72, 700, 'Name')], { page: FILLED_FIELD, paper: '595 842' })
  const { text, picture } = await pageOf(pdf)
  expect(text).toBe('Top\nName\tAda Lovelace')
  expect(await sharp((await picture()).png).metadata()).toMatchObject({ width: 1190, height: 1684 })
})

test.skipIf(lacks('chromium', 'fonts'))('text that is struck out is marked, and underlined text is not', async () => {
  const [line, table] = await printPdfs(
    'Pay <s>1,200 a month</s> <u>950</u> within <s>三十</s>十五 days',
    `${COLLAPSED}<tr><td>Item<td>Price<tr><td><s>Pipe</s><td><s>12</s> 9<tr><td>Tap<td>4</table>`,
  )
  expect(await textOf(line)).toBe('Pay ~~1,200 a month~~ 950 within ~~三十~~十五 days')
  expect(await textOf(table)).toBe('Item\tPrice\n~~Pipe~~\t~~12~~ 9\nTap\t4')
})

test("a reviewer's strike is marked, and a chart's line through a label is not", async () => {
  const page =
    '/Annots[<</Type/Annot/Subtype/StrikeOut/F 4/C[1 0 0]/Rect[72 697 106 711]/QuadPoints[72 711 106 711 72 697 106 697]>>]'
  const content = `${textAt(72, 700, 'Never pay')}${textAt(72, 600, 'Target')}40 604 m 400 604 l S\n`
  expect(await textOf(writePdf([content], { page }))).toBe('~~Never~~ pay\nTarget')
})
