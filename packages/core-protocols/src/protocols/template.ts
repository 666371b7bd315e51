import { isObject, type JsonObject, parseJson, quotePlaceholders } from '../json.ts'
import type { Problem } from '../problems.ts'

const NAMES = ['model', 'prompt', 'image', 'dataUrl', 'mime']
const PLACEHOLDER = /\{\{\s*(\w+)\s*\}\}/g

/** What is wrong with a `requestTemplate`, if anything. */
export function templateProblem(template = ''): Omit<Problem, 'path'> | undefined {
  if (!template) return { code: 'missing' }
  const used = [...template.matchAll(PLACEHOLDER)].map(([, name = '']) => name)
  const unknown = used.find((name) => !NAMES.includes(name))
  if (unknown) return { code: 'template-name', params: { name: unknown, names: NAMES.join(', ') } }
  if (!isObject(parseJson(quotePlaceholders(template)))) return { code: 'template-json' }
  if (!used.includes('image') && !used.includes('dataUrl')) return { code: 'template-image' }
  return undefined
}

/** Values go into strings that are already parsed, so they need no escaping. */
export function fillTemplate(template: string, values: Record<string, string>): JsonObject {
  const filled = (text: string) => text.replace(PLACEHOLDER, (_, name: string) => values[name] as string)
  return JSON.parse(quotePlaceholders(template), (_key, value) => (typeof value === 'string' ? filled(value) : value))
}
