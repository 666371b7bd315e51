import { type Context, conversationOf, openOptions, saveAndKeep, type Vision } from '@dsh-image/core-host'
import { formatSize, openImage, renderReading } from '@dsh-image/core-protocols'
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
  const asked = prompt && !reading.ocr ? `, which was asked ${JSON.stringify(prompt)}` : ''
  return `Image ${image.name} (${[formatSize(image), ...Object.values(places)].join(', ')}), read by ${reading.readBy}${asked}.\n${renderReading({ ...reading, notes: [...reading.notes, ...notes] })}`
}
