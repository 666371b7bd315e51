import { unescape as percentDecode } from 'node:querystring'
import { withScheme } from '../net/proxy.ts'
import { describeProblem, type ProblemCode, type ProblemParams } from '../problems.ts'
import { EndpointFailure } from './errors.ts'
import type { HttpEndpoint } from './settings.ts'
import { parseBaseUrl } from './url.ts'

/** Where `env:` and `cred:` names are looked up. */
export type KeySources = Record<'env' | 'cred', (name: string) => Promise<string | undefined>>

// Some keys, such as gsk_…, are also valid names.
const KEY_LIKE = /^(?=.*[a-z])(?=.*\d)\w{20,}$/

// How other tools name a variable: ${NAME}, ${env:NAME}, $NAME, $env:NAME, %NAME%, process.env.NAME and os.environ/NAME.
const VARIABLE = /^(?:\$\{(?:env:)?\s*(\w+)\s*\}|\$env:(\w+)|%(\w+)%|process\.env\.(\w+)|os\.environ\/(\w+))$/i
const SHELL_VARIABLE = /^\$([A-Z_][A-Z\d_]*)$/

/** Where an `apiKey` says that the key is. Undefined if it is the key itself. */
export function keyReference(setting: string): { source: keyof KeySources; name: string } | undefined {
  const text = setting.trim().replace(/^Bearer\s+/i, '')
  const variable = (VARIABLE.exec(text) ?? SHELL_VARIABLE.exec(text))?.slice(1).find(Boolean)
  if (variable) return { source: 'env', name: variable }
  const [, source, name = ''] = /^(env|cred)\s*[:：]\s*(.*)$/is.exec(text) ?? []
  return source ? { source: source.toLowerCase() as keyof KeySources, name } : undefined
}

/** The key to send now. `field` is the endpoint's place in the settings, for messages. */
export async function resolveKey(setting: string | undefined, field: string, sources: KeySources) {
  if (!setting) return undefined
  const { source, name = '' } = keyReference(setting) ?? {}
  function failure(code: ProblemCode, params?: ProblemParams) {
    const problem = { path: `${field}.apiKey`, code, params }
    return new EndpointFailure('setting', describeProblem(problem), { problem })
  }
  // What follows the prefix is quoted in messages, so it must not be a key pasted there by mistake.
  if (source && !/^[A-Za-z_]\w*$/.test(name)) throw failure('key-name', { source })
  const key = (source ? await sources[source](name) : setting)?.trim().replace(/^Bearer\s+/i, '')
  if (!key)
    throw failure(source ? `${source}-unset` : 'missing', { name: KEY_LIKE.test(name) ? `${name.slice(0, 4)}…` : name })
  if (!/^[\x20-\x7e]+$/.test(key)) throw failure('key-characters')
  return key
}

// In characters. Anything shorter may be an ordinary word in that place, and is not taken for a secret.
const SECRET_LENGTH = { inAddress: 20, inAnswer: 16, withDigits: 8, inError: 4 }

/** Whether a part of an address may be a key. Some relays take one in the path. */
export function mayBeKey(part: string): boolean {
  // Words that are joined by dashes or dots, such as a model's name, are not keys.
  const isRandom = (run: string) =>
    run.length >= (/\d/.test(run) && /[a-z]/i.test(run) ? SECRET_LENGTH.withDigits : SECRET_LENGTH.inAddress)
  return (
    /^(sk|key|token|tok|secret)[-_=]./i.test(part) ||
    part.split(/[-_.:]/).some(isRandom) ||
    /^[\da-f-]{32,}$/i.test(part)
  )
}

export interface Redactor {
  /** For what a provider says went wrong. */
  error(text: string): string
  /** For answers, where a placeholder key such as "ollama" may be an ordinary word of the image. */
  answer(text: string): string
}

const CREDENTIAL_NAME = /auth|key|token|secret|cookie|sig|password/i

export function redactorFor(endpoint: HttpEndpoint, key: string | undefined): Redactor {
  const headers = Object.entries(endpoint.headers ?? {})
  const base = parseBaseUrl(endpoint.baseUrl)
  const query = [...(base?.searchParams ?? [])]
  const segments = base?.pathname.split('/') ?? []
  const proxy = endpoint.proxy ? URL.parse(withScheme(endpoint.proxy)) : null
  const inAddress = [...segments, ...segments.map((part) => percentDecode(part)), ...query.map(([, value]) => value)]
  const named = [...headers, ...query].filter(([name]) => CREDENTIAL_NAME.test(name)).map(([, value]) => value)
  const credentials = spellings([key, proxy?.password, ...inAddress.filter(mayBeKey), ...named])
  const { inError, inAnswer, withDigits } = SECRET_LENGTH
  const all = [...credentials, ...spellings(headers.map(([, value]) => value))]
  const inErrors = all.filter(({ length }) => length >= inError)
  const inAnswers = credentials.filter((secret) => secret.length >= (/\d/.test(secret) ? withDigits : inAnswer))
  return { error: (text) => hide(text, inErrors), answer: (text) => hide(text, inAnswers) }
}

/** The forms in which a server may echo each secret. */
function spellings(secrets: (string | undefined)[]): string[] {
  return secrets
    .flatMap((secret) => (secret ? [secret, secret.replace(/^(Bearer|Basic)\s+/i, '')] : []))
    .flatMap((secret) => [
      secret,
      encodeURIComponent(secret),
      secret.replaceAll('/', '\\/'),
      Buffer.from(secret).toString('base64'),
    ])
}

function hide(text: string, secrets: string[]): string {
  return secrets
    .toSorted((a, b) => b.length - a.length)
    .reduce((rest, secret) => rest.replaceAll(secret, '[redacted]'), text)
}
