// Keys that sit inside a setting which is not secret as a whole: in an address, or in a request body.
import { mayBeKey } from '@dsh-image/core-protocols'

const DOT = '•'
const MASK = DOT.repeat(3)

// Each pattern matches what leads up to a secret, then the secret.
const IN_ADDRESS = /(^(?:[^/?#]*\/\/)?(?=[^/?#]*@)|[?&#](?!api-version=)(?:[^=&#]*=)?)((?<![?&#=])[^/?#]*(?=@)|[^&#]+)/g
// A segment of the path, which is a secret only if it looks like one.
const IN_PATH = /(?<![/:])(\/)([^/?#]+)/g
const IN_BODY = /("[\w-]*(?:key|token|secret|password|authorization)"\s*:\s*")((?:[^"\\]|\\.)+)/gi

const PATTERNS: Record<string, RegExp> = { baseUrl: IN_ADDRESS, extraBody: IN_BODY, requestTemplate: IN_BODY }

/** The value of an endpoint's field, with any secret inside it masked. */
export function maskSecrets<T>(field: string, value: T): T {
  return replaceSecrets(field, value, () => MASK)
}

/** An edited value, with each mask replaced by the secret that `stored` has in that place, if any. */
export function unmaskSecrets<T>(field: string, edited: T, stored: unknown): T {
  const secrets = secretsIn(field, stored)
  return replaceSecrets(field, edited, (lead, text) => {
    if (text !== MASK) return text
    const index = secrets.findIndex((each) => each.place === placeOf(lead))
    return index < 0 ? '' : (secrets.splice(index, 1)[0]?.secret ?? '')
  })
}

/** Whether an edit has added to a mask or cut it short. Storing that would destroy the secret. */
export function hasBrokenMask(field: string, edited: unknown): boolean {
  return secretsIn(field, edited).some(({ secret }) => secret !== MASK && secret.includes(DOT))
}

export const holdsSecrets = (field: string, value: unknown) => secretsIn(field, value).length > 0

const placeOf = (lead: string) => lead.replace(/^[?&]|\s/g, '')

function secretsIn(field: string, value: unknown) {
  const found: { place: string; secret: string }[] = []
  replaceSecrets(field, value, (lead, secret) => {
    found.push({ place: placeOf(lead), secret })
    return secret
  })
  return found
}

function replaceSecrets<T>(field: string, value: T, replace: (lead: string, secret: string) => string): T {
  const pattern = Object.hasOwn(PATTERNS, field) && PATTERNS[field]
  if (!pattern || !value) return value
  const inText = (text: string) => text.replace(pattern, (_, lead, secret) => lead + replace(lead, secret))
  const inPath = (address: string) =>
    address.replace(IN_PATH, (whole, lead, part) =>
      part.includes(DOT) || mayBeKey(part) ? lead + replace(lead, part) : whole,
    )
  if (typeof value === 'string') return (pattern === IN_ADDRESS ? inPath(inText(value)) : inText(value)) as T
  return pattern === IN_BODY ? JSON.parse(inText(JSON.stringify(value))) : value
}
