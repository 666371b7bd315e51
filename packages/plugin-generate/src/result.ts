import { basename, extname } from 'node:path'
import type { InferValue } from '@deepseek-ai/dsh-tools'
import { listOf, notesSchema, recordOf, scalars } from '@dsh-image/core-host'
import { formatSize } from '@dsh-image/core-image'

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
  notes: notesSchema,
})

export type Result = InferValue<typeof resultSchema>

/** The card finds its images by the handles in this text when a call has no meta. */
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

/** Where the files are not those that the caller expects, and may go on to refer to. */
export function fileNotes(images: Result['images'], count: number, outputPath = ''): string[] {
  const paths = images.flatMap(({ path }) => path ?? [])
  const wanted = basename(outputPath.trim())
  const renamed = extname(wanted) && paths.length > 0 && !paths.some((path) => path.split(/[\\/]/).includes(wanted))
  return [
    ...(images.length > 0 && images.length < count ? [`Only ${images.length} of ${count} images were made.`] : []),
    ...(renamed
      ? [`The name is not ${wanted}: no file is overwritten, and only .png, .jpg and .webp choose a format.`]
      : []),
  ]
}
