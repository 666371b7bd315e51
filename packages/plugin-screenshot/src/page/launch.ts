// Starts the browser, and connects Playwright to it through the DevTools pipe. Playwright's own `launch` would do,
// but it takes only one proxy address for a context, and the URL rule needs a second one for WebSockets.
import { spawn } from 'node:child_process'
import type { EventEmitter } from 'node:events'
import { rmSync } from 'node:fs'
import { mkdtemp } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Readable, Writable } from 'node:stream'
import { messageOf } from '@dsh-image/core-image'
import type { Browser, BrowserContext, ConnectOverCDPTransport } from 'playwright-core'
import { brief } from '../text.ts'
import { FLAGS } from './flags.ts'

const START_MS = 30_000
const MAX_LOG_LENGTH = 10_000
/** Playwright passes on the host of a proxy's URL as it is, so the rules travel there. */
const RULES_SCHEME = 'rules://'

export async function launch(program: string): Promise<Browser> {
  const profile = await mkdtemp(join(tmpdir(), 'dsh-image-browser-'))
  // Chromium's sandbox does not start for root.
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const hasGroup = process.platform !== 'win32'
  const child = spawn(program, [...FLAGS, ...sandbox, `--user-data-dir=${profile}`], {
    stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
    detached: hasGroup,
  })
  let log = ''
  const record = (text: unknown) => {
    if (log.length < MAX_LOG_LENGTH) log += text
  }
  child.on('error', record).stderr?.on('data', record)
  const closed = new Promise((resolve) => child.on('close', resolve))

  function end(): void {
    for (const each of [process, child] as EventEmitter[]) each.off('exit', end)
    unlessGone(() => child.pid && process.kill(hasGroup ? -child.pid : child.pid, 'SIGKILL'))
    unlessGone(() => rmSync(profile, { recursive: true, force: true, maxRetries: 5 }))
  }
  for (const each of [process, child] as EventEmitter[]) each.on('exit', end)

  try {
    const transport = pipeTransport(child.stdio[3] as Writable, child.stdio[4] as Readable, end)
    const { chromium } = await import('playwright-core')
    return await chromium.connectOverCDP(transport, { artifactsDir: profile, timeout: START_MS })
  } catch (error) {
    end()
    await closed
    const cause = /No usable sandbox|sandboxing failed/i.test(log)
      ? "this system does not allow the browser's sandbox, which is never turned off"
      : brief((log.trim() || messageOf(error)).split('\n')[0] ?? '')
    throw new Error(
      `${program} did not start: ${cause}. The user can set image-screenshot.browserPath to a Chrome, Edge or Chromium that runs here.`,
    )
  }
}

/** `proxyRules` are written as for Chromium's `--proxy-server`. */
export function openContext(browser: Browser, proxyRules: string): Promise<BrowserContext> {
  return browser.newContext({
    // Browsers connect to loopback and link-local addresses directly unless told otherwise.
    proxy: { server: RULES_SCHEME + encodeURIComponent(proxyRules), bypass: '<-loopback>' },
    viewport: null,
    acceptDownloads: false,
  })
}

/** Each message is JSON, and ends with a zero byte. */
function pipeTransport(input: Writable, output: Readable, close: () => void): ConnectOverCDPTransport {
  const disconnect = () => setImmediate(() => transport.onclose?.())
  const transport: ConnectOverCDPTransport = {
    close,
    send(message: { method?: string; params?: { proxyServer: string } }) {
      const { method, params } = message
      if (method === 'Target.createBrowserContext' && params)
        params.proxyServer = decodeURIComponent(params.proxyServer.slice(RULES_SCHEME.length))
      input.write(`${JSON.stringify(message)}\0`, (error) => error && disconnect())
    },
  }
  let unfinished = ''
  output.setEncoding('utf8').on('data', (chunk: string) => {
    const messages = chunk.split('\0')
    messages[0] = unfinished + messages[0]
    unfinished = messages.pop() ?? ''
    // Playwright needs each message in a task of its own.
    for (const message of messages) setImmediate(() => transport.onmessage?.(JSON.parse(message)))
  })
  for (const pipe of [input, output]) pipe.on('error', disconnect).on('close', disconnect)
  return transport
}

function unlessGone(remove: () => unknown): void {
  try {
    remove()
  } catch {
    // The browser has ended already, or Windows still holds its files.
  }
}
