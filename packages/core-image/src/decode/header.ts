import { luma } from '../colour.ts'
import { readChunks } from '../png-chunks.ts'
import { hasWideGamut } from '../profile.ts'
import { loadSharp } from '../sharp.ts'
import type { Claim } from '../work/slots.ts'
import type { Header } from './decoder.ts'
import { needsMagick, runMagick } from './magick.ts'

export async function readHeader(bytes: Buffer, format: string, claim: Partial<Claim>): Promise<Header> {
  if (format === 'bmp') return bmpHeader(bytes)
  if (format === 'heic' && endsInsideBox(bytes)) throw new Error('the file ends early')
  // sharp cannot decode HEIC, but it reads the header without a worker having to start.
  if (format !== 'heic' && needsMagick(format, bytes)) return runMagick({ task: 'header', bytes, format }, claim)
  const sharp = await loadSharp()
  const metadata = await sharp(bytes, { limitInputPixels: false, failOn: 'error' }).metadata()
  const { autoOrient, hasAlpha, depth, icc, pages = 1, background } = metadata
  // sharp gives a grey as a percentage.
  const paper =
    background && ('gray' in background ? background.gray * 2.55 : luma(background.r, background.g, background.b))
  const header = { ...autoOrient, hasAlpha, isDeep: depth !== 'uchar', isWideGamut: hasWideGamut(icc) }
  return format === 'png' ? { ...header, frames: pngFrames(bytes), paper } : { ...header, frames: pages }
}

const OS2_HEADER_LENGTH = 12

function bmpHeader(bytes: Buffer): Header {
  if (bytes.readUInt32LE(14) === OS2_HEADER_LENGTH) {
    return { width: bytes.readUInt16LE(18), height: bytes.readUInt16LE(20), hasAlpha: false, frames: 1 }
  }
  // A negative height means that the top row is stored first.
  const height = Math.abs(bytes.readInt32LE(22))
  return { width: bytes.readUInt32LE(18), height, hasAlpha: [16, 32].includes(bytes.readUInt16LE(28)), frames: 1 }
}

/** An animated PNG gives its frame count in a chunk before the pixels, which sharp does not read. */
function pngFrames(bytes: Buffer): number {
  for (const { type, data } of readChunks(bytes)) {
    if (type === 'acTL') return data.readUInt32BE()
    if (type === 'IDAT') break
  }
  return 1
}

/** The HEIC decoder leaves the missing part of a picture blank and says nothing. */
function endsInsideBox(bytes: Buffer): boolean {
  for (let box = 0; box + 16 <= bytes.length; ) {
    const stated = bytes.readUInt32BE(box)
    const length = stated === 1 ? Number(bytes.readBigUInt64BE(box + 8)) : stated
    if (length === 0) break
    // Phones append data of their own after the last box, so only the box of pixels is judged.
    if (box + length > bytes.length) return bytes.toString('latin1', box + 4, box + 8) === 'mdat'
    box += length
  }
  return false
}
