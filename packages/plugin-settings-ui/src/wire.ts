// What the two halves say to each other. Nothing that the server half sends holds a secret.

import type { Check, EndpointPreset, SectionPage, TestResult } from '@dsh-image/core-host/section-page'
import type { FailureDetails, FailureKind, JsonObject, ModelList, Problem } from '@dsh-image/core-protocols'

export const CHANNEL = 'image-settings-ui'
export const VISION = 'image-vision'

/** A section's field, as much of it as survives JSON. */
export interface FieldView {
  kind: 'switch' | 'text' | 'integer' | 'choice' | 'list' | 'headers' | 'json' | 'group' | 'endpoints'
  default?: unknown
  secret?: true
  of?: readonly string[]
  httpOnly?: string[]
  fields?: Readonly<Record<string, FieldView>>
}

/** What is wrong, by field. */
export type Problems = Record<string, Problem>

export interface ShownFailure extends Pick<FailureDetails, 'status' | 'code' | 'quote' | 'problem' | 'chinese'> {
  kind?: FailureKind
  /** In English. */
  message: string
}

/** What an operation threw. */
export type Thrown = { thrown: ShownFailure }

export type TestView = { running: true } | { stopped: true } | { failure: ShownFailure } | { result: TestResult }

export interface EndpointView {
  /** Stays the same through edits and moves. */
  id: string
  /** The fields that are set and not secret. */
  values: JsonObject
  /** The secret fields that are set, each with what may be said of it: a variable's name, or the headers' names. */
  secrets: Record<string, string>
  /** The secret fields whose former value can be brought back. */
  restorable: string[]
  problems: Problems
  health?: { ms: number } | ShownFailure
  /** The last test, for as long as it holds true. */
  test?: TestView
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

export interface RouteStep {
  model: string
  /** A server, or one of the host's providers. */
  at?: string
}

export interface RouteView {
  /** In the order they are tried now. */
  models: RouteStep[]
  /** Those that have just failed. Others go first `until` then, but a public endpoint never goes before a local one. */
  failed: (RouteStep & { kind: FailureKind; until: number; isPutBack: boolean })[]
  /** Those that cannot be asked. */
  skipped: (RouteStep & { problem: Problem })[]
  /** No endpoint is set, so the conversation's provider decides. */
  automatic: boolean
  ocr: boolean
}

export interface PageState {
  sections: SectionView[]
  route: RouteView
  cache: { hits: number; misses: number }
  /** The file that has the comments which a save removed. */
  removedComments?: string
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
  /** The secret fields that the user chose to replace or clear, which can then be undone. */
  undoable?: string[]
  /** The secret fields to bring back. */
  restore?: string[]
  /** The user's answer on whether stored secrets may go to `origin`. */
  consent?: { origin: string; keep: boolean }
}

/** Why an edit was neither stored nor used. */
export interface Refusal {
  problems?: Problems
  /** The origin to which stored secrets would go. */
  needsConsent?: string
}

export type ModelListing = { refusal: Refusal } | { failure: ShownFailure } | { result: ModelList }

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
  models: [EndpointEdit, ModelListing]
  /** Answers when the test has ended. The state has its outcome. */
  test: [EndpointEdit, { refusal?: Refusal }]
  stopTest: [EndpointAddress, unknown]
  dismissComments: [object, unknown]
  clearCache: [object, unknown]
  checks: [object, Check[]]
}

export const missedCode = (test: TestView | undefined) =>
  Boolean(test && 'result' in test && test.result.reading?.correct === false)
