import Schema from '@deepseek-ai/schemastery'
import { isObject } from '@dsh-image/core-protocols'
import { holdsSecrets } from './embedded-secrets.ts'

/**
 * The host sends the browser all of a section that its schema does not mark secret, such as a key under a misspelt
 * name. This marks each field of a registered schema under which `stored` has something of that kind.
 */
export function hideStraySecrets({ dict = {} }: Schema, stored: unknown): void {
  for (const [name, value] of Object.entries(isObject(stored) ? stored : {})) {
    const known = Object.hasOwn(dict, name) ? dict[name] : undefined
    if (!known) dict[name] = Schema.any().role('secret')
    // Fields of any type share their schema, and keep its role.
    else if (known.type !== 'any') known.meta.role = hasStrays(known, value) ? 'secret' : undefined
  }
}

function hasStrays({ type, inner, dict = {} }: Schema, value: unknown): boolean {
  if (value === null || type === 'any') return false
  if (type === 'array') return !Array.isArray(value) || value.some((item) => hasStrays(inner as Schema, item))
  if (!isObject(value)) return true
  return Object.entries(value).some(([name, held]) => {
    if (type === 'dict') return !/^[\w-]+$/.test(name)
    return !Object.hasOwn(dict, name) || holdsSecrets(name, held) || hasStrays(dict[name] as Schema, held)
  })
}
