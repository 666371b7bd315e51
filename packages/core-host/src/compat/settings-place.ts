// Where settings are made on this host, in words for the model.
import type { Context } from '../host-types.ts'
import { hubOf } from '../hub.ts'
import { holdersInOrder, leadingHolder } from '../settings/layers.ts'
import { hasOnlyRows, isShared } from './row-settings.ts'

const PAGE = 'image-settings-ui'

const indented = (lines: string, spaces: number) => lines.replace(/^/gm, ' '.repeat(spaces))

/** Such as "in Settings → Images, or in settings.yaml:", then the `lines` of one of our sections as they stand there. */
export function whereToSet(ctx: Context, name: string, lines: string): string {
  const hasPage = hubOf(ctx).sections.get(PAGE)?.holders.size && ctx.get('connection')
  return `${hasPage ? 'in Settings → Images, or ' : ''}${inHostFile(ctx, name, lines)}`
}

/** The file that this host reads, then the `lines` of any plugin's section as they stand there. */
export function inHostFile(ctx: Context, name: string, lines: string): string {
  if (!hasOnlyRows(ctx)) return `in settings.yaml:\n${name}:\n${indented(lines, 2)}`
  const entry = hubOf(ctx).sections.get(name)
  const rowId = (entry && (leadingHolder(entry) ?? holdersInOrder(entry.holders)[0]))?.rowId ?? name
  const config = isShared(name) ? `vision:\n${indented(lines, 2)}` : lines
  return `in the profile's cordis.patch.yml:\n- id: ${rowId}\n  config:\n${indented(config, 4)}`
}

/** Whether the host itself lists a DeepSeek model that takes images. */
export const listsDeepSeekVision = hasOnlyRows
