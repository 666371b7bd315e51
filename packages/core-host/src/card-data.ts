// What a tool hands to the shared image card. Both halves read this file, so it imports only types.
import type { Json, Notice } from '@dsh-image/core-image'

export type CardRegion = { x: number; y: number; width: number; height: number }

export type CardBox = CardRegion & { label?: string }

export type CardImage = {
  /** For a page that is drawn only when it is shown, this ends in the page's fragment. */
  handle: string
  /** Of the upright original, which the boxes refer to. Absent where the picture has not been drawn. */
  width?: number
  height?: number
  /** A path or a name. It also names the download. */
  caption?: string
  boxes?: CardBox[]
}

/** A tool's `presentationMeta`. It is stored in conversations, so fields may be added but never changed. */
export type CardMeta = {
  images: CardImage[]
  /** How a call ended that gave no result. */
  ending?: 'failed' | 'stopped' | 'declined'
  /** The line of the closed card. */
  outcome?: Notice[]
  /** Absent in cards of release 0.1. */
  notices?: Notice[]
  /** What was read. */
  answer?: string
  /** The rest of the answer, under the name of each page, frame or file. */
  parts?: { name: string; text: string }[]
  /** For a plugin that draws its own card body. */
  details?: Json
}

/** A call nested in Code Mode has no meta. The last text block of its log entry is this, and then the card as JSON. */
export const NESTED_CARD_PREFIX = 'dsh-image card: '

/** By default, a thumbnail of the image or of a region. `full` is in a format that browsers show, and `file` as stored. */
export type PictureRequest = { handle: string; region?: CardRegion; full?: boolean; file?: boolean }

/** Why asking again for a picture would not help. */
export type Missing = 'lost' | 'deleted' | 'undrawable'

export type CardPicture = { mime: string; base64: string } | { missing: Missing }

/** The host's own error codes are a closed set, so our failures are sent inside a successful reply. */
export type RpcReply = { value: unknown } | { error: string }
