export type JsonObject = Record<string, unknown>

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** The value at a dotted path such as `choices.0.message`, or undefined where any level is absent. */
export function at(value: unknown, path: string): unknown {
  return path.split('.').reduce((node, key) => (node as JsonObject | null | undefined)?.[key], value)
}

export function textAt(value: unknown, path: string): string {
  const found = at(value, path)
  return typeof found === 'string' || typeof found === 'number' ? String(found) : ''
}

export function listAt(value: unknown, path: string): unknown[] {
  const found = at(value, path)
  return Array.isArray(found) ? found : []
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

const STRING_OR_PLACEHOLDER = /"[^"\\]*(?:\\.[^"\\]*)*"?|\{\{\s*\w+\s*\}\}/g

/** Makes JSON of a template whose placeholders stand outside quotes, as in `"seed": {{seed}}`. */
export function quotePlaceholders(template: string): string {
  return template.replace(STRING_OR_PLACEHOLDER, (token) => (token.startsWith('"') ? token : `"${token}"`))
}

/** RFC 7396: objects merge, `null` removes a field, anything else replaces it. */
export function mergePatch(target: unknown, patch: unknown): unknown {
  if (!isObject(patch)) return patch
  const merged = new Map(isObject(target) ? Object.entries(target) : [])
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) merged.delete(key)
    else merged.set(key, mergePatch(merged.get(key), value))
  }
  return Object.fromEntries(merged)
}
