import type { InferValue } from '@deepseek-ai/dsh-tools'
import { type CardMeta, noteFields, recordOf, scalars } from '@dsh-image/core-host'
import { formatSize } from '@dsh-image/core-image'

const { text, integer, flag } = scalars

export const resultSchema = recordOf({
  path: { type: 'string' },
  handle: { type: 'string' },
  format: text,
  width: integer,
  height: integer,
  bytes: integer,
  transparent: flag,
  /** The handle of the file that `overwrite` replaced. */
  replaced: { type: 'string' },
  ...noteFields,
})

export type Result = InferValue<typeof resultSchema>

export function renderResult(result: Result): string {
  const { path, handle, format, bytes, transparent, replaced, notes } = result
  const facts = `${formatSize(result)} ${format.toUpperCase()}${transparent ? ' with transparency' : ''}, ${bytes} bytes`
  return [
    `${path ? `Saved ${path}` : 'Edited, and not saved as a file'}: ${facts}.${handle ? ` Handle: ${handle}` : ''}`,
    ...(replaced ? [`The file that it replaced is kept as ${replaced}`] : []),
    ...notes.map((note) => `Note: ${note}`),
  ].join('\n')
}

export function cardOf({ handle, width, height, path, format, bytes, replaced, notices }: Result): CardMeta {
  const hasReplaced = replaced || notices.some(({ code }) => code === 'original-gone' || code === 'original-deleted')
  return {
    images: handle ? [{ handle, width, height, ...(path && { caption: path }) }] : [],
    outcome: [
      { code: hasReplaced ? 'replaced' : path ? 'saved' : 'edited' },
      { code: 'file', params: { format, bytes } },
    ],
    notices,
  }
}
