import { withDeadline } from '@dsh-image/core-image'
import { type Connection, type ConnectOptions, parseReply, withConnection } from '../endpoint/connection.ts'
import { EndpointFailure } from '../endpoint/errors.ts'
import { providerFailure } from '../endpoint/failure.ts'
import type { HttpEndpoint } from '../endpoint/settings.ts'
import { rootPath, withPath } from '../endpoint/url.ts'
import { at, listAt, textAt } from '../json.ts'
import { readBody } from '../net/http.ts'
import { anthropicCall } from './anthropic.ts'
import { geminiCall } from './gemini.ts'
import { type ProtocolName, protocolName } from './index.ts'

export interface ListedModel {
  id: string
  /** Whether it takes images, where the provider says. */
  sees?: boolean
}

export interface ModelList {
  models: ListedModel[]
  /** False when the provider had more pages than are fetched. */
  complete: boolean
}

/** The request for the list, and the query parameter that asks for its next page. */
function listCall(protocol: ProtocolName, base: URL) {
  if (protocol === 'anthropic') return { ...anthropicCall(base, 'models'), cursorName: 'after_id' }
  if (protocol === 'gemini') return { ...geminiCall(base, 'models'), cursorName: 'pageToken' }
  return { url: withPath(base, `${rootPath(base)}/models`), cursorName: 'after' }
}

const MAX_PAGES = 50
const MAX_PAGE_BYTES = 20_000_000
const DEADLINE_MS = 30_000

/** The models that an endpoint's server offers, from all its pages. */
export function listModels(
  endpoint: HttpEndpoint & { protocol?: ProtocolName | 'auto' },
  options: ConnectOptions,
): Promise<ModelList> {
  const expired = () => new EndpointFailure('timeout', `The list did not come within ${DEADLINE_MS / 1000} s`)
  return withDeadline(options.signal, DEADLINE_MS, expired, (signal) =>
    withConnection(endpoint, { ...options, signal }, (connection) => readPages(connection, endpoint.protocol)),
  )
}

async function readPages(connection: Connection, protocol: ProtocolName | 'auto' = 'auto'): Promise<ModelList> {
  const models = new Map<string, ListedModel>()
  let cursor = ''
  for (let pages = 0; pages < MAX_PAGES; pages++) {
    const { cursorName, ...request } = listCall(protocolName(protocol, connection.base), connection.base)
    if (cursor) request.url.searchParams.set(cursorName, cursor)
    const page = parseReply(String((await readBody(await connection.send(request), MAX_PAGE_BYTES)) ?? ''))
    const found = modelsIn(page).map((model) => ({ ...model, id: connection.redact.answer(model.id) }))
    for (const model of found) models.set(model.id, model)
    const next = at(page, 'has_more') ? textAt(page, 'last_id') || found.at(-1)?.id : textAt(page, 'nextPageToken')
    // A server that ignores the cursor gives the same page again.
    if (!next || next === cursor) return { models: [...models.values()], complete: !next }
    cursor = next
  }
  return { models: [...models.values()], complete: false }
}

function modelsIn(page: unknown): ListedModel[] {
  const items = [page, at(page, 'data'), at(page, 'models')].find(Array.isArray)
  if (!items && at(page, 'error')) throw providerFailure({ payload: page })
  // Ollama with no model pulled answers `data: null`.
  if (!items && at(page, 'data') !== null) throw new EndpointFailure('malformed', 'The reply holds no list of models')
  return (items ?? [])
    .map((item) => ({ id: textAt(item, 'id') || textAt(item, 'name').replace(/^models\//, ''), sees: sees(item) }))
    .filter(({ id }) => id)
}

function sees(item: unknown): boolean | undefined {
  const inputs = listAt(item, 'architecture.input_modalities')
  if (inputs.length > 0) return inputs.includes('image')
  const supported = at(item, 'capabilities.image_input.supported')
  return typeof supported === 'boolean' ? supported : undefined
}
