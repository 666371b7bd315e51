import { centreOf, contains, type PageBox, turned } from './box.ts'
import { doubleAt, floatAt, OUT, pdfium } from './engine.ts'

export interface Glyph {
  letter: string
  /** The spaces before it. */
  space: string
  /** Turned so that most of the text is level. */
  box: PageBox
  /** Turned as the box is. */
  baseline: number
  /** Its place on the page, not turned. */
  centre: { x: number; y: number }
  /** In points. */
  fontSize: number
  /** In quarter turns clockwise from most of the text. Undefined at a slant. */
  direction?: number
}

export const CJK = /[\p{scx=Han}\p{sc=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\uff01-\uff60]/u

// In quarter turns, so 9 degrees. The lines of a crooked scan lean less.
const MAX_LEAN = 0.1
// In font sizes. In vertical writing, each character is 1 below the last. Level lines are at least 1.2 apart.
const VERTICAL_STEP_TOLERANCE = 0.15
const DOWNWARDS = 1
const DIRECTION_SAMPLES = 15
// PDFium's marks for a hyphen at the end of a line.
const LINE_END_HYPHENS = [0x2, 0xfffe]

/** The visible characters in the order of drawing, and how many quarter turns clockwise most of them run. */
export function readGlyphs(page: number): { glyphs: Glyph[]; turns: number } {
  pdfium.FPDF_GetPageBoundingBox(page, OUT)
  const visible = returnedBox()
  const textPage = pdfium.FPDFText_LoadPage(page)
  const count = pdfium.FPDFText_CountChars(textPage)
  const turns = mainDirection(textPage, count)
  const glyphs: Glyph[] = []
  let space = ''
  for (let index = 0; index < count; index++) {
    const letter = letterAt(textPage, index)
    if (/\s/.test(letter)) {
      if (!/[\r\n]/.test(letter)) space += ' '
      continue
    }
    pdfium.FPDFText_GetLooseCharBox(textPage, index, OUT)
    const box = returnedBox()
    const centre = centreOf(box)
    // Cropping a page only hides its text.
    if (!contains(visible, centre)) continue
    const { fontSize, direction } = styleAt(textPage, index, letter)
    const { x, y } = originAt(textPage, index)
    // PDFium may put a watermark between two words of a line, and their space with it.
    if ((direction === undefined) !== (glyphs.at(-1)?.direction === undefined)) space ||= ' '
    glyphs.push({
      letter,
      space,
      box: turned(box, turns),
      baseline: turned({ left: x, right: x, top: y, bottom: y }, turns).top,
      centre,
      fontSize,
      direction: direction === undefined ? undefined : (direction - turns + 4) % 4,
    })
    space = ''
  }
  pdfium.FPDFText_ClosePage(textPage)
  return { glyphs, turns }
}

/** PDF's y goes up, and that of a box goes down. */
const returnedBox = (): PageBox => ({ left: floatAt(0), top: -floatAt(1), right: floatAt(2), bottom: -floatAt(3) })

function originAt(textPage: number, index: number) {
  pdfium.FPDFText_GetCharOrigin(textPage, index, OUT, OUT + 8)
  return { x: doubleAt(0), y: -doubleAt(1) }
}

function letterAt(textPage: number, index: number): string {
  const code = pdfium.FPDFText_GetUnicode(textPage, index)
  const letter = LINE_END_HYPHENS.includes(code) ? '-' : String.fromCodePoint(code > 0x10ffff ? 0xfffd : code)
  if (/\s/.test(letter)) return letter
  return /\p{Cc}/u.test(letter) || pdfium.FPDFText_HasUnicodeMapError(textPage, index) === 1 ? '\ufffd' : letter
}

/** The direction is from the page's own x axis. PDFium's angle would take the shear of imitated italics for a slant. */
function styleAt(textPage: number, index: number, letter: string): Pick<Glyph, 'fontSize' | 'direction'> {
  pdfium.FPDFText_GetMatrix(textPage, index, OUT)
  const [across, up] = [floatAt(0), floatAt(1)]
  const fontSize = pdfium.FPDFText_GetFontSize(textPage, index) * Math.hypot(across, up)
  const turns = -Math.atan2(up, across) / (Math.PI / 2)
  if (Math.abs(turns - Math.round(turns)) > MAX_LEAN) return { fontSize }
  const direction = (Math.round(turns) + 4) % 4
  const isVertical = direction === 0 && CJK.test(letter) && isStacked(textPage, index, fontSize)
  return { fontSize, direction: isVertical ? DOWNWARDS : direction }
}

/** Whether a character is right below the one before it, or right above the next. */
function isStacked(textPage: number, index: number, fontSize: number): boolean {
  const { x, y } = originAt(textPage, index)
  return [-1, 1].some((step) => {
    const other = originAt(textPage, index + step)
    return Math.hypot(other.x - x, other.y - y - step * fontSize) <= VERTICAL_STEP_TOLERANCE * fontSize
  })
}

function mainDirection(textPage: number, count: number): number {
  if (count === 0) return 0
  const directions = Array.from({ length: DIRECTION_SAMPLES }, (_, sample) => {
    const index = Math.floor((count * (sample + 0.5)) / DIRECTION_SAMPLES)
    const letter = letterAt(textPage, index)
    // The spaces and line breaks that PDFium adds are always level.
    return /\s/.test(letter) ? undefined : styleAt(textPage, index, letter).direction
  }).filter((direction) => direction !== undefined)
  return directions.sort()[directions.length >> 1] ?? 0
}
