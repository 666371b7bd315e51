import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Host, lacks, launchBrowser, randomCodes, serve, startDisplay, startHost } from '@dsh-image/testkit'
import { findBrowser } from '../../packages/plugin-screenshot/src/page/find-browser.ts'
import { duration, medianOf, type Row, type Suite, timeStep } from '../measure.ts'

/** No model sends its next call sooner than this. */
const THINKING_MS = 500

async function timeCapture(host: Host, args: object, pause = THINKING_MS): Promise<number> {
  const chat = await host.chat()
  await sleep(pause)
  const { ms, results } = await timeStep(chat, [['screenshot', args]])
  if (!results[0]?.text.startsWith('Captured')) throw new Error(`The capture failed: ${results[0]?.text}`)
  return ms
}

function dashboard(rows: number): string {
  const cells = randomCodes(rows, rows).map(
    (code, row) => `<tr><td>${code}<td>Order ${row}<td><progress value="${row % 10}" max="9"></progress>`,
  )
  return `<!doctype html><link rel="stylesheet" href="/style.css"><h1>Orders</h1><table>${cells.join('')}</table>
    <script>fetch('/total').then((reply) => reply.text()).then((total) => document.querySelector('h1').append(total))</script>`
}

/** The same picture for any count, so that only the work on the elements differs. */
const grid = (count: number) =>
  `<!doctype html><style>i{float:left;width:12px;height:8px}</style><h1>Grid</h1>${'<i></i>'.repeat(count)}`

const FILES: Record<string, [type: string, body: string]> = {
  '/': ['text/html', dashboard(15)],
  '/long': ['text/html', dashboard(250)],
  '/login': [
    'text/html',
    '<form action="/"><input id="user"><input id="pass" type="password"><button>Sign in</button></form>',
  ],
  '/few': ['text/html', grid(0)],
  '/many': ['text/html', grid(5000)],
  '/total': ['text/plain', ': 1,204'],
  '/style.css': ['text/css', 'body{font:15px sans-serif}td{padding:10px 60px}tr:nth-child(odd){background:#eef}'],
}

/** The baseline: Playwright, already loaded, starts a browser and captures on `load`. Closing is not timed. */
async function timeFreshBrowser(url: string, fullPage: boolean): Promise<number> {
  const started = performance.now()
  const browser = await launchBrowser()
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } })
  await page.goto(url)
  await page.screenshot({ fullPage })
  const ms = performance.now() - started
  await browser.close()
  return ms
}

/** The shortest route through Playwright's MCP server: with selectors, it needs no snapshot. The first run warms it. */
async function timeMcpLogin(url: string, runs: number): Promise<number> {
  const fromPlugin = createRequire(new URL('../../packages/plugin-screenshot/', import.meta.url))
  const cli = join(dirname(fromPlugin.resolve('@playwright/mcp/package.json')), 'cli.js')
  const cwd = await mkdtemp(join(tmpdir(), 'dsh-image-mcp-'))
  const flags = ['--headless', '--isolated', '--no-sandbox', `--executable-path=${findBrowser('')}`]
  const server = spawn(process.execPath, [cli, ...flags], { cwd, stdio: ['pipe', 'pipe', 'inherit'] })
  const replies = createInterface(server.stdout)[Symbol.asyncIterator]()
  async function ask(method: string, params: object): Promise<void> {
    const id = randomUUID()
    server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\n`)
    let line = ''
    while (!line.includes(id)) line = (await replies.next()).value
    const { error, result } = JSON.parse(line)
    if (error || result.isError) throw new Error(`Playwright's MCP server failed: ${line}`)
  }
  const fields = ['#user', '#pass'].map((target) => ({ name: target, type: 'textbox', target, value: 'ann' }))
  const calls = Object.entries({
    browser_navigate: { url },
    browser_fill_form: { fields },
    browser_click: { target: 'button' },
    browser_take_screenshot: { type: 'png', scale: 'css' },
  })
  async function logIn(): Promise<number> {
    await sleep(THINKING_MS)
    const started = performance.now()
    for (const [name, args] of calls) await ask('tools/call', { name, arguments: args })
    return performance.now() - started
  }
  try {
    await ask('initialize', {
      protocolVersion: '2025-06-18',
      capabilities: {},
      clientInfo: { name: 'bench', version: '1' },
    })
    await logIn()
    return await medianOf(runs, logIn)
  } finally {
    server.stdin.end()
    await once(server, 'exit')
    await rm(cwd, { recursive: true })
  }
}

