import { globSync, readFileSync } from 'node:fs'
import { launchBrowser, seededRandom } from '@dsh-image/testkit'
import sharp from 'sharp'

export interface Sample {
  name: string
  /** Code and terminals have a target of their own. */
  kind: 'text' | 'code'
  /** With tabs between cells, and the indentation of code. */
  truth: string
  png: Buffer
}

const PYTHON = `__all__ = ["Cache", "l2_size", "O1_MODE"]

class Cache(object):
    def __getitem__(self, key):
        slot = self._slots[hash(key) % 1001]
        if slot is None or slot[0] != key:
            raise KeyError(f"no entry: {key}")
        return slot[-1]`
const SCRIPT = `function retry(job, options = {}) {
  const { limit = 10, log } = options;
  while (job.tries < limit && !job.isOK) {
    try {
      return send(job.url || 'http://10.1.0.20');
    } catch (error) {
      log(\`E\${500 + job.tries++}\`);
    }
  }
}`
const TERMINAL = `root@web01:/srv# git log --oneline | head -2
e01c5f0 Load the order list lazily
1b0a9d1 Upgrade OpenSSL to 3.0.11
root@web01:/srv# make CFLAGS=-O2 all
main.c:110:5: error: 'MAX_CONN' undeclared
    at Object.run (/srv/lib/loop.js:201:10)
make: *** [Makefile:18: all] Error 1`
const CHAT = [
  '明天的评审改到下午3点了',
  '好的',
  '会议室是B座1107，记得带电脑',
  '测试环境的账号发你邮箱了',
  '收到，谢谢！',
]
const TABLE = [
  ['单号', '客户', '金额', '件数', '状态'],
  ['A-1007', '杭州青禾商贸', '2,310.00', '8', '已发货'],
  ['A-1008', 'Green & Co', '76.50', '', '待付款'],
  ['A-1010', '林小雨', '905.10', '0', '已取消'],
]
const PRICES = [
  ['Plan', 'Seats', 'Storage', 'Monthly'],
  ['Starter', '1', '10 GB', '$0.00'],
  ['Small office', '15', '500 GB', '$49.90'],
  ['Enterprise', '1,000', '20 TB', '$1,170.00'],
]
const COLUMNS = [
  [
    'The ferry will leave the north pier at 7:15',
    'on all working days until the end of April.',
    'Tickets are sold online and at the office.',
  ],
  [
    'Bicycles travel free, but space is limited to',
    '40 on each crossing. Dogs must stay on the',
    'lower deck. Call 0117 496 0810 for details.',
  ],
]
const NOTICE = ['因线路检修，本小区将于6月12日8:30至11:00停电。', '请各位住户提前做好准备，如有疑问请联系物业中心。']

const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')
const block = (css: string, text: string) => `<div style="padding:12px;white-space:pre;${css}">${escaped(text)}</div>`
const table = (css: string, rows: string[][]) =>
  `<table style="margin:12px;border-collapse:collapse">${rows.map((row) => `<tr>${row.map((cell) => `<td style="${css}">${escaped(cell)}`).join('')}`).join('')}</table>`
const tabbed = (rows: string[][]) => rows.map((row) => row.join('\t')).join('\n')

const CHINESE = "font:15px/1.6 'Noto Sans CJK SC'"
const DARK = 'background:#1e1e1e;color:#ccc'
const chat = CHAT.map((words, row) =>
  block(
    `${CHINESE};width:fit-content;border-radius:6px;${row % 2 ? 'margin:9px 9px 9px auto;background:#95ec69' : 'margin:9px;background:#eee'}`,
    words,
  ),
)
const columns = `<div style="display:flex;gap:12px">${COLUMNS.map((lines) => block("font:15px/1.4 'Liberation Serif'", lines.join('\n'))).join('')}</div>`
const tilted = `<div style="padding:70px 50px;background:#555;perspective:900px">${block(`${CHINESE};background:#dde;transform:rotateY(14deg) rotate(-5deg);filter:blur(0.4px)`, NOTICE.join('\n'))}</div>`

