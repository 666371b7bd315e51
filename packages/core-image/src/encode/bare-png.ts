import type { Image } from '../decode/open.ts'
import { hasValidChecksum, PNG_SIGNATURE, readChunks } from '../png-chunks.ts'

const PIXEL_CHUNKS = ['IHDR', 'IDAT', 'IEND']
// These turn, recolour or animate the pixels, which must then be drawn again.
const ALTERING_CHUNKS = ['eXIf', 'iCCP', 'cICP', 'tRNS', 'acTL']
const EIGHT_BIT_RGB_OR_RGBA = /^080[26]$/

/**
 * A plain PNG with its metadata cut out, or undefined for any other image or a damaged one.
 * Most reference images were just generated, and encoding one again would take longer than all our other work.
 */
export function barePng({ bytes, format }: Image): Buffer | undefined {
  if (format !== 'png' || !EIGHT_BIT_RGB_OR_RGBA.test(bytes.toString('hex', 24, 26))) return undefined
  const kept: Buffer[] = [PNG_SIGNATURE]
  for (const chunk of readChunks(bytes)) {
    if (!hasValidChecksum(chunk) || ALTERING_CHUNKS.includes(chunk.type)) return undefined
    if (PIXEL_CHUNKS.includes(chunk.type)) kept.push(chunk.bytes)
    if (chunk.type === 'IEND') return Buffer.concat(kept)
  }
  return undefined
}
