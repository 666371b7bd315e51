import { withDeadline } from '@dsh-image/core-image'
import {
  type ConnectOptions,
  EndpointFailure,
  type EndpointRequest,
  type JsonObject,
  mergePatch,
  parseBaseUrl,
  proxyFor,
  type Redactor,
  type Tokens,
  tokensIn,
  withConnection,
} from '@dsh-image/core-protocols'
import type { GenerationEndpoint } from '../providers/index.ts'
import type { ProviderContext, Submission } from '../providers/provider.ts'
import { readReply } from '../reply/read.ts'
import { fileOf, multipart } from '../request/multipart.ts'

export interface JobContext extends ProviderContext {
  /** Set once the request has started on its way. */
  sent: boolean
  /** Set once the provider has taken the work on. */
  accepted: boolean
  /** As the provider reported them. */
  tokens?: Tokens
  /** Hides the endpoint's secrets. Until a request has been sent, nothing can hold one. */
  redact: Redactor
}

export function createContext(
  endpoint: GenerationEndpoint,
  options: ConnectOptions,
  onProgress: JobContext['onProgress'] = () => {},
): JobContext {
  const base = parseBaseUrl(endpoint.baseUrl) as URL
  const context: JobContext = {
    base,
    proxy: proxyFor(base, endpoint.proxy),
    onProgress,
    timeoutMs: endpoint.timeoutMs,
    signal: options.signal,
    sent: false,
    accepted: false,
    redact: { error: String, answer: String },
    async submit(request, read, signal = options.signal) {
      function readAndCount(payload: unknown) {
        context.tokens = tokensIn(payload)
        return read(payload)
      }
      const reply = await context.connect(
        async ({ send }) => {
          const encoded = await encode(request, endpoint.extraBody)
          context.sent = !signal.aborted
          return readReply(await send(encoded), readAndCount)
        },
        { timeoutMs: endpoint.timeoutMs, signal },
      )
      context.accepted = true
      return reply
    },
    connect(exchange, { timeoutMs, signal: outer } = context) {
      const expired = () => new EndpointFailure('timeout', `There was no answer within ${timeoutMs / 1000} s`)
      return withDeadline(outer, timeoutMs, expired, (signal) =>
        withConnection(endpoint, { ...options, signal }, (connection) => {
          context.redact = connection.redact
          return exchange(connection)
        }),
      )
    },
  }
  return context
}

async function encode({ fields, files, ...request }: Submission, extraBody: JsonObject = {}): Promise<EndpointRequest> {
  const merged = mergePatch(fields, extraBody) as JsonObject
  if (!files) {
    const headers = { ...request.headers, 'content-type': 'application/json' }
    return { ...request, headers, body: JSON.stringify(merged) }
  }
  const form = new FormData()
  for (const [name, value] of Object.entries(merged)) {
    form.append(name, typeof value === 'string' ? value : JSON.stringify(value))
  }
  for (const [index, [name, upload]] of files.entries()) {
    form.append(name, fileOf(upload, name.replace('[]', `-${index + 1}`)))
  }
  return { ...request, ...(await multipart(form)) }
}
