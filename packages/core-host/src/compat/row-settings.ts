// From dsh 0.1.7, a plugin's settings are the config of its row, and settings.yaml is not read.

import type Schema from '@deepseek-ai/schemastery'
import { isObject } from '@dsh-image/core-protocols'
import type { Context } from '../host-types.ts'
import type { Holder, SectionEntry } from '../settings/entry.ts'
import { holdersInOrder, overlay, sharedBase } from '../settings/layers.ts'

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

/** What lies over a row's own config. For a preset's row, the profile's row takes the place of settings.yaml. */
export function overridesOf(ctx: Context, entry: SectionEntry, holder: Holder): unknown {
  const inProfile =
    hasOnlyRows(ctx) && holder.isInPreset && holdersInOrder(entry.holders).find((each) => !each.isInPreset)
  return inProfile ? overlay(inProfile.config(), entry.stored) : entry.stored
}

/** The layer that edits lie over, and the layer that they are written to. */
export function settingLayers(ctx: Context, entry: SectionEntry): [unknown, unknown] {
  const inRows = sharedBase(entry)
  return hasOnlyRows(ctx) ? [{}, overlay(inRows, entry.stored)] : [inRows, isObject(entry.stored) ? entry.stored : {}]
}

/** Whether a section is the `vision:` block of a row's config, and not the config itself. */
export const isShared = (name: string) => name === 'image-vision'
