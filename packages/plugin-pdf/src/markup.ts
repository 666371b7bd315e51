import { free, heap, malloc, pdfium } from './engine.ts'

// PDFium's constants. Links, typed remarks, pop-ups and fields have no comment that the page does not show.
const LINK = 2
const NO_COMMENT = [LINK, 3, 16, 20]

/** Whether a page has annotations other than links, and the comments on its notes and highlights. */
export function markupOf(page: number): { isMarked: boolean; comments: string[] } {
  const annotations = Array.from({ length: pdfium.FPDFPage_GetAnnotCount(page) }, (_, index) => {
    const annotation = pdfium.FPDFPage_GetAnnot(page, index)
    const subtype = pdfium.FPDFAnnot_GetSubtype(annotation)
    const comment = NO_COMMENT.includes(subtype) ? '' : commentOf(annotation)
    pdfium.FPDFPage_CloseAnnot(annotation)
    return { subtype, comment }
  })
  return {
    isMarked: annotations.some(({ subtype }) => subtype !== LINK),
    comments: annotations.flatMap(({ comment }) => comment || []),
  }
}

function commentOf(annotation: number): string {
  const size = pdfium.FPDFAnnot_GetStringValue(annotation, 'Contents', 0, 0)
  const buffer = malloc(size)
  pdfium.FPDFAnnot_GetStringValue(annotation, 'Contents', buffer, size)
  const text = new TextDecoder('utf-16le').decode(heap.HEAPU8.subarray(buffer, buffer + size))
  free(buffer)
  return text.replace(/[\s\0]+/g, ' ').trim()
}
