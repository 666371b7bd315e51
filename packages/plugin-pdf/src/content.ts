import type { FilePart } from '@dsh-image/core-image'
import { surveyArtwork } from './artwork.ts'
import { pdfium } from './engine.ts'
import { layOut } from './layout.ts'
import { readTextLayer } from './text-layer.ts'

export type PageContent = Pick<FilePart, 'text' | 'content'>

// Shares of the page. A letterhead's logo takes about 1%, and a pasted screenshot over 5%.
const FIGURE = { pictures: 0.02, shapes: 0.01 }
// A page is a scan if pictures cover this share of it and it has fewer characters than this, as with a scanner's stamp.
const SCAN = { pictures: 0.5, characters: 200 }
// The share of unknown characters from which a layer is junk. Word's symbol bullets stay well below it.
const JUNK = 0.1

/** A page's text, and how much of the page that is. */
export function readContent(page: number): PageContent {
  const { runs, anchors, length, unknown } = readTextLayer(page)
  const artwork = surveyArtwork(page, anchors)
  if (artwork.objects === 0) return { text: '', content: 'text' }
  if (unknown >= JUNK * length) return { content: 'picture' }

  const text = layOut(runs)
  const area = pdfium.FPDF_GetPageWidthF(page) * pdfium.FPDF_GetPageHeightF(page)
  const pictures = artwork.pictureArea / area
  if (pictures >= SCAN.pictures && (artwork.hasHiddenText || length < SCAN.characters))
    return { text, content: 'picture' }
  const hasFigures = pictures >= FIGURE.pictures || artwork.shapeArea / area >= FIGURE.shapes || artwork.hasSlant
  return { text, content: hasFigures || text.includes('\ufffd') ? 'figures' : 'text' }
}
