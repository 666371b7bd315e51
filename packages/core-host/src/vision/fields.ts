// The shape of the `image-vision` section. Most plugins load this file at boot, so the checks are in settings.ts.
import { PROTOCOL_NAMES } from '@dsh-image/core-protocols'
import { type Fields, httpEndpointFields } from '../settings/fields.ts'

export const VISION_TIMEOUT_MS = 120_000

export const HTTP_ONLY = [
  'baseUrl',
  'apiKey',
  'proxy',
  'authHeader',
  'headers',
  'extraBody',
  'requestTemplate',
  'responsePath',
] as const

export const visionFields = {
  enabled: { kind: 'switch', default: true },
  endpoints: {
    kind: 'endpoints',
    httpOnly: [...HTTP_ONLY, 'protocol'],
    fields: {
      ...httpEndpointFields(VISION_TIMEOUT_MS),
      hostProvider: { kind: 'text' },
      protocol: { kind: 'choice', default: 'auto', of: ['auto', ...PROTOCOL_NAMES] },
      maxOutputTokens: { kind: 'integer', min: 1 },
      maxPixels: { kind: 'integer', min: 65_536 },
      maxImages: { kind: 'integer', min: 1 },
      maxRequests: { kind: 'integer', min: 1 },
      local: { kind: 'switch' },
      requestTemplate: { kind: 'text' },
      responsePath: { kind: 'text' },
    },
  },
  prompt: { kind: 'text', default: '' },
  retries: { kind: 'integer', default: 2, min: 0 },
  hedgeAfterMs: { kind: 'integer', default: 15_000, min: 0 },
  cache: {
    kind: 'group',
    fields: {
      enabled: { kind: 'switch', default: true },
      ttlSeconds: { kind: 'integer', default: 86_400, min: 1 },
      maxEntries: { kind: 'integer', default: 1000, min: 1 },
    },
  },
  allowHosts: { kind: 'list', default: [] },
} satisfies Fields

/** The `vision:` block that the row of every plugin that uses vision takes. */
export const visionRowFields: Fields = { vision: { kind: 'group', fields: visionFields } }
