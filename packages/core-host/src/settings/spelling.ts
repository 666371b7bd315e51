import { isObject } from '@dsh-image/core-protocols'
import type { Fields } from './fields.ts'

/** A name without what cannot change its meaning: letter case, and `_` or `-` between words. */
export function spelling(name: string): string {
  return name.toLowerCase().replace(/[_-]/g, '')
}

/** `raw` with each field under its proper name. A field that is written twice keeps its other spelling, to be reported. */
export function respelled(fields: Fields, raw: unknown): unknown {
  if (Array.isArray(raw)) return raw.map((item) => respelled(fields, item))
  if (!isObject(raw)) return raw
  const result = new Map<string, unknown>()
  for (const [given, value] of Object.entries(raw)) {
    const proper = Object.keys(fields).find((name) => spelling(name) === spelling(given))
    const name = proper && (proper === given || !(proper in raw || result.has(proper))) ? proper : given
    const field = name === proper ? fields[name] : undefined
    result.set(name, field && 'fields' in field ? respelled(field.fields, value) : value)
  }
  return Object.fromEntries(result)
}

const MEANS_ENABLED = /^(enable|disabled?|active|on|off)$/
// From this many letters, a name is still recognised with two typos. A shorter one may have one typo.
const LONG_NAME = 7

/** The one of `names` that `given` is probably a typo for. */
export function likelyName(given: string, names: readonly string[]): string | undefined {
  const typed = spelling(given)
  if (MEANS_ENABLED.test(typed) && names.includes('enabled')) return 'enabled'
  const near = names
    .filter((name) => Math.abs(spelling(name).length - typed.length) <= 2)
    .map((name) => ({ name, distance: editDistance(spelling(name), typed) }))
    .filter(({ name, distance }) => distance <= (name.length >= LONG_NAME ? 2 : 1))
  return near.sort((a, b) => a.distance - b.distance)[0]?.name
}

/** Levenshtein distance. */
function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index)
  for (const [place, letter] of [...a].entries()) {
    const next = [place + 1]
    for (const [index, other] of [...b].entries()) {
      const replaced = (row[index] as number) + Number(letter !== other)
      next.push(Math.min(replaced, (row[index + 1] as number) + 1, (next[index] as number) + 1))
    }
    row = next
  }
  return row.at(-1) as number
}

/** As much of a key as is safe to show. `apiKey:sk-…` without its space makes the secret a part of the name. */
export function shownName(key: string): string {
  const shown = /^[a-z_.-]{0,24}/i.exec(key)?.[0] ?? ''
  return shown === key ? key : `${shown}…`
}
