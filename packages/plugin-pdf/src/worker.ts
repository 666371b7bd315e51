import { parentPort } from 'node:worker_threads'
import { MAX_IMAGE_PIXELS, type Size } from '@dsh-image/core-image'
import { surveyArtwork } from './artwork.ts'
import { type PageContent, readContent } from './content.ts'
import { FileFault, free, heap, malloc, pdfium } from './engine.ts'
import { useSystemFonts } from './fonts.ts'
import { CJK, readGlyphs } from './glyphs.ts'
import { flatten, markupOf } from './markup.ts'

export type PdfTask =
  | { task: 'count' }
  | { task: 'read'; pages: number[]; maxBytes: number }
  | { task: 'draw'; page: number; density: number }

/** The file stays open for further jobs with the same `id`. */
export type PdfJob = PdfTask & { id: string; bytes: Uint8Array }

export interface PdfResults {
  count: number
  read: PageContent[]
  draw: Size & { rgba: Uint8Array; lacksFont: boolean }
}

export type PdfReply = PdfResults[keyof PdfResults]

// 144 dpi, at which 8-point text is 16 pixels high. A page larger than A0 is drawn smaller.
const PIXELS_PER_POINT = 2
const MAX_PAGE_PIXELS = 33_000_000

// PDFium's constants.
const RENDER = { annotations: 0x01, rgba: 0x10 }
const OPEN_ERRORS: Record<number, string> = {
  4: 'is protected by a password. Ask the user for a copy without one.',
  5: 'is protected by a certificate or DRM. Ask the user for an unprotected copy.',
}
const DAMAGED = 'is a damaged or truncated PDF. Get a whole copy.'

interface OpenFile {
  id: string
  data: number
  document: number
  /** By the number of each page that has been loaded. */
  comments: Map<number, string[]>
  lacksFont?: true
}

let current: OpenFile | undefined

useSystemFonts(() => Object.assign(current ?? {}, { lacksFont: true }))

function open({ id, bytes }: PdfJob): OpenFile {
  if (current?.id === id) return current
  if (current) {
    pdfium.FPDF_CloseDocument(current.document)
    free(current.data)
    current = undefined
  }
  const data = malloc(bytes.length)
  heap.HEAPU8.set(bytes, data)
  const document = pdfium.FPDF_LoadMemDocument(data, bytes.length, '')
  if (!document) {
    free(data)
    throw new FileFault(OPEN_ERRORS[pdfium.FPDF_GetLastError()] ?? DAMAGED)
  }
  current = { id, data, document, comments: new Map() }
  return current
}

function withPage<T>(file: OpenFile, number: number, use: (page: number) => T): T {
  const page = pdfium.FPDF_LoadPage(file.document, number - 1)
  if (!page) throw new FileFault(`has a damaged page ${number}. Get a whole copy.`)
  try {
    const markup = file.comments.has(number) ? undefined : markupOf(page)
    if (markup) file.comments.set(number, markup.comments)
    const changed = markup && flatten(file.document, page, markup.subtypes)
    if (!changed) return use(page)
  } finally {
    pdfium.FPDF_ClosePage(page)
  }
  return withPage(file, number, use)
}

function draw(file: OpenFile, page: number, density: number): PdfResults['draw'] {
  if (surveyArtwork(page).pixels > MAX_IMAGE_PIXELS)
    throw new FileFault(
      `holds a picture over the limit of ${MAX_IMAGE_PIXELS / 1e6} megapixels. Scale that down first.`,
    )
  const [across, down] = [pdfium.FPDF_GetPageWidthF(page), pdfium.FPDF_GetPageHeightF(page)]
  const scale = Math.min(PIXELS_PER_POINT, Math.sqrt(MAX_PAGE_PIXELS / (across * down)))
  const [width, height] = [Math.ceil(across * scale) * density, Math.ceil(down * scale) * density]
  const bitmap = pdfium.FPDFBitmap_Create(width, height, 1)
  if (!bitmap) throw new FileFault('has a page that takes too much memory to draw. Export it as PNG.')
  pdfium.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, 0xffffffff)
  pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, RENDER.annotations | RENDER.rgba)
  const start = pdfium.FPDFBitmap_GetBuffer(bitmap)
  const rgba = heap.HEAPU8.slice(start, start + width * height * 4)
  pdfium.FPDFBitmap_Destroy(bitmap)
  const lacksFont = Boolean(file.lacksFont) && readGlyphs(page).glyphs.some(({ letter }) => CJK.test(letter))
  return { rgba, width, height, lacksFont }
}

function read(file: OpenFile, pages: number[], maxBytes: number): PageContent[] {
  const contents: PageContent[] = []
  let bytes = 0
  for (const number of pages) {
    try {
      contents.push(withPage(file, number, (page) => readContent(page, file.comments.get(number) ?? [])))
    } catch (error) {
      if (!(error instanceof FileFault)) throw error
      // Drawing it fails in turn, which costs that page alone.
      contents.push({ content: 'picture' })
    }
    bytes += Buffer.byteLength(contents.at(-1)?.text ?? '')
    if (bytes > maxBytes) break
  }
  return contents
}

function run(job: PdfJob): PdfReply {
  const file = open(job)
  if (job.task === 'draw') return withPage(file, job.page, (page) => draw(file, page, job.density))
  if (job.task === 'read') return read(file, job.pages, job.maxBytes)
  const count = pdfium.FPDF_GetPageCount(file.document)
  if (count < 1) throw new FileFault(DAMAGED)
  return count
}

// Any other error ends the worker and reaches the caller as its `error` event.
parentPort?.on('message', (job: PdfJob) => {
  try {
    parentPort?.postMessage(run(job))
  } catch (error) {
    if (!(error instanceof FileFault)) throw error
    parentPort?.postMessage(error)
  }
})
