import {
  type Context,
  hubOf,
  keySources,
  maskSecrets,
  type RawSection,
  readerFor,
  type VisionEndpoint,
} from '@dsh-image/core-host'
import { hashJson } from '@dsh-image/core-image'
import {
  at,
  EndpointFailure,
  type JsonObject,
  keyReference,
  parseBaseUrl,
  resolveKey,
  withoutFullStop,
} from '@dsh-image/core-protocols'
import type { Health } from '@dsh-image/core-vision'
import { byField } from '../problems.ts'
import { type EndpointView, type Failure, VISION } from '../wire.ts'
import type { Entry } from './identity.ts'
import { endpointFields, isSecret, isSet, parseEndpoint } from './merge.ts'

/** What the browser may know of a stored endpoint. */
export async function endpointView(
  ctx: Context,
  section: RawSection,
  { id, raw }: Entry,
  index: number,
): Promise<EndpointView> {
  const fields = endpointFields(section)
  const field = `${section.name}.endpoints[${index}]`
  const { values, problems } = parseEndpoint(section, raw)
  const view: EndpointView = { id, values: {}, secrets: {}, problems }
  if (Object.keys(problems).length === 0) {
    view.health = healthView(hubOf(ctx).vision.health.get(healthKeyOf(ctx, section.name, values, field).healthKey))
  }
  for (const name of Object.keys(fields).filter((name) => isSet(at(raw, name)))) {
    if (isSecret(fields, name)) view.secrets[name] = ''
    else view.values[name] = maskSecrets(name, values[name])
  }
  // Text that is no address cannot be searched for a key.
  if (!parseBaseUrl(String(values.baseUrl ?? ''))) delete view.values.baseUrl
  if (values.headers && !problems.headers) view.secrets.headers = Object.keys(values.headers).join(', ')

  const apiKey = values.apiKey as string | undefined
  const fault = await keyProblems(ctx, apiKey, field)
  if (fault) delete view.secrets.apiKey
  else if (apiKey && keyReference(apiKey)?.name.startsWith('DSH_IMAGE_KEY_') === false) view.secrets.apiKey = apiKey
  return { ...view, problems: { ...problems, ...fault } }
}

/** Why an `apiKey` gives no key that can be sent, if so. */
export async function keyProblems(ctx: Context, apiKey: string | undefined, field: string) {
  try {
    await resolveKey(apiKey, field, keySources(ctx))
    return undefined
  } catch (error) {
    if (error instanceof EndpointFailure && error.details.problem) return byField([error.details.problem], field)
    throw error
  }
}

/** Where the hub keeps a valid endpoint's health. */
export function healthKeyOf(ctx: Context, section: string, values: JsonObject, field: string) {
  return section === VISION
    ? readerFor(ctx, values as unknown as VisionEndpoint, field)
    : { healthKey: hashJson(values) }
}

function healthView(health: Health | undefined): EndpointView['health'] {
  return health?.lastFailure ? failureView(health.lastFailure) : health?.lastSuccess
}

/** Leaves out the usual advice, which is written for a model. The page has its own, in the user's language. */
export function failureView({ kind, reason, details: { advice } }: EndpointFailure): Failure {
  return { kind, message: advice ? `${withoutFullStop(reason)}. ${advice}` : reason }
}
