// A request can ride on an HTTPS connection that its tab already has, where the proxy does not see it. So the browser
// holds each request until it is judged here. A tab's own DevTools session would miss other sites' frames and pop-ups.
import { hostKind } from '@dsh-image/core-protocols'
import type { Browser } from 'playwright-core'
import type { Gate } from './gate.ts'
import type { Tab } from './tab.ts'

interface Guarded {
  tab: Tab
  gate: Gate
  /** By frame id. Frames inside a frame of another site are not known, nor are pop-ups and service workers. */
  frames: Map<string, { parent?: string; hosts: string[] }>
  /** By request id, the hosts beyond this machine that a request has been to. */
  redirectors: Map<string | undefined, string[]>
}

interface Paused {
  requestId: string
  redirectedRequestId?: string
  frameId: string
  resourceType: string
  request: { url: string }
}

const guards = new WeakMap<Browser, Promise<Set<Guarded>>>()

/** Applies the gate to the tab's open connections, until the tab is closed. */
export async function guardOpenConnections(tab: Tab, gate: Gate): Promise<void> {
  const { browser } = tab
  const guard = guards.get(browser) ?? holdRequests(browser)
  guards.set(browser, guard)
  const [tabs, { frameTree }] = await Promise.all([guard, tab.devtools.send('Page.getFrameTree')])
  const guarded: Guarded = { tab, gate, frames: new Map([[frameTree.frame.id, { hosts: [] }]]), redirectors: new Map() }
  tab.devtools.on('Page.frameAttached', ({ frameId, parentFrameId }) =>
    guarded.frames.set(frameId, { hosts: guarded.frames.get(frameId)?.hosts ?? [], parent: parentFrameId }),
  )
  tabs.add(guarded)
  tab.page.context().on('close', () => tabs.delete(guarded))
}

async function holdRequests(browser: Browser): Promise<Set<Guarded>> {
  const tabs = new Set<Guarded>()
  const session = await browser.newBrowserCDPSession()
  session.on('Fetch.requestPaused', (paused) => {
    const { requestId, frameId } = paused
    const owner = [...tabs].find(({ frames }) => frames.has(frameId))
    const refusers = (owner ? [owner] : [...tabs]).filter((each) => refuses(each, paused))
    const reply =
      refusers.length > 0
        ? session.send('Fetch.failRequest', { requestId, errorReason: 'AccessDenied' })
        : session.send('Fetch.continueRequest', { requestId })
    // The tab may have closed meanwhile.
    reply.catch(() => {})
  })
  await session.send('Fetch.enable', { patterns: [{ urlPattern: 'http*' }] })
  return tabs
}

function refuses({ tab, gate, frames, redirectors }: Guarded, paused: Paused): boolean {
  const url = new URL(paused.request.url)
  const hostsUp = (id = ''): string[] => {
    const frame = frames.get(id)
    return frame ? [...frame.hosts, ...hostsUp(frame.parent)] : []
  }
  const frame = frames.get(paused.frameId)
  const initiators = frame && hostsUp(paused.frameId)
  const before = redirectors.get(paused.redirectedRequestId) ?? []
  const visited = hostKind(url) === 'loopback' ? before : [...before, url.hostname]
  if (visited.length > 0) redirectors.set(paused.requestId, visited)
  if (paused.resourceType === 'Document') frame?.hosts.push(url.hostname)

  const isRefused = url.protocol === 'https:' && (gate.leadsInside(url, initiators) || gate.leadsInside(url, before))
  if (isRefused) tab.proxy.noteRefusal(url, `A public URL led to the non-public address ${url.host}, which is refused.`)
  return isRefused
}
