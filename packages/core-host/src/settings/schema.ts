import Schema from '@deepseek-ai/schemastery'
import { isObject, type JsonObject } from '@dsh-image/core-protocols'
import { currentValue, editable } from '../compat/row-settings.ts'
import type { Field, Fields } from './fields.ts'

// These schemas tell the host the shape and the secrets. Checking is left to `parseSection`: the host answers an
// invalid section by ignoring all of it silently.

/** The schema of a `settings.yaml` section. It accepts anything, so that each problem can be reported. */
export function sectionSchema(fields: Fields): Schema {
  return Schema.object(mapValues(fields, (field) => lenient(field))).loose()
}

function lenient(field: Field): Schema {
  if (field.kind === 'endpoints') return Schema.array(sectionSchema(field.fields)).loose()
  if (field.kind === 'group') return sectionSchema(field.fields)
  // The other leaves accept any value.
  if (field.kind === 'headers') return leaf(field).loose()
  return 'default' in field ? leaf(field).default(field.default) : leaf(field)
}

// Fields share these, so they must never be changed in place. A schema's methods return copies.
const ANY = Schema.any()
const SECRET = ANY.role('secret')

function leaf(field: Field): Schema {
  if (field.kind === 'headers') return Schema.dict(SECRET)
  return 'secret' in field ? SECRET : ANY
}

/** A plugin's exported `Config`. It fills in no defaults, so that what the user left out stays recognisable. */
export function rowSchema(fields: Fields): Schema {
  return Schema.object(mapValues(fields, (field) => editable(withoutDefaults(field))))
}

function withoutDefaults(field: Field): Schema {
  if (!('fields' in field)) return leaf(field)
  const group = Schema.object(mapValues(field.fields, withoutDefaults))
  return field.kind === 'group' ? group : Schema.array(group)
}

/** A row's config as plain data: volatile fields read now, and the empty containers that the schema adds left out. */
export function plainConfig(config: unknown, fields: Fields): JsonObject {
  const entries = Object.entries(isObject(config) ? config : {}).flatMap(([name, held]) => {
    const field = fields[name]
    let value = currentValue(held)
    if (field?.kind === 'group') value = plainConfig(value, field.fields)
    const added = field && 'fields' in field && Object.keys(value ?? {}).length === 0
    return value === undefined || added ? [] : [[name, value]]
  })
  return Object.fromEntries(entries)
}

function mapValues(fields: Fields, map: (field: Field) => Schema): Record<string, Schema> {
  return Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, map(field)]))
}
