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

// What the schema's limit of 1,500 bytes leaves for the list.
const MAX_LIST_BYTES = 300

/** Names the endpoints where there is a choice: with their models if those fit, else as many as fit. */
export function describeEndpoints(endpoints: GenerationEndpoint[]): string {
  if (endpoints.length < 2) return ''
  const names = endpoints.map(endpointName)
  const lists = [
    endpoints.map(({ id, model }) => (id ? `${id} (${model})` : model)),
    names,
    ...names.map((_, dropped) => [...names.slice(0, -1 - dropped), '…']),
  ].map((list) => [...new Set(list)].join(', '))
  return `Endpoints: ${lists.find((list) => Buffer.byteLength(list) <= MAX_LIST_BYTES)}`
}
