// At its first start, dsh 0.1.7 or later renames settings.yaml and moves each section to the row of the same name.
// No row has the name of the shared section, so we move that one ourselves.
import { existsSync, readFileSync } from 'node:fs'
import { dshHomePath } from '@deepseek-ai/dsh-home-paths'
import { hashJson, messageOf } from '@dsh-image/core-image'
import { isObject, type JsonObject } from '@dsh-image/core-protocols'
import type { Context } from '../host-types.ts'
import type { SectionEntry } from '../settings/entry.ts'
import type { Fields } from '../settings/fields.ts'
import { sharedBase } from '../settings/layers.ts'
import { respelled, spelling } from '../settings/spelling.ts'
import { writePrivateFile } from '../store/private-files.ts'
import { afterBoot } from './loader.ts'
import { warn } from './log.ts'
import { isShared } from './row-settings.ts'
import { writeToRows } from './row-write.ts'
import { headingsOf, loadYaml, SETTINGS_FILE } from './settings-file.ts'

const RENAMED = 'settings.yaml.imported'

/** Puts a section of the old file into effect at once, and copies it to the rows, once for each profile. */
export function importAfterUpgrade(ctx: Context, name: string, fields: Fields, entry: SectionEntry): void {
  const file = isShared(name) && [SETTINGS_FILE, RENAMED].find((each) => existsSync(dshHomePath(each)))
  const section = file ? sectionIn(readFileSync(dshHomePath(file), 'utf8'), name) : undefined
  if (section === undefined) return
  if (!isObject(section)) {
    entry.problem = { path: name, code: 'left-behind', params: { file: RENAMED }, holds: 'default' }
    return
  }
  const mark = dshHomePath('dsh-image', 'imported', hashJson([ctx.settings.documentPath, section]))
  if (existsSync(mark)) return

  // The file overrode the rows. But if an earlier start renamed it, what the rows say now is newer.
  const values = Object.entries(respelled(fields, section) as JsonObject)
  entry.refresh = () => {
    const newer = file === RENAMED ? sharedBase(entry) : {}
    entry.stored = Object.fromEntries(values.filter(([field]) => !(field in newer)))
  }
  entry.markImported = async () => {
    Object.assign(entry, { stored: undefined, refresh: undefined, markImported: undefined })
    await writePrivateFile(mark, '')
  }
  copyToRows(ctx, name, entry).catch((error) =>
    warn(ctx, `${name} is still read from ${RENAMED}, as it could not be saved in the profile: ${messageOf(error)}`),
  )
}

/** Undefined if the text has no such section, and null if that cannot be told. */
function sectionIn(text: string, name: string): unknown {
  if (!spelling(text).includes(spelling(name))) return undefined
  try {
    const document: JsonObject = loadYaml().parse(text, { logLevel: 'error' }) ?? {}
    const [heading] = headingsOf({ document }, name)
    return heading && document[heading]
  } catch {
    return null
  }
}

async function copyToRows(ctx: Context, name: string, entry: SectionEntry): Promise<void> {
  // A row can be edited only once it has started.
  await afterBoot(ctx)
  // The host is importing other fields into the same rows, so their revisions are not checked.
  const rows = ctx
    .get('settings')
    ?.describe()
    .map(({ revision: _unchecked, ...row }) => row)
  entry.refresh?.()
  if (entry.markImported) await writeToRows(ctx, name, entry, {}, rows ?? [])
}
