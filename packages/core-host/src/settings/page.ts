// What a plugin tells the settings page about its section.
import type { ConnectOptions, ModelList } from '@dsh-image/core-protocols'

export type FieldLabel = [label: string, hint?: string, placeholder?: string]

export interface SectionWords {
  title: string
  /** By path, such as `cache.enabled`. The field of an endpoint is `endpoint.NAME`. */
  fields: Record<string, FieldLabel>
  choices?: Record<string, string>
  /** Set if the test of an endpoint costs money. */
  testCost?: { question: string; action: string }
}

/** What a new endpoint can start from. */
export type EndpointPreset = {
  name: string
  nameZh?: string
  baseUrl: string
  model?: string
  /** Of other fields. */
  values?: Record<string, string>
}

export interface EndpointCalls {
  listModels(endpoint: never, options: ConnectOptions): Promise<ModelList>
  /** Tries the endpoint for real. Throws an `EndpointFailure`. */
  test(endpoint: never, options: ConnectOptions): Promise<TestResult>
}

export interface SectionPage {
  /** Sections are shown from the lowest up. */
  order: number
  /** The paths that are folded away. */
  advanced?: string[]
  words: { en: SectionWords; zh: SectionWords }
  endpoints?: EndpointCalls & {
    presets: EndpointPreset[]
    /** A field that is shown for `model` if it is set, or if another has a certain value. Such an endpoint is tested for free. */
    inPlaceOfModel?: { field: string; when: [field: string, value: string] }
  }
}

export interface TestResult {
  ms: number
  /** A data URL of the image that was sent or made. */
  picture?: string
  /** What a test with no image found. */
  summary?: Bilingual
  reading?: { code: string; answer: string; correct: boolean }
}

export interface Bilingual {
  en: string
  zh: string
}

/** One line of `npm run doctor`, and of the same list on the settings page. It never holds a key. */
export interface Check {
  /** A `note` is worth knowing, and does not fail the command. */
  level: 'ok' | 'note' | 'fault'
  topic: Bilingual
  finding: Bilingual
  /** What a program or a server said, as it said it. */
  detail?: string
  fix?: Bilingual
}
