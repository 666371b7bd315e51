// Animated PNG, as in the PNG specification, third edition. sharp reads only the first frame, so each is given to it alone.
import {
  areaOf,
  createQueue,
  loadSharp,
  MAX_IMAGE_PIXELS,
  PNG_SIGNATURE,
  paste,
  type Region,
  readChunks,
  wholeOf,
  writeChunk,
} from '@dsh-image/core-image'
import { type AnimatedImage, SAMPLE_BACKDROP } from './frames.ts'

interface Frame extends Region {
  delay: number
  dispose: number
  blends: boolean
  data: Buffer[]
}

const DISPOSE = { background: 1, previous: 2 }
const COLOUR_CHUNKS = ['PLTE', 'tRNS', 'iCCP']

/** Undefined for a still PNG. */
export async function openApng(bytes: Buffer, signal: AbortSignal): Promise<AnimatedImage | undefined> {
  const chunks = [...readChunks(bytes)]
  const frames: Frame[] = []
  for (const { type, data } of chunks) {
    if (type === 'fcTL') frames.push(parseFrameControl(data))
    if (type === 'IDAT' || type === 'fdAT') frames.at(-1)?.data.push(type === 'IDAT' ? data : data.subarray(4))
  }
  if (frames.length === 0) return undefined
  if (chunks.at(-1)?.type !== 'IEND') throw new Error('the file ends early')
  const sharp = await loadSharp()
  const { width, height } = await sharp(bytes, { limitInputPixels: MAX_IMAGE_PIXELS }).metadata()
  const raw = { width, height, channels: 4 } as const
  const colours = chunks.filter(({ type }) => COLOUR_CHUNKS.includes(type)).map((chunk) => chunk.bytes)

  async function decode(frame: Frame): Promise<Buffer> {
    if (frame.x + frame.width > width || frame.y + frame.height > height)
      throw new Error('a frame lies outside the picture')
    const header = Buffer.from(chunks[0]?.data ?? [])
    header.writeUInt32BE(frame.width, 0)
    header.writeUInt32BE(frame.height, 4)
    const pixels = writeChunk('IDAT', Buffer.concat(frame.data))
    const png = Buffer.concat([PNG_SIGNATURE, writeChunk('IHDR', header), ...colours, pixels, writeChunk('IEND')])
    return sharp(png).toColourspace('srgb').ensureAlpha().raw().toBuffer()
  }

  /** Yields one canvas again and again, with the next frame on it. */
  async function* play(): AsyncGenerator<Buffer, undefined> {
    const canvas = Buffer.alloc(width * height * 4)
    for (const frame of frames) {
      signal.throwIfAborted()
      const previous = frame.dispose === DISPOSE.previous && Buffer.from(canvas)
      await drawOn(canvas, width, frame, await decode(frame))
      yield canvas
      if (previous) previous.copy(canvas)
      if (frame.dispose === DISPOSE.background)
        await drawOn(canvas, width, { ...frame, blends: false }, Buffer.alloc(areaOf(frame) * 4))
    }
  }

  // Frames are asked for in order, so playing goes on from the last one.
  let player = play()
  let [position, canvas] = [-1, Buffer.alloc(0) as Buffer | undefined]
  const inTurn = createQueue()
  async function seek(index: number) {
    if (index < position) [player, position] = [play(), -1]
    for (; position < index; position++) canvas = (await player.next()).value
    return sharp(canvas, { raw })
  }

  return {
    width,
    height,
    delays: frames.map(({ delay }) => delay),
    async *scan(first, last, size) {
      const shrunk = async (index: number) =>
        (await seek(index))
          .flatten({ background: SAMPLE_BACKDROP })
          .resize(size.width, size.height, { fit: 'fill', kernel: 'linear' })
          .raw()
          .toBuffer()
      for (let index = first; index <= last; index++) yield inTurn(() => shrunk(index))
    },
    png: (index) => inTurn(async () => (await seek(index)).png({ compressionLevel: 2 }).toBuffer()),
  }
}

function parseFrameControl(control: Buffer): Frame {
  const [width = 0, height = 0, x = 0, y = 0] = [4, 8, 12, 16].map((offset) => control.readUInt32BE(offset))
  const delay = (1000 * control.readUInt16BE(20)) / (control.readUInt16BE(22) || 100)
  return { x, y, width, height, delay, dispose: control.readUInt8(24), blends: control.readUInt8(25) === 1, data: [] }
}

async function drawOn(canvas: Buffer, canvasWidth: number, frame: Frame, pixels: Buffer): Promise<void> {
  const { x, y, width, height } = frame
  const whole = { data: canvas, width: canvasWidth, height: canvas.length / 4 / canvasWidth }
  let data = pixels
  if (frame.blends) {
    const under = { data: Buffer.alloc(pixels.length), width, height }
    paste(under, whole, frame)
    const raw = { width, height, channels: 4 } as const
    data = await (await loadSharp())(under.data, { raw })
      .composite([{ input: pixels, raw }])
      .raw()
      .toBuffer()
  }
  paste(whole, { data, width, height }, wholeOf(frame), { x, y })
}
