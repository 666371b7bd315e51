import { createQueue } from '@dsh-image/core-image'
import { followFileSection } from '../compat/file-section.ts'
import { rootOf } from '../compat/root.ts'
import type { Context } from '../host-types.ts'
import { hubOf } from '../hub.ts'
import type { Holder, SectionEntry } from './entry.ts'

/** Holds a section while the plugin is loaded. It is registered on the root, so it outlives the first row that held it. */
export function holdSection(ctx: Context, name: string, holder: Holder): SectionEntry {
  const { sections } = hubOf(ctx)
  const entry = sections.get(name) ?? { holders: new Set(), inTurn: createQueue() }
  sections.set(name, entry)
  const root = rootOf(ctx)

  async function updateRegistration() {
    if (entry.holders.size > 0) {
      entry.registration ??= root.plugin({
        name: `${name}-settings`,
        inject: ['settings'],
        apply: (scope: Context) => followFileSection(scope, name, holder.fields, entry),
      })
    } else {
      await entry.registration?.dispose()
      for (const field of ['registration', 'stored', 'problem', 'refresh', 'markImported'] as const) delete entry[field]
    }
  }
  // This fails only while the root is shutting down.
  const queue = () => void entry.inTurn(updateRegistration).catch(() => {})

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
