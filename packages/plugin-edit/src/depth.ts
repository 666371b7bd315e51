import { type Image, loadSharp, type Note, warning } from '@dsh-image/core-image'

// These hold floating-point light.
const ALWAYS_DEEP = ['exr', 'hdr']
const READ_BY_SHARP = ['png', 'tiff', 'avif', 'heic']
// In bytes, from the start of a Photoshop file.
const PSD_DEPTH_OFFSET = 22

/** Warns if the image has more than the 8 bits a channel that the steps work in. */
export async function depthNotes(image: Image): Promise<Note[]> {
  // A page or frame has already been made 8-bit, so its file is asked.
  const isDeep = await hasDeepColour(image.sequence?.file ?? image)
  return isDeep ? [warning('eight-bits', 'The original has more than 8 bits a channel, and the result has 8.')] : []
}

async function hasDeepColour({ format, bytes }: Pick<Image, 'format' | 'bytes'>): Promise<boolean> {
  if (format === 'psd') return bytes.readUInt16BE(PSD_DEPTH_OFFSET) > 8
  if (!READ_BY_SHARP.includes(format)) return ALWAYS_DEEP.includes(format)
  // sharp cannot open an animated AVIF.
  const header = await (await loadSharp())(bytes, { limitInputPixels: false })
    .metadata()
    .catch(() => undefined)
  return header !== undefined && header.depth !== 'uchar'
}
