import type { Browser } from 'playwright-core'
import { findBrowser } from './find-browser.ts'
import { launch } from './launch.ts'
import { isResponsive, openTab, type Tab } from './tab.ts'

export interface WarmBrowser {
  /** A tab that nothing has used. */
  takeTab(browserPath: string): Promise<Tab>
  /** Opens the next tab ahead of time, since that takes longer than most captures. */
  prepareTab(): void
  close(): Promise<void>
}

export function createBrowser(): WarmBrowser {
  const browsers = new Map<string, Promise<Browser>>()
  let lastUsed: Promise<Browser> | undefined
  let spare: Promise<Tab | undefined> | undefined

  function browserAt(program: string): Promise<Browser> {
    lastUsed = browsers.get(program)
    if (lastUsed) return lastUsed
    const launching = launch(program)
    const forget = () => browsers.delete(program)
    launching.then((browser) => browser.on('disconnected', forget), forget)
    browsers.set(program, launching)
    lastUsed = launching
    return launching
  }

  return {
    async takeTab(browserPath) {
      const program = findBrowser(browserPath)
      const prepared = spare
      spare = undefined
      const [browser, tab] = await Promise.all([browserAt(program), prepared])
      if (tab?.browser === browser && (await isResponsive(tab))) return tab
      void tab?.close()
      return openTab(browser).catch(async () => {
        // A browser that has just died is noticed only when it is asked for something.
        await browser.close()
        return openTab(await browserAt(program))
      })
    },
    prepareTab() {
      spare ??= lastUsed?.then(openTab).catch(() => undefined)
    },
    async close() {
      await (await spare)?.close()
      await Promise.allSettled([...browsers.values()].map(async (browser) => (await browser).close()))
    },
  }
}
