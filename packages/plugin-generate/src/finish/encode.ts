import { areaOf, type Size } from '@dsh-image/core-image'
import type { Sharp } from 'sharp'

export type FileFormat = 'png' | 'jpeg' | 'webp'

const BY_EXTENSION: Record<string, FileFormat> = { png: 'png', jpg: 'jpeg', jpeg: 'jpeg', webp: 'webp' }
// For a 12 MP photo, the lowest level takes 140 ms less than the next.
const QUICK_PNG_FROM_PIXELS = 5_000_000

/** The format that a path's extension asks for. */
export function formatOfPath(path: string): FileFormat | undefined {
  return BY_EXTENSION[/\.(png|jpe?g|webp)$/i.exec(path)?.[1]?.toLowerCase() ?? '']
}

/** An image's own format if we write it, else PNG. */
export const writableFormat = (format: string): FileFormat => BY_EXTENSION[format] ?? 'png'

/** `lossless` keeps every pixel, in the formats that can. */
export function encodeAs(pixels: Sharp, size: Size, format: FileFormat, lossless = false): Promise<Buffer> {
  if (format === 'png') return pixels.png({ compressionLevel: areaOf(size) > QUICK_PNG_FROM_PIXELS ? 1 : 2 }).toBuffer()
  if (format === 'webp')
    return pixels.webp(lossless ? { lossless, exact: true, effort: 0 } : { quality: 92, effort: 1 }).toBuffer()
  return pixels.flatten({ background: 'white' }).jpeg({ quality: 92, chromaSubsampling: '4:4:4' }).toBuffer()
}
