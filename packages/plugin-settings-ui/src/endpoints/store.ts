import { isDeepStrictEqual } from 'node:util'
import {
  type Context,
  dropUnusedKeys,
  hasBrokenMask,
  type RawSection,
  rawSection,
  storeKey,
} from '@dsh-image/core-host'
import { at, isObject, type JsonObject, keyReference, listAt, problemError } from '@dsh-image/core-protocols'
import { refusalOf } from '../failures.ts'
import { saveChanges } from '../file/write.ts'
import type { EndpointAddress, EndpointEdit, EndpointView, Refusal } from '../wire.ts'
import { createFormerSecrets } from './former-secrets.ts'
import { createIds, type Entry } from './identity.ts'
import { type Inspected, inspect, type Preview } from './inspect.ts'
import { endpointFields, isSet, mergeEndpoint } from './merge.ts'
import type { Tests } from './tests.ts'
import { endpointView, keyProblem } from './view.ts'

export type EndpointStore = ReturnType<typeof createEndpointStore>

/** Edits lists of endpoints one entry at a time, since the browser never has a whole list to write back. */
export function createEndpointStore(ctx: Context, tests: Tests) {
  const ids = createIds()
  const formerSecrets = createFormerSecrets(ctx)

  async function list({ name, fields, current: { endpoints } }: RawSection): Promise<Entry[]> {
    if (!fields.endpoints) return []
    // An endpoint written without its "- " becomes a list at the first edit.
    return ids.assign(name, Array.isArray(endpoints) ? endpoints : [endpoints].filter(isSet))
  }

  async function views(section: RawSection): Promise<EndpointView[]> {
    const viewOf = async (endpoint: Inspected) => ({
      ...(await endpointView(ctx, endpointFields(section), endpoint)),
      restorable: Object.keys(formerSecrets.of(endpoint)),
      test: tests.viewOf(endpoint),
    })
    return Promise.all((await list(section)).map((entry, index) => viewOf(inspect(ctx, section, entry, index))))
  }

  /** `restored` secrets count as stored, so that they too follow a new address only with consent. */
  function previewIn(section: RawSection, entries: Entry[], edit: EndpointEdit, restored: JsonObject = {}): Preview {
    const index = indexOf(entries, edit)
    const before = entries[index]?.raw
    const stored = { ...(isObject(before) && before), ...restored }
    const { raw, needsConsent } = mergeEndpoint(endpointFields(section), stored, edit)
    const isStored = isDeepStrictEqual(raw, before)
    return { ...inspect(ctx, section, { id: edit.id, raw }, index), raw, needsConsent, isStored }
  }

  async function preview(edit: EndpointEdit): Promise<Preview> {
    const section = rawSection(ctx, edit.section)
    return previewIn(section, await list(section), edit)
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
        before = await list(section)
        after = await change(before, section)
        if (!after) return {}
        const needed = after.length > 0 || listAt(section.base, 'endpoints').length > 0
        return { endpoints: needed ? after.map(({ raw }) => raw) : undefined }
      })
    } catch (error) {
      await dropUnusedKeys(ctx, after)
      throw error
    }
    if (after) await ids.remember(name, after)
    await dropUnusedKeys(ctx, before)
  }

  async function save({ undoable = [], restore = [], ...edit }: EndpointEdit): Promise<Refusal> {
    let refusal: Refusal | undefined
    let onStored: (() => void) | undefined
    await rewrite(edit.section, async (entries, section) => {
      const index = indexOf(entries, edit)
      const old = entries[index] && inspect(ctx, section, entries[index], index)
      const former = Object.entries(old ? formerSecrets.of(old) : {})
      const restored = Object.fromEntries(former.filter(([name]) => restore.includes(name)))
      const typed = { ...restored, ...edit.typed }
      const edited = previewIn(section, entries, edit, restored)
      refusal = await refusalOfEdit(ctx, edited, typed, old)
      if (refusal) return undefined
      if (old && !edited.isStored) {
        const replaced = await formerSecrets.read(old, undoable)
        onStored = () => {
          formerSecrets.keep(old, { ...Object.fromEntries(restore.map((name) => [name, undefined])), ...replaced })
          tests.forget(old)
        }
      }
      return entries.toSpliced(index, 1, { id: edit.id, raw: await tidied(ctx, section, edited, typed) })
    })
    onStored?.()
    return refusal ?? {}
  }

  const move = (address: EndpointAddress, by: number) =>
    rewrite(address.section, async (entries) => {
      const index = indexOf(entries, address)
      return entries.toSpliced(index, 1).toSpliced(Math.max(0, index + by), 0, entries[index] as Entry)
    })

  async function remove(address: EndpointAddress): Promise<void> {
    await rewrite(address.section, async (entries) => entries.toSpliced(indexOf(entries, address), 1))
    formerSecrets.forget(address.id)
    tests.stop(address.id)
  }

  return { views, preview, save, move, remove }
}

function indexOf(entries: Entry[], { section, id, isNew }: EndpointAddress & { isNew?: boolean }): number {
  const index = entries.findIndex((entry) => entry.id === id)
  if (index < 0 && !isNew) throw problemError({ path: `${section}.endpoints`, code: 'changed' })
  return index < 0 ? entries.length : index
}

/** What was already wrong in the file does not hold up an edit to another field. */
async function refusalOfEdit(ctx: Context, edited: Preview, typed: JsonObject, old?: Inspected) {
  const { values, field, needsConsent } = edited
  const problems = { ...edited.problems }
  const keyFault = 'apiKey' in typed && (await keyProblem(ctx, values.apiKey as string | undefined, field))
  if (keyFault) problems.apiKey = keyFault
  for (const [name, value] of Object.entries(typed)) {
    if (hasBrokenMask(name, value)) problems[name] = { path: `${field}.${name}`, code: 'broken-mask' }
  }
  const added = Object.entries(problems).filter(([name]) => Object.hasOwn(typed, name) || !old?.problems[name])
  return refusalOf({ needsConsent, problems: Object.fromEntries(added) })
}

/** The endpoint as it is written: typed values parsed, defaults left out, and a typed key in the credential store. */
async function tidied(ctx: Context, section: RawSection, edited: Preview, typed: JsonObject): Promise<JsonObject> {
  const raw = { ...edited.raw }
  for (const name of Object.keys(typed)) {
    if (name in raw) raw[name] = edited.values[name]
    if (raw[name] === at(endpointFields(section)[name], 'default')) delete raw[name]
  }
  const key = 'apiKey' in typed && (raw.apiKey as string | undefined)
  if (key && !keyReference(key)) raw.apiKey = await storeKey(ctx, key)
  return raw
}
