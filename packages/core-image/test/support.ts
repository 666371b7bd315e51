import sharp from 'sharp'
import { openImage } from '../src/decode/open.ts'
import { encodePixels } from '../src/encode/encode.ts'
import { readPixels } from '../src/pixels.ts'
import { wholeOf } from '../src/region.ts'

export const never = new AbortController().signal

/** A file's pixels, or a region of them, encoded again. */
export async function uploadOf(bytes, { region, signal } = {}) {
  const image = await openImage(bytes, 'picture')
  const pixels = await readPixels(image, region ?? wholeOf(image), signal)
  return { ...pixels, ...(await encodePixels(pixels, { maxBytes: 3_500_000, hasText: true })) }
}

export const plain = (width, height, background) => sharp({ create: { width, height, channels: 3, background } })

/** The colour at a place given as shares of the width and height. */
export async function colourAt({ data }, across, down) {
  const { data: rgb, info } = await sharp(data).toColourspace('srgb').raw().toBuffer({ resolveWithObject: true })
  const at = (Math.floor(info.height * down) * info.width + Math.floor(info.width * across)) * info.channels
  return [...rgb.subarray(at, at + 3)]
}

export const distance = (a, b) => Math.max(...a.map((value, channel) => Math.abs(value - b[channel])))

export async function hasMetadata({ data }) {
  const { exif, xmp, icc, iptc, orientation } = await sharp(data).metadata()
  return Boolean(exif || xmp || icc || iptc || orientation)
}
