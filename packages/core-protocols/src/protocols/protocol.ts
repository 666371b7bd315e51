import type { Upload } from '@dsh-image/core-image'
import type { EndpointRequest } from '../endpoint/connection.ts'
import type { JsonObject } from '../json.ts'
import type { Provider } from '../providers.ts'

/** One request to a vision model: text and images in the order they are to be read. */
export interface Question {
  /** Absent for a model that takes no system message. */
  system?: string
  parts: (string | Upload)[]
  maxOutputTokens?: number
}

export interface Target {
  base: URL
  model: string
  provider?: Provider
  requestTemplate?: string
  responsePath?: string
}

export interface WireRequest extends Omit<EndpointRequest, 'body'> {
  body: JsonObject
}

/** `length`: the output cap was reached. `broken`: it ended for any other reason than being done. */
export type Ending = 'complete' | 'length' | 'broken'

/** What one stream event, or a whole plain reply, contributes. */
export interface ReplyPiece {
  /** Appended to the answer. */
  text?: string
  /** Replaces the answer so far. */
  fullText?: string
  /** The model thought, which spends its output cap. */
  reasoned?: boolean
  end?: Ending
  /** The provider's words or code for declining. */
  refusal?: string
  /** An error body, in any shape that `providerFailure` reads. */
  error?: unknown
}

export interface Protocol {
  /** Set where a request cannot hold as many images as the provider takes. */
  maxImages?: number
  /** Set where a request must state an output cap. */
  maxOutputTokens?: number
  /** Set where some servers end a stream with a chunk that holds the whole answer again. */
  mayRepeatAnswer?: true
  request(question: Question, target: Target): WireRequest
  /** Returns undefined for a payload that is not of this protocol. */
  read(payload: unknown, target: Target): ReplyPiece | undefined
}

export const base64 = (upload: Upload) => upload.data.toString('base64')

export const dataUrl = (upload: Upload) => `data:${upload.mime};base64,${base64(upload)}`

const NORMAL_END = /^(stop|stop_sequence|end|end_turn|eos|eos_token|complete|completed|finished)$/i
const OUT_OF_ROOM = /^(length|max_tokens|max_output_tokens|model_length|model_context_window_exceeded)$/i

/** Servers keep adding finish reasons, so only those known to be normal count as complete. */
export function endingOf(reason: string): Ending | undefined {
  if (!reason || reason === 'null') return undefined
  return NORMAL_END.test(reason) ? 'complete' : OUT_OF_ROOM.test(reason) ? 'length' : 'broken'
}
