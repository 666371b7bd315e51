// What a tool hands to the shared image card. Both halves read this file, so it imports nothing.

export type CardBox = { x: number; y: number; width: number; height: number; label?: string }

export type CardImage = {
  handle: string
  /** Of the upright original, which the boxes refer to. */
  width: number
  height: number
  caption?: string
  boxes?: CardBox[]
}

/** A tool's `presentationMeta`. It is stored in conversations, so fields may be added but never changed. */
export type CardMeta = { images: CardImage[] }

export type PictureRequest = { handle: string; full: boolean }

export type CardPicture = { mime: string; base64: string }

/** The host's own error codes are a closed set, so our failures are sent inside a successful reply. */
export type RpcReply = { value: unknown } | { error: string }
