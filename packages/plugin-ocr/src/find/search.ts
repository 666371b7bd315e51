import { median, type Pixels, yieldToEventLoop } from '@dsh-image/core-image'
import type { Survey } from '@dsh-image/core-vision'
import type { Engine } from '../engine/jobs.ts'
import { heightOf, type TurnedBox } from '../geometry.ts'
import { blobsOf } from './blobs.ts'
import { boxesOfBlobs, linesOf } from './boxes.ts'
import { detect, detectionScale } from './detect.ts'
import { type FoundBox, fittedToInk } from './fit.ts'

// The detector breaks up letters taller than this many of its pixels, so a poster is searched again, smaller.
const POSTER = { height: 110, reduction: 4 }

/** The detector's boxes, the direction that most run in, and the regions that were not searched by `deadline`. */
export async function searchPage(pixels: Pixels, survey: Survey, engine: Engine, deadline: number) {
  async function searchAt(scale: number) {
    const { runs, unread } = await detect(pixels, survey.ink, scale, engine, deadline)
    return { ...boxesOfBlobs(blobsOf(runs), scale), unread }
  }
  const scale = detectionScale(pixels, survey)
  const near = await searchAt(scale)
  const isPoster = near.boxes.length === 0 || median(near.boxes.map(heightOf)) * scale > POSTER.height
  if (!isPoster || near.unread.length > 0) return near
  const far = await searchAt(scale / POSTER.reduction)
  return far.boxes.length > 0 || (near.boxes.length === 0 && far.unread.length > 0) ? far : near
}

/** Fits each box to its ink, and joins those of each line. */
export async function fittedLines(pixels: Pixels, boxes: TurnedBox[], signal: AbortSignal): Promise<FoundBox[]> {
  const fitted: FoundBox[] = []
  for (const box of boxes) {
    await yieldToEventLoop(signal)
    fitted.push(fittedToInk(pixels, box, boxes))
  }
  return linesOf(fitted)
}