async function* pages(host: Host, runs: number): AsyncIterable<Row> {
  const site = await serve((request, response) => {
    const [type, body] = FILES[request.url?.replace(/\?$/, '') ?? ''] ?? ['text/plain', '']
    response.writeHead(200, { 'content-type': type }).end(body)
  })
  const few = Math.min(runs, 3)
  const small = { target: 'page', url: site.url }
  const long = { target: 'page', url: `${site.url}/long`, full_page: true }
  const fresh = async (url: string, fullPage: boolean) =>
    `${duration(await medianOf(few, () => timeFreshBrowser(url, fullPage)))} (a browser for each capture)`
  try {
    const baseline = await fresh(small.url, false)
    const longBaseline = await fresh(long.url, true)
    const cold = await medianOf(few, async () => {
      await host.restart()
      return timeCapture(host, small)
    })
    yield { measure: 'A local page, cold', ours: duration(cold), baseline, target: '≤ 1.2 s' }
    const warm = await medianOf(runs, () => timeCapture(host, small))
    yield { measure: 'A local page, warm', ours: duration(warm), baseline, target: '≤ 200 ms' }
    const hurried = await medianOf(runs, () => timeCapture(host, small, 0))
    yield { measure: 'The same, with no pause between calls', ours: duration(hurried), baseline }
    const whole = await medianOf(few, () => timeCapture(host, long))
    yield { measure: 'A page 10,000 px long, whole, warm', ours: duration(whole), baseline: longBaseline }

    const plain = await medianOf(few, () => timeCapture(host, { url: `${site.url}/few` }))
    const crowded = await medianOf(few, () => timeCapture(host, { url: `${site.url}/many` }))
    yield {
      measure: 'What 5,000 elements in view add, loaded and kept',
      ours: duration(crowded - plain),
      target: '≤ 100 ms',
    }
    const steps = [
      { action: 'fill', target: '#user', value: 'ann' },
      { action: 'fill', target: '#pass', value: 'secret' },
      { action: 'click', target: 'button' },
    ]
    const login = await medianOf(few, () => timeCapture(host, { url: `${site.url}/login`, steps }))
    yield {
      measure: 'Open, fill two fields, click and capture, warm',
      ours: `${duration(login)}, 1 call`,
      baseline: `${duration(await timeMcpLogin(`${site.url}/login`, few))}, 4 calls (@playwright/mcp, without the host)`,
      target: '1 call, half the time',
    }
  } finally {
    await site.close()
  }
}

const suite: Suite = async function* ({ runs }) {
  if (lacks('display', 'chromium', 'fonts')) return
  const display = await startDisplay('1920x1080')
  const settings = { 'image-screenshot': { approval: 'never' } }
  const host = await startHost({ plugins: ['screenshot'], settings, env: display.env })
  try {
    await display.openWindow('Log', randomCodes(500, 1).join(' '), '120x30+40+140')
    const screen = () => timeCapture(host, { target: 'screen' }, 100)
    yield { measure: 'A 1080p screen, first call', ours: duration(await screen()) }
    yield { measure: 'A 1080p screen', ours: duration(await medianOf(runs, screen)), target: '≤ 150 ms' }
    const window = await medianOf(runs, () => timeCapture(host, { target: 'window', window: 'Log' }, 100))
    yield { measure: 'A window', ours: duration(window) }
    yield* pages(host, runs)
  } finally {
    await Promise.all([host.close(), display.close()])
  }
}

export default suite
