import {
  type Context,
  type EndpointEntry,
  parseSection,
  type RawSection,
  readerFor,
  type VisionEndpoint,
} from '@dsh-image/core-host'
import { hashJson } from '@dsh-image/core-image'
import type { JsonObject } from '@dsh-image/core-protocols'
import { byField } from '../failures.ts'
import { type Problems, type Refusal, VISION } from '../wire.ts'
import type { Entry } from './identity.ts'
import { endpointFields } from './merge.ts'

export interface Inspected extends Entry {
  section: string
  /** Its place in the settings, for messages. */
  field: string
  /** With defaults in place of what is absent or invalid. */
  values: JsonObject
  problems: Problems
  /** Where the hub keeps its health. An invalid endpoint has none. */
  healthKey?: string
  maxRequests?: number
}

/** An endpoint as it would be after an edit. */
export interface Preview extends Inspected, Pick<Refusal, 'needsConsent'> {
  raw: JsonObject
  /** The edit changes nothing. */
  isStored: boolean
}

/** Parses the endpoint that stands, or would stand, at `index` of a section's list. */
export function inspect(ctx: Context, section: RawSection, entry: Entry, index: number): Inspected {
  const { value, problems } = parseSection<{ endpoints: EndpointEntry<unknown>[] }>(section as never, {
    endpoints: [entry.raw],
  })
  const { field: parsedAt = '', settings } = value.endpoints[0] ?? {}
  const field = `${section.name}.endpoints[${index}]`
  const reader = settings && section.name === VISION ? readerFor(ctx, settings as VisionEndpoint, field) : undefined
  return {
    ...entry,
    section: section.name,
    field,
    values: parseSection<JsonObject>({ name: '', fields: endpointFields(section) }, entry.raw).value,
    problems: byField(problems, parsedAt),
    healthKey: reader?.healthKey ?? (settings ? hashJson(settings) : undefined),
    maxRequests: reader?.maxRequests,
  }
}
