import { extname } from 'node:path'
import {
  createWorkers,
  drawAhead,
  type Image,
  isLossy,
  loadSharp,
  type Raster,
  type Region,
  readRaster,
  type Size,
  wholeOf,
  withPixelMemory,
} from '@dsh-image/core-image'
import type { Compared, CompareJob, Outcome } from './compare.ts'
import { bytesOf, type Pair } from './pixels/raster.ts'

export interface CompareRequest extends Pair<Image> {
  pages: CompareJob['pages']
  /** In pixels of `after`, and within it. */
  region?: Region
  pictureFormat: 'png' | 'jpeg'
}

export interface Comparison {
  outcome: Outcome
  picture: Size & { bytes: Buffer }
}

export interface Comparer {
  compare(request: CompareRequest, signal: AbortSignal): Promise<Comparison>
  close(): Promise<void>
}

// The memory budget lets two large comparisons run at once. The others are for small ones.
const WORKERS = 4

/** sharp decodes and encodes on its own threads. All between is plain JavaScript in a worker, which Stop can end. */
export function createComparer(): Comparer {
  const script = new URL(`worker${extname(import.meta.url)}`, import.meta.url)
  const workers = createWorkers<CompareJob, Compared>(script, { count: WORKERS, idleMs: 60_000, deadlineMs: 120_000 })

  async function compare(request: CompareRequest, signal: AbortSignal): Promise<Comparison> {
    workers.warm()
    const decode = (image: Image) => readRaster(image, wholeOf(image), signal)
    const [before, after] = await Promise.all([decode(request.before), decode(request.after)])
    const job = {
      images: { before, after },
      pages: request.pages,
      hasAlpha: { before: request.before.hasAlpha, after: request.after.hasAlpha },
      lossy: [request.before, request.after].some(isLossy),
      region: request.region,
    }
    const buffers = [before.data.buffer, after.data.buffer] as ArrayBuffer[]
    const { outcome, picture } = await workers.run(job, { signal, owner: request.after.account.owner }, buffers)
    const bytes = await encode(picture, request.pictureFormat)
    signal.throwIfAborted()
    return { outcome, picture: { bytes, width: picture.width, height: picture.height } }
  }

  return {
    async compare(request, signal) {
      const { before, after } = request
      await Promise.all([drawAhead(before, signal), drawAhead(after, signal)])
      // The side-by-side picture is as large as both again.
      return withPixelMemory(after.account, [before, after, before, after], { signal }, () => compare(request, signal))
    },
    close: workers.close,
  }
}

async function encode({ data, width, height }: Raster, format: CompareRequest['pictureFormat']): Promise<Buffer> {
  const sharp = await loadSharp()
  const pixels = sharp(bytesOf(data), { raw: { width, height, channels: 4 } }).removeAlpha()
  const options = {
    png: { compressionLevel: 2 },
    jpeg: { quality: 90, chromaSubsampling: '4:4:4', optimiseCoding: false },
  }
  return pixels.toFormat(format, options[format]).toBuffer()
}
