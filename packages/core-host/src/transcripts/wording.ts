// What a model reads in place of an image. Conversations keep this text for good, and later releases must still know
// it: the start of each note is read back, so it never changes.

import type { Size } from '@dsh-image/core-image'
import { type Reading, renderReading } from '@dsh-image/core-vision'
import type { ContentBlock } from '../compat/content.ts'
import { type ImageLabel, labelled, parseLabel } from '../image-label.ts'

/** `waiting` stands for an image that is still to be read, and `copy` comes just before a fitted copy of one. */
export type Role = 'read' | 'unread' | 'skipped' | 'waiting' | 'copy'

export type TextBlock = Extract<ContentBlock, { type: 'text' }>

const UNREAD = ' was not read.'
const SKIPPED = ' was skipped by the user'
const WAITING = ' has not been read yet. Do not guess at what it shows.\n'
const COPY = ' cannot be sent as it is, so a fitted copy follows'

const STARTS: [Role, string][] = [
  ['unread', UNREAD],
  ['skipped', SKIPPED],
  ['waiting', WAITING],
  ['copy', COPY],
]

/** Recognises a block that this file wrote. */
export function parseBlock(block: ContentBlock | undefined): { label: ImageLabel; role: Role } | undefined {
  const { label, rest = '' } = (block?.type === 'text' && parseLabel(block.text)) || {}
  return label && { label, role: STARTS.find(([, start]) => rest.startsWith(start))?.[0] ?? 'read' }
}

export const transcript = (label: ImageLabel, reading: Pick<Reading, 'readBy' | 'text' | 'notes'>) =>
  labelled(label, `, turned into text by ${reading.readBy}.\n${renderReading(reading)}\n`)

/** What a transcript quotes from its image. */
export function quotedIn({ text }: TextBlock): string | undefined {
  return /^<(image-data-\w+)>\n(.*?)\n<\/\1>$/ms.exec(text)?.[2]
}

export const unreadNote = (label: ImageLabel, cause: string) =>
  labelled(
    label,
    `${UNREAD} Do not guess at what it shows; tell the user why. It is kept, and tools that take images accept its handle.\n${cause}\n`,
  )

export const skippedNote = (label: ImageLabel) =>
  labelled(label, `${SKIPPED}, so it was not read. Do not guess at what it shows, and read it only if the user asks.\n`)

export const waitingNote = (label: ImageLabel) => labelled(label, WAITING)

export const copyNote = (label: ImageLabel, copy: Size, notes: string[]) =>
  labelled(
    label,
    [
      `${COPY} (${copy.width}x${copy.height}). Tools that take images accept the handle, and use the original.\n`,
      ...notes.map((note) => `Note: ${note}\n`),
    ].join(''),
  )
