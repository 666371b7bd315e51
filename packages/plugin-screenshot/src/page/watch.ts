import type { Request } from 'playwright-core'
import { brief, firstOf } from '../text.ts'
import { frameOf } from './initiators.ts'
import type { PageReport } from './report.ts'
import { sourceFinder } from './source-maps.ts'
import type { Tab } from './tab.ts'

/** What a page does while it loads. */
export interface Activity {
  /** Requests that may still change how it looks. */
  pending: Set<Request>
  /** How many of those have been made. */
  started: number
  /** The last request for the top document, and its status. */
  navigation?: { url: string; status?: number; isPdf?: boolean }
  /** Steps are running, so a question that the page asks is answered with OK. */
  isActing: boolean
  /** What went wrong since this was last called. `events` are the dialogs and new tabs, which no capture shows. */
  takeProblems(): Promise<Pick<PageReport, 'consoleErrors' | 'failedRequests' | 'counts'> & { events: string[] }>
}

const MAX_REPORTED = 10
const MAX_COUNTED = 1000
// Kinds of request that may never finish, and are not waited for.
const ENDLESS = ['eventsource', 'websocket', 'media', 'ping']
// A fetch that has been answered counts as finished once no data has come for this long.
const SILENT_BODY_MS = 1500

export function watch(tab: Tab, clean: (text: string) => string): Activity {
  const { page, proxy, devtools } = tab
  const events = new Set<string>()
  const stacks = new Map<string, string>()
  const errors = new Set<string>()
  const failures = new Set<string>()
  const tidy = (line: string) => brief(clean(line), 400)
  const record = (lines: Set<string>, line: string) => lines.size < MAX_COUNTED && lines.add(tidy(line))
  const failed = (url: string, why: string) => record(failures, `${brief(clean(url), 150)}: ${why}`)
  const isTop = (request: Request) => request.isNavigationRequest() && frameOf(request, page) === page.mainFrame()
  const activity: Activity = {
    pending: new Set(),
    started: 0,
    isActing: false,
    async takeProblems() {
      const [lines = [], failedRequests = [], happened = []] = [errors, failures, events].map((each) =>
        firstOf([...each], MAX_REPORTED),
      )
      const counts = { consoleErrors: errors.size, failedRequests: failures.size }
      const findSource = sourceFinder(tab)
      const sources = await Promise.all(lines.map((line) => findSource(stacks.get(line) ?? '')))
      // This also drops the failures of looking for source maps, which are not the page's.
      for (const each of [errors, failures, events, stacks]) each.clear()
      const consoleErrors = lines.map((line, index) =>
        sources[index] ? `${line} (source: ${tidy(sources[index])})` : line,
      )
      return { consoleErrors, failedRequests, counts, events: happened }
    },
  }
  // A fetch whose body the page never reads is never reported as finished.
  const answered = new Set<Request>()
  const silence = setTimeout(() => {
    for (const request of answered) activity.pending.delete(request)
    answered.clear()
  }, SILENT_BODY_MS).unref()

  page.on('pageerror', ({ stack = '', message }) => {
    const line = `Uncaught ${stack.split('\n', 2).join(' ') || message}`
    if (record(errors, line)) stacks.set(tidy(line), stack)
  })
  page.on('dialog', (dialog) => {
    const accepts = activity.isActing || dialog.type() === 'beforeunload'
    record(events, `A dialog (${dialog.type()}) was ${accepts ? 'accepted' : 'dismissed'}: ${dialog.message()}`)
    // The page may have moved on.
    ;(accepts ? dialog.accept(dialog.defaultValue()) : dialog.dismiss()).catch(() => {})
  })
  devtools.on('Page.windowOpen', ({ url }) => record(events, `A new tab was opened, and is not captured: ${url}`))
  page.on('console', (message) => {
    // The browser logs each failed request too.
    const isRequest = /^(Failed to load resource|WebSocket connection to)/.test(message.text())
    if (['error', 'assert'].includes(message.type()) && !isRequest) record(errors, message.text())
  })
  page.on('request', (request) => {
    if (isTop(request)) activity.navigation = { url: request.url() }
    if (ENDLESS.includes(request.resourceType())) return
    activity.pending.add(request)
    activity.started++
  })
  page.on('response', (response) => {
    const status = response.status()
    const isPdf = /^application\/(x-)?pdf/i.test(response.headers()['content-type'] ?? '')
    if (isTop(response.request())) activity.navigation = { url: response.url(), status, isPdf }
    else if (status >= 400) failed(response.url(), `HTTP ${status}`)
    if (response.request().resourceType() !== 'fetch') return
    answered.add(response.request())
    silence.refresh()
  })
  devtools.on('Network.dataReceived', () => silence.refresh())
  page.on('requestfinished', (request) => activity.pending.delete(request))
  page.on('requestfailed', (request) => {
    activity.pending.delete(request)
    const cause = request.failure()?.errorText ?? 'failed'
    // The page itself gave those up.
    if (cause !== 'net::ERR_ABORTED') failed(request.url(), proxy.failureOf(request.url())?.message ?? cause)
  })
  page.on('websocket', (socket) =>
    socket.on('socketerror', (cause) => failed(socket.url(), proxy.failureOf(socket.url())?.message ?? cause)),
  )
  return activity
}
