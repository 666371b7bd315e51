import type { Problem } from '@dsh-image/core-protocols/problems'
import type { EndpointEdit, PageState, Refusal, Thrown } from '../wire.ts'

/** What was typed into an endpoint and is not stored yet. */
export interface Draft extends EndpointEdit {
  refusal?: Refusal
  /** Shown in an empty address field. */
  exampleUrl?: string
}

/** What was typed over a stored secret. It replaces that only once the user says so. */
export interface Replacement {
  id: string
  name: string
  text: string
  value: unknown
}

/** Why a call failed. If nothing was thrown there, the host did not answer. */
export type Trouble = Partial<Thrown>

export interface Snapshot {
  page?: PageState
  /** Why `page` is absent or old. */
  loadError?: Trouble
  /** Settings that are not stored yet, by `section.path`. */
  typed: Record<string, { section: string; path: string; value: unknown; problem?: Problem } | undefined>
  drafts: Record<string, Draft | undefined>
  replacements: Replacement[]
  writes: number
  /** How the last write ended. */
  written?: { error?: Trouble }
}

export function findEndpoint(page: PageState | undefined, id: string) {
  return page?.sections.flatMap(({ endpoints }) => endpoints).find((endpoint) => endpoint.id === id)
}

/** Whether something typed has been neither stored nor refused. */
export function hasUnanswered({ typed, drafts }: Snapshot): boolean {
  return (
    Object.values(typed).some((each) => each && !each.problem) ||
    Object.values(drafts).some((each) => each && !each.refusal)
  )
}

/** An endpoint that vanishes while it has unsaved edits stays on the page as a new one. */
export function keepOrphans({ page: before, drafts }: Snapshot, page: PageState): Snapshot['drafts'] {
  return Object.fromEntries(
    Object.entries(drafts).map(([id, draft]) => {
      if (!draft || draft.isNew || findEndpoint(page, id)) return [id, draft]
      return [id, { ...draft, isNew: true, typed: { ...findEndpoint(before, id)?.values, ...draft.typed } }]
    }),
  )
}
