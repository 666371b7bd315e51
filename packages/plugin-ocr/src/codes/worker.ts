import { parentPort } from 'node:worker_threads'
import { freeBuffer } from '@dsh-image/core-image'
import type { FoundCode } from '@dsh-image/core-vision'
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader'
import { boundsOf, regionOf } from '../geometry.ts'

// A bar code must read the same along this many lines. The usual two can agree by chance in text.
const MIN_LINE_COUNT = 4

export interface ScanJob {
  file: Uint8Array
  program: WebAssembly.Module
}

// Without the program, the library fetches it from a CDN.
parentPort?.once('message', ({ program }: ScanJob) => {
  function instantiateWasm(imports: WebAssembly.Imports, ready: (instance: WebAssembly.Instance) => void): undefined {
    ready(new WebAssembly.Instance(program, imports))
  }
  prepareZXingModule({ overrides: { instantiateWasm } })
})

parentPort?.on('message', async ({ file }: ScanJob) => {
  const found = await readBarcodes(file, { minLineCount: MIN_LINE_COUNT })
  freeBuffer(file)
  const codes = found.map(({ format, text, position }): FoundCode => {
    const corners = [position.topLeft, position.topRight, position.bottomLeft, position.bottomRight]
    return { format, text, box: regionOf({ ...boundsOf(corners.map(({ x, y }) => [x, y])), angle: 0 }) }
  })
  parentPort?.postMessage(codes)
})
