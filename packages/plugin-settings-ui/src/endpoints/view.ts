import { type Context, type Fields, hubOf, isOwnKey, keySources, maskSecrets } from '@dsh-image/core-host'
import { at, EndpointFailure, keyReference, type Problem, parseBaseUrl, resolveKey } from '@dsh-image/core-protocols'
import type { Health } from '@dsh-image/core-vision'
import { failureView } from '../failures.ts'
import type { EndpointView } from '../wire.ts'
import type { Inspected } from './inspect.ts'
import { isSecret, isSet } from './merge.ts'

/** What the browser may know of a stored endpoint. */
export async function endpointView(
  ctx: Context,
  fields: Fields,
  { id, raw, field, values, problems, healthKey }: Inspected,
): Promise<Omit<EndpointView, 'restorable'>> {
  const health = healthKey ? hubOf(ctx).vision.health.get(healthKey) : undefined
  const view: Omit<EndpointView, 'restorable'> = { id, values: {}, secrets: {}, problems, health: healthView(health) }
  for (const name of Object.keys(fields).filter((name) => isSet(at(raw, name)))) {
    if (isSecret(fields, name)) view.secrets[name] = ''
    else view.values[name] = maskSecrets(name, values[name])
  }
  // A key cannot be masked in text that is not a valid URL, so that text is not sent.
  if (!parseBaseUrl(String(values.baseUrl ?? ''))) delete view.values.baseUrl
  if (values.headers && !problems.headers) view.secrets.headers = Object.keys(values.headers).join(', ')

  const apiKey = values.apiKey as string | undefined
  const fault = await keyProblem(ctx, apiKey, field)
  if (fault) view.problems = { ...problems, apiKey: fault }
  else if (apiKey && keyReference(apiKey) && !isOwnKey(apiKey)) view.secrets.apiKey = apiKey
  return view
}

/** Why an `apiKey` gives no key that can be sent, if so. */
export async function keyProblem(
  ctx: Context,
  apiKey: string | undefined,
  field: string,
): Promise<Problem | undefined> {
  try {
    await resolveKey(apiKey, field, keySources(ctx))
    return undefined
  } catch (error) {
    if (error instanceof EndpointFailure && error.details.problem) return error.details.problem
    throw error
  }
}

function healthView(health: Health | undefined): EndpointView['health'] {
  return health?.lastFailure ? failureView(health.lastFailure) : health?.lastSuccess
}
