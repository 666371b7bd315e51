import { stat } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import type { SettingsNamespace, SettingsPathOp } from '@deepseek-ai/dsh-settings'
import { describeProblem, isObject, type JsonObject, type Problem } from '@dsh-image/core-protocols'
import { settingLayers, settingWrites } from '../compat/row-settings.ts'
import { hostFileOf, repairHeading, syntaxProblem } from '../compat/settings-file.ts'
import type { Context } from '../host-types.ts'
import { hubOf } from '../hub.ts'
import type { SectionEntry } from './entry.ts'
import type { Fields } from './fields.ts'
import type { SectionPage } from './page.ts'
import { respelled, spelling } from './spelling.ts'
import { overlay, sharedBase } from './use-settings.ts'

/** A loaded plugin's section, unparsed and with its secrets. */
export interface RawSection {
  name: string
  fields: Fields
  page?: SectionPage
  /** What `edits` lie over. */
  base: JsonObject
  /** The layer that `changeSection` writes. */
  edits: JsonObject
  /** Both together. */
  current: JsonObject
  problems: Problem[]
}

/** New values by field. Undefined removes the edit. */
export type Changes = JsonObject

/** The sections of the plugins that are loaded now. */
export function rawSections(ctx: Context): RawSection[] {
  return [...hubOf(ctx).sections].flatMap(([name, entry]) => {
    const holder = [...entry.holders].find(({ partial }) => !partial)
    if (!holder) return []
    // Reading also brings `stored` up to date.
    const { problems } = holder.read()
    const layers = settingLayers(ctx, sharedBase(entry), entry.stored)
    const [base = {}, edits = {}] = layers.map((layer) => respelled(holder.fields, layer) as JsonObject)
    return [
      {
        name,
        fields: holder.fields,
        page: holder.page,
        base,
        edits,
        current: overlay(base, edits) as JsonObject,
        problems,
      },
    ]
  })
}

export function rawSection(ctx: Context, name: string): RawSection {
  const section = rawSections(ctx).find((each) => each.name === name)
  if (!section) throw new Error(`The plugin that ${name} belongs to is no longer loaded.`)
  return section
}

/** Stores the changes that `plan` makes to a section. The host refuses them if the section has changed meanwhile. */
export async function changeSection(
  ctx: Context,
  name: string,
  plan: (section: RawSection) => Changes | Promise<Changes>,
): Promise<void> {
  const settings = ctx.get('settings')
  if (!settings) throw new Error('This host has no settings service.')
  await fileRead(settings.documentPath)
  const broken = syntaxProblem(hostFileOf(ctx))
  if (broken) throw new Error(describeProblem(broken))
  await repairHeading(ctx, name)
  const section = rawSection(ctx, name)
  const revisions = new Map<string, number>(settings.describe().map(({ ns, revision }) => [ns, revision]))
  const changes = await plan(section)
  if (Object.keys(changes).length === 0) return

  const entry = hubOf(ctx).sections.get(name) as SectionEntry
  const otherSpellings = Object.keys(isObject(entry.stored) ? entry.stored : {}).filter((key) =>
    Object.keys(changes).some((field) => spelling(field) === spelling(key)),
  )
  const removals = Object.fromEntries(otherSpellings.map((key) => [key, undefined]))
  const rowIds = [...new Set([...entry.holders].map(({ rowId }) => rowId))]
  const [namespaces, written] = settingWrites(ctx, name, rowIds, { ...removals, ...changes }, section.edits)
  // A preset's rows have no settings of their own.
  const targets = namespaces.filter((ns) => revisions.has(ns))
  if (targets.length === 0)
    throw new Error(entry.problem ? describeProblem(entry.problem) : `The host does not let ${name} be edited.`)
  for (const ns of targets) await settings.mutate(ns as SettingsNamespace, operationsFor(written), revisions.get(ns))
  ownWriteAt = await modifiedAt(settings.documentPath)
}

function operationsFor(changes: Changes): SettingsPathOp[] {
  return Object.entries(changes).map(([field, value]) =>
    value === undefined ? { op: 'unset', path: [field] } : { op: 'set', path: [field], value },
  )
}

const WATCHER_DELAY_MS = 500

let ownWriteAt = 0

/** The host reads a saved file a moment later. A write before then would undo what the user has just saved. */
async function fileRead(path: string | undefined): Promise<void> {
  const savedAt = await modifiedAt(path)
  const wait = Math.min(savedAt + WATCHER_DELAY_MS - Date.now(), WATCHER_DELAY_MS)
  if (savedAt !== ownWriteAt && wait > 0) await sleep(wait)
}

async function modifiedAt(path = ''): Promise<number> {
  return (await stat(path).catch(() => undefined))?.mtimeMs ?? 0
}
