import type { Connection } from '../endpoint/connection.ts'
import { EndpointFailure } from '../endpoint/errors.ts'
import { providerFailure } from '../endpoint/failure.ts'
import { at, isObject, mergePatch } from '../json.ts'
import { GARBLED, payloadsOf, WHOLE } from './payloads.ts'
import type { Ending, Protocol, Question, Target } from './protocol.ts'
import type { ReaderCall, Reply } from './reader.ts'
import { tokensIn } from './tokens.ts'

export interface ExchangeOptions extends Omit<ReaderCall, 'signal'> {
  protocol: Protocol
  target: Target
  extraBody?: Record<string, unknown>
}

/** Asks one question over an open connection and gathers the reply. */
export async function exchange(connection: Connection, question: Question, options: ExchangeOptions): Promise<Reply> {
  const { protocol, target, extraBody = {} } = options
  const request = protocol.request(question, target)
  const response = await connection.send({
    ...request,
    headers: { 'content-type': 'application/json', ...request.headers },
    body: JSON.stringify(mergePatch(request.body, extraBody)),
  })

  const reply = { refusal: '', reasoned: false, understood: false, garbled: false }
  let chunks: string[] = []
  let end: Ending | undefined
  let unknownPayload: unknown
  for await (const payload of payloadsOf(response)) {
    if (payload === WHOLE) {
      end ??= 'complete'
      break
    }
    if (payload === GARBLED) {
      reply.garbled = true
      continue
    }
    options.onTokens?.(tokensIn(payload))
    const piece = protocol.read(payload, target)
    const error = piece?.error ?? reportedError(payload, piece !== undefined)
    if (error) throw providerFailure({ payload: error, providerId: target.provider?.id })
    if (!piece) {
      unknownPayload ??= payload
      continue
    }
    options.onBegin()
    reply.understood = true
    if (piece.fullText !== undefined) {
      chunks = [piece.fullText]
      // The whole text makes up for any event that was lost.
      reply.garbled = false
    } else if (piece.text) chunks.push(piece.text)
    reply.refusal += piece.refusal ?? ''
    reply.reasoned ||= piece.reasoned === true
    // Relays add a normal end of their own after the model's.
    if (!end || end === 'complete') end = piece.end ?? end
  }

  if (reply.refusal) throw new EndpointFailure('refused', `The model refused to answer: ${reply.refusal}`)
  if (!reply.understood) throw unexpectedShape(unknownPayload, target)
  if (protocol.mayRepeatAnswer && endsInRepeat(chunks)) chunks.pop()
  const text = connection.redact.answer(chunks.join(''))
  if (!text && (!end || end === 'broken' || reply.garbled)) {
    throw new EndpointFailure('server', 'The reply ended before the answer began')
  }
  return { text, end: reply.garbled ? 'broken' : (end ?? 'broken'), reasoned: reply.reasoned }
}

// Shorter than this, a chunk may be one token that the model wrote twice, as in "1010".
const MIN_REPEAT_CHARS = 8

/** Whether the last chunk is all the earlier ones again. */
function endsInRepeat(chunks: string[]): boolean {
  const [earlier, last] = [chunks.slice(0, -1), chunks.at(-1) ?? '']
  return earlier.join('').trim() === last.trim() && (earlier.length > 1 || last.length >= MIN_REPEAT_CHARS)
}

/** An error under HTTP 200: in an `error` field, or as a flat `{code, message}` in place of the answer. */
function reportedError(payload: unknown, understood: boolean): unknown {
  const error = at(payload, 'error')
  if (isObject(error) ? Object.keys(error).length > 0 : error) return payload
  return !understood && at(payload, 'code') && (at(payload, 'message') ?? at(payload, 'msg')) ? payload : undefined
}

function unexpectedShape(payload: unknown, { responsePath }: Target): EndpointFailure {
  const expected = responsePath ? `nothing at responsePath "${responsePath}"` : 'no answer where this protocol puts it'
  const fields = isObject(payload) ? `; its fields are ${Object.keys(payload).join(', ') || 'none'}` : ''
  return new EndpointFailure('malformed', `The reply has ${expected}${fields}`)
}
