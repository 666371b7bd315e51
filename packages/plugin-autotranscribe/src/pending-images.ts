import { type Blocks, type ContentBlock, handleOfAttachment, type ImageLabel, isOversized } from '@dsh-image/core-host'
import type { Audience } from './host/requests.ts'
import { parseBlock } from './wording.ts'

type ImageBlock = Extract<ContentBlock, { type: 'image' }>

/** An image in a message that its model cannot be given as it stands. */
export interface PendingImage {
  label: ImageLabel
  /** The blocks that stand for it. */
  start: number
  count: number
  /** Set when its handle may not be in the index yet. */
  attachment?: ImageBlock['attachment']
}

export function pendingImages(blocks: Blocks, audience: Audience): PendingImage[] {
  return blocks.flatMap((block, start): PendingImage[] => {
    if (block.type !== 'image') {
      const own = parseBlock(block)
      return own?.role === 'waiting' ? [{ label: own.label, start, count: 1 }] : []
    }
    // After a switch to a text-only model, the original is read and not the copy.
    const before = parseBlock(blocks[start - 1])
    if (before?.role === 'copy') return audience === 'text' ? [{ label: before.label, start: start - 1, count: 2 }] : []
    if (audience === 'images' && !isOversized(block.attachment)) return []
    const { attachment } = block
    const { name, width, height } = attachment
    return [{ label: { handle: handleOfAttachment(attachment), name, width, height }, start, count: 1, attachment }]
  })
}

/** `blocks` with each due picture replaced where it stood. All are worked on at once. */
export async function replacePending(
  blocks: Blocks,
  audience: Audience,
  replace: (picture: PendingImage) => Promise<ContentBlock[]>,
): Promise<ContentBlock[]> {
  const places: (ContentBlock[] | Promise<ContentBlock[]>)[] = blocks.map((block) => [block])
  for (const picture of pendingImages(blocks, audience)) {
    places.fill([], picture.start, picture.start + picture.count)
    places[picture.start] = replace(picture)
  }
  return (await Promise.all(places)).flat()
}
