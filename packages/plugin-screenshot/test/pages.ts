import { afterAll, beforeAll } from 'vitest'
import { createBrowser } from '../src/page/browser.ts'
import { capturePage } from '../src/page/capture.ts'
import { TIMEOUTS } from '../src/page/limits.ts'
import { startSite } from './support.ts'

/** A browser and a site for one test file. `capture` takes the page's HTML or handler, or nothing to go on in a session. */
export function usePages() {
  const browser = createBrowser()
  const pages = {}
  let site
  beforeAll(async () => {
    site = await startSite(pages)
  })
  afterAll(() => Promise.all([browser.close(), site.close()]))

  function capture(html, { timeouts = {}, signal = new AbortController().signal, ...request } = {}) {
    const path = `/${crypto.randomUUID()}`
    pages[path] = typeof html === 'string' ? `<body style="margin:0">${html}` : html
    const viewport = html && !request.device ? { width: 400, height: 300 } : undefined
    const whole = { url: html && site.url + path, viewport, allowHosts: [], browserPath: '', ...request }
    return capturePage(browser, whole, signal, { ...TIMEOUTS, ...timeouts })
  }
  return { pages, capture, otherOrigin: () => site.url.replace('127.0.0.1', 'localhost') }
}
