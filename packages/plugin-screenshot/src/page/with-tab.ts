import { createSlots, orAbort, withSlot } from '@dsh-image/core-image'
import type { WarmBrowser } from './browser.ts'
import { MAX_PAGE_BYTES } from './limits.ts'
import { watchMemory } from './memory.ts'
import type { Tab } from './tab.ts'

export interface TabLimits {
  browserPath: string
  owner?: string
  deadlineMs: number
  /** The error when the deadline passes. */
  stuck: string
  signal: AbortSignal
}

const CRASHED = `The page crashed the browser tab, perhaps by using more than the ${MAX_PAGE_BYTES / 1e9} GB of memory that is allowed.`
const CLEAN_UP_AFTER_MS = 50
// One conversation's stuck pages leave tabs for the others.
const tabs = createSlots(6, { share: 3 })

/** Runs `work` in a fresh tab, which is closed when the work ends, fails, is stopped or takes too long. */
export function withTab<T>(browser: WarmBrowser, limits: TabLimits, work: (tab: Tab) => Promise<T>): Promise<T> {
  return withTabSlot(limits, async () => {
    const tab = await browser.takeTab(limits.browserPath)
    return supervise(tab, limits, () => work(tab)).finally(() => discard(browser, tab))
  })
}

export const withTabSlot = <T>(limits: TabLimits, work: () => Promise<T>) => withSlot(tabs, limits, work)

/** Fails as soon as the tab crashes or closes, or the work is stopped or takes too long. */
export async function supervise<T>({ page, browser }: Tab, limits: TabLimits, work: () => Promise<T>): Promise<T> {
  const { promise: broken, reject } = Promise.withResolvers<never>()
  broken.catch(() => {})
  const timer = setTimeout(() => reject(new Error(limits.stuck)), limits.deadlineMs)
  const crashed = () => reject(new Error(CRASHED))
  const closed = () => reject(new Error('The page closed itself, or the browser ended. Try again.'))
  page.on('crash', crashed).on('close', closed)
  const stopWatching = watchMemory(browser)
  try {
    limits.signal.throwIfAborted()
    return await orAbort(limits.signal, Promise.race([work(), broken]))
  } finally {
    clearTimeout(timer)
    stopWatching()
    page.off('crash', crashed).off('close', closed)
  }
}

export function discard(browser: WarmBrowser, tab: Tab): void {
  tab.proxy.close()
  // The host is about to work on the picture, so the browser's clean-up waits a moment.
  setTimeout(() => tab.close().then(browser.prepareTab), CLEAN_UP_AFTER_MS)
}
