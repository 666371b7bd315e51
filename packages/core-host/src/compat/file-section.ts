// Up to dsh 0.1.6, a plugin's settings are a section of settings.yaml.
import { unwatchFile, watchFile } from 'node:fs'
import type { SettingsNamespace } from '@deepseek-ai/dsh-settings'
import { messageOf } from '@dsh-image/core-image'
import type { Context } from '../host-types.ts'
import type { SectionEntry } from '../settings/entry.ts'
import type { Fields } from '../settings/fields.ts'
import { sectionSchema } from '../settings/schema.ts'
import { hideStraySecrets } from '../settings/stray-secrets.ts'
import { hasOnlyRows, isShared } from './row-settings.ts'
import { headingsOf, hostFileOf } from './settings-file.ts'
import { importAfterUpgrade } from './upgrade.ts'

const WATCH_EVERY_MS = 1000
const HOST_READS_AFTER_MS = 300

/** Registers a section with the host, and keeps `entry` up to date with the file. */
export function followFileSection(scope: Context, name: string, fields: Fields, entry: SectionEntry): void {
  const { settings } = scope
  if (hasOnlyRows(scope)) return void importAfterUpgrade(scope, name, fields, entry)
  const schema = sectionSchema(fields)
  let registered = false

  entry.refresh = () => {
    const file = hostFileOf(scope)
    // The host takes a heading with nothing under it for a fault, and would neither register nor write the section.
    if (file.document?.[name] === null) delete file.document[name]
    try {
      if (!registered) settings.register(name as SettingsNamespace, schema)
      registered = true
      entry.problem = undefined
    } catch (error) {
      entry.problem = { path: name, code: 'ignored', params: { cause: messageOf(error) } }
    }
    const [heading = name] = headingsOf(file, name)
    entry.stored = file.document ? file.document[heading] : settings.describe().find(({ ns }) => ns === name)?.user
    hideStraySecrets(schema, entry.stored)
  }
  const update = () => {
    // Reading refreshes the entry and logs the problems. For the shared section, one row is enough.
    const holders = [...entry.holders].sort((a, b) => Number(a.partial) - Number(b.partial))
    for (const [index, holder] of holders.entries()) {
      if (index === 0 || !isShared(name)) holder.read()
      else holder.logged = []
    }
  }
  scope.on('settings/document-updated', (ns) => ns === name && update())
  // The host has no event for a file that does not parse, or for a misspelt heading.
  const { documentPath } = settings
  const later = () => setTimeout(() => entry.holders.size > 0 && update(), HOST_READS_AFTER_MS).unref()
  scope.effect(() => {
    if (documentPath) watchFile(documentPath, { interval: WATCH_EVERY_MS, persistent: false }, later)
    return () => void (documentPath && unwatchFile(documentPath, later))
  })
  update()
}
