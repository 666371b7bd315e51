import { type Context, conversationOf, openOptions, saveAndKeep, transcript, type Vision } from '@dsh-image/core-host'
import { openImage } from '@dsh-image/core-image'
import type { Api } from './wire.ts'

/** Reads an image that the user chose, and returns the message that tells the conversation of it. */
export async function readForConversation(
  ctx: Context,
  vision: Vision,
  { name, base64, sessionId }: Api['read'][0],
  signal: AbortSignal,
): Promise<string> {
  const caller = { ...(await conversationOf(ctx, sessionId)), signal }
  const image = await openImage(Buffer.from(base64, 'base64'), JSON.stringify(name), openOptions(ctx, caller))
  const reading = await vision.read({ images: [image], mode: 'record' }, caller)
  const { places, notes } = await saveAndKeep(image)
  const { prompt } = vision.settings().value
  const readBy =
    prompt && !reading.ocr ? `${reading.readBy}, which was asked ${JSON.stringify(prompt)}` : reading.readBy
  const label = { name, width: image.width, height: image.height, handle: places.handle ?? 'none' }
  return transcript(label, { text: reading.text, readBy, notes: [...reading.notes, ...notes] }).text
}
