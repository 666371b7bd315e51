import { type Context, dropUnusedKeys, type RawSection, rawSection, storeKey } from '@dsh-image/core-host'
import { at, type JsonObject, keyReference, listAt } from '@dsh-image/core-protocols'
import { saveChanges } from '../file/write.ts'
import type { EndpointAddress, EndpointEdit, Problems, Refusal } from '../wire.ts'
import { type Entry, identify } from './identity.ts'
import { endpointFields, isSet, mergeEndpoint, parseEndpoint } from './merge.ts'
import { keyProblems } from './view.ts'

/** An endpoint as it would be after an edit. */
export interface Preview extends Refusal {
  section: string
  /** Its place in the settings, for messages. */
  field: string
  raw: JsonObject
  values: JsonObject
  problems: Problems
}

export type EndpointStore = ReturnType<typeof createEndpointStore>

/** Edits lists of endpoints one entry at a time, since the browser never has a whole list to write back. */
export function createEndpointStore(ctx: Context) {
  const known = new Map<string, Entry[]>()

  function list({ name, fields, current: { endpoints } }: RawSection): Entry[] {
    if (!fields.endpoints) return []
    // An endpoint written without its "- " becomes a list at the first edit.
    const entries = identify(Array.isArray(endpoints) ? endpoints : [endpoints].filter(isSet), known.get(name) ?? [])
    known.set(name, entries)
    return entries
  }

  function placeOf(entries: Entry[], { id, isNew }: { id: string; isNew?: boolean }): number {
    const index = entries.findIndex((entry) => entry.id === id)
    if (index < 0 && !isNew) throw new Error('This endpoint has been changed or removed elsewhere.')
    return index < 0 ? entries.length : index
  }

  function preview(edit: EndpointEdit, section = rawSection(ctx, edit.section)): Preview {
    const entries = list(section)
    const index = placeOf(entries, edit)
    const { raw, needsConsent } = mergeEndpoint(endpointFields(section), entries[index]?.raw, edit)
    const field = `${section.name}.endpoints[${index}]`
    return { section: section.name, field, raw, needsConsent, ...parseEndpoint(section, raw) }
  }

  /** Stores the list that `change` returns, if any, and deletes the keys that this leaves unused. */
  async function rewrite(
    name: string,
    change: (entries: Entry[], section: RawSection) => Promise<Entry[] | undefined>,
  ) {
    let before: Entry[] = []
    let after: Entry[] | undefined
    try {
      await saveChanges(ctx, name, async (section) => {
        before = list(section)
        after = await change(before, section)
        if (!after) return {}
        const needed = after.length > 0 || listAt(section.base, 'endpoints').length > 0
        return { endpoints: needed ? after.map(({ raw }) => raw) : undefined }
      })
    } catch (error) {
      await dropUnusedKeys(ctx, after)
      throw error
    }
    if (after) known.set(name, after)
    await dropUnusedKeys(ctx, before)
  }

  async function save(edit: EndpointEdit): Promise<Refusal> {
    let refusal: Refusal = {}
    await rewrite(edit.section, async (entries, section) => {
      const { field, raw, values, problems, needsConsent } = preview(edit, section)
      const index = placeOf(entries, edit)
      const key = 'apiKey' in edit.typed ? (values.apiKey as string | undefined) : undefined
      Object.assign(problems, await keyProblems(ctx, key, field))
      // What was already wrong in the file does not hold up an edit to another field.
      const old = entries[index] ? parseEndpoint(section, entries[index].raw).problems : {}
      const added = Object.entries(problems).filter(([name]) => Object.hasOwn(edit.typed, name) || !old[name])
      if (needsConsent || added.length > 0) {
        refusal = needsConsent ? { needsConsent } : { problems: Object.fromEntries(added) }
        return undefined
      }
      for (const name of Object.keys(edit.typed)) {
        if (name in raw) raw[name] = values[name]
        if (raw[name] === at(endpointFields(section)[name], 'default')) delete raw[name]
      }
      if (key && !keyReference(key)) raw.apiKey = await storeKey(ctx, key)
      return entries.toSpliced(index, 1, { id: edit.id, raw })
    })
    return refusal
  }

  const move = (address: EndpointAddress, by: number) =>
    rewrite(address.section, async (entries) => {
      const index = placeOf(entries, address)
      return entries.toSpliced(index, 1).toSpliced(Math.max(0, index + by), 0, entries[index] as Entry)
    })

  const remove = (address: EndpointAddress) =>
    rewrite(address.section, async (entries) => entries.toSpliced(placeOf(entries, address), 1))

  return { list, preview, save, move, remove }
}
