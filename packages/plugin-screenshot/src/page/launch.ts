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
import type { Browser, BrowserContext } from 'playwright-core'
import { brief } from '../text.ts'
import { FLAGS } from './flags.ts'
import { openPipe, type Pipe, proxyServerFor } from './pipe.ts'

const START_MS = 30_000
const MAX_LOG_LENGTH = 10_000

const pipes = new WeakMap<Browser, Pipe>()

export const pipeOf = (browser: Browser) => pipes.get(browser) as Pipe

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
    const pipe = openPipe(child.stdio[3] as Writable, child.stdio[4] as Readable, end)
    const { chromium } = await import('playwright-core')
    const browser = await chromium.connectOverCDP(pipe, { artifactsDir: profile, timeout: START_MS })
    pipes.set(browser, pipe)
    return browser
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

export function openContext(browser: Browser, proxyRules: string): Promise<BrowserContext> {
  return browser.newContext({
    // Browsers connect to loopback and link-local addresses directly unless told otherwise.
    proxy: { server: proxyServerFor(proxyRules), bypass: '<-loopback>' },
    viewport: null,
    acceptDownloads: false,
  })
}

function unlessGone(remove: () => unknown): void {
  try {
    remove()
  } catch {
    // The browser has ended already, or Windows still holds its files.
  }
}
