import type { Frame, Page, Request } from 'playwright-core'
import type { Gate } from './gate.ts'
import type { Tab } from './tab.ts'

/** Tells the gate on whose behalf each request is made. */
export function reportInitiators({ page, devtools }: Tab, gate: Gate): void {
  // A frame keeps every host that it has shown: a public page is still one after moving to about:blank or a blob.
  const shown = new Map<Frame | undefined, string[]>()
  const everyone = () => [...shown.values()].flat()
  const framesUp = (frame: Frame | null): string[] =>
    frame ? [...(shown.get(frame) ?? []), ...framesUp(frame.parentFrame())] : []
  const redirectors = (request: Request | null): string[] =>
    request ? [new URL(request.url()).hostname, ...redirectors(request.redirectedFrom())] : []

  page.context().on('request', (request) => {
    const url = URL.parse(request.url())
    if (!url) return
    const frame = frameOf(request, page)
    if (request.isNavigationRequest()) shown.set(frame, [...(shown.get(frame) ?? []), url.hostname])
    gate.report(
      url,
      [...(frame ? framesUp(frame) : everyone()), ...redirectors(request.redirectedFrom())],
      request.isNavigationRequest(),
    )
  })
  // Playwright tells of a WebSocket only once it is connected, and neither says which frame opened it.
  devtools.on('Network.webSocketCreated', (socket) => {
    const url = URL.parse(socket.url)
    if (url) gate.report(url, everyone())
  })
}

/** Undefined for the requests of pop-ups and service workers, which any frame may have started. */
export function frameOf(request: Request, page: Page): Frame | undefined {
  try {
    return request.frame().page() === page ? request.frame() : undefined
  } catch {
    return undefined
  }
}
