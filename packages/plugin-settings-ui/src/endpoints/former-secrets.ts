import { type Context, isOwnKey, keySources, withChanges } from '@dsh-image/core-host'
import { at, type JsonObject, resolveKey } from '@dsh-image/core-protocols'
import type { Entry } from './identity.ts'
import type { Inspected } from './inspect.ts'
import { serverOf } from './merge.ts'

/** Secrets that were cleared or replaced on the page, so that this can be undone. They are in memory alone. */
export function createFormerSecrets(ctx: Context) {
  const byId = new Map<string, { origin?: string; values: JsonObject }>()

  /** By field. A secret is offered back only to the server that it was for. */
  function of({ id, raw }: Entry): JsonObject {
    const kept = byId.get(id)
    return kept && kept.origin === serverOf(raw) ? kept.values : {}
  }

  /** The values of `names` as they could be typed again. A key of our own is deleted with its name, so it is looked up. */
  async function read({ raw, field }: Inspected, names: string[]): Promise<JsonObject> {
    const values = Object.fromEntries(names.map((name) => [name, at(raw, name)]))
    if (typeof values.apiKey === 'string' && isOwnKey(values.apiKey))
      values.apiKey = await resolveKey(values.apiKey, field, keySources(ctx)).catch(() => undefined)
    return values
  }

  /** An undefined value is forgotten. */
  function keep(entry: Entry, values: JsonObject): void {
    byId.set(entry.id, { origin: serverOf(entry.raw), values: withChanges(of(entry), values) })
  }

  return { of, read, keep, forget: (id: string) => byId.delete(id) }
}
