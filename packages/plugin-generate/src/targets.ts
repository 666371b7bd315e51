import { InputError, oneLine } from '@dsh-image/core-image'
import { endpointLabel } from '@dsh-image/core-protocols'
import type { GenerationTarget } from './job/failover.ts'
import { type GenerationEndpoint, withModel } from './providers/index.ts'
import type { GenerateSettings } from './settings.ts'

type LabelledTarget = GenerationTarget & { label: string }

/** What the `endpoint` argument calls an endpoint. */
export const endpointName = ({ id, model }: GenerationEndpoint) => id ?? model

/** The endpoints whose settings have no problem, in order. */
export function usableTargets({ endpoints }: GenerateSettings): LabelledTarget[] {
  return endpoints.flatMap(({ settings, field }) => {
    const endpoint = settings && withModel(settings)
    return endpoint ? { endpoint, field, label: endpointLabel(endpoint) } : []
  })
}

/** A call that names an endpoint goes to no other. */
export function pickTargets(targets: LabelledTarget[], given = ''): LabelledTarget[] {
  const name = given.trim()
  if (!name) return targets
  const picked = targets.filter(({ endpoint }) => endpointName(endpoint) === name)
  if (picked.length > 0) return picked
  const names = [...new Set(targets.map(({ endpoint }) => endpointName(endpoint)))].join(', ')
  throw new InputError(`No usable endpoint is called "${oneLine(name)}", so nothing was sent. There are: ${names}.`)
}
