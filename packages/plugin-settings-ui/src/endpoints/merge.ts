import { type Fields, holdsSecrets, maskSecrets, type RawSection, unmaskSecrets } from '@dsh-image/core-host'
import { isObject, type JsonObject, parseBaseUrl, textAt } from '@dsh-image/core-protocols'
import type { EndpointEdit } from '../wire.ts'

export function endpointFields({ name, fields: { endpoints } }: RawSection): Fields {
  if (endpoints?.kind !== 'endpoints') throw new Error(`${name} has no endpoints.`)
  return endpoints.fields
}

export function isSecret(fields: Fields, name: string): boolean {
  const field = fields[name]
  return field !== undefined && (field.kind === 'headers' || 'secret' in field)
}

/** Lays what was typed over a stored endpoint. Stored secrets follow it to another server only with consent. */
export function mergeEndpoint(
  fields: Fields,
  before: unknown,
  { typed, consent }: Pick<EndpointEdit, 'typed' | 'consent'>,
): { raw: JsonObject; needsConsent?: string } {
  const stored = isObject(before) ? before : {}
  const edited = { ...stored, ...typed }
  // A mask in a typed value stands for a stored secret.
  const carried = Object.keys(edited).filter((name) => {
    if (isSecret(fields, name)) return !Object.hasOwn(typed, name) && isSet(stored[name])
    if (!Object.hasOwn(typed, name)) return holdsSecrets(name, stored[name])
    return (
      JSON.stringify(unmaskSecrets(name, typed[name], stored[name])) !==
      JSON.stringify(unmaskSecrets(name, typed[name], ''))
    )
  })
  const origin = serverOf(edited)
  const moved = origin !== undefined && origin !== serverOf(stored) && carried.length > 0
  const keep = !moved || (consent?.origin === origin && consent.keep === true)

  const entries = Object.entries(edited).flatMap(([name, value]) => {
    const wasTyped = Object.hasOwn(typed, name)
    if (!keep && carried.includes(name)) {
      return isSecret(fields, name)
        ? []
        : [[name, unmaskSecrets(name, wasTyped ? value : maskSecrets(name, value), '')]]
    }
    if (!wasTyped) return [[name, value]]
    return isSet(value) ? [[name, unmaskSecrets(name, value, stored[name])]] : []
  })
  return { raw: Object.fromEntries(entries), needsConsent: moved && consent?.origin !== origin ? origin : undefined }
}

export const serverOf = (endpoint: unknown) => parseBaseUrl(textAt(endpoint, 'baseUrl'))?.origin

export function isSet(value: unknown): boolean {
  return isObject(value) ? Object.keys(value).length > 0 : String(value ?? '').trim() !== ''
}