const PAGES: [
  name: string,
  kind: Sample['kind'],
  html: string,
  truth: string,
  more?: { scale?: number; turn?: number },
][] = [
  ['a Chinese chat', 'text', chat.join(''), CHAT.join('\n'), { scale: 2 }],
  ['a ruled table', 'text', table(`${CHINESE};border:1px solid #444;padding:2px 8px`, TABLE), tabbed(TABLE)],
  ['a table with no rules', 'text', table("font:14px 'Liberation Sans';padding:6px 20px", PRICES), tabbed(PRICES)],
  ['two columns', 'text', columns, COLUMNS.flat().join('\n')],
  ['a turned page', 'text', block(CHINESE, NOTICE.join('\n')), NOTICE.join('\n'), { turn: 90 }],
  ['a tilted screen', 'text', tilted, NOTICE.join('\n'), { scale: 2 }],
  ['Python', 'code', block(`font:13px/1.5 'DejaVu Sans Mono';${DARK}`, PYTHON), PYTHON, { scale: 2 }],
  ['JavaScript', 'code', block("font:14px/1.4 'Liberation Mono'", SCRIPT), SCRIPT],
  ['a terminal', 'code', block(`font:14px/1.2 'DejaVu Sans Mono';${DARK}`, TERMINAL), TERMINAL],
]

/** Small screens of each kind that offline OCR promises to read, drawn by Chromium. */
export async function drawSamples(): Promise<Sample[]> {
  const browser = await launchBrowser()
  const samples: Sample[] = []
  try {
    for (const [name, kind, html, truth, { scale = 1, turn = 0 } = {}] of PAGES) {
      const page = await browser.newPage({ viewport: { width: 600, height: 60 }, deviceScaleFactor: scale })
      await page.setContent(`<body lang="zh" style="margin:0">${html}`)
      const png = await sharp(await page.screenshot({ fullPage: true }))
        .rotate(turn)
        .toBuffer()
      samples.push({ name, kind, truth, png })
    }
  } finally {
    await browser.close()
  }
  return samples
}

const EVENTS = [
  'request completed',
  'connection reset by peer',
  'cache miss, loading from the database',
  'retrying the upload of a chunk',
  'slow query on the orders table',
  'token refreshed for the billing client',
]

function logLines(count: number): string[] {
  const random = seededRandom(4)
  const below = (limit: number) => Math.floor(random() * limit)
  return Array.from({ length: count }, (_, row) => {
    const source = `2025-03-11 14:${10 + (row >> 1)}:${10 + below(50)} ${['INFO', 'WARN', 'ERROR'][below(3)]} [worker-${below(8)}]`
    return `${source} ${EVENTS[below(EVENTS.length)]} after ${below(9000)} ms path=/api/v2/orders/${below(100_000)}`
  })
}

function proseLines(count: number, length: number): string[] {
  const licence = readFileSync(new URL('../packages/plugin-ocr/licenses/Apache-2.0.txt', import.meta.url), 'utf8')
  const lines = licence.replace(/\s+/g, ' ').match(new RegExp(`\\S.{0,${length - 1}}(?= )`, 'g')) ?? []
  return lines.slice(2, 2 + count)
}

/** From the plugins' own Chinese messages. No clause comes twice, since a repeated one would be read sooner. */
function chineseLines(count: number, length: number): string[] {
  const files = globSync(`${import.meta.dirname}/../packages/*/src/**/*.{ts,tsx}`).sort()
  const clauses = files.flatMap((file) => readFileSync(file, 'utf8').match(/\p{sc=Han}{5,}/gu) ?? [])
  const text = [...new Set(clauses)].join('，')
  return Array.from({ length: count }, (_, row) => text.slice(row * length, (row + 1) * length))
}

/** 1080p screens with text in every row. A wall has it from edge to edge. */
export async function drawFullScreens(): Promise<Omit<Sample, 'kind'>[]> {
  const screens = [
    ['terminal', `font:14px/17.5px 'DejaVu Sans Mono';${DARK}`, logLines(60).join('\n')],
    ['page of prose', "font:16px/24px 'Liberation Sans'", proseLines(44, 130).join('\n')],
    ['wall of prose', "font:16px/24px 'Liberation Sans'", proseLines(44, 225).join('\n')],
    ['wall of Chinese', "font:16px/28px 'Noto Sans CJK SC'", chineseLines(37, 115).join('\n')],
  ] as const
  const browser = await launchBrowser()
  const samples = []
  try {
    const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } })
    for (const [name, css, truth] of screens) {
      await page.setContent(`<body style="margin:0;${css}">${block('', truth)}`)
      samples.push({ name, truth, png: await page.screenshot() })
    }
  } finally {
    await browser.close()
  }
  return samples
}
