import { unwatchFile, watchFile } from 'node:fs'
import type { SettingsNamespace } from '@deepseek-ai/dsh-settings'
import { createQueue, messageOf } from '@dsh-image/core-image'
import { rootOf } from '../compat/root.ts'
import { hasOnlyRows } from '../compat/row-settings.ts'
import { headingsOf, hostFileOf } from '../compat/settings-file.ts'
import type { Context } from '../host-types.ts'
import { hubOf } from '../hub.ts'
import type { Holder, SectionEntry } from './entry.ts'
import type { Fields } from './fields.ts'
import { sectionSchema } from './schema.ts'
import { hideStraySecrets } from './stray-secrets.ts'

const WATCH_EVERY_MS = 1000
const HOST_READS_AFTER_MS = 300

/** Holds a section while the plugin is loaded. It is registered on the root, so it outlives whoever came first. */
export function holdSection(ctx: Context, name: string, holder: Holder): SectionEntry {
  const { sections } = hubOf(ctx)
  const entry = sections.get(name) ?? { holders: new Set(), inTurn: createQueue() }
  sections.set(name, entry)
  const root = rootOf(ctx)

  async function settle() {
    if (entry.holders.size > 0) {
      entry.registration ??= root.plugin({
        name: `${name}-settings`,
        inject: ['settings'],
        apply: (scope: Context) => register(scope, name, holder.fields, entry),
      })
    } else {
      await entry.registration?.dispose()
      Object.assign(entry, { registration: undefined, stored: undefined, problem: undefined, refresh: undefined })
    }
  }
  // This fails only while the root is shutting down.
  const queue = () => void entry.inTurn(settle).catch(() => {})

  ctx.effect(() => {
    entry.holders.add(holder)
    queue()
    return () => {
      entry.holders.delete(holder)
      queue()
    }
  })
  return entry
}

function register(scope: Context, name: string, fields: Fields, entry: SectionEntry): void {
  const { settings } = scope
  if (hasOnlyRows(scope)) return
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
    entry.refresh?.()
    for (const holder of entry.holders) holder.read()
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
