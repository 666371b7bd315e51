import type { SettingsNamespace } from '@deepseek-ai/dsh-settings'
import {
  checkHttpVisionEndpoint,
  type HttpVisionEndpoint,
  isUnder,
  PROTOCOL_NAMES,
  type Problem,
} from '@dsh-image/core-protocols'
import { hostFileOf } from '../compat/settings-file.ts'
import type { Context } from '../host-types.ts'
import { hubOf } from '../hub.ts'
import { type EndpointEntry, type Fields, httpEndpointFields, type Section, type Settings } from '../settings/fields.ts'
import { plainConfig } from '../settings/schema.ts'
import { useSettings } from '../settings/use-settings.ts'
import type { CacheSettings } from '../store/disk-cache.ts'
import { misplacedInFile, misplacedInRow } from './misplaced.ts'

/** A model that is already set up in the host. */
export interface HostEndpoint extends Omit<HttpVisionEndpoint, (typeof HTTP_ONLY)[number] | 'protocol'> {
  hostProvider: string
}

export type VisionEndpoint = HostEndpoint | (HttpVisionEndpoint & { hostProvider?: undefined })

export interface VisionSettings {
  enabled: boolean
  endpoints: EndpointEntry<VisionEndpoint>[]
  prompt: string
  retries: number
  hedgeAfterMs: number
  cache: CacheSettings
  allowHosts: string[]
}

export const VISION_TIMEOUT_MS = 120_000

const HTTP_ONLY = [
  'baseUrl',
  'apiKey',
  'proxy',
  'authHeader',
  'headers',
  'extraBody',
  'requestTemplate',
  'responsePath',
] as const

function checkEndpoint(endpoint: Partial<HttpVisionEndpoint & HostEndpoint>): Problem[] {
  if (!endpoint.hostProvider) return checkHttpVisionEndpoint(endpoint)
  const stray = HTTP_ONLY.filter((field) => Object.keys(endpoint[field] ?? {}).length > 0)
  const problems = stray.map((path): Problem => ({ path, code: 'not-for-host' }))
  return endpoint.model ? problems : [...problems, { path: 'model', code: 'missing' }]
}

export const visionSection: Section<VisionSettings> = {
  name: 'image-vision',
  fields: {
    enabled: { kind: 'switch', default: true },
    endpoints: {
      kind: 'endpoints',
      check: checkEndpoint,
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
  },
}

/** The `vision:` block that the row of every plugin that uses vision takes. */
export const visionRowFields: Fields = { vision: { kind: 'group', fields: visionSection.fields } }

export type LiveVisionSettings = () => Settings<VisionSettings>

export function useVisionSettings(ctx: Context, row: unknown): LiveVisionSettings {
  return useSettings(ctx, visionSection, row, { review: (found) => review(ctx, found) })
}

function review(ctx: Context, { value, problems }: Settings<VisionSettings>): Problem[] {
  const isTaken = (name: string) => ctx.get('settings')?.get(name as SettingsNamespace) !== undefined
  const rows = [...(hubOf(ctx).sections.get(visionSection.name)?.holders ?? [])]
  const elsewhere = [
    ...misplacedInFile(hostFileOf(ctx).document ?? {}, isTaken),
    ...rows.flatMap(({ rowId, row }) => misplacedInRow(rowId, plainConfig(row, {}))),
  ]
  // A field that means nothing to us may be an endpoint under another name.
  const isObscure = ({ path, code, params }: Problem) =>
    code === 'unknown' && !params?.meant && path.split('.').length === 2
  const own = problems
    .filter(({ path }) => !elsewhere.some((problem) => problem.path === path))
    .map((problem): Problem => (isObscure(problem) ? { ...problem, holds: 'default' } : problem))
  // With endpoints, the default route is not in use.
  return [...own, ...elsewhere].map(({ holds, ...problem }) =>
    holds === 'default' && value.endpoints.length > 0 ? problem : { ...problem, holds },
  )
}

export type AllowHosts = () => Settings<{ allowHosts: string[] }>

/** For a plugin that opens URLs but reads no image. It is told nothing of the section's other fields or their problems. */
export function useAllowHosts(ctx: Context, row: unknown): AllowHosts {
  const { name, fields: allFields } = visionSection
  const concerns = (problem: Problem) =>
    isUnder(problem, `${name}.allowHosts`) || problem.params?.meant === 'allowHosts'
  const section: Section<{ allowHosts: string[] }> = { name, fields: { allowHosts: allFields.allowHosts } }
  return useSettings(ctx, section, row, { allFields, review: ({ problems }) => problems.filter(concerns) })
}
