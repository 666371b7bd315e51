// A browser bounds only a page's JavaScript heap. Its buffers, canvases and pictures can take all the machine's memory.
import { readFile } from 'node:fs/promises'
import type { Browser } from 'playwright-core'
import { run } from '../programs.ts'
import { MAX_PAGE_BYTES } from './limits.ts'

// On other systems than Linux, each check starts a program.
const CHECK_EVERY_MS = process.platform === 'linux' ? 200 : 1000

const watches = new WeakMap<Browser, { users: number; stop(): void }>()

/** Until the returned function is called, ends any of the browser's page processes that passes the bound. Its tab then crashes. */
export function watchMemory(browser: Browser): () => void {
  const watch = watches.get(browser) ?? { users: 0, stop: startChecking(browser) }
  watches.set(browser, watch)
  watch.users++
  return () => {
    if (--watch.users > 0) return
    watch.stop()
    watches.delete(browser)
  }
}

function startChecking(browser: Browser): () => void {
  let checking = false

  async function check(): Promise<void> {
    const session = await browser.newBrowserCDPSession()
    const { processInfo } = await session.send('SystemInfo.getProcessInfo').finally(() => session.detach())
    for (const { id } of processInfo.filter(({ type }) => type === 'renderer')) {
      if ((await residentBytes(id).catch(() => 0)) > MAX_PAGE_BYTES) process.kill(id, 'SIGKILL')
    }
  }

  const timer = setInterval(async () => {
    if (checking) return
    checking = true
    // A browser that has just ended has nothing to check.
    await check().catch(() => {})
    checking = false
  }, CHECK_EVERY_MS)
  return () => clearInterval(timer)
}

async function residentBytes(pid: number): Promise<number> {
  const kilobytes = (text = '') => Number(text.replace(/\D/g, '')) * 1024
  if (process.platform === 'linux')
    return kilobytes(/VmRSS:(.*)/.exec(await readFile(`/proc/${pid}/status`, 'utf8'))?.[1])
  if (process.platform !== 'win32') return kilobytes((await run('ps', ['-o', 'rss=', '-p', `${pid}`])).stdout)
  const { stdout } = await run('tasklist', ['/fi', `PID eq ${pid}`, '/fo', 'csv', '/nh'], { windowsHide: true })
  return kilobytes(stdout.split('","').at(-1))
}
