// Saving on dsh 0.1.7 and later.
import type { SettingsDescriptor } from '@deepseek-ai/dsh-settings'
import { isObject, type JsonObject, problemError } from '@dsh-image/core-protocols'
import type { Context } from '../host-types.ts'
import { type Changes, operationsFor, withChanges } from '../settings/changes.ts'
import type { SectionEntry } from '../settings/entry.ts'
import { holdersInOrder, leadingHolder } from '../settings/layers.ts'
import { isShared, settingLayers } from './row-settings.ts'

type Row = Pick<SettingsDescriptor, 'ns' | 'value' | 'user'> & { revision?: number }

/** Every row gets a whole shared block, so that removing a plugin loses nothing. */
export async function writeToRows(
  ctx: Context,
  name: string,
  entry: SectionEntry,
  changes: Changes,
  editable: Row[],
): Promise<void> {
  // A preset's rows cannot be edited.
  const rowIds = new Set(holdersInOrder(entry.holders).map(({ rowId }) => rowId))
  const rows = [...rowIds].flatMap((id) => editable.filter(({ ns }) => ns === id))
  const [, edits] = settingLayers(ctx, entry)
  const written = isShared(name) ? { vision: withChanges(edits as JsonObject, changes) } : changes
  const operations = operationsFor(withExpressions(written, rows))
  const leader = leadingHolder(entry)?.rowId

  let isStored = false
  let refusal: unknown = problemError({ path: name, code: 'read-only' })
  for (const { ns, revision } of rows) {
    try {
      await ctx.get('settings')?.mutate(ns, operations, revision)
      isStored = true
    } catch (error) {
      // The host refuses a row that a home patch overrides. That matters only for the row whose block all rows use.
      refusal = error
      if (ns === leader && !isStored) break
    }
  }
  if (!isStored) throw refusal
  await entry.markImported?.()
}

/** Puts each `!!js` expression of the rows back in place of its value, which may be a key. */
function withExpressions(changes: Changes, rows: Row[]): Changes {
  const expressions = new Map<unknown, unknown>(rows.flatMap(({ user, value }) => expressionsIn(user, value)))
  return { ...changes, ...JSON.parse(JSON.stringify(changes), (_, value) => expressions.get(value) ?? value) }
}

function expressionsIn(raw: unknown, resolved: unknown): [text: string, expression: unknown][] {
  if (isObject(raw) && '__jsExpr' in raw) return typeof resolved === 'string' && resolved ? [[resolved, raw]] : []
  if (typeof raw !== 'object' || raw === null) return []
  return Object.entries(raw).flatMap(([name, inner]) =>
    expressionsIn(inner, (resolved as JsonObject | undefined)?.[name]),
  )
}
