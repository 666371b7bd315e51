import type { FilePart } from '@dsh-image/core-image'
import { surveyArtwork } from './artwork.ts'
import { contains, heightOf, type PageBox } from './box.ts'
import { pdfium } from './engine.ts'
import { isDiagram } from './grids.ts'
import { layOutPage } from './layout.ts'
import { readTextLayer } from './text-layer.ts'

export interface PageContent extends Pick<FilePart, 'text' | 'content'> {
  /** Set for a page that is read as a picture, since the picture does not show them. */
  comments?: string[]
}

// Shares of the page. A letterhead's logo takes about 1%, and a pasted screenshot over 5%.
const FIGURE = { pictures: 0.02, shapes: 0.01 }
// A page is a scan if pictures cover this share of it and it has fewer characters than this, as with a scanner's stamp.
const SCAN = { pictures: 0.5, characters: 200 }
// The share of unknown characters from which a layer is junk. Word's symbol bullets stay well below it.
const JUNK = 0.1

/** A page's text, and how much of the page that is. */
export function readContent(page: number, comments: string[]): PageContent {
  const artwork = surveyArtwork(page)
  const { runs, slanted, grids, anchors, length, unknown } = readTextLayer(page, artwork.rules)
  const remarks = comments.map((comment) => `[comment] ${comment}`)
  if (artwork.objects === 0) return { text: remarks.join('\n'), content: 'text' }
  if (unknown >= JUNK * length) return { content: 'picture', comments }

  const tables = grids.filter((grid) => !isDiagram(grid))
  // A watermark may be tiled over the page.
  const stamps = new Set(slanted.map((run) => run.text.toWellFormed()))
  const text = [layOutPage(runs, tables), ...stamps, ...remarks].filter(Boolean).join('\n')
  const area = pdfium.FPDF_GetPageWidthF(page) * pdfium.FPDF_GetPageHeightF(page)
  const pictures = artwork.pictureArea / area
  if (pictures >= SCAN.pictures && (artwork.hasHiddenText || length < SCAN.characters))
    return { text, content: 'picture', comments }
  const isBare = (shape: PageBox) => !anchors.some((anchor) => contains(shape, anchor))
  const hasFigures =
    pictures >= FIGURE.pictures ||
    artwork.hasSlant ||
    tables.length < grids.length ||
    artwork.icons.some(isBare) ||
    totalArea(artwork.shapes.filter(isBare)) / area >= FIGURE.shapes
  return { text, content: hasFigures || text.includes('\ufffd') ? 'figures' : 'text' }
}

const totalArea = (shapes: PageBox[]) =>
  shapes.reduce((sum, shape) => sum + (shape.right - shape.left) * heightOf(shape), 0)
