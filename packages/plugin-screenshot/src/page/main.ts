// The process that captures pages. When it exits, the browser is ended and its profile removed.
import { serveHost } from '../sidecar/serve.ts'
import { createBrowser } from './browser.ts'
import { capturePage, type PageRequest } from './capture.ts'
import { drawSvg, type SvgRequest } from './draw-svg.ts'
import { endSession, type SessionName } from './sessions.ts'

const browser = createBrowser()
const operations = {
  capture: (request: PageRequest, signal: AbortSignal) => capturePage(browser, request, signal),
  endSession: async (name: SessionName) => endSession(browser, name),
  drawSvg: (request: SvgRequest, signal: AbortSignal) => drawSvg(browser, request, signal),
}
serveHost(operations)
// Ctrl+C reaches this process too, and would end it with no clean-up.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit())

export type PageOperations = typeof operations
