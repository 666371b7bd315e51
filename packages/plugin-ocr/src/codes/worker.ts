import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { parentPort } from 'node:worker_threads'
import { freeBuffer } from '@dsh-image/core-image'
import type { FoundCode } from '@dsh-image/core-vision'
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader'
import { boundsOf, regionOf } from '../geometry.ts'

// A bar code must read the same along this many lines. The usual two can agree by chance in text.
const MIN_LINE_COUNT = 4

// Without these bytes, the library fetches them from a CDN.
const wasm = await readFile(createRequire(import.meta.url).resolve('zxing-wasm/reader/zxing_reader.wasm'))
prepareZXingModule({ overrides: { wasmBinary: new Uint8Array(wasm).buffer } })

parentPort?.on('message', async (file: Uint8Array) => {
  const found = await readBarcodes(file, { minLineCount: MIN_LINE_COUNT })
  freeBuffer(file)
  const codes = found.map(({ format, text, position }): FoundCode => {
    const corners = [position.topLeft, position.topRight, position.bottomLeft, position.bottomRight]
    return { format, text, box: regionOf({ ...boundsOf(corners.map(({ x, y }) => [x, y])), angle: 0 }) }
  })
  parentPort?.postMessage(codes)
})
