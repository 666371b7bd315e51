import { keepImage } from '@dsh-image/core-host'
import type { Image } from '@dsh-image/core-image'
import type { Result } from './result.ts'

/** Keeps the images of a reading in locate mode, so that the card can draw the boxes on them. */
export async function forCard(reading: Result, opened: Image[]): Promise<Result> {
  if (!reading.boxes) return reading

  // The answer is paid for, so a full disk costs only the card's picture.
  const handles = await Promise.all(opened.map((image) => keepImage(image).catch(() => undefined)))
  const images = reading.images.map((image, index) => ({ ...image, ...(handles[index] && { handle: handles[index] }) }))
  return { ...reading, images }
}
