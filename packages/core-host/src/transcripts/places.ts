import type { ImageAttachmentRef } from '@deepseek-ai/dsh-attachment'
import { allBlocks, type ContentBlock, type Message, replaceBlocks } from '../compat/content.ts'
import { sentFilesOf } from '../compat/message-source.ts'
import type { Context } from '../host-types.ts'
import { sharedState } from '../hub.ts'
import type { ImageLabel } from '../image-label.ts'
import { handleOfAttachment } from '../store/handles.ts'
import { parseBlock, type Role, type TextBlock } from './wording.ts'

/** Where an image stands in a message: the image itself, or a note in its place. Each keeps its order in every copy. */
export interface ImagePlace {
  label: ImageLabel
  role: Role | 'image'
  /** The blocks that stand for it. */
  blocks: [ContentBlock, ...ContentBlock[]]
  note?: TextBlock
  /** Set for an image that the host stores, whose handle may not be in the index yet. */
  attachment?: ImageAttachmentRef
}

// Every request asks about every message, and a message never changes.
const known = new WeakMap<Message, ImagePlace[]>()

export function placesIn(message: Message): ImagePlace[] {
  const places = known.get(message) ?? findPlaces(message)
  known.set(message, places)
  return places
}

function findPlaces(message: Message): ImagePlace[] {
  const blocks = allBlocks(message.content)
  const places: ImagePlace[] = []
  for (const [at, block] of blocks.entries()) {
    const own = parseBlock(block)
    const next = blocks[at + 1]
    if (own?.role === 'copy') {
      if (next?.type === 'image') places.push({ ...own, blocks: [block, next] })
    } else if (own) {
      places.push({ ...own, blocks: [block], note: block as TextBlock })
    } else if (block.type === 'image' && places.at(-1)?.blocks[1] !== block) {
      const { attachment } = block
      const { name, width, height } = attachment
      const file = sentFilesOf(message)?.[places.length]
      const label = file ?? { handle: handleOfAttachment(attachment), name, width, height }
      places.push({ label, role: 'image', blocks: [block], ...(!file && { attachment }) })
    }
  }
  return places
}

/** The notes whose images get another reading before the next request. A copy in the log is a new block, and is not here. */
export function notesToRedo(ctx: Context): WeakSet<ContentBlock> {
  return sharedState(ctx, 'notes to redo', new WeakSet())
}

/** Whether the place has no text yet, or is to get a new one. */
export function isPending(ctx: Context, { role, note }: ImagePlace): boolean {
  return !note || role === 'waiting' || notesToRedo(ctx).has(note)
}

/** A message's content with other blocks at some of its places. */
export function withPlaces({ content }: Message, replacements: [ImagePlace, ContentBlock[]][]): ContentBlock[] {
  const byBlock = replacements.flatMap(([{ blocks }, replacement]) =>
    blocks.map((block, at) => [block, at === 0 ? replacement : []] as [ContentBlock, ContentBlock[]]),
  )
  return replaceBlocks(content, new Map(byBlock))
}

/** `withPlaces`, for all of `places` at once. With none, there is no new content. */
export async function replacePlaces(
  message: Message,
  places: ImagePlace[],
  replace: (place: ImagePlace) => Promise<ContentBlock[]>,
): Promise<ContentBlock[] | undefined> {
  if (places.length === 0) return undefined
  return withPlaces(message, await Promise.all(places.map(async (place) => [place, await replace(place)])))
}
