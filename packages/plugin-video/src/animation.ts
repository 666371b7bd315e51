import {
  areaOf,
  type Claim,
  loadSharp,
  MAX_IMAGE_PIXELS,
  type Sequence,
  type SourceFile,
  yieldToEventLoop,
} from '@dsh-image/core-image'
import { openApng } from './apng.ts'
import type { Sample } from './details.ts'
import { type AnimatedImage, checkTimes, framesOf, momentOf, SAMPLE_BACKDROP, sampleSizeOf, spanOf } from './frames.ts'
import { findStates } from './states.ts'

// As in browsers, a delay of 10 ms or less means 100 ms.
const shownFor = (delay: number) => (delay <= 10 ? 100 : delay)
// The decoder starts from the first frame for each batch, so batches are large.
const BATCH_BYTES = 80e6
const DEADLINE_SECONDS = 60

export async function openAnimation(file: SourceFile, { signal }: Claim): Promise<Sequence> {
  const animation = (file.format === 'png' && (await openApng(file.bytes, signal))) || (await openWithSharp(file.bytes))
  let elapsed = 0
  const starts = [0]
  for (const delay of animation.delays) {
    elapsed += Math.round(shownFor(delay))
    starts.push(elapsed / 1000)
  }
  const duration = elapsed / 1000
  checkTimes(file, duration)
  const { from, to, isMoment } = spanOf(file)
  const indexAt = (time: number) => starts.slice(0, -1).findLastIndex((start) => start <= time)
  const [firstIndex, lastIndex] = [indexAt(from), indexAt(to)]
  const pictureAt = async (time: number) => ({ png: await animation.png(indexAt(time)) })

  async function* samples(): AsyncIterable<Sample> {
    const size = sampleSizeOf(animation)
    let index = firstIndex
    for await (const data of animation.scan(firstIndex, lastIndex, size)) {
      await yieldToEventLoop(signal)
      yield { ...size, data, time: Math.max(from, starts[index] as number), until: starts[++index] as number }
    }
  }

  return {
    count: lastIndex - firstIndex + 1,
    first: () => pictureAt(from),
    async list() {
      if (isMoment) return momentOf(from, () => pictureAt(from), [])
      const states = await findStates(samples(), animation)
      return framesOf(states, Math.min(to, duration), (index) => pictureAt(states.found[index]?.time ?? from), [])
    },
  }
}

async function openWithSharp(bytes: Buffer): Promise<AnimatedImage> {
  const sharp = await loadSharp()
  const { width, height, pages = 1, delay = [] } = await sharp(bytes, { limitInputPixels: MAX_IMAGE_PIXELS }).metadata()
  const frames = (page: number, count: number) =>
    sharp(bytes, { page, pages: count, limitInputPixels: false, failOn: 'error' }).timeout({
      seconds: DEADLINE_SECONDS,
    })
  return {
    width,
    height,
    delays: Array.from({ length: pages }, (_, index) => delay[index] ?? 0),
    async *scan(first, last, size) {
      const [length, row] = [areaOf(size) * 3, size.width * 3]
      const perBatch = Math.floor(BATCH_BYTES / length)
      for (let page = first; page <= last; page += perBatch) {
        const batch = frames(page, Math.min(perBatch, last - page + 1)).flatten({ background: SAMPLE_BACKDROP })
        const data = await batch.resize(size.width, size.height, { fit: 'fill', kernel: 'linear' }).raw().toBuffer()
        // The frames are scaled as one strip, so the first and last row of each are mixed with its neighbours'.
        for (let start = 0; start < data.length; start += length)
          yield data
            .subarray(start, start + length)
            .fill(0, 0, row)
            .fill(0, length - row)
      }
    },
    png: (index) => frames(index, 1).autoOrient().png({ compressionLevel: 2 }).toBuffer(),
  }
}
