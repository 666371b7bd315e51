import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import { loadSharp, type Pixels } from '@dsh-image/core-image'
import type { Samples } from '@dsh-image/core-vision'
import { BACKGROUND_STEP, backgroundOf } from './background.ts'

// Grey and coloured text must come out dark enough to survive Tesseract's single threshold.
const GAIN = 1.4
const ROWS_BETWEEN_YIELDS = 512

/**
 * Redraws an image as each pixel's distance from its local background. Screens mix dark and light panels,
 * and Tesseract, which uses one threshold for a page, would lose the text of one kind or the other.
 */
export async function subtractBackground(pixels: Pixels, scale: number): Promise<Samples> {
  const sharp = await loadSharp()
  const width = Math.ceil(pixels.width * scale)
  const height = Math.ceil(pixels.height * scale)
  const data = await sharp(pixels.data, { raw: { ...pixels, channels: 3 } })
    .resize(width, height, { fit: 'fill' })
    .greyscale()
    .raw()
    .toBuffer()
  const { darkest, lightest, columns } = await backgroundOf(data, { width, height })

  for (let y = 0; y < height; y++) {
    if (y % ROWS_BETWEEN_YIELDS === 0) await yieldToEventLoop()
    const cellRow = Math.floor(y / BACKGROUND_STEP) * columns
    for (let x = 0, at = y * width; x < width; x++, at++) {
      const cell = cellRow + Math.floor(x / BACKGROUND_STEP)
      const grey = data[at] as number
      const distance = Math.max(0, (darkest[cell] as number) - grey, grey - (lightest[cell] as number))
      data[at] = Math.max(0, 255 - distance * GAIN)
    }
  }
  return { data, width, height, channels: 1 }
}
