// What the two halves say to each other. Nothing that the server half sends holds a secret.

import type { EndpointPreset, SectionPage, TestResult } from '@dsh-image/core-host/section-page'
import type { FailureKind, JsonObject, ModelList, Problem } from '@dsh-image/core-protocols'

export const CHANNEL = 'image-settings-ui'
export const VISION = 'image-vision'

/** A section's field, as much of it as survives JSON. */
export interface FieldView {
  kind: 'switch' | 'text' | 'integer' | 'choice' | 'list' | 'headers' | 'json' | 'group' | 'endpoints'
  default?: unknown
  secret?: true
  of?: readonly string[]
  fields?: Readonly<Record<string, FieldView>>
}

/** What is wrong, by field. */
export type Problems = Record<string, Problem>

export interface Failure {
  kind?: FailureKind
  message: string
}

export interface EndpointView {
  /** Stays the same through edits and moves. */
  id: string
  /** The fields that are set and not secret. */
  values: JsonObject
  /** The secret fields that are set, each with what may be said of it: a variable's name, or the headers' names. */
  secrets: Record<string, string>
  problems: Problems
  health?: { ms: number } | Failure
}

export interface SectionView extends Partial<Pick<SectionPage, 'advanced' | 'words'>> {
  name: string
  fields: Readonly<Record<string, FieldView>>
  values: JsonObject
  endpoints: EndpointView[]
  presets: EndpointPreset[]
  inPlaceOfModel?: NonNullable<SectionPage['endpoints']>['inPlaceOfModel']
  /** All but those of single endpoints. */
  problems: Problem[]
  edited: boolean
}

export interface RouteView {
  /** In the order they are tried. `at` is a server, or one of the host's providers. */
  models: { model: string; at?: string }[]
  /** No endpoint is set, so the conversation's provider decides. */
  automatic: boolean
  ocr: boolean
}

export interface PageState {
  sections: SectionView[]
  route: RouteView
  cache: { hits: number; misses: number }
}

export interface EndpointAddress {
  section: string
  id: string
}

/** An endpoint as the page has it: the stored one, if any, under what was typed since. */
export interface EndpointEdit extends EndpointAddress {
  isNew: boolean
  /** By field. An empty text removes the field. */
  typed: JsonObject
  /** The user's answer on whether stored secrets may go to `origin`. */
  consent?: { origin: string; keep: boolean }
}

/** Why an edit was neither stored nor used. */
export interface Refusal {
  problems?: Problems
  /** The origin to which stored secrets would go. */
  needsConsent?: string
}

export type Attempt<T> = { refusal: Refusal } | { failure: Failure } | { result: T }

export interface HostModel {
  hostProvider: string
  model: string
}

/** Each operation's payload and reply. */
export interface Api {
  state: [{ sessionId?: string }, PageState]
  hostModels: [object, HostModel[]]
  setField: [{ section: string; path: string; value: unknown }, Refusal]
  reset: [{ section: string }, unknown]
  saveEndpoint: [EndpointEdit, Refusal]
  moveEndpoint: [EndpointAddress & { by: number }, unknown]
  removeEndpoint: [EndpointAddress, unknown]
  models: [EndpointEdit, Attempt<ModelList>]
  test: [EndpointEdit, Attempt<TestResult>]
  clearCache: [object, unknown]
}
