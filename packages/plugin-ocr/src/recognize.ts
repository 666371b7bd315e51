import { areaOf, loadSharp, type Pixels } from '@dsh-image/core-image'
import { cutSpans, downHeight, inkByRow, type Samples, type Span, surveyText } from '@dsh-image/core-vision'
import { subtractBackground } from './subtract-background.ts'
import type { OcrText } from './worker.ts'

// In pixels. A 1080p screen is two bands, one for each of two cores.
const MAX_BAND_HEIGHT = 600
// Tesseract reads best when lines are about this tall, and takes no side over 32,767 px.
const LINE_HEIGHT = 28
const MAX_SIDE = 32_000
const MARGIN = 8
const MAX_PIXELS = 40_000_000
// The strokes of poster-sized letters pass for panels, so a copy this many times smaller is read too.
const POSTER_REDUCTION = 5

type Read = (page: Uint8Array) => Promise<OcrText>

export async function recognize(pixels: Pixels, read: Read, signal: AbortSignal): Promise<string> {
  const scale = Math.min(1, Math.sqrt(MAX_PIXELS / areaOf(pixels)))
  const at = (each: number) => readBands(pixels, each, read, signal)
  const [near, far] = await Promise.all([at(scale), at(scale / POSTER_REDUCTION)])
  return (scoreOf(far) > scoreOf(near) ? far : near).flatMap(({ text }) => tidy(text) || []).join('\n')
}

/** Horizontal bands are read in parallel, and keep a long page within Tesseract's limits. */
async function readBands(pixels: Pixels, scale: number, read: Read, signal: AbortSignal): Promise<OcrText[]> {
  const page = await subtractBackground(pixels, scale)
  const survey = await surveyText(page, signal)
  const rows = inkByRow(survey.ink, 0, survey.ink.columns)
  const bands = cutSpans({ ...downHeight(survey), overlapAt: () => 0 }, MAX_BAND_HEIGHT)
  const marked = bands.filter(({ from, to }) => rows.subarray(from, to).some(Boolean))
  return Promise.all(marked.map(async (band) => read(await drawBand(page, rows, band))))
}

/** Roughly, how many letters were read right. */
function scoreOf(bands: OcrText[]): number {
  return bands.reduce(
    (sum, { text, confidence }) => sum + (text.match(/[\p{L}\d]/gu)?.length ?? 0) * confidence ** 3,
    0,
  )
}

async function drawBand(
  { data, width }: Samples,
  rows: Uint32Array,
  { from: top, to: bottom }: Span,
): Promise<Uint8Array> {
  const sharp = await loadSharp()
  const height = bottom - top
  const scale = Math.min(enlargement(rows.subarray(top, bottom)), MAX_SIDE / width)
  return sharp(data.subarray(top * width, bottom * width), { raw: { width, height, channels: 1 } })
    .resize(Math.round(width * scale), Math.ceil(height * scale), { fit: 'fill' })
    .extend({ top: MARGIN, bottom: MARGIN, left: MARGIN, right: MARGIN, background: 'white' })
    .toColourspace('b-w')
    .png({ compressionLevel: 1 })
    .toBuffer()
}

/** Doubles a band unless its lines are plainly large. A taller run of rows may be columns of small text. */
function enlargement(rows: Uint32Array): number {
  const runs = Array.from(rows, (count) => (count ? '#' : ' '))
    .join('')
    .match(/#{6,}/g)
  return runs?.every(({ length }) => length >= LINE_HEIGHT && length <= LINE_HEIGHT * 2) ? 1 : 2
}

/** Tesseract puts a space between Chinese characters. */
function tidy(text: string): string {
  return text
    .replace(/(?<=[\p{sc=Han}，。：；！？、（）]) +(?=[\p{sc=Han}，。：；！？、（）])/gu, '')
    .replace(/\n{2,}/g, '\n')
    .trim()
}
