import type { SettingsPathOp } from '@deepseek-ai/dsh-settings'
import type { JsonObject } from '@dsh-image/core-protocols'

/** New values by field. Undefined removes the field. */
export type Changes = JsonObject

export function withChanges(section: JsonObject, changes: Changes): JsonObject {
  return Object.fromEntries(Object.entries({ ...section, ...changes }).filter(([, value]) => value !== undefined))
}

export function operationsFor(changes: Changes): SettingsPathOp[] {
  return Object.entries(changes).map(([field, value]) =>
    value === undefined ? { op: 'unset', path: [field] } : { op: 'set', path: [field], value },
  )
}
