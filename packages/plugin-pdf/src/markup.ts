import { floatAt, free, heap, malloc, OUT, pdfium } from './engine.ts'

// PDFium's constants.
const SUBTYPE = { link: 2, typedRemark: 3, popUp: 16, field: 20 }
const FLATTENED = 1
// These have no comment that the page does not show.
const NO_COMMENT = Object.values(SUBTYPE)

/** The subtypes of a page's annotations, and the comments on its notes and highlights. */
export function markupOf(page: number): { subtypes: number[]; comments: string[] } {
  const annotations = Array.from({ length: pdfium.FPDFPage_GetAnnotCount(page) }, (_, index) => {
    const annotation = pdfium.FPDFPage_GetAnnot(page, index)
    const subtype = pdfium.FPDFAnnot_GetSubtype(annotation)
    const comment = NO_COMMENT.includes(subtype) ? '' : commentOf(annotation)
    pdfium.FPDFPage_CloseAnnot(annotation)
    return { subtype, comment }
  })
  return {
    subtypes: annotations.map(({ subtype }) => subtype),
    comments: annotations.flatMap(({ comment }) => comment || []),
  }
}

/** Makes filled-in fields and typed remarks part of our copy of a page, from its next load on. False if it has none. */
export function flatten(document: number, page: number, subtypes: number[]): boolean {
  if (subtypes.every((subtype) => subtype === SUBTYPE.link)) return false
  createAppearances(document, page)
  // Flattening crops a page to US Letter if it inherits its size from the document.
  pdfium.FPDF_GetPageBoundingBox(page, OUT)
  const box = [floatAt(0), floatAt(3), floatAt(2), floatAt(1)] as const
  pdfium.FPDFPage_SetMediaBox(page, ...box)
  pdfium.FPDFPage_SetCropBox(page, ...box)
  return pdfium.FPDFPage_Flatten(page, 0) === FLATTENED
}

/** Many programs leave it to the viewer to draw a field's value or a strike. Loading the page in a form does that. */
function createAppearances(document: number, page: number): void {
  const info = pdfium.PDFiumExt_OpenFormFillInfo()
  const form = pdfium.PDFiumExt_InitFormFillEnvironment(document, info)
  pdfium.FORM_OnAfterLoadPage(page, form)
  pdfium.FORM_OnBeforeClosePage(page, form)
  pdfium.PDFiumExt_ExitFormFillEnvironment(form)
  pdfium.PDFiumExt_CloseFormFillInfo(info)
}

function commentOf(annotation: number): string {
  const size = pdfium.FPDFAnnot_GetStringValue(annotation, 'Contents', 0, 0)
  const buffer = malloc(size)
  pdfium.FPDFAnnot_GetStringValue(annotation, 'Contents', buffer, size)
  const text = new TextDecoder('utf-16le').decode(heap.HEAPU8.subarray(buffer, buffer + size))
  free(buffer)
  return text.replace(/[\s\0]+/g, ' ').trim()
}
