// What the chat shows under a message with images. Both halves read this file.
import type { Notice } from '@dsh-image/core-image'

/** How a reading went. */
export interface NoteFacts {
  /** Absent if nobody read it. */
  readBy?: string
  /** No model saw it. */
  ocr?: boolean
  /** Some of it was left unread. */
  isPartial?: boolean
  notices: Notice[]
}

export interface LineAddress {
  /** Of the message that the chat shows. */
  seq: number
  /** Among that message's images. */
  index: number
}

/** What became of one image. */
export interface TranscriptLine extends LineAddress, NoteFacts {
  state: 'reading' | 'waiting' | 'read' | 'unread' | 'skipped'
  name?: string
  /** What the model was given. */
  text?: string
  /** The next turn reads it. */
  isDue: boolean
  /** It can be skipped or read again between turns. */
  isEditable: boolean
}

export interface TranscriptLines {
  lines: TranscriptLine[]
  /** Of the user's latest message. */
  latestSeq: number
  /** Some image is left for a turn to read. */
  hasDue: boolean
  /** Set while a change is to be expected. Sent back as `after`, it holds the reply until there is one. */
  revision?: string
}

export const NO_LINES: TranscriptLines = { lines: [], latestSeq: 0, hasDue: false }
