import { crc32 } from 'node:zlib'

export const PNG_SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex')

export interface PngChunk {
  type: string
  data: Buffer
  /** The whole chunk: length, type, data and checksum. */
  bytes: Buffer
}

/** The chunks of a PNG, as far as they are whole. */
export function* readChunks(png: Buffer): Generator<PngChunk> {
  for (let start = PNG_SIGNATURE.length; start + 12 <= png.length; ) {
    const end = start + 12 + png.readUInt32BE(start)
    if (end > png.length) return
    const bytes = png.subarray(start, end)
    yield { type: bytes.toString('latin1', 4, 8), data: bytes.subarray(8, -4), bytes }
    start = end
  }
}

export function writeChunk(type: string, data: Uint8Array = new Uint8Array()): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)])
  bytes.writeUInt32BE(data.length)
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4)
  return bytes
}

export function hasValidChecksum({ bytes }: PngChunk): boolean {
  return crc32(bytes.subarray(4, -4)) === bytes.readUInt32BE(bytes.length - 4)
}

/** From the header chunk, which always comes first. */
export const pngSizeOf = (png: Buffer) => ({ width: png.readUInt32BE(16), height: png.readUInt32BE(20) })
