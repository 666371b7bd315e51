import {
  type Caller,
  type ContentBlock,
  type Context,
  type ImageLabel,
  keepAttachment,
  mapBlocks,
  someBlocks,
  warn,
  withImages,
} from '@dsh-image/core-host'
import { createSlots, type Image, messageOf, oneLine, withOwnSignal, withSlot } from '@dsh-image/core-image'
import type { Audience, Rewriter } from './host/requests.ts'
import { type PendingImage, pendingImages, replacePending } from './pending-images.ts'
import { whileReading } from './progress.ts'
import { wordsFor } from './question.ts'
import { unreadNote, waitingNote } from './wording.ts'

// A switch of model can make a whole conversation's images due together.
const IMAGES_AT_ONCE = 10

/** What a model gets in place of an image. `words` are the user's that go with it. */
export type Convert = (image: Image, label: ImageLabel, words: string, caller: Caller) => Promise<ContentBlock[]>

/** Replaces each image that a model of this `audience` cannot be given as it stands. */
export function imageRewriter(ctx: Context, audience: Audience, convert: Convert): Rewriter {
  const isDue: Rewriter['isDue'] = ({ content }) =>
    someBlocks(content, (blocks) => pendingImages(blocks, audience).length > 0)

  function open({ label }: PendingImage, words: string, caller: Caller): Promise<ContentBlock[]> {
    return withImages(ctx, [label.handle], [], caller, (images) => {
      const image = { ...(images[0] as Image), name: oneLine(label.name ?? label.handle) }
      // The host gives a photo's size as it is stored, and regions are of the upright image.
      return convert(image, { ...label, width: image.width, height: image.height }, words, caller)
    })
  }

  const rewrite: Rewriter['rewrite'] = (messages, caller) => {
    const slots = createSlots(IMAGES_AT_ONCE)

    async function replace(picture: PendingImage, words: string): Promise<ContentBlock[]> {
      try {
        if (picture.attachment) await keepAttachment(picture.attachment)
        return await withOwnSignal(caller.signal, (signal) =>
          withSlot(slots, { signal }, () => open(picture, words, { ...caller, signal })),
        )
      } catch (error) {
        // The next turn takes this note up again. An image left in its place would block the conversation for good
        // if the plugin were removed first.
        if (caller.signal.aborted) return [waitingNote(picture.label)]
        warn(ctx, `${picture.label.handle} was not read. ${messageOf(error)}`)
        return [unreadNote(picture.label, messageOf(error))]
      }
    }

    const watcher = audience === 'text' ? caller.agent?.session.id : undefined
    const words = wordsFor(messages)
    return Promise.all(
      messages.map((message, at) => {
        if (!isDue(message)) return undefined
        const shown = (picture: PendingImage) => whileReading(watcher, () => replace(picture, words[at] ?? ''))
        return mapBlocks(message.content, (blocks) => replacePending(blocks, audience, shown))
      }),
    )
  }

  return { audience, isDue, rewrite }
}
