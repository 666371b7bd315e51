import type { Problem } from '@dsh-image/core-protocols'
import type { SectionPage } from './page.ts'

/** What a text must be, with its description in each language. */
export type TextForm = { test(text: string): boolean; en: string; zh: string }

/** One setting, described once: for parsing, for the host's schema and for the settings page. */
export type Field =
  | { kind: 'switch'; default?: boolean }
  | { kind: 'text'; default?: string; secret?: true; form?: TextForm }
  | { kind: 'integer'; default?: number; min: number }
  | { kind: 'choice'; default: string; of: readonly string[] }
  | { kind: 'list'; default: readonly string[]; of?: readonly string[] }
  /** Names with text values, all secret. */
  | { kind: 'headers' }
  /** Any mapping. */
  | { kind: 'json' }
  | { kind: 'group'; fields: Fields }
  /** `httpOnly` are the fields that do not apply to a model of the host. */
  | { kind: 'endpoints'; fields: Fields; httpOnly?: string[]; check?(endpoint: never): Problem[] }

export type Fields = Readonly<Record<string, Field>>

/** A section of settings whose parsed value is a `T`. Its name is also its plugin's row id. */
export interface Section<T> {
  name: string
  fields: { readonly [K in keyof T]-?: Field }
  page?: SectionPage
}

/** One entry of an `endpoints` list. It has `settings` only when it has no `problems`. */
export interface EndpointEntry<T> {
  /** Its place, such as `image-vision.endpoints[0]`. */
  field: string
  settings?: T
  problems: Problem[]
}

export interface Settings<T> {
  /** Invalid fields hold their defaults. */
  value: T
  /** Those of the endpoints are included. */
  problems: Problem[]
}

/** The fields that vision and generation endpoints share. */
export function httpEndpointFields(timeoutMs: number) {
  return {
    id: { kind: 'text' },
    baseUrl: { kind: 'text' },
    model: { kind: 'text' },
    apiKey: { kind: 'text', secret: true },
    timeoutMs: { kind: 'integer', default: timeoutMs, min: 1 },
    proxy: { kind: 'text', secret: true },
    authHeader: { kind: 'text' },
    headers: { kind: 'headers' },
    extraBody: { kind: 'json' },
  } as const satisfies Fields
}

/** Whether the settings are too unclear for any image to be sent. */
export function holdsAll({ problems }: Settings<unknown>): boolean {
  return problems.some(({ holds }) => holds === 'all')
}
