import { isObject, type JsonObject, parseJson } from '../json.ts'
import type { Problem } from '../problems.ts'

const NAMES = ['model', 'prompt', 'image', 'dataUrl', 'mime']
const PLACEHOLDER = /\{\{\s*(\w+)\s*\}\}/g
const STRING_OR_PLACEHOLDER = /"(?:[^"\\]|\\.)*"?|\{\{\s*\w+\s*\}\}/g

/** The template as JSON text, with bare placeholders put in quotes. */
function asJson(template: string): string {
  return template.replace(STRING_OR_PLACEHOLDER, (token) => (token.startsWith('"') ? token : `"${token}"`))
}

/** What is wrong with a `requestTemplate`, if anything. */
export function templateProblem(template = ''): Omit<Problem, 'path'> | undefined {
  if (!template) return { code: 'missing' }
  const used = [...template.matchAll(PLACEHOLDER)].map(([, name = '']) => name)
  const unknown = used.find((name) => !NAMES.includes(name))
  if (unknown) return { code: 'template-name', params: { name: unknown, names: NAMES.join(', ') } }
  if (!isObject(parseJson(asJson(template)))) return { code: 'template-json' }
  if (!used.includes('image') && !used.includes('dataUrl')) return { code: 'template-image' }
  return undefined
}

/** Values go into strings that are already parsed, so they need no escaping. */
export function fillTemplate(template: string, values: Record<string, string>): JsonObject {
  const filled = (text: string) => text.replace(PLACEHOLDER, (_, name: string) => values[name] as string)
  return JSON.parse(asJson(template), (_key, value) => (typeof value === 'string' ? filled(value) : value))
}
