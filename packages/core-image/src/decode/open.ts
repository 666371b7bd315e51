import type { Sharp } from 'sharp'
import { InputError, messageOf, oneLine } from '../errors.ts'
import { hashBytes } from '../hash.ts'
import { MAX_IMAGE_BYTES, MAX_IMAGE_PIXELS, OVER_PIXEL_LIMIT } from '../limits.ts'
import { inputErrorOf, warning } from '../notes.ts'
import { areaOf, formatSize, type Size } from '../region.ts'
import { loadSharp } from '../sharp.ts'
import { type Account, OWN_ACCOUNT } from '../work/budget.ts'
import { NEVER_ABORTED } from '../work/cancel.ts'
import { OverLimitError } from '../work/workers.ts'
import type { Decoder, Drawing, Header, PartPicture, Sequence, SourceFile } from './decoder.ts'
import { detectFormat } from './format.ts'
import { checkFragment } from './fragment.ts'
import { readHeader } from './header.ts'
import { needsMagick, runMagick } from './magick.ts'
import { svgDecoder } from './svg/svg.ts'

/** An image whose header has been read. */
export interface Image extends Header, Partial<Omit<Drawing, keyof Size>> {
  /** What the caller called it, for messages. */
  name: string
  bytes: Buffer
  sha256: string
  format: string
  account: Account
  /** Set if the image is the first of some pages or frames that a plugin can read. */
  sequence?: Sequence & { file: SourceFile }
}

export interface OpenOptions extends Pick<SourceFile, 'path' | 'fragment'> {
  /** These go before the built-in ones. */
  decoders?: Decoder[]
  account?: Account
  signal?: AbortSignal
}

/**
 * Checks that bytes are an image within the limits, without decoding its pixels.
 * A page or frame becomes a PNG of its own, so that its bytes and hash never stand for the whole file.
 */
export async function openImage(data: Uint8Array, given: string, options: OpenOptions = {}): Promise<Image> {
  const { decoders = [], path, fragment, account = OWN_ACCOUNT, signal = NEVER_ABORTED } = options
  const name = oneLine(given)
  const claim = { signal, owner: account.owner }
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.byteLength)
  if (bytes.length === 0) throw new InputError(`${name} is empty (0 bytes). It may still be being written.`)
  if (bytes.length > MAX_IMAGE_BYTES) throw tooManyBytes(name)
  // sharp is loaded here, so that a missing library is not blamed on the file.
  const [{ format, refusal }] = await Promise.all([detectFormat(bytes), loadSharp()])
  const decoder = [...decoders, svgDecoder()].find(({ formats }) => formats.includes(format))
  if (refusal && !decoder) {
    const text = `${name} ${refusal}.`
    throw inputErrorOf(warning('not-an-image', text, { name, text }))
  }
  const file = { name, format, bytes, path, fragment }
  if (fragment) checkFragment(file, fragment, Boolean(decoder))
  const failed = (error: unknown) => Promise.reject(signal.aborted ? signal.reason : undecodable(file, error))

  async function imageOf(reading: Promise<Header>): Promise<Image> {
    const [sha256, header] = await Promise.all([hashBytes(bytes), reading.catch(failed)])
    if (areaOf(header) > MAX_IMAGE_PIXELS) {
      const text = `${name} is ${formatSize(header)}, ${OVER_PIXEL_LIMIT}. Scale it down or split it first.`
      throw inputErrorOf(warning('too-large', text, { name, limit: `${MAX_IMAGE_PIXELS / 1e6} MP` }))
    }
    return { name, bytes, sha256, format, account, ...header }
  }

  if (!decoder) return imageOf(readHeader(bytes, format, claim))
  const builtIn = refusal || format === 'svg' ? undefined : await imageOf(readHeader(bytes, format, claim))
  if (builtIn?.frames === 1 && !fragment) return builtIn
  const opened = await decoder.open(file, claim).catch(failed)
  if ('draw' in opened) return imageOf(Promise.resolve({ ...opened, hasAlpha: true, frames: 1 }))

  const sequence = { ...opened, file, list: (maxBytes: number) => opened.list(maxBytes).catch(failed) }
  if (builtIn && !fragment) return { ...builtIn, sequence }
  const first = await openPicture(await opened.first().catch(failed), name, { account, signal })
  // The picture of a page or frame can have fewer bits than its file, and no colour profile.
  const isDeep = Boolean(builtIn?.isDeep || first.isDeep)
  const isWideGamut = Boolean(builtIn?.isWideGamut || first.isWideGamut)
  return { ...first, isDeep, isWideGamut, frames: opened.count, sequence }
}

