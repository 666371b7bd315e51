import { basename, extname } from 'node:path'
import type { InferValue } from '@deepseek-ai/dsh-tools'
import { type CardMeta, listOf, noteFields, recordOf, scalars, unquote } from '@dsh-image/core-host'
import { formatSize, type Note, remark, warning } from '@dsh-image/core-image'

const { text, integer } = scalars

export const resultSchema = recordOf({
  // `path` and `handle` are absent where the workspace or the private store could not be written.
  images: listOf({
    path: { type: 'string' },
    handle: { type: 'string' },
    width: integer,
    height: integer,
    madeBy: text,
    // The handle of what the model gave, where that was scaled, converted or blended in.
    original: { type: 'string' },
  }),
  ...noteFields,
})

export type Result = InferValue<typeof resultSchema>

export function renderResult({ images, notes }: Result): string {
  const lines = [...Map.groupBy(images, ({ madeBy }) => madeBy)].flatMap(([madeBy, made]) => [
    `Made by ${madeBy}:`,
    ...made.flatMap((image) => [
      `${image.path ?? 'No file'} (${[formatSize(image), image.handle].filter(Boolean).join(', ')})`,
      ...(image.original ? [`  The model's untouched original: ${image.original}`] : []),
    ]),
  ])
  return [...lines, ...notes.map((note) => `Note: ${note}`)].join('\n')
}

export function cardOf({ images, notices }: Result, count: number): CardMeta {
  const made = { code: 'made', params: { made: images.length, count } }
  const madeBy = { code: 'made-by', params: { endpoints: [...new Set(images.map(({ madeBy }) => madeBy))] } }
  return {
    images: images.flatMap(({ handle, width, height, path }) =>
      handle ? { handle, width, height, ...(path && { caption: path }) } : [],
    ),
    outcome: images.length > 0 ? [made] : [],
    notices: images.length > 0 ? [madeBy, ...notices] : notices,
  }
}

/** Says so if there are fewer files than were asked for, or if they have another name. */
export function fileNotes(images: Result['images'], count: number, outputPath = ''): Note[] {
  const paths = images.flatMap(({ path }) => path ?? [])
  const wanted = basename(unquote(outputPath))
  const renamed = extname(wanted) && paths.length > 0 && !paths.some((path) => path.split(/[\\/]/).includes(wanted))
  const made = images.length
  const otherName = `The name is not ${wanted}: no file is overwritten, and only .png, .jpg and .webp choose a format.`
  return [
    ...(made > 0 && made < count
      ? [remark('made', `Only ${made} of ${count} images were made.`, { made, count })]
      : []),
    ...(renamed ? [warning('renamed', otherName, { wanted })] : []),
  ]
}
