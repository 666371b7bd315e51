import { type JsonObject, type Problem, problemError } from '@dsh-image/core-protocols'
import { settingLayers } from '../compat/row-settings.ts'
import { beginWrite, type TextEditor } from '../compat/settings-write.ts'
import type { Context } from '../host-types.ts'
import { hubOf } from '../hub.ts'
import type { Changes } from './changes.ts'
import type { SectionEntry } from './entry.ts'
import type { Fields } from './fields.ts'
import { overlay } from './layers.ts'
import type { SectionPage } from './page.ts'
import { respelled } from './spelling.ts'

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

/** The sections of the plugins that are loaded now. */
export function rawSections(ctx: Context): RawSection[] {
  return [...hubOf(ctx).sections].flatMap(([name, entry]) => {
    const holder = [...entry.holders].find(({ partial }) => !partial)
    if (!holder) return []
    // Reading also brings `stored` up to date.
    const { problems } = holder.read()
    const { fields, page } = holder
    const [base = {}, edits = {}] = settingLayers(ctx, entry).map((layer) => respelled(fields, layer) as JsonObject)
    return { name, fields, page, base, edits, current: overlay(base, edits) as JsonObject, problems }
  })
}

export function rawSection(ctx: Context, name: string): RawSection {
  const section = rawSections(ctx).find((each) => each.name === name)
  if (!section) throw problemError({ path: name, code: 'not-loaded' })
  return section
}

/** Stores the changes that `plan` makes to a section. They are refused if the section has changed meanwhile. */
export async function changeSection(
  ctx: Context,
  name: string,
  plan: (section: RawSection) => Changes | Promise<Changes>,
  editText?: TextEditor,
): Promise<void> {
  const write = await beginWrite(ctx, name, editText)
  const changes = await plan(rawSection(ctx, name))
  if (Object.keys(changes).length > 0) await write(hubOf(ctx).sections.get(name) as SectionEntry, changes)
}
