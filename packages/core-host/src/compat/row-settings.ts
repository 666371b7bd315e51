// From dsh 0.1.7, settings.yaml has no sections for plugins. Only a plugin's row has settings.

import { existsSync, readFileSync } from 'node:fs'
import { dshHomePath } from '@deepseek-ai/dsh-home-paths'
import type Schema from '@deepseek-ai/schemastery'
import { isObject, type JsonObject, type Problem } from '@dsh-image/core-protocols'
import type { Context } from '../host-types.ts'

export function hasOnlyRows(ctx: Context): boolean {
  const settings = ctx.get('settings')
  return Boolean(settings) && typeof settings?.register !== 'function'
}

/** Users can edit only the fields that are marked volatile. */
export function editable(schema: Schema): Schema {
  return (schema as { volatile?(): unknown }).volatile ? (schema.volatile() as Schema) : schema
}

/** A volatile field of a row's config is a getter. */
export function currentValue(held: unknown): unknown {
  return isObject(held) && typeof held.get === 'function' ? held.get() : held
}

/** The layer that edits lie over, and the layer that they are written to. */
export function settingLayers(ctx: Context, inRows: JsonObject, inFile: unknown): [unknown, unknown] {
  return hasOnlyRows(ctx) ? [{}, inRows] : [inRows, isObject(inFile) ? inFile : {}]
}

/** The namespaces that a change is written to, and what is written. Every row gets a whole shared block, so that removing a plugin loses nothing. */
export function settingWrites(
  ctx: Context,
  name: string,
  rowIds: string[],
  changes: JsonObject,
  edits: JsonObject,
): [string[], JsonObject] {
  if (!hasOnlyRows(ctx)) return [[name], changes]
  return [rowIds, name === 'image-vision' ? { vision: { ...edits, ...changes } } : changes]
}

const FILE = 'settings.yaml.imported'

/**
 * An upgrade moves each section of `settings.yaml` to the row of the same name and renames
 * the file. No row is called `image-vision`, so that section stays behind. Returns the problem if it is there.
 */
export function leftBehindByUpgrade(ctx: Context): Problem | undefined {
  if (!hasOnlyRows(ctx) || !existsSync(dshHomePath(FILE))) return undefined
  if (!/^\uFEFF?["']?image-vision["']?\s*:/m.test(readFileSync(dshHomePath(FILE), 'utf8'))) return undefined
  return { path: 'image-vision', code: 'left-behind', params: { file: FILE }, holds: 'default' }
}