/** A page or frame as an image. */
export async function openPicture(
  { png, ...drawing }: PartPicture,
  name: string,
  options: OpenOptions,
): Promise<Image> {
  return { ...(await openImage(png, name, options)), ...drawing }
}

/**
 * Runs `render` on the image's pixels as they are stored. What sharp writes out is sRGB and has no metadata.
 * `signal` ends a slow decoder. A vector image is drawn at `density` times its own size.
 */
export async function withStoredPixels<T>(
  image: Image,
  render: (pixels: Sharp) => Promise<T>,
  signal?: AbortSignal,
  density = 1,
): Promise<T> {
  const sharp = await loadSharp()
  const renderFrom = (source: Uint8Array) =>
    render(sharp(source, { failOn: 'error', limitInputPixels: MAX_IMAGE_PIXELS }))
  try {
    if (image.draw) return await renderFrom(await image.draw(density, signal))
    if (needsMagick(image.format, image.bytes) || converted.has(image))
      return await renderFrom(await convert(image, signal))
    return await renderFrom(image.bytes).catch(async (error) => {
      if (!UNSUPPORTED.test(messageOf(error))) throw error
      return renderFrom(await convert(image, signal).catch(() => Promise.reject(error)))
    })
  } catch (error) {
    signal?.throwIfAborted()
    throw undecodable(image, error)
  }
}

/** `withStoredPixels`, with a photo turned upright by its EXIF orientation. */
export const withPixels: typeof withStoredPixels = (image, render, signal, density) =>
  withStoredPixels(image, (stored) => render(stored.autoOrient()), signal, density)

/** Throws unless the file holds all its pixels. */
export async function checkWhole(image: Image): Promise<void> {
  const lastRow = { left: 0, top: image.height - 1, width: image.width, height: 1 }
  if (image.format !== 'jpeg')
    return void (await withPixels(image, (upright) => upright.extract(lastRow).raw().toBuffer()))
  // Where a JPEG's data ends early but its end mark is there, the decoder only warns, and fills in grey.
  const strict = (await loadSharp())(image.bytes, { failOn: 'warning', limitInputPixels: MAX_IMAGE_PIXELS })
  await strict
    .raw()
    .toBuffer()
    .catch((error) => {
      if (/premature/i.test(messageOf(error))) throw undecodable(image, error)
      return withPixels(image, (upright) => upright.raw().toBuffer())
    })
}

/** Draws a vector image ahead of `withPixels`. That can take seconds in another process, and needs none of our memory. */
export async function drawAhead(image: Image, signal: AbortSignal, density = 1): Promise<void> {
  if (image.draw) await withPixels(image, async () => {}, signal, density)
}

// How decoders word a valid file that uses a rare part of its format. They give no code for that.
const UNSUPPORTED =
  /unsupported(?! image format)|not (supported|implemented|configured)|omitted at compile|vector must have/i

const converted = new WeakMap<Image, Uint8Array>()
// A converted photo is kept as a fine JPEG. Ten phone photos would hold 360 MB uncompressed.
const KEPT_PHOTO = { quality: 98, chromaSubsampling: '4:4:4', optimiseCoding: false }

/** The image in a format that sharp decodes. A conversion is kept for as long as the image is. */
async function convert(image: Image, signal: AbortSignal | undefined): Promise<Uint8Array> {
  const { bytes, format } = image
  const kept = converted.get(image)
  if (kept) return kept
  const sharp = await loadSharp()
  const tiff = await runMagick({ task: 'tiff', bytes, format }, { signal, owner: image.account.owner })
  const source =
    format === 'heic' && !image.hasAlpha ? await sharp(tiff).keepIccProfile().jpeg(KEPT_PHOTO).toBuffer() : tiff
  converted.set(image, source)
  return source
}

export function tooManyBytes(name: string): InputError {
  const limit = `${MAX_IMAGE_BYTES / 1e6} MB`
  const text = `${name} is over the limit of ${limit}. Save a smaller copy first.`
  return inputErrorOf(warning('too-large', text, { name, limit }))
}

function undecodable({ name, format }: Pick<Image, 'name' | 'format'>, error: unknown): InputError {
  if (error instanceof InputError) return error
  // After a backtick, ImageMagick names its own temporary and source files.
  const [detail = ''] = messageOf(error).split(/\n| `/)
  const kind = format.toUpperCase()
  if (error instanceof OverLimitError) {
    return new InputError(`${name} could not be drawn: ${detail}. Simplify it, or export it as PNG.`)
  }
  return new InputError(
    UNSUPPORTED.test(detail)
      ? `${name} is a kind of ${kind} that cannot be read here (${detail}). Export it as PNG or JPEG.`
      : `${name} is a damaged or truncated ${kind} (${detail}). Get a whole copy.`,
  )
}
