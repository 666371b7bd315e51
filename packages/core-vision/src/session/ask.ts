import { type Size, type Slots, withDeadline, withSlot } from '@dsh-image/core-image'
import { type Ending, EndpointFailure, type Question, type Reader, type ReaderCall } from '@dsh-image/core-protocols'
import type { Mode } from '../modes/mode.ts'
import { endsInLoop, withoutThoughts } from './answer-text.ts'

export interface RequestAnswer {
  text: string
  end: Ending | 'loop'
}

export interface AskOptions extends ReaderCall {
  slots: Slots
  owner: string | undefined
  form: Mode['reply']
  /** The sizes of the question's uploads. */
  pictures: Size[]
}

// The least output cap for the second try, after a model has spent the first on reasoning.
const RETRY_OUTPUT_TOKENS = 16_384

/** One question to one endpoint, within its deadline and its share of requests. Never returns an empty answer. */
export async function ask(
  reader: Reader,
  question: Question,
  { slots, owner, form, pictures, ...call }: AskOptions,
): Promise<RequestAnswer> {
  const expired = () => new EndpointFailure('timeout', `No complete answer came within ${reader.timeoutMs / 1000} s`)

  async function once(maxOutputTokens: number | undefined) {
    const reply = await withSlot(slots, { signal: call.signal, owner }, () =>
      withDeadline(call.signal, reader.timeoutMs, expired, (signal) =>
        reader.ask({ ...question, maxOutputTokens }, { ...call, signal }),
      ),
    )
    const { text, thought } = withoutThoughts(reply, reader.model, form)
    return { text, end: reply.end, outOfTokens: !text && (reply.end !== 'complete' || reply.reasoned || thought) }
  }

  let reply = await once(question.maxOutputTokens)
  if (reply.outOfTokens) {
    const spent = new EndpointFailure('empty', 'The answer is empty: the model spent its output on reasoning')
    reply = await once(Math.max(RETRY_OUTPUT_TOKENS, (question.maxOutputTokens ?? 0) * 2)).catch((error) => {
      // A model that cannot give that much room rejects the request; the first cause is the one to report.
      throw error instanceof EndpointFailure && error.kind === 'rejected' ? spent : error
    })
    if (!reply.text) throw spent
  }
  const { text, end } = reply
  if (!text) throw new EndpointFailure('empty', 'The model returned an empty answer')
  return { text, end: endsInLoop(text, pictures) ? 'loop' : end }
}
