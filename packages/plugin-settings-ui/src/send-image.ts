import { type Context, conversationOf, keepImage, openOptions, type Vision } from '@dsh-image/core-host'
import { formatSize, openImage, renderReading } from '@dsh-image/core-protocols'
import type { Api } from './wire.ts'

/** Reads an image that the user chose, and returns the message that tells the conversation of it. */
export async function readForConversation(
  ctx: Context,
  vision: Vision,
  { name, base64, sessionId }: Api['read'][0],
  signal: AbortSignal,
): Promise<string> {
  const image = await openImage(Buffer.from(base64, 'base64'), JSON.stringify(name), openOptions(ctx, signal))
  const caller = { ...(await conversationOf(ctx, sessionId)), signal }
  const reading = await vision.read({ images: [image], mode: 'record' }, caller)
  const handle = await keepImage(image.bytes)
  const { prompt } = vision.settings().value
  const asked = prompt && !reading.ocr ? `, which was asked ${JSON.stringify(prompt)}` : ''
  return `Image ${image.name} (${formatSize(image)}, ${handle}), read by ${reading.readBy}${asked}.\n${renderReading(reading)}`
}
