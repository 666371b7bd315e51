import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { parentPort } from 'node:worker_threads'
import {
  Channels,
  ColorSpace,
  CompressionMethod,
  type IMagickImage,
  initializeImageMagick,
  MagickFormat,
  MagickImageCollection,
  MagickReadSettings,
  Orientation,
} from '@imagemagick/magick-wasm'
import { hasWideGamut } from '../profile.ts'
import type { Header } from './decoder.ts'

export interface MagickJob {
  task: keyof MagickResults
  bytes: Uint8Array
  format: string
}

export interface MagickResults {
  header: Header
  /** Upright and uncompressed, with its colour profile. */
  tiff: Uint8Array
}

await initializeImageMagick(
  await readFile(createRequire(import.meta.url).resolve('@imagemagick/magick-wasm/magick.wasm')),
)

// Their decoders apply the container's rotation, which the EXIF tag only repeats.
const HEIF_FORMATS = ['heic', 'avif']
// They hold floating-point light, although their decoders give a depth of 8.
const FLOAT_FORMATS = ['exr', 'hdr']
const DISPLAY_GAMMA = 2.2

function toTiff(picture: IMagickImage, format: string): Uint8Array<ArrayBuffer> {
  if (!HEIF_FORMATS.includes(format)) picture.autoOrient()
  picture.orientation = Orientation.TopLeft
  // EXR holds linear light, although its decoder calls that sRGB. HDR is marked as linear, and sharp cannot take Lab.
  if (picture.colorSpace === ColorSpace.RGB || picture.colorSpace === ColorSpace.Lab)
    picture.colorSpace = ColorSpace.sRGB
  else if (format === 'exr') picture.gammaCorrect(DISPLAY_GAMMA, Channels.RGB)
  picture.depth = 8
  picture.settings.compression = CompressionMethod.NoCompression
  return picture.write(MagickFormat.Tiff, (data) => new Uint8Array(data))
}

// An error ends the worker and reaches the caller as its `error` event.
parentPort?.on('message', ({ task, bytes, format }: MagickJob) => {
  // The pictures of an icon are sizes of one drawing, not frames.
  const isIcon = format === 'ico'
  const settings = new MagickReadSettings({ format: format.toUpperCase() as MagickFormat })
  if (task === 'tiff' && !isIcon) settings.frameCount = 1
  MagickImageCollection.use((pictures) => {
    if (task === 'header') pictures.ping(bytes, settings)
    else pictures.read(bytes, settings)
    const picture = pictures.reduce((best, next) => (isIcon && next.width >= best.width ? next : best))
    if (task === 'header') {
      const sideways = picture.orientation >= Orientation.LeftTop && !HEIF_FORMATS.includes(format)
      const [width, height] = sideways ? [picture.height, picture.width] : [picture.width, picture.height]
      // A Photoshop file has its whole picture first, and then its layers.
      const frames = isIcon || format === 'psd' ? 1 : pictures.length
      // Only a HEIF header is sure to tell of transparency.
      const hasAlpha = picture.hasAlpha || !HEIF_FORMATS.includes(format)
      const isDeep = picture.depth > 8 || FLOAT_FORMATS.includes(format)
      const isWideGamut = hasWideGamut(picture.getProfile('icc')?.data)
      return parentPort?.postMessage({ width, height, hasAlpha, isDeep, isWideGamut, frames } satisfies Header)
    }
    const tiff = toTiff(picture, format)
    parentPort?.postMessage(tiff, [tiff.buffer])
  })
})
