import { createSlots, orAbort, withSlot } from '@dsh-image/core-image'
import type { Browser } from 'playwright-core'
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

const CRASHED = `The page crashed the browser tab, perhaps by using more than the ${MAX_PAGE_BYTES / 1e9} GB of memory that it may.`
const CLEAN_UP_AFTER_MS = 50
// One conversation's stuck pages leave tabs for the others.
const tabs = createSlots(6, { share: 3 })

/** Runs `work` in a fresh tab, which is closed when the work ends, fails, is stopped or takes too long. */
export function withTab<T>(browser: WarmBrowser, limits: TabLimits, work: (tab: Tab) => Promise<T>): Promise<T> {
  const { signal } = limits
  return withSlot(tabs, limits, async () => {
    const tab = await browser.takeTab(limits.browserPath)
    const { promise: broken, reject } = Promise.withResolvers<never>()
    broken.catch(() => {})
    const timer = setTimeout(() => reject(new Error(limits.stuck)), limits.deadlineMs)
    tab.page.on('crash', () => reject(new Error(CRASHED)))
    tab.page.on('close', () => reject(new Error('The page closed itself, or the browser ended. Try again.')))
    const stopWatching = watchMemory(tab.page.context().browser() as Browser)
    try {
      signal.throwIfAborted()
      return await orAbort(signal, Promise.race([work(tab), broken]))
    } finally {
      clearTimeout(timer)
      stopWatching()
      tab.proxy.close()
      // The host is about to work on the picture, so the browser's clean-up waits a moment.
      setTimeout(() => tab.close().then(browser.prepareTab), CLEAN_UP_AFTER_MS)
    }
  })
}
