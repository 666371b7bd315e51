import { at } from '@dsh-image/core-protocols'
import type { Context } from '../host-types.ts'
import type { Seam } from './seams.ts'

/** How hosts with a login take routes. They authenticate each request. */
interface FetchRoutes {
  register(route: {
    path: string
    methods: ['POST']
    requestBody: 'buffered'
    fetch(request: Request): Promise<Response>
  }): () => void
}

type Run = (operation: string, payload: unknown, signal: AbortSignal) => Promise<unknown>

export const routeSeamOf = ({ connection }: Context): Seam =>
  at(connection, 'fetch.register') ? 'connection.fetch.register' : 'connection.rpc.handle'

export function registerRoutes(scope: Context, channel: string, operations: string[], run: Run): void {
  const connection: Context['connection'] & { fetch?: Partial<FetchRoutes> } = scope.connection
  const routes = connection.fetch
  if (!routes?.register) {
    const handler = async (name: string, payload: unknown, signal: AbortSignal) =>
      ({ ok: true, value: await run(name, payload, signal) }) as const
    connection.rpc.handle(`/${channel}`, handler, { authority: 'loopback' })
    return
  }
  for (const name of operations) {
    const fetch = async (request: Request) => Response.json(await run(name, await request.json(), request.signal))
    const path = `/api/${channel}/${name}`
    scope.effect(() => (routes as FetchRoutes).register({ path, methods: ['POST'], requestBody: 'buffered', fetch }))
  }
}
