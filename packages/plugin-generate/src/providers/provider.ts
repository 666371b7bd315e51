import type { Size, Upload } from '@dsh-image/core-image'
import type { Connection, EndpointRequest, JsonObject } from '@dsh-image/core-protocols'
import type { Progress } from '../progress.ts'
import type { Delivery } from '../reply/pictures.ts'
import type { FamilyRow, ModelFamily } from './model-family.ts'

/** One request for images, already within what the model takes. */
export interface ProviderRequest {
  model: string
  family: ModelFamily
  prompt: string
  references: (Upload & Size)[]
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
  /** The proxy that its requests go through, if any. */
  proxy?: string
  timeoutMs: number
  signal: AbortSignal
  onProgress(progress: Progress): void
  /** Sends the request that may be billed, with `extraBody` merged in. Once it succeeds, no other endpoint is tried. */
  submit<T>(request: Submission, read: (payload: unknown) => T, signal?: AbortSignal): Promise<T | Delivery[]>
  /** Any other exchange, such as an upload, a poll or a stream. */
  connect<T>(
    exchange: (connection: Connection) => Promise<T>,
    limits?: Pick<ProviderContext, 'timeoutMs' | 'signal'>,
  ): Promise<T>
}

/** One API that makes images. */
export interface GenerationProvider {
  /** Recognises it at a relay, which has another host but keeps the path or the model's name. */
  isAt?(base: URL, model: string): boolean
  families: FamilyRow[]
  /** Set where the user's own server does the work, so that nothing is billed. */
  isFree?: true
  /** What an endpoint takes, where its model's name does not tell. Throws an `EndpointFailure`. */
  describe?(endpoint: { workflow?: string }): Promise<ModelFamily>
  /** Tests an endpoint without making an image. Throws an `EndpointFailure`. */
  check?(endpoint: { workflow?: string }, context: ProviderContext): Promise<void>
  /** Throws an `EndpointFailure` if there is nothing to deliver. */
  run(request: ProviderRequest, context: ProviderContext): Promise<Delivery[]>
}
