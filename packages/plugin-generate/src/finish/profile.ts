// Colour profiles. Phone photos and Mac screenshots are in Display P3, and converting them to sRGB dulls vivid colours.

import { deflateSync } from 'node:zlib'
import { colourSpaceOf, type Image, isSrgb, withPixels, writeChunk } from '@dsh-image/core-image'

export interface Colours {
  /** It has more than 8 bits a channel. */
  isDeep: boolean
  /** Its ICC profile, unless that is sRGB. */
  profile?: Buffer
}

// In bytes: the signature and the header chunk.
const PNG_HEADER_LENGTH = 33

/** Of its decoded pixels. Those that ImageMagick decodes have 8 bits, whatever the file has. */
export async function coloursOf(image: Image): Promise<Colours> {
  const { depth, icc } = await withPixels(image, (upright) => upright.metadata())
  return { isDeep: depth === 'ushort', profile: icc && isSrgb(icc) ? undefined : icc }
}

/** What a PNG can keep of an image's colours. */
export function keptInPng(colours: Colours): Colours {
  return colours.profile && colourSpaceOf(colours.profile) !== 'RGB' ? { isDeep: false } : colours
}

/** Labels a PNG with a profile. sharp cannot do that without converting the pixels too. */
export function withProfile(png: Buffer, profile: Buffer): Buffer {
  const chunk = writeChunk('iCCP', Buffer.concat([Buffer.from('icc\0\0'), deflateSync(profile)]))
  return Buffer.concat([png.subarray(0, PNG_HEADER_LENGTH), chunk, png.subarray(PNG_HEADER_LENGTH)])
}
