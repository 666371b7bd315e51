// What a model reads in place of an image. Conversations keep this text for good, and later releases must still know
// it: `WAITING` and `COPY` are read back, so they never change.
import { type ContentBlock, type ImageLabel, labelled, parseLabel } from '@dsh-image/core-host'
import type { Size } from '@dsh-image/core-image'

/** `waiting` stands for an image that is still to be read, and `copy` comes just before a fitted copy of one. */
export type Role = 'waiting' | 'copy' | 'final'

const WAITING = ' has not been read yet. Do not guess at what it shows.\n'
const COPY = ' cannot be sent as it is, so a fitted copy follows'

/** Recognises a block that this file wrote. */
export function parseBlock(block: ContentBlock | undefined): { label: ImageLabel; role: Role } | undefined {
  const { label, rest = '' } = (block?.type === 'text' && parseLabel(block.text)) || {}
  return label && { label, role: rest === WAITING ? 'waiting' : rest.startsWith(COPY) ? 'copy' : 'final' }
}

export const unreadNote = (label: ImageLabel, cause: string) =>
  labelled(
    label,
    ` was not read. Do not guess at what it shows; tell the user why. It is kept, and tools that take images accept its handle.\n${cause}\n`,
  )

export const waitingNote = (label: ImageLabel) => labelled(label, WAITING)

export const copyNote = (label: ImageLabel, copy: Size, notes: string[]) =>
  labelled(
    label,
    [
      `${COPY} (${copy.width}x${copy.height}). Tools that take images accept the handle, and use the original.\n`,
      ...notes.map((note) => `Note: ${note}\n`),
    ].join(''),
  )
