import { around, centreOf, heightOf, isLevel, type PageBox, type TextRun, turned } from './box.ts'
import { floatAt, OUT, pdfium } from './engine.ts'
import { findGrids, isRuledBetween, type TableGrid } from './grids.ts'

export interface TextLayer {
  /** In the order in which the file draws them, turned so that the text is level. */
  runs: TextRun[]
  /** Turned in the same way. */
  grids: TableGrid[]
  /** A point in each word, not turned. */
  anchors: { x: number; y: number }[]
  length: number
  /** Characters for which the file gives no meaning. */
  unknown: number
}

// In line heights. A space is up to 0.55 in a monospaced font, and cells with Word's default padding are 0.85 apart.
const CELL_GAP = 0.75
// PDFium's marks for a hyphen at the end of a line.
const LINE_END_HYPHENS = [0x2, 0xfffe]

export function readTextLayer(page: number, rules: PageBox[] = []): TextLayer {
  const textPage = pdfium.FPDFText_LoadPage(page)
  const count = pdfium.FPDFText_CountChars(textPage)
  const turns = quarterTurns(textPage, count)
  const grids = findGrids(rules.map((rule) => turned(rule, turns)))
  const layer: TextLayer = { runs: [], grids, anchors: [], length: 0, unknown: 0 }
  let space = ''
  let last: PageBox | undefined
  for (let index = 0; index < count; index++) {
    const code = pdfium.FPDFText_GetUnicode(textPage, index)
    let letter = LINE_END_HYPHENS.includes(code) ? '-' : String.fromCodePoint(code > 0x10ffff ? 0xfffd : code)
    if (/\s/.test(letter)) {
      if (!/[\r\n]/.test(letter)) space += ' '
      continue
    }
    if (/\p{Cc}/u.test(letter) || pdfium.FPDFText_HasUnicodeMapError(textPage, index) === 1) letter = '\ufffd'
    layer.length++
    if (/[\ufffd\p{Co}]/u.test(letter)) layer.unknown++

    pdfium.FPDFText_GetLooseCharBox(textPage, index, OUT)
    const onPage = { left: floatAt(0), top: -floatAt(1), right: floatAt(2), bottom: -floatAt(3) }
    const box = turned(onPage, turns)

    const run = layer.runs.at(-1)
    const continues = run && last && follows(last, box) && !isRuledBetween(grids, last, box)
    if (continues) Object.assign(run, around([run, box]), { text: run.text + space + letter })
    else layer.runs.push({ ...box, text: letter })
    if (space || !continues) layer.anchors.push(centreOf(onPage))
    space = ''
    last = box
  }
  pdfium.FPDFText_ClosePage(textPage)
  return layer
}

/** How far most of the text is turned clockwise, from a few samples. */
function quarterTurns(textPage: number, count: number): number {
  const samples = Array.from({ length: 15 }, (_, sample) => {
    const angle = pdfium.FPDFText_GetCharAngle(textPage, Math.floor((count * (sample + 0.5)) / 15))
    return Math.round(Math.max(angle, 0) / (Math.PI / 2)) % 4
  })
  return samples.sort()[7] as number
}

/** Either way along the line, since Arabic and Hebrew run to the left. */
function follows(last: PageBox, box: PageBox): boolean {
  const gap = Math.max(box.left - last.right, last.left - box.right)
  return isLevel(last, box) && gap <= CELL_GAP * Math.max(heightOf(last), heightOf(box))
}
