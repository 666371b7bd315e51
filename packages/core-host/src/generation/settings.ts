import { checkHttpEndpoint, GENERATION_PROVIDERS, type GenerationEndpoint, isSize } from '@dsh-image/core-protocols'
import { type EndpointEntry, httpEndpointFields, type Section } from '../settings/fields.ts'

export interface GenerateSettings {
  endpoints: EndpointEntry<GenerationEndpoint>[]
  defaultSize: string
  outputDir: string
}

const GENERATION_TIMEOUT_MS = 300_000

export const generateSection: Section<GenerateSettings> = {
  name: 'image-generate',
  fields: {
    endpoints: {
      kind: 'endpoints',
      check: checkHttpEndpoint,
      fields: {
        ...httpEndpointFields(GENERATION_TIMEOUT_MS),
        provider: { kind: 'choice', default: 'auto', of: ['auto', ...GENERATION_PROVIDERS] },
      },
    },
    defaultSize: { kind: 'text', default: '', form: { test: isSize, code: 'not-size' } },
    outputDir: { kind: 'text', default: 'generated' },
  },
}
