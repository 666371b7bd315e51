import { extname } from 'node:path'
import {
  areaOf,
  formatSize,
  InputError,
  MAX_IMAGE_BYTES,
  type Note,
  oneLine,
  remark,
  type Size,
  warning,
  wholeOf,
} from '@dsh-image/core-image'
import { type Canvas, eachRow } from '../canvas.ts'
import type { RunJob } from '../jobs.ts'
import { encodeIco, ICON_SIDES } from './ico.ts'
import { encodeRaster, type RasterFormat } from './raster.ts'

export type Format = RasterFormat | 'ico' | 'svg'

export interface Encoded extends Size {
  bytes: Buffer
  transparent: boolean
}

const FORMATS: Record<string, Format> = {
  '.png': 'png',
  '.jpg': 'jpeg',
  '.jpeg': 'jpeg',
  '.webp': 'webp',
  '.avif': 'avif',
  '.gif': 'gif',
  '.ico': 'ico',
  '.svg': 'svg',
}

// In pixels. These are the encoders' own limits.
const MAX_SIDES: Partial<Record<Format, number>> = { jpeg: 65_500, webp: 16_383, avif: 16_384, gif: 65_535 }
// Up to this size, the slow encoders are done before a process would have started.
const IN_PROCESS_PIXELS = 1_000_000

export function formatOf(path: string): Format {
  const format = FORMATS[extname(path).toLowerCase()]
  if (format) return format
  throw new InputError(`Cannot save ${oneLine(path)}: the name must end in one of ${Object.keys(FORMATS).join(', ')}.`)
}

export function checkFits(size: Size, format: Format): void {
  const limit = MAX_SIDES[format] ?? Infinity
  if (Math.max(size.width, size.height) <= limit) return
  throw new InputError(
    `${format.toUpperCase()} holds at most ${limit} pixels a side, and the result is ${formatSize(size)}. Resize it, or use .png.`,
  )
}

export async function encode(canvas: Canvas, format: Format, runJob: RunJob, notes: Note[]): Promise<Encoded> {
  checkFits(canvas, format)
  const { width, height } = canvas
  const transparent = await clearHiddenPixels(canvas)
  if (format === 'ico') {
    const side = Math.max(...ICON_SIDES)
    notes.push(remark('icon', `The icon holds ${ICON_SIDES.join(', ')} px.`, { sides: ICON_SIDES }))
    return { bytes: await encodeIco(canvas), width: side, height: side, transparent: transparent || width !== height }
  }
  if (format === 'svg') {
    const svg = await runJob('trace', canvas)
    notes.push(
      remark('traced', 'It was traced: shapes and colours are close, not exact, and partial transparency is lost.'),
    )
    return { bytes: Buffer.from(svg), width, height, transparent }
  }

  if (format === 'jpeg' && transparent)
    notes.push(warning('on-white', 'JPEG has no transparency, so the picture was put on white.'))
  if (format === 'gif')
    notes.push(remark('gif', `GIF holds 256 colours${transparent ? ', and no partial transparency' : ''}.`))
  const isQuick = format === 'png' || format === 'jpeg' || areaOf(canvas) <= IN_PROCESS_PIXELS
  const bytes = await (isQuick
    ? encodeRaster(canvas, format, transparent)
    : runJob('encodeRaster', canvas, format, transparent))
  if (bytes.length > MAX_IMAGE_BYTES)
    throw new InputError(`The result is over the limit of ${MAX_IMAGE_BYTES / 1e6} MB. Resize it, or save it as .jpg.`)
  return { bytes, width, height, transparent: transparent && format !== 'jpeg' }
}

/** A clear pixel still has a colour, which any editor can bring back. Returns whether anything is see-through. */
async function clearHiddenPixels(canvas: Canvas): Promise<boolean> {
  const { data, width, channels } = canvas
  if (channels === 3) return false
  let transparent = false
  await eachRow(canvas, wholeOf(canvas), (y) => {
    for (let at = y * width * 4, end = at + width * 4; at < end; at += 4) {
      if (data[at + 3] === 255) continue
      transparent = true
      if (data[at + 3] === 0) data[at] = data[at + 1] = data[at + 2] = 0
    }
  })
  return transparent
}
