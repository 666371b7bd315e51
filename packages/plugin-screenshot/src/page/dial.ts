import { once } from 'node:events'
import { type IncomingMessage, request } from 'node:http'
import { connect, isIP, type LookupFunction, type Socket } from 'node:net'
import { addAbortSignal } from 'node:stream'
import { connect as connectTls } from 'node:tls'
import { bareHost, portOf } from '@dsh-image/core-protocols'
import { hostAndPort, type Route } from './gate.ts'

export interface Upstream {
  socket: Socket
  /** Set when the socket leads to an HTTP proxy, which takes whole URLs and these headers. */
  proxyHeaders?: Record<string, string>
}

/** Opens the connection for an admitted URL. For an https URL it always leads to the server itself. */
export async function dial(url: URL, route: Route, signal: AbortSignal): Promise<Upstream> {
  if ('addresses' in route) {
    const found = route.addresses.map((address) => ({ address, family: isIP(address) }))
    const lookup: LookupFunction = (_host, _options, done) => process.nextTick(done, null, found)
    const target = { host: bareHost(url), port: portOf(url), lookup, autoSelectFamily: true, noDelay: true, signal }
    return { socket: await connected(connect(target)) }
  }

  const proxy = URL.parse(route.proxy)
  if (!proxy) throw new Error('the proxy in the environment is not a valid URL')
  if (proxy.protocol.startsWith('socks')) {
    const { SocksClient } = await import('socks')
    const login = { userId: decodeURIComponent(proxy.username), password: decodeURIComponent(proxy.password) }
    const { socket } = await SocksClient.createConnection({
      command: 'connect',
      proxy: { type: 5, host: bareHost(proxy), port: portOf(proxy), ...login },
      destination: { host: bareHost(url), port: portOf(url) },
    })
    return {
      socket: addAbortSignal(
        signal,
        socket.on('error', () => {}),
      ),
    }
  }

  const target = { host: bareHost(proxy), port: portOf(proxy), signal }
  const servername = isIP(target.host) ? undefined : target.host
  const socket = await connected(proxy.protocol === 'https:' ? connectTls({ ...target, servername }) : connect(target))
  const login = Buffer.from(decodeURIComponent(`${proxy.username}:${proxy.password}`)).toString('base64')
  const proxyHeaders: Upstream['proxyHeaders'] = proxy.username ? { 'proxy-authorization': `Basic ${login}` } : {}
  if (url.protocol === 'http:') return { socket, proxyHeaders }

  const path = hostAndPort(url)
  const headers = { host: path, ...proxyHeaders }
  const tunnel = request({ method: 'CONNECT', path, headers, createConnection: () => socket }).end()
  const [{ statusCode }, , head] = (await once(tunnel, 'connect')) as [IncomingMessage, Socket, Buffer]
  if (statusCode !== 200) {
    socket.destroy()
    throw new Error(`the proxy ${proxy.host} answered HTTP ${statusCode}`)
  }
  socket.unshift(head)
  return { socket }
}

async function connected(socket: Socket): Promise<Socket> {
  // Later errors show as the end of the stream.
  socket.on('error', () => {})
  await once(socket, 'connect')
  return socket
}
