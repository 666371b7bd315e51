import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import {
  type Claim,
  createWorkers,
  intersect,
  lazy,
  luma,
  type Pixels,
  type Size,
  yieldToEventLoop,
} from '@dsh-image/core-image'
import type { FoundCode } from '@dsh-image/core-vision'
import type { ScanJob } from './worker.ts'

// A scanner starts in a tenth of a second. WASM memory never shrinks, so an idle one is soon ended.
const LIMITS = { idleMs: 2000, deadlineMs: 60_000 }
// In pixels, each of which takes the library 7 bytes. A larger image is scanned in bands, which take turns at one thread.
const MAX_PIXELS = 5_000_000
// In rows. A taller code is large enough to be read at half size.
const OVERLAP = 500
const ROWS_BETWEEN_YIELDS = 200

/** The rows from `top` up to `bottom`, at one pixel for each square of `step` by `step`. */
type Band = { top: number; bottom: number; step: 1 | 2 }

// It outlasts the threads, since compiling it takes longer than a scan.
const compiled = lazy(async () =>
  WebAssembly.compile(await readFile(createRequire(import.meta.url).resolve('zxing-wasm/reader/zxing_reader.wasm'))),
)

/** Decodes QR and bar codes in threads. */
export function createScanner(script: URL) {
  const forLarge = createWorkers<ScanJob, FoundCode[]>(script, { ...LIMITS, count: 1 })
  const forSmall = createWorkers<ScanJob, FoundCode[]>(script, { ...LIMITS, count: 2 })
  return {
    async scan(pixels: Pixels, claim: Claim): Promise<FoundCode[]> {
      const [bands, program] = [bandsOf(pixels), await compiled()]
      const codes: FoundCode[] = []
      for (const band of bands) {
        const file = await greyFileOf(pixels, band, claim.signal)
        const found = await (bands.length > 1 ? forLarge : forSmall).run({ file, program }, claim, [file.buffer])
        const placed = found.map((code) => inImage(code, band))
        codes.push(
          ...placed.filter(
            (code) => !codes.some((known) => known.text === code.text && intersect(known.box, code.box)),
          ),
        )
      }
      return codes
    },
    close: () => Promise.all([forLarge.close(), forSmall.close()]),
  }
}

function bandsOf(size: Size): Band[] {
  const whole: Band = { top: 0, bottom: size.height, step: 1 }
  const tallest = Math.max(2 * OVERLAP, MAX_PIXELS / size.width)
  if (size.height <= tallest) return [whole]
  const count = Math.ceil((size.height - OVERLAP) / (tallest - OVERLAP))
  const edge = (index: number) => Math.round((index * (size.height - OVERLAP)) / count)
  const bands = Array.from({ length: count }, (_, index) => ({
    ...whole,
    top: edge(index),
    bottom: edge(index + 1) + OVERLAP,
  }))
  return [...bands, { ...whole, step: 2 }]
}

function inImage({ box: { x, y, width, height }, ...code }: FoundCode, { top, step }: Band): FoundCode {
  return { ...code, box: { x: x * step, y: top + y * step, width: width * step, height: height * step } }
}

/** A binary PGM file. The library takes bare pixels only as RGBA, which is four times as large. */
async function greyFileOf({ data, width }: Pixels, { top, bottom, step }: Band, signal: AbortSignal) {
  const [columns, rows] = [Math.floor(width / step), Math.floor((bottom - top) / step)]
  const header = Buffer.from(`P5 ${columns} ${rows} 255\n`)
  const file = new Uint8Array(header.length + columns * rows)
  file.set(header)
  for (let row = 0; row < rows; row++) {
    const grey = file.subarray(header.length + row * columns).subarray(0, columns)
    toGrey(data.subarray(3 * width * (top + row * step)), grey, step, 3 * (width + 1) * (step - 1))
    if (row % ROWS_BETWEEN_YIELDS === 0) await yieldToEventLoop(signal)
  }
  return file
}

/** The mean luma of each pixel and the one that is `diagonal` bytes on. */
function toGrey(rgb: Uint8Array, grey: Uint8Array, step: number, diagonal: number): void {
  const lumaAt = (at: number) => luma(rgb[at] as number, rgb[at + 1] as number, rgb[at + 2] as number)
  for (let to = 0, from = 0; to < grey.length; to++, from += 3 * step)
    grey[to] = (lumaAt(from) + lumaAt(from + diagonal)) >> 1
}
