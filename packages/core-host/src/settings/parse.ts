import { isObject, type JsonObject, type Problem } from '@dsh-image/core-protocols'
import type { EndpointEntry, Field, Fields, Section, Settings } from './fields.ts'
import { likelyName, respelled, shownName, spelling } from './spelling.ts'

// The longest delay that a timer takes.
const MAX_INTEGER = 2 ** 31 - 1
const ON = ['true', 'yes', 'on', '1']
const OFF = ['false', 'no', 'off', '0']

/** Reads a section as people type it. Problems name the field and never quote its value, which may be a secret. */
export function parseSection<T>(section: Section<T>, raw: unknown): Settings<T> {
  const problems: Problem[] = []
  const value = parseGroup(section.fields, respelled(section.fields, raw), section.name, problems) as T
  // These decide whether and where images are sent, so a default in place of what was meant could leak one.
  const guards = ['enabled', 'endpoints']
    .filter((name) => name in section.fields)
    .map((name) => `${section.name}.${name}`)
  const concernsGuard = ({ path, code, params }: Problem) => {
    const meant = params?.meant ? `${path.slice(0, path.lastIndexOf('.'))}.${params.meant}` : path
    return path === section.name ? guards.length > 0 : guards.includes(meant) && code !== 'not-endpoints'
  }
  return {
    value,
    problems: problems.map((problem) => (concernsGuard(problem) ? { ...problem, holds: 'all' } : problem)),
  }
}

function parseGroup(fields: Fields, raw: unknown, path: string, problems: Problem[]): JsonObject {
  const names = Object.keys(fields)
  if (!isBlank(raw) && !isObject(raw))
    problems.push({ path, code: 'not-mapping', params: { fields: names.join(', ') } })
  const given = isObject(raw) ? raw : {}
  for (const name of Object.keys(given).filter((each) => !names.includes(each))) {
    const shown = shownName(name)
    const code = names.some((known) => spelling(known) === spelling(name)) ? 'repeated' : 'unknown'
    problems.push({ path: `${path}.${shown}`, code, params: { meant: likelyName(shown.replace('…', ''), names) } })
  }
  return Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [name, parseField(field, given[name], `${path}.${name}`, problems)]),
  )
}

function parseField(field: Field, raw: unknown, path: string, problems: Problem[]): unknown {
  if (field.kind === 'group') return parseGroup(field.fields, raw, path, problems)
  if (field.kind === 'endpoints') return parseEndpoints(field, raw, path, problems)
  const fallback = 'default' in field ? field.default : undefined
  if (isBlank(raw)) return fallback
  const [value, expected] = parseValue(field, raw)
  if (value === undefined) problems.push({ path, ...expected })
  return value ?? fallback
}

type ValueField = Exclude<Field, { fields: Fields }>

function parseValue(field: ValueField, raw: unknown): [value: unknown, expected: Pick<Problem, 'code' | 'params'>] {
  const text = scalarText(raw)
  const word = text?.toLowerCase() ?? ''
  const choices = 'of' in field ? field.of?.join(', ') : undefined
  switch (field.kind) {
    case 'switch':
      return [ON.includes(word) || (OFF.includes(word) ? false : undefined), { code: 'not-switch' }]
    case 'text': {
      const { test, ...params } = field.form ?? {}
      return text && test?.(text) === false ? [undefined, { code: 'not-form', params }] : [text, { code: 'not-text' }]
    }
    case 'integer': {
      const number = Number(word.replaceAll('_', '') || Number.NaN)
      const valid = Number.isInteger(number) && number >= field.min && number <= MAX_INTEGER
      return [valid ? number : undefined, { code: 'not-integer', params: { min: field.min, max: MAX_INTEGER } }]
    }
    case 'choice':
      return [field.of.includes(word) ? word : undefined, { code: 'not-choice', params: { choices } }]
    case 'list': {
      const items = Array.isArray(raw)
        ? raw.filter((item) => !isBlank(item)).map(scalarText)
        : text?.split(',').map(scalarText)
      const valid = items?.every((item) => item && (field.of?.includes(item) ?? true))
      return [valid ? items : undefined, { code: 'not-list', params: { choices } }]
    }
    case 'headers': {
      const entries = isObject(raw) ? Object.entries(raw).map(([name, value]) => [name, scalarText(value)]) : undefined
      const valid = entries?.every(([, value]) => value !== undefined)
      return [entries && valid ? Object.fromEntries(entries) : undefined, { code: 'not-headers' }]
    }
    case 'json':
      return [isObject(raw) ? raw : undefined, { code: 'not-mapping' }]
  }
}

function parseEndpoints(field: Extract<Field, { kind: 'endpoints' }>, raw: unknown, path: string, problems: Problem[]) {
  const items = isBlank(raw) ? [] : raw
  // A misplaced endpoint counts as invalid, so images are not sent to the default model.
  const entries: EndpointEntry<JsonObject>[] = Array.isArray(items)
    ? items.map((item, index) => parseEndpoint(field, item, `${path}[${index}]`))
    : [{ field: path, problems: [{ path, code: 'not-endpoints' }] }]
  problems.push(...entries.flatMap((entry) => entry.problems))
  return entries
}

function parseEndpoint(field: Extract<Field, { kind: 'endpoints' }>, raw: unknown, path: string) {
  const problems: Problem[] = []
  const settings = parseGroup(field.fields, raw, path, problems)
  for (const problem of field.check?.(settings as never) ?? []) {
    const own = `${path}.${problem.path}`
    if (!problems.some((earlier) => earlier.path === own)) problems.push({ ...problem, path: own })
  }
  return { field: path, problems, settings: problems.length === 0 ? settings : undefined }
}

function scalarText(raw: unknown): string | undefined {
  return ['string', 'number', 'boolean'].includes(typeof raw) ? String(raw).trim() : undefined
}

function isBlank(raw: unknown): boolean {
  return raw === undefined || raw === null || scalarText(raw) === ''
}
