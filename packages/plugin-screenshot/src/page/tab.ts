import type { Browser, CDPSession, Page } from 'playwright-core'
import { DESKTOP, setViewport } from './emulation.ts'
import { TRACKING_SCRIPT } from './in-page/activity.ts'
import { type Clock, waitScriptOf } from './in-page/clock.ts'
import { type Dom, scriptOf } from './in-page/dom.ts'
import { openContext } from './launch.ts'
import { type PageProxy, startProxy } from './proxy.ts'

/** A page in a browser context of its own, used for one capture or session. All its traffic passes through `proxy`. */
export interface Tab {
  browser: Browser
  page: Page
  devtools: CDPSession
  proxy: PageProxy
  /** Calls a function in the page. Playwright's own way first compiles a large script in each document. */
  run<A extends unknown[], T>(inPage: (...args: A) => T, ...args: A): Promise<Awaited<T>>
  /** The same, for a function that takes the `Dom` first. */
  query<A extends unknown[], T>(inPage: (dom: Dom, ...args: A) => T, ...args: A): Promise<Awaited<T>>
  /** The same, for a function that takes the `Clock` first. */
  wait<A extends unknown[], T>(inPage: (clock: Clock, ...args: A) => T, ...args: A): Promise<Awaited<T>>
  close(): Promise<void>
}

export async function openTab(browser: Browser): Promise<Tab> {
  const proxy = await startProxy()
  return whileAlive(browser, setUp(browser, proxy)).catch((error) => {
    proxy.close()
    throw error
  })
}

export function isResponsive(tab: Tab): Promise<boolean> {
  const reply = tab.run(() => true)
  return whileAlive(tab.browser, reply).catch(() => false)
}

/** A DevTools call that is under way when the browser dies never returns. */
function whileAlive<T>(browser: Browser, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const died = () => reject(new Error('The browser ended unexpectedly. Try again.'))
    if (!browser.isConnected()) died()
    browser.on('disconnected', died)
    work.then(resolve, reject).finally(() => browser.off('disconnected', died))
  })
}

async function setUp(browser: Browser, proxy: PageProxy): Promise<Tab> {
  const context = await openContext(browser, proxy.rules)
  await context.addInitScript(TRACKING_SCRIPT)
  const page = await context.newPage()
  const close = () => {
    proxy.close()
    return context.close().catch(() => {})
  }
  const devtools = await context.newCDPSession(page)
  await Promise.all([
    devtools.send('Network.enable', { maxTotalBufferSize: 1, maxResourceBufferSize: 1 }),
    devtools.send('Page.enable'),
    setViewport({ devtools }, DESKTOP.viewport),
  ])
  async function evaluate(expression: string): Promise<never> {
    const reply = await devtools.send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true })
    if (reply.exceptionDetails) throw new Error('The page has replaced built-in functions that a capture needs.')
    return reply.result.value as never
  }
  return {
    browser,
    page,
    devtools,
    proxy,
    close,
    run: (inPage, ...args) => evaluate(`(${inPage})(...${JSON.stringify(args)})`),
    query: (inPage, ...args) => evaluate(scriptOf(inPage, ...args)),
    wait: (inPage, ...args) => evaluate(waitScriptOf(inPage, ...args)),
  }
}
