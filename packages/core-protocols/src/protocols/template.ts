import { isObject, type JsonObject, parseJson } from '../json.ts'
import type { Problem } from '../problems.ts'

export type TemplateValues = Record<'model' | 'prompt' | 'image' | 'dataUrl' | 'mime', string>

const PLACEHOLDER = /\{\{\s*(\w+)\s*\}\}/g
const STRING_OR_PLACEHOLDER = /"(?:[^"\\]|\\.)*"?|\{\{\s*\w+\s*\}\}/g
const NAMES: readonly string[] = ['model', 'prompt', 'image', 'dataUrl', 'mime'] satisfies (keyof TemplateValues)[]

/** The template as JSON, with bare placeholders put in quotes. Values never pass through JSON text. */
function parseTemplate(template: string): unknown {
  return parseJson(template.replace(STRING_OR_PLACEHOLDER, (token) => (token.startsWith('"') ? token : `"${token}"`)))
}

/** What is wrong with a `requestTemplate`, if anything. */
export function templateProblem(template: string): Omit<Problem, 'path'> | undefined {
  const used = [...template.matchAll(PLACEHOLDER)].map(([, name = '']) => name)
  const unknown = used.find((name) => !NAMES.includes(name))
  if (unknown) return { code: 'template-name', params: { name: unknown, names: NAMES.join(', ') } }
  if (!isObject(parseTemplate(template))) return { code: 'template-json' }
  if (!used.includes('image') && !used.includes('dataUrl')) return { code: 'template-image' }
  return undefined
}

export function fillTemplate(template: string, values: TemplateValues): JsonObject {
  const fill = (node: unknown): unknown => {
    if (typeof node === 'string') return node.replace(PLACEHOLDER, (_, name: keyof TemplateValues) => values[name])
    if (Array.isArray(node)) return node.map(fill)
    return isObject(node) ? Object.fromEntries(Object.entries(node).map(([key, value]) => [key, fill(value)])) : node
  }
  return fill(parseTemplate(template)) as JsonObject
}
