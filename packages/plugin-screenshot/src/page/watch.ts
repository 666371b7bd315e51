import type { Request } from 'playwright-core'
import { brief, firstOf } from '../text.ts'
import { frameOf } from './askers.ts'
import type { PageReport } from './report.ts'
import type { Tab } from './tab.ts'

/** What a page does while it loads. */
export interface Activity {
  /** Requests that may still change how it looks. */
  pending: Set<Request>
  /** How many of those have been made. */
  started: number
  /** The last request for the top document, and its status. */
  navigation?: { url: string; status?: number }
  problems(): Pick<PageReport, 'consoleErrors' | 'failedRequests'>
}

const MAX_REPORTED = 10
const MAX_COUNTED = 1000
const ENDLESS = ['eventsource', 'websocket', 'media', 'ping']
const SILENT_BODY_MS = 1500

export function watch({ page, proxy, devtools }: Tab): Activity {
  const errors = new Set<string>()
  const failures = new Set<string>()
  const record = (lines: Set<string>, line: string) => lines.size < MAX_COUNTED && lines.add(brief(line, 400))
  const failed = (url: string, why: string) => record(failures, `${brief(url, 150)}: ${why}`)
  const isTop = (request: Request) => request.isNavigationRequest() && frameOf(request, page) === page.mainFrame()
  const activity: Activity = {
    pending: new Set(),
    started: 0,
    problems: () => ({
      consoleErrors: firstOf([...errors], MAX_REPORTED),
      failedRequests: firstOf([...failures], MAX_REPORTED),
    }),
  }
  const answered = new Set<Request>()
  const silence = setTimeout(() => {
    for (const request of answered) activity.pending.delete(request)
  }, SILENT_BODY_MS).unref()

  page.on('pageerror', (error) => record(errors, `Uncaught ${error.stack?.split('\n', 2).join(' ') || error.message}`))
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
    if (isTop(response.request())) activity.navigation = { url: response.url(), status }
    else if (status >= 400) failed(response.url(), `HTTP ${status}`)
  })
  // A fetch whose body the page never reads is never reported as finished.
  page.on('response', (response) => {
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
