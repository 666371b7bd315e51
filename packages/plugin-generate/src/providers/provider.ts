import type { Size, Upload } from '@dsh-image/core-image'
import type { Connection, EndpointRequest, JsonObject } from '@dsh-image/core-protocols'
import type { Delivery } from '../reply/pictures.ts'
import type { FamilyRow, ModelFamily } from './model-family.ts'

/** One request for images, already within what the model takes. */
export interface ProviderRequest {
  model: string
  family: ModelFamily
  prompt: string
  references: Upload[]
  mask?: Upload
  size?: Size
  count: number
  transparent: boolean
}

export interface Submission extends Omit<EndpointRequest, 'body'> {
  fields: JsonObject
  /** With these the body is multipart, else JSON. */
  files?: [field: string, upload: Upload][]
}

/** What a provider may do at its endpoint. Every request gets the endpoint's key, headers and proxy. */
export interface ProviderContext {
  base: URL
  timeoutMs: number
  signal: AbortSignal
  /** Sends the request that may be billed, with `extraBody` merged in. Once it succeeds, no other endpoint is tried. */
  submit<T>(request: Submission, read: (payload: unknown) => T): Promise<T | Delivery[]>
  /** Any other exchange, such as an upload, a poll or a stream. */
  connect<T>(
    exchange: (connection: Connection) => Promise<T>,
    limits?: Pick<ProviderContext, 'timeoutMs' | 'signal'>,
  ): Promise<T>
}

/** One API that makes images. */
export interface GenerationProvider {
  /** The id of its row in the table of providers, and a model to suggest. */
  preset: { id: string; model: string }
  /** Recognises it at a relay, which has another host but keeps the path or the model's name. */
  isAt?(base: URL, model: string): boolean
  families: FamilyRow[]
  /** Throws an `EndpointFailure` if there is nothing to deliver. */
  run(request: ProviderRequest, context: ProviderContext): Promise<Delivery[]>
}
