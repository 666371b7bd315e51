import { floatAt, heap, OUT, pdfium } from './engine.ts'
import type { TextLayer } from './text-layer.ts'

/** What a page draws besides visible text. Areas are in square points. */
export interface Artwork {
  objects: number
  pictureArea: number
  /** The most pixels in one picture. */
  pixels: number
  /** Of shapes with no text on them, such as the bars of a chart. */
  shapeArea: number
  /** Arrowheads and plotted lines have slanted strokes. Rules, bullets and rounded boxes have none. */
  hasSlant: boolean
  /** Scanners hide their own OCR behind the picture. */
  hasHiddenText: boolean
}

type Point = [number, number]
type Transform = (point: Point) => Point

// PDFium's constants.
const OBJECT = { text: 1, path: 2, image: 3, form: 5 }
const LINE_TO = 0
const INVISIBLE = 3

// In points. Thinner shapes are rules, and shorter slants are the mitred corners of borders.
const MIN_SHAPE_SIDE = 6
const MIN_SLANT = 2

export function surveyArtwork(page: number, anchors: TextLayer['anchors']): Artwork {
  const artwork = { objects: 0, pictureArea: 0, pixels: 0, shapeArea: 0, hasSlant: false, hasHiddenText: false }

  function visit(object: number, toPage: Transform): void {
    const type = pdfium.FPDFPageObj_GetType(object)
    artwork.objects++
    if (type === OBJECT.text) {
      artwork.hasHiddenText ||= pdfium.FPDFTextObj_GetTextRenderMode(object) === INVISIBLE
      return
    }
    if (type === OBJECT.form) {
      const inner = transformOf(object, toPage)
      const count = pdfium.FPDFFormObj_CountObjects(object)
      for (let index = 0; index < count; index++) visit(pdfium.FPDFFormObj_GetObject(object, index), inner)
      return
    }
    pdfium.FPDFPageObj_GetBounds(object, OUT, OUT + 4, OUT + 8, OUT + 12)
    const [[x0, y0], [x1, y1]] = [toPage([floatAt(0), floatAt(1)]), toPage([floatAt(2), floatAt(3)])]
    const [width, height] = [Math.abs(x1 - x0), Math.abs(y1 - y0)]
    if (type === OBJECT.image) {
      pdfium.FPDFImageObj_GetImagePixelSize(object, OUT, OUT + 4)
      const [across = 0, down = 0] = heap.HEAPU32.subarray(OUT / 4, OUT / 4 + 2)
      artwork.pixels = Math.max(artwork.pixels, across * down)
      artwork.pictureArea += width * height
      return
    }
    if (artwork.hasSlant) return
    artwork.hasSlant = type === OBJECT.path && hasSlant(object, transformOf(object, toPage))
    const holds = ([x, y]: Point) => (x - x0) * (x - x1) < 0 && (y - y0) * (y - y1) < 0
    if (Math.min(width, height) >= MIN_SHAPE_SIDE && !anchors.some(holds)) artwork.shapeArea += width * height
  }

  const count = pdfium.FPDFPage_CountObjects(page)
  for (let index = 0; index < count; index++) visit(pdfium.FPDFPage_GetObject(page, index), (point) => point)
  return artwork
}

function transformOf(object: number, outer: Transform): Transform {
  pdfium.FPDFPageObj_GetMatrix(object, OUT)
  const [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = heap.HEAPF32.subarray(OUT / 4, OUT / 4 + 6)
  return ([x, y]) => outer([a * x + c * y + e, b * x + d * y + f])
}

function hasSlant(path: number, toPage: Transform): boolean {
  let from: Point = [0, 0]
  for (let index = 0, count = pdfium.FPDFPath_CountSegments(path); index < count; index++) {
    const segment = pdfium.FPDFPath_GetPathSegment(path, index)
    pdfium.FPDFPathSegment_GetPoint(segment, OUT, OUT + 4)
    const to = toPage([floatAt(0), floatAt(1)])
    const slant = Math.min(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]))
    if (slant >= MIN_SLANT && pdfium.FPDFPathSegment_GetType(segment) === LINE_TO) return true
    from = to
  }
  return false
}
