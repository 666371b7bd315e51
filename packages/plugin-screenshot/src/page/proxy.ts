// proxy-chain would do most of this, but it answers a failed connection with a made-up status, such as 404 or 594,
// which would be reported as the page's own. Nor can it stream a local file.
import { once } from 'node:events'
import { createServer, type IncomingMessage, request, type Server, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { type Duplex, pipeline } from 'node:stream'
import { InputError, messageOf } from '@dsh-image/core-image'
import { dial } from './dial.ts'
import { type Gate, keyOf, type Route } from './gate.ts'
import type { LocalSite } from './local-site.ts'

export interface LoadFailure {
  message: string
  /** By the URL rule, whose message says what to do. */
  refused?: boolean
}

/** The only way out for one tab. Redirects, frames, workers and WebSockets all come through it. */
export interface PageProxy {
  /**
   * For the browser. WebSockets have a port of their own, which tells them from HTTPS. It also keeps them off the
   * HTTP/2 connections that other frames have open (RFC 8441), since a browser shares none between two proxies.
   */
  rules: string
  /** Until it is set, nothing passes. */
  gate?: Gate
  /** Local pages, which the proxy serves itself once the gate has admitted the request. */
  sites: LocalSite[]
  /** Lets a session's next call try again what was given up. */
  forgetFailures(): void
  /** Why a request was not passed on. The browser only learns that it was not. */
  failureOf(url: string): LoadFailure | undefined
  /** Records that the URL rule has refused a request before it came here. */
  noteRefusal(url: URL, message: string): void
  /** Fails a request that is under way, and any repeat of it. */
  giveUp(url: string): void
  close(): void
}

const HOP_HEADER = /^(connection|keep-alive|proxy-.*)$/i
const GIVEN_UP: LoadFailure = { message: 'no answer in time' }
const MAX_HEADER_BYTES = 256 * 1024

export async function startProxy(): Promise<PageProxy> {
  const closing = new AbortController()
  const failures = new Map<string, LoadFailure>()
  /** What each of the browser's connections was last used for. */
  const carrying = new Map<Duplex, string>()
  const socketConnections = new WeakSet<Duplex>()

  /** Passes an admitted request to `use`. */
  async function admit<T>(
    url: URL | null,
    connection: Duplex,
    use: (url: URL, route: Route) => Promise<T>,
  ): Promise<T | undefined> {
    if (!url || !proxy.gate) return undefined
    const key = keyOf(url)
    if (failures.get(key) === GIVEN_UP) return undefined
    failures.delete(key)
    carrying.set(connection, key)
    try {
      return await use(url, await proxy.gate.admit(url, socketConnections.has(connection)))
    } catch (error) {
      const message = messageOf(error instanceof AggregateError ? error.errors[0] : error)
      failures.set(key, { message, refused: error instanceof InputError })
      return undefined
    }
  }

  const open = (url: URL | null, connection: Duplex) =>
    admit(url, connection, (admitted, route) => dial(admitted, route, closing.signal))

  async function serveLocal(site: LocalSite, url: URL, incoming: IncomingMessage, response: ServerResponse) {
    await admit(url, incoming.socket, async () => {
      const refusal = await site.serve(url, incoming, response)
      if (refusal) throw new InputError(refusal)
    })
    if (!response.writableEnded) response.destroy()
  }

  async function forward(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = URL.parse(incoming.url ?? '')
    const site = proxy.sites.find(({ origin }) => origin === url?.origin)
    if (url && site) return serveLocal(site, url, incoming, response)
    const upstream = await open(url, incoming.socket)
    if (!url || !upstream) return void response.destroy()
    const outgoing = request({
      method: incoming.method,
      path: upstream.proxyHeaders ? url.href : url.pathname + url.search,
      headers: [...endToEnd(incoming), ...Object.entries(upstream.proxyHeaders ?? {}).flat(), 'connection', 'close'],
      maxHeaderSize: MAX_HEADER_BYTES,
      createConnection: () => upstream.socket,
    })
    response.on('close', () => upstream.socket.destroy())
    incoming.pipe(outgoing).on('error', () => response.writableEnded || response.destroy())
    const [reply] = (await once(outgoing, 'response')) as [IncomingMessage]
    response.writeHead(reply.statusCode ?? 502, endToEnd(reply)).flushHeaders()
    pipeline(reply, response, () => {})
  }

  async function tunnel(incoming: IncomingMessage, browser: Duplex): Promise<void> {
    browser.on('error', () => {})
    const url = URL.parse(`https://${incoming.url}`)
    const upstream = await open(url, browser)
    if (!url || !upstream) return void browser.end('HTTP/1.1 502 Bad Gateway\r\n\r\n')
    browser.write('HTTP/1.1 200 OK\r\n\r\n')
    pipeline(browser, upstream.socket, () => {})
    pipeline(upstream.socket, browser, () => {})
  }

  async function listen(): Promise<Server> {
    const server = createServer({ maxHeaderSize: MAX_HEADER_BYTES }, (incoming, response) =>
      forward(incoming, response).catch(() => response.destroy()),
    ).on('connect', tunnel)
    server.on('connection', (connection) => connection.on('close', () => carrying.delete(connection)))
    await once(server.listen(0, '127.0.0.1'), 'listening')
    return server
  }

  const [forRequests, forSockets] = await Promise.all([listen(), listen()])
  forSockets.on('connection', (connection) => socketConnections.add(connection))

  const proxy: PageProxy = {
    // Chromium gives WebSockets to the proxy for other schemes, which it calls `socks`.
    rules: `http=${urlOf(forRequests)};https=${urlOf(forRequests)};socks=${urlOf(forSockets)}`,
    sites: [],
    forgetFailures: () => failures.clear(),
    failureOf: (url) => failures.get(url) ?? (URL.canParse(url) ? failures.get(keyOf(new URL(url))) : undefined),
    noteRefusal: (url, message) => failures.set(url.href, { message, refused: true }),
    giveUp(url) {
      const key = keyOf(new URL(url))
      failures.set(key, GIVEN_UP)
      for (const [connection, carried] of carrying) if (carried === key) connection.destroy()
    },
    close() {
      for (const server of [forRequests, forSockets]) server.close().closeAllConnections()
      closing.abort()
    },
  }
  return proxy
}

const urlOf = (server: Server) => `http://127.0.0.1:${(server.address() as AddressInfo).port}`

function endToEnd({ rawHeaders }: IncomingMessage): string[] {
  return rawHeaders.filter((_, index) => !HOP_HEADER.test(rawHeaders[index - (index % 2)] ?? ''))
}
