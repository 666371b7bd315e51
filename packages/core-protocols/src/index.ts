export {
  type Connection,
  type ConnectOptions,
  type EndpointRequest,
  parseReply,
  withConnection,
} from './endpoint/connection.ts'
export {
  concernsContent,
  EndpointFailure,
  type FailureDetails,
  type FailureKind,
  isRetryable,
  type ShapeRefusal,
  wasNeverSent,
  withoutFullStop,
} from './endpoint/errors.ts'
export { presentable, providerFailure, shapeRefusal, takesNoImages } from './endpoint/failure.ts'
export { nextRound } from './endpoint/retry.ts'
export { type KeySources, keyReference, mayBeKey, type Redactor, resolveKey } from './endpoint/secrets.ts'
export { checkHttpEndpoint, endpointLabel, type HttpEndpoint } from './endpoint/settings.ts'
export { parseBaseUrl, rootPath, withPath } from './endpoint/url.ts'
export { at, isObject, type JsonObject, listAt, mergePatch, parseJson, quotePlaceholders, textAt } from './json.ts'
export { bareHost, hostKind, portOf, resolvesLocally, withoutFakeIpv6 } from './net/address.ts'
export { type DownloadOptions, download, wholeImage, withDownload } from './net/download.ts'
export { type HttpResponse, networkFailure, readBody } from './net/http.ts'
export { proxyFor } from './net/proxy.ts'
export { loadUndici } from './net/undici.ts'
export { isListed, isUrlRefusal, judgeUrl, type UrlRule } from './net/url-rule.ts'
export { type FailureFacts, failureFacts, problemNote } from './notes.ts'
export { describeProblem, describeProblemInChinese, isUnder, type Problem, problemError } from './problems.ts'
export { geminiCall } from './protocols/gemini.ts'
export { checkHttpVisionEndpoint, type HttpVisionEndpoint, httpReader } from './protocols/http-reader.ts'
export { PROTOCOL_NAMES, protocolName } from './protocols/index.ts'
export { type ListedModel, listModels, type ModelList } from './protocols/model-list.ts'
export { base64, dataUrl, type Ending, type Question } from './protocols/protocol.ts'
export type { Reader, ReaderCall, Reply } from './protocols/reader.ts'
export { type Tokens, tokensIn } from './protocols/tokens.ts'
export { DEFAULT_LIMITS, type ImageLimits, limitsFor, PROVIDERS, providerAt } from './providers.ts'
