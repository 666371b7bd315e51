// ComfyUI's HTTP routes, as its server.py defines them.

import { hashBytes, MAX_IMAGE_BYTES, type Upload } from '@dsh-image/core-image'
import {
  at,
  EndpointFailure,
  type EndpointRequest,
  listAt,
  parseReply,
  readBody,
  textAt,
  withPath,
} from '@dsh-image/core-protocols'
import { fileOf, multipart } from '../../request/multipart.ts'
import type { ProviderContext } from '../provider.ts'

type Limits = Pick<ProviderContext, 'timeoutMs' | 'signal'>

const REPLY_TIMEOUT_MS = 30_000

export function routeUrl(base: URL, route: string, query: Record<string, string> = {}): URL {
  const url = withPath(base, `${base.pathname.replace(/(\/prompt)?\/*$/, '')}/${route}`)
  url.hash = ''
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value)
  return url
}

function exchange(context: ProviderContext, request: EndpointRequest, limits: Limits): Promise<Buffer> {
  return context.connect(async ({ send }) => {
    const body = await readBody(await send(request), MAX_IMAGE_BYTES)
    if (!body) throw new EndpointFailure('malformed', `The reply is over ${MAX_IMAGE_BYTES / 1e6} MB`)
    return body
  }, limits)
}

const briefly = ({ timeoutMs, signal }: Limits) => ({ timeoutMs: Math.min(timeoutMs, REPLY_TIMEOUT_MS), signal })

export async function getRoute(context: ProviderContext, route: string, limits = briefly(context)): Promise<unknown> {
  return parseReply(String(await exchange(context, { url: routeUrl(context.base, route) }, limits)))
}

export async function postRoute(
  context: ProviderContext,
  route: string,
  fields: object,
  limits: Limits,
): Promise<void> {
  const headers = { 'content-type': 'application/json' }
  await exchange(context, { url: routeUrl(context.base, route), headers, body: JSON.stringify(fields) }, limits)
}

/** Returns the name that a node loads it by. Named by its content, it replaces no file of the user's. */
export async function uploadImage(context: ProviderContext, upload: Upload): Promise<string> {
  const form = new FormData()
  form.append('image', fileOf(upload, `dsh-image-${(await hashBytes(upload.data)).slice(0, 16)}`))
  const request = { url: routeUrl(context.base, 'upload/image'), ...(await multipart(form)) }
  const reply = parseReply(String(await exchange(context, request, context)))
  return [textAt(reply, 'subfolder'), textAt(reply, 'name')].filter(Boolean).join('/')
}

/** `file` is an entry of a node's `images` in the history. */
export function viewImage(context: ProviderContext, file: unknown): Promise<Buffer> {
  const query = Object.fromEntries(['filename', 'subfolder', 'type'].map((name) => [name, textAt(file, name)]))
  return exchange(context, { url: routeUrl(context.base, 'view', query) }, context)
}

/** 0 while the job runs, from 1 while it waits, and undefined once it has left the queue. */
export async function placeInQueue(context: ProviderContext, id: string, limits?: Limits): Promise<number | undefined> {
  const queue = await getRoute(context, 'queue', limits)
  const isOurs = (item: unknown) => at(item, '1') === id
  if (listAt(queue, 'queue_running').some(isOurs)) return 0
  // The server lists a heap. Each item starts with its number, and the lowest runs first.
  const waiting = listAt(queue, 'queue_pending').toSorted((a, b) => Number(at(a, '0')) - Number(at(b, '0')))
  return waiting.findIndex(isOurs) + 1 || undefined
}
