import { createWorkers } from '@dsh-image/core-image'
import { lacks } from '@dsh-image/testkit'
import { afterAll, expect, test } from 'vitest'
import { never } from '../../core-image/test/support.ts'
import { openPdf } from '../src/pdf.ts'
import { printPdfs, textAt, writePdf } from './support.ts'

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
