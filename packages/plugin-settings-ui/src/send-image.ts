import {
  type Context,
  conversationOf,
  openOptions,
  originOf,
  readParts,
  saveAndKeep,
  transcript,
  type Vision,
} from '@dsh-image/core-host'
import { type Image, openImage } from '@dsh-image/core-image'
import type { Api } from './wire.ts'

/** Reads an image that the user chose, and returns the message that tells the conversation of it. */
export async function readForConversation(
  ctx: Context,
  vision: Vision,
  { name, base64, sessionId }: Api['read'][0],
  signal: AbortSignal,
): Promise<string> {
  const caller = { ...(await conversationOf(ctx, sessionId)), signal }
  const bytes = Buffer.from(base64, 'base64')
  const image = await openImage(bytes, JSON.stringify(name), openOptions(ctx, caller))
  const read = (images: Image[]) => vision.read({ images, mode: 'record' }, caller)
  const hasModel = (await vision.pipeline(caller)).readers.length > 0
  const reading = await (image.sequence
    ? readParts([image], { mode: 'record', hasModel, signal, read })
    : read([image]))
  // The handle is of the whole file, so that a fragment after it picks any page or frame.
  const origin = originOf(caller, { kind: 'pasted', name })
  const { places, notes } = await saveAndKeep(image.sequence ? { bytes } : image, undefined, undefined, origin)
  const { prompt } = vision.settings().value
  const readBy =
    prompt && !reading.ocr ? `${reading.readBy}, which was asked ${JSON.stringify(prompt)}` : reading.readBy
  const label = { name, width: image.width, height: image.height, handle: places.handle ?? 'none' }
  return transcript(label, { text: reading.text, readBy, notes: [...reading.notes, ...notes] }).text
}
