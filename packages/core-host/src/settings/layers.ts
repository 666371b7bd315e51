import { isObject, type JsonObject } from '@dsh-image/core-protocols'
import type { Holder, SectionEntry } from './entry.ts'

/** Mappings merge; lists and values replace. A field left empty in the file sets nothing. */
export function overlay(under: unknown, over: unknown): unknown {
  if (!isObject(under) || !isObject(over)) return over ?? under
  return {
    ...under,
    ...Object.fromEntries(Object.entries(over).map(([name, value]) => [name, overlay(under[name], value)])),
  }
}

/** The profile's rows first, and then by row id, so that load order decides nothing. */
export function holdersInOrder(holders: Iterable<Holder>): Holder[] {
  const byId = (a: Holder, b: Holder) => Number(a.rowId > b.rowId) - Number(a.rowId < b.rowId)
  return [...holders].sort((a, b) => Number(a.isInPreset) - Number(b.isInPreset) || byId(a, b))
}

/** The row whose block all rows use: the first that has one. */
export function leadingHolder(entry: SectionEntry): Holder | undefined {
  const holders = [...entry.holders].filter((holder) => Object.keys(holder.config()).length > 0)
  return holdersInOrder(holders)[0]
}

export function sharedBase(entry: SectionEntry): JsonObject {
  return leadingHolder(entry)?.config() ?? {}
}
