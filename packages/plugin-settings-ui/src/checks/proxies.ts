import { once } from 'node:events'
import { connect } from 'node:net'
import { type Check, type Context, rawSections } from '@dsh-image/core-host'
import { codeOf } from '@dsh-image/core-image'
import { bareHost, parseBaseUrl, portOf, proxyFor } from '@dsh-image/core-protocols'
import { httpEndpointsOf } from './settings.ts'

const TOPIC = { en: 'Proxy', zh: '代理' }
const CONNECT_TIMEOUT_MS = 3000
// Stands for any public address. Nothing is sent to it.
const PUBLIC_URL = new URL('https://example.com')

/** Whether each proxy in use takes a connection. It is asked for nothing. */
export async function checkProxies(ctx: Context, signal: AbortSignal): Promise<Check[]> {
  const endpoints = rawSections(ctx).flatMap(httpEndpointsOf)
  const used = endpoints.map(({ baseUrl, proxy }) => proxyFor(parseBaseUrl(baseUrl) ?? PUBLIC_URL, proxy))
  const proxies = new Set([proxyFor(PUBLIC_URL), ...used].filter((proxy) => proxy !== undefined))
  if (proxies.size === 0) return [{ level: 'ok', topic: TOPIC, finding: { en: 'None is set.', zh: '未设置。' } }]
  return Promise.all([...proxies].map((proxy) => checkProxy(URL.parse(proxy), signal)))
}

async function checkProxy(url: URL | null, signal: AbortSignal): Promise<Check> {
  const fix = {
    en: "Start the proxy, or correct HTTPS_PROXY, ALL_PROXY or the endpoint's proxy.",
    zh: '请启动代理，或修正 HTTPS_PROXY、ALL_PROXY 或端点的代理设置。',
  }
  if (!url) return { level: 'fault', topic: TOPIC, finding: { en: 'Its address is not valid.', zh: '地址无效。' }, fix }
  // The rest of the address may hold a password.
  const name = `${url.protocol}//${url.host}`
  const socket = connect({ host: bareHost(url), port: portOf(url) })
  try {
    await once(socket, 'connect', { signal: AbortSignal.any([signal, AbortSignal.timeout(CONNECT_TIMEOUT_MS)]) })
    return { level: 'ok', topic: TOPIC, finding: { en: `${name} takes connections.`, zh: `可以连接 ${name}。` } }
  } catch (error) {
    const finding = { en: `${name} takes no connection.`, zh: `无法连接 ${name}。` }
    return { level: 'fault', topic: TOPIC, finding, detail: codeOf(error), fix }
  } finally {
    socket.destroy()
  }
}
