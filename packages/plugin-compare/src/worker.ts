// A process that decodes two images, compares them and encodes the picture.
import {
  freeBuffer,
  type Image,
  InputError,
  isLossy,
  loadSharp,
  OWN_ACCOUNT,
  type Raster,
  type Size,
  withPixels,
} from '@dsh-image/core-image'
import { type CompareJob, compare, type Outcome } from './compare.ts'
import { mapPair, type Pair } from './pair.ts'
import { bytesOf } from './pixels/raster.ts'

/** What of an image can be sent to another process. */
export type ImageFile = Omit<Image, 'account' | 'draw' | 'sequence'>

export interface WorkerJob extends Pick<CompareJob, 'pages' | 'region'> {
  files: Pair<ImageFile>
  pictureFormat: keyof typeof ENCODINGS
}

export interface Comparison {
  outcome: Outcome
  picture: Size & { bytes: Buffer }
}

/** An error loses its class between processes, so an `InputError` goes as its message. */
export type WorkerReply = Comparison | { inputError: string }

const ENCODINGS = {
  png: { compressionLevel: 2 },
  jpeg: { quality: 90, chromaSubsampling: '4:4:4', optimiseCoding: false },
}

const sharp = await loadSharp()
sharp.cache(false)

/** Unlike `readRaster`, this uses the decoder's own buffer, and not a copy that a thread could be given. */
async function decode(file: ImageFile): Promise<Raster> {
  const { buffer } = await withPixels({ ...file, account: OWN_ACCOUNT }, (upright) =>
    upright.toColourspace('srgb').ensureAlpha().raw().toBuffer(),
  )
  return { width: file.width, height: file.height, data: new Uint32Array(buffer) }
}

async function encode({ data, width, height }: Raster, format: WorkerJob['pictureFormat']) {
  const pixels = sharp(bytesOf(data), { raw: { width, height, channels: 4 } })
  return { width, height, bytes: await pixels.removeAlpha().toFormat(format, ENCODINGS[format]).toBuffer() }
}

async function answer({ files, pictureFormat, ...job }: WorkerJob): Promise<WorkerReply> {
  const [before, after] = await Promise.all([decode(files.before), decode(files.after)])
  const { outcome, picture } = compare({
    ...job,
    images: { before, after },
    hasAlpha: mapPair(files, ({ hasAlpha }) => hasAlpha),
    lossy: isLossy(files.before) || isLossy(files.after),
  })
  const encoded = await encode(picture, pictureFormat)
  // An idle process collects no garbage, so the pixels are freed once the reply has gone.
  setImmediate(() => {
    for (const { data } of [before, after, picture]) freeBuffer(data)
  })
  return { outcome, picture: encoded }
}

process.on('message', async (job: WorkerJob) => {
  const failed = (error: Error) => (error instanceof InputError ? { inputError: error.message } : error)
  process.send?.(await answer(job).catch(failed))
})
