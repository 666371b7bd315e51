// The ICO format: a directory, and then one PNG for each size.
import { asBackground, type Canvas, CLEAR, pipelineOf } from '../canvas.ts'

export const ICON_SIDES = [16, 32, 48, 256]

const HEADER_BYTES = 6
const ENTRY_BYTES = 16

/** A picture that is not square is centred on a clear ground. */
export async function encodeIco(canvas: Canvas): Promise<Buffer> {
  const pixels = (await pipelineOf(canvas)).ensureAlpha()
  const options = { fit: 'contain', background: asBackground(CLEAR) } as const
  const icons = await Promise.all(ICON_SIDES.map((side) => pixels.clone().resize(side, side, options).png().toBuffer()))

  const directory = Buffer.alloc(HEADER_BYTES + ENTRY_BYTES * icons.length)
  directory.writeUInt16LE(1, 2)
  directory.writeUInt16LE(icons.length, 4)
  let offset = directory.length
  for (const [index, { length }] of icons.entries()) {
    const entry = directory.subarray(HEADER_BYTES + ENTRY_BYTES * index)
    // Width and height, where 0 means 256; then one plane of 32 bits.
    entry.fill(ICON_SIDES[index] % 256, 0, 2)
    entry.writeUInt16LE(1, 4)
    entry.writeUInt16LE(32, 6)
    entry.writeUInt32LE(length, 8)
    entry.writeUInt32LE(offset, 12)
    offset += length
  }
  return Buffer.concat([directory, ...icons])
}
