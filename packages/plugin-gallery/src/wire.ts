// What the two halves say to each other. The page reads this file too, so it imports nothing.

export const CHANNEL = 'image-gallery'

/** `unknown` is an image from before origins were recorded. */
export type Kind = 'pasted' | 'captured' | 'generated' | 'edited' | 'compared' | 'read' | 'tool' | 'unknown'

export interface Query {
  /** An image must have come in one of these conversations. */
  conversations?: string[]
  workspace?: string
  kind?: Kind
  search?: string
}

/** An image as the grid shows it. */
export interface Item {
  handle: string
  kind: Kind
  /** Its prompt, name or address, cut short. Empty if it has none. */
  title: string
  /** The name of its file, if it had one. */
  file?: string
  /** From its latest entry in the history that matches the query. */
  time?: number
  conversation?: string
  width?: number
  height?: number
}

export interface GalleryPage {
  /** The newest of those that match. */
  items: Item[]
  total: number
}

/** An image that another was made from or into. It has no `item` if it is not in the gallery. */
export interface Relative {
  name: string
  item?: Item
}

export interface Facts {
  origin?: { workspace?: string; name?: string; address?: string; prompt?: string; model?: string }
  /** The time of `origin`. */
  time?: number
  bytes?: number
  /** Its files in workspaces. */
  files: string[]
  showsScreen: boolean
  madeFrom: Relative[]
  madeInto: Relative[]
}

/** What stays when some images are deleted. */
export interface Copies {
  files: string[]
  /** How many of the images the host keeps as attachments. */
  attached: number
  /** How many of them have no copy that we know of. */
  alone: number
}

export const MEASURES = ['requests', 'cacheHits', 'bytesUploaded', 'inputTokens', 'outputTokens', 'images'] as const

export type Measure = (typeof MEASURES)[number]

export type Amounts = Record<Measure, number>

export interface UsageRow extends Amounts {
  day: string
  endpoint: string
}

export interface UsageReport {
  /** Each day of the period, oldest first. */
  days: string[]
  /** Newest first. */
  rows: UsageRow[]
}

/** Each operation's payload and reply. */
export interface Api {
  list: [Query & { count: number }, GalleryPage]
  facts: [{ handle: string }, Facts]
  copies: [{ handles: string[] }, Copies]
  delete: [{ handles: string[] }, unknown]
  /** Null where the conversation would refuse the image as a paste. */
  attachment: [{ handle: string; sessionId: string }, { name: string; mime: string; base64: string } | null]
  usage: [{ days: number }, UsageReport]
}
