import { formatSize, type Upload } from '@dsh-image/core-image'
import {
  at,
  dataUrl,
  EndpointFailure,
  type JsonObject,
  listAt,
  providerFailure,
  rootPath,
  textAt,
  withPath,
} from '@dsh-image/core-protocols'
import { type Delivery, deliveryOf } from '../reply/pictures.ts'
import { noImageIn } from '../reply/read.ts'
import { nearestSize } from '../request/sizes.ts'
import type { GenerationProvider, ProviderRequest } from './provider.ts'

/** How a provider departs from OpenAI's Images API. */
interface Dialect {
  sizeField: string
  sizeRequired?: true
  countField?: string
  /** Where references go in the JSON body, for providers with no `/images/edits`. */
  references?(urls: string[]): JsonObject
  fields?: JsonObject
}

const SQUARE = { width: 1, height: 1, ratioOnly: true }

/** `response_format` is never sent: GPT image models reject it, and both kinds of reply are read. */
export function imagesApi(dialect: Dialect): GenerationProvider['run'] {
  return (request, { base, submit }) => {
    const { references, mask } = request
    const root = rootPath(withPath(base, base.pathname.replace(/\/images(\/generations|\/edits)?\/*$/, '')))
    const fields = fieldsOf(request, dialect)
    if (dialect.references || references.length === 0) {
      const url = withPath(base, `${root}/images/generations`)
      return submit({ url, fields: { ...fields, ...dialect.references?.(references.map(dataUrl)) } }, read)
    }
    const files = references.map((upload): [string, Upload] => [references.length > 1 ? 'image[]' : 'image', upload])
    if (mask) files.push(['mask', mask])
    return submit({ url: withPath(base, `${root}/images/edits`), fields, files }, read)
  }
}

function fieldsOf({ model, family, prompt, count, transparent, size }: ProviderRequest, dialect: Dialect): JsonObject {
  const { sizes } = family
  const sent = size ?? (dialect.sizeRequired && sizes !== 'fixed' ? nearestSize(SQUARE, sizes) : undefined)
  return {
    model,
    prompt,
    ...dialect.fields,
    ...(sent && { [dialect.sizeField]: formatSize(sent) }),
    ...(dialect.countField && count > 1 && { [dialect.countField]: count }),
    ...(transparent && { background: 'transparent' }),
  }
}

function read(payload: unknown): Delivery[] {
  // SiliconFlow lists each image under both names.
  const items = [listAt(payload, 'data'), listAt(payload, 'images')].find(({ length }) => length > 0) ?? []
  const deliveries = items.flatMap((item) => {
    const image = textAt(item, 'b64_json') || textAt(item, 'url')
    if (image) return [deliveryOf(image)]
    return at(item, 'error') ? [providerFailure({ payload: item })] : []
  })
  if (deliveries.length > 0) return deliveries
  if (listAt(payload, 'content_filter').length > 0) throw new EndpointFailure('refused', 'content_filter')
  throw noImageIn(payload)
}
