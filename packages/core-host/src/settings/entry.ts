import type { Queue } from '@dsh-image/core-image'
import type { JsonObject, Problem } from '@dsh-image/core-protocols'
import type { Fields, Settings } from './fields.ts'
import type { SectionPage } from './page.ts'

/** A loaded plugin row that uses a section. */
export interface Holder {
  rowId: string
  readonly isInPreset: boolean
  fields: Fields
  page?: SectionPage
  /** It uses only a part of the section. */
  partial: boolean
  /** The problems last written to the log, so that each is written once. */
  logged?: string[]
  /** What this row's `config` says for the section. */
  config(): JsonObject
  /** The row's whole `config`. */
  row: unknown
  /** The section as it is now. This also logs any new problem. */
  read(): Settings<unknown>
}

/** A section in the hub. Several rows may hold one, yet the host lets it be registered only once. */
export interface SectionEntry {
  holders: Set<Holder>
  /** The section as it stands in `settings.yaml`. */
  stored?: unknown
  /** Why the host does not take it. */
  problem?: Problem
  /** Brings `stored` up to date, and registers the section if that failed before. */
  refresh?(): void
  /** Set while `stored` has yet to be moved to the rows of a newer host. To be called once they have it. */
  markImported?(): Promise<void>
  registration?: { dispose(): unknown }
  inTurn: Queue
}
