import { parseReply } from '../endpoint/connection.ts'
import { EndpointFailure } from '../endpoint/errors.ts'
import { parseJson } from '../json.ts'
import type { HttpResponse } from '../net/http.ts'

const MAX_REPLY_CHARS = 32_000_000

/** Yielded when the server says that the reply is whole: after `[DONE]`, or after a plain body. */
export const WHOLE = Symbol('whole reply')

/** Yielded in place of an event that does not parse. It may have held a part of the answer. */
export const GARBLED = Symbol('garbled event')

/** The JSON payloads of a reply, whether the server streams events or ignores `stream` and sends one body. */
export async function* payloadsOf({ body }: HttpResponse): AsyncGenerator<unknown> {
  const { createParser } = await import('eventsource-parser')
  const events: unknown[] = []
  let streamed = false
  const parser = createParser({
    onEvent({ data }) {
      streamed = true
      const text = data.trim()
      if (text) events.push(text === '[DONE]' ? WHOLE : (parseJson(text) ?? GARBLED))
    },
    // A line that is no field of an event. In a plain body, every line is one.
    onError: ({ type }) => void (type === 'unknown-field' && events.push(GARBLED)),
  })
  const decoder = new TextDecoder()
  let received = ''

  function* feed(text: string) {
    parser.feed(text)
    if (streamed) yield* events.splice(0)
  }

  for await (const chunk of body) {
    const text = decoder.decode(chunk, { stream: true })
    received += text
    if (received.length > MAX_REPLY_CHARS)
      throw new EndpointFailure('malformed', `The reply is over ${MAX_REPLY_CHARS / 1e6} MB`)
    yield* feed(text)
  }
  // The last event may lack its blank line.
  yield* feed('\n\n')
  if (streamed) return
  // Keep-alive comments may come before a plain body too.
  const plain = received.replace(/(?<=^|\n):[^\n]*\n?/g, '')
  if (!plain.trim()) throw new EndpointFailure('server', 'The server closed its reply with no content')
  // Without `alt=sse`, Gemini sends its events as one list.
  yield* [parseReply(plain)].flat()
  yield WHOLE
}
