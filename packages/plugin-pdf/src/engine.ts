// PDFium's C API, in WebAssembly. This build has no script engine, no files and no network.
import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { init } from '@embedpdf/pdfium'

const wasm = await readFile(createRequire(import.meta.url).resolve('@embedpdf/pdfium/pdfium.wasm'))

export const pdfium = await init({ wasmBinary: new Uint8Array(wasm).buffer })
pdfium.PDFiumExt_Init()

export const malloc = pdfium.pdfium.wasmExports.malloc
export const free = pdfium.pdfium.wasmExports.free

/** The views are replaced whenever the memory grows, so they must not be kept. */
export const heap = pdfium.pdfium as unknown as {
  HEAPU8: Uint8Array
  HEAPU32: Uint32Array
  HEAPF32: Float32Array
  HEAPF64: Float64Array
}

/** Room for the results that a call gives through pointers. */
export const OUT: number = malloc(32)

export const floatAt = (index: number) => heap.HEAPF32[OUT / 4 + index] as number
export const doubleAt = (index: number) => heap.HEAPF64[OUT / 8 + index] as number

/** A fault of the file. Its message follows the file's name. */
export class FileFault extends Error {
  // Unlike the class, this reaches the caller's thread.
  override cause = 'file'
}
