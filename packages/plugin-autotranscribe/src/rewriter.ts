import {
  type Audience,
  type Caller,
  type ContentBlock,
  type Context,
  keepAttachment,
  mapBlocks,
  openOptions,
  type Rewriter,
  readHandle,
  someBlocks,
  warn,
} from '@dsh-image/core-host'
import { createSlots, messageOf, openImage, withOwnSignal, withSlot } from '@dsh-image/core-protocols'
import { showable } from './copies.ts'
import { duePictures, type Picture, replacePictures } from './pictures.ts'
import { whileReading } from './progress.ts'
import { wordsFor } from './question.ts'
import type { Transcriber } from './transcriber.ts'
import { unreadNote, waitingNote } from './wording.ts'

// A switch of model can make a whole conversation's images due together, and each is held in memory while it is read.
const IMAGES_AT_ONCE = 10

/** Gives a text-only model text for each image, and one that sees a copy of each image that is too large. */
export function imageRewriter(ctx: Context, transcriber: Transcriber): Rewriter {
  const isDue: Rewriter['isDue'] = ({ content }, audience) =>
    someBlocks(content, (blocks) => duePictures(blocks, audience).length > 0)

  async function convert(picture: Picture, audience: Audience, words: string, caller: Caller) {
    const { handle } = picture.label
    const image = await openImage(
      await readHandle(ctx, handle, caller.signal),
      picture.label.name ?? handle,
      openOptions(ctx, caller.signal),
    )
    // The host gives a photo's size as it is stored, and regions are of the upright image.
    const label = { ...picture.label, width: image.width, height: image.height }
    if (audience === 'images') return showable(ctx, image, label, caller)
    return [await transcriber.transcribe(image, label, words, caller)]
  }

  const rewrite: Rewriter['rewrite'] = (messages, audience, caller) => {
    const slots = createSlots(IMAGES_AT_ONCE)

    async function replace(picture: Picture, words: string): Promise<ContentBlock[]> {
      try {
        if (picture.attachment) await keepAttachment(picture.attachment)
        return await withOwnSignal(caller.signal, (signal) =>
          withSlot(slots, signal, () => convert(picture, audience, words, { ...caller, signal })),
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
        if (!isDue(message, audience)) return undefined
        const shown = (picture: Picture) => whileReading(watcher, () => replace(picture, words[at] ?? ''))
        return mapBlocks(message.content, (blocks) => replacePictures(blocks, audience, shown))
      }),
    )
  }

  return { isDue, rewrite }
}
