import type { SettingsNamespace } from '@deepseek-ai/dsh-settings'
import { checkHttpVisionEndpoint, type HttpVisionEndpoint, isUnder, type Problem } from '@dsh-image/core-protocols'
import { hostFileOf } from '../compat/settings-file.ts'
import type { Context } from '../host-types.ts'
import { hubOf } from '../hub.ts'
import type { EndpointEntry, Section, Settings } from '../settings/fields.ts'
import { plainConfig } from '../settings/schema.ts'
import { useSettings } from '../settings/use-settings.ts'
import type { CacheSettings } from '../store/disk-cache.ts'
import { HTTP_ONLY, visionFields } from './fields.ts'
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

function checkEndpoint(endpoint: Partial<HttpVisionEndpoint & HostEndpoint>): Problem[] {
  if (!endpoint.hostProvider) return checkHttpVisionEndpoint(endpoint)
  const stray = HTTP_ONLY.filter((field) => Object.keys(endpoint[field] ?? {}).length > 0)
  const problems = stray.map((path): Problem => ({ path, code: 'not-for-host' }))
  return endpoint.model ? problems : [...problems, { path: 'model', code: 'missing' }]
}

export const visionSection: Section<VisionSettings> = {
  name: 'image-vision',
  fields: { ...visionFields, endpoints: { ...visionFields.endpoints, check: checkEndpoint } },
}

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
  const isUnrecognised = ({ path, code, params }: Problem) =>
    code === 'unknown' && !params?.meant && path.split('.').length === 2
  const own = problems
    .filter(({ path }) => !elsewhere.some((problem) => problem.path === path))
    .map((problem): Problem => (isUnrecognised(problem) ? { ...problem, holds: 'default' } : problem))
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
