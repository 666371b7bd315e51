import { heightOf, type PageBox } from './box.ts'
import { floatAt, heap, OUT, pdfium } from './engine.ts'

/** What a page draws besides visible text. Areas are in square points. */
export interface Artwork {
  objects: number
  pictureArea: number
  /** The most pixels in one picture. */
  pixels: number
  /** Filled or outlined areas, such as the bars of a chart or the cells of a table. */
  shapes: PageBox[]
  /** Small shapes and pictures, such as tick boxes, radio buttons and status dots. */
  icons: PageBox[]
  /** Level and upright lines. */
  rules: PageBox[]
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
// In points. A tick box is 8 to 14 wide, and a bullet in body text under 6. An icon is nearly square.
const ICON = { side: 20, aspect: 1.5 }
// In points. A thinner bar is a line, and a shorter line is the corner between two rules.
const RULE = { thickness: 2.5, length: 4 }
// Word draws every side of every cell, which gives about 2,000 on a full page. A drawing may have any number.
const MAX_RULES = 4000
const RECTANGLE_SEGMENTS = 5

/** PDF's y goes up, and that of a box goes down. */
function boxBetween([x0, y0]: Point, [x1, y1]: Point): PageBox {
  return { left: Math.min(x0, x1), right: Math.max(x0, x1), top: -Math.max(y0, y1), bottom: -Math.min(y0, y1) }
}

const sidesOf = (box: PageBox) =>
  [box.right - box.left, heightOf(box)].sort((a, b) => a - b) as [short: number, long: number]

export function surveyArtwork(page: number): Artwork {
  const artwork: Artwork = {
    objects: 0,
    pictureArea: 0,
    pixels: 0,
    shapes: [],
    icons: [],
    rules: [],
    hasSlant: false,
    hasHiddenText: false,
  }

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
    const box = boxBetween(toPage([floatAt(0), floatAt(1)]), toPage([floatAt(2), floatAt(3)]))
    const [short, long] = sidesOf(box)
    if (short >= MIN_SHAPE_SIDE && long <= Math.min(ICON.side, ICON.aspect * short)) artwork.icons.push(box)
    if (type === OBJECT.image) {
      pdfium.FPDFImageObj_GetImagePixelSize(object, OUT, OUT + 4)
      const [across = 0, down = 0] = heap.HEAPU32.subarray(OUT / 4, OUT / 4 + 2)
      artwork.pixels = Math.max(artwork.pixels, across * down)
      artwork.pictureArea += short * long
      return
    }
    if (artwork.hasSlant && artwork.rules.length >= MAX_RULES) return
    if (short >= MIN_SHAPE_SIDE) artwork.shapes.push(box)
    if (type !== OBJECT.path) return
    const drawsLines = short <= RULE.thickness || isOutline(object)
    for (const line of linesOf(object, transformOf(object, toPage))) {
      const [slant, length] = sidesOf(line)
      if (slant >= MIN_SLANT) artwork.hasSlant = true
      else if (drawsLines && length >= RULE.length && artwork.rules.length < MAX_RULES) artwork.rules.push(line)
    }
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

/** A filled rectangle is a background. A browser draws a border as one rectangle inside another. */
function isOutline(path: number): boolean {
  pdfium.FPDFPath_GetDrawMode(path, OUT, OUT + 4)
  return heap.HEAPU32[OUT / 4 + 1] !== 0 || pdfium.FPDFPath_CountSegments(path) > RECTANGLE_SEGMENTS
}

/** The box of each straight segment. */
function* linesOf(path: number, toPage: Transform): Generator<PageBox> {
  let from: Point = [0, 0]
  for (let index = 0, count = pdfium.FPDFPath_CountSegments(path); index < count; index++) {
    const segment = pdfium.FPDFPath_GetPathSegment(path, index)
    pdfium.FPDFPathSegment_GetPoint(segment, OUT, OUT + 4)
    const to = toPage([floatAt(0), floatAt(1)])
    if (pdfium.FPDFPathSegment_GetType(segment) === LINE_TO) yield boxBetween(from, to)
    from = to
  }
}
