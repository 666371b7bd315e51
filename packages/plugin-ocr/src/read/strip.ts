import { type Pieces, piecesOf } from '../check/pieces.ts'
import { STEP, STRIP_HEIGHT } from '../engine/engine.ts'
import { heightOf, isTilted, mean, type TurnedBox, widthOf } from '../geometry.ts'
import { type Contrast, type Crop, contrastOf, paperOf, sample } from '../sample.ts'

/** One line, drawn level at the height that the recognizer takes. */
export interface Strip {
  width: number
  contrast: Contrast
  pieces: Pieces
  /** The grey of its background. */
  paper: number
  /** For each column, 1 if it holds a stroke. */
  inked: Uint8Array
  /** The columns that a thin line runs through from top to bottom, as between the cells of a table. */
  rules: number[]
  /** In a photo the letters lean and blur, so a piece of ink may be a part of its neighbour. */
  isTilted: boolean
}

// In pixels. This is about 600 characters, and a longer line is squeezed.
const MAX_WIDTH = 16_000
const MIN_WIDTH = 16
// The rows that hold this line's letters, and none of its neighbours'.
const BODY = { top: 9, bottom: 41 }
// A stroke differs from the paper by this share of the line's strongest contrast.
const STROKE_CONTRAST = 0.3
// A rule differs by this much grey from what is this far to each side, in all rows but those of rules that cross it.
const RULE = { contrast: 8, side: 7, misses: 6, overshoot: 0.17 }
// In a photo of a screen, the stripes of moiré differ by less than this.
const MOIRE = 24

export function drawStrip(pixels: Crop, box: TurnedBox): Strip {
  const down = heightOf(box) / STRIP_HEIGHT
  const width = Math.min(MAX_WIDTH, Math.max(MIN_WIDTH, Math.round(widthOf(box) / down / STEP) * STEP))
  const size = { width, height: STRIP_HEIGHT }
  const data = sample(pixels, box, size).data
  const least = isTilted(box) ? MOIRE : RULE.contrast
  const upright = uprightLines(data, width, least)
  // The stroke of a Chinese character can fill the box, but only a rule goes on above and below it.
  const beyond = RULE.overshoot * heightOf(box)
  const taller = { ...box, top: box.top - beyond, bottom: box.bottom + beyond }
  const rules = upright.length > 0 ? uprightLines(sample(pixels, taller, size).data, width, least) : []
  const paper = paperOf({ data, ...size })
  const contrast = contrastOf({ data, ...size }, paper)
  return {
    width,
    rules,
    isTilted: isTilted(box),
    contrast,
    pieces: piecesOf(contrast),
    paper: mean(paper),
    inked: inkedColumns(data, width),
  }
}

const greyOf = (data: Uint8Array, pixel: number) =>
  ((data[3 * pixel] as number) + (data[3 * pixel + 1] as number) + (data[3 * pixel + 2] as number)) / 3

function inkedColumns(data: Uint8Array, width: number): Uint8Array {
  const contrasts = new Uint8Array(width).map((_, x) => {
    let [darkest, lightest] = [255, 0]
    for (let y = BODY.top; y < BODY.bottom; y++) {
      const grey = greyOf(data, y * width + x)
      darkest = Math.min(darkest, grey)
      lightest = Math.max(lightest, grey)
    }
    // Contrast within the column, so that an upright rule or a panel's edge is no stroke.
    return lightest - darkest
  })
  const strongest = contrasts.reduce((most, each) => Math.max(most, each), 0)
  return contrasts.map((contrast) => Number(contrast > STROKE_CONTRAST * strongest))
}

function uprightLines(data: Uint8Array, width: number, contrast: number): number[] {
  const isLike = (pixel: number, other: number) => Math.abs(greyOf(data, pixel) - greyOf(data, other)) < contrast
  const lines: number[] = []
  for (let x = 0; x < width; x++) {
    let misses = 0
    for (let at = x; at < STRIP_HEIGHT * width && misses <= RULE.misses; at += width) {
      if ((x >= RULE.side && isLike(at, at - RULE.side)) || (x + RULE.side < width && isLike(at, at + RULE.side)))
        misses++
    }
    if (misses <= RULE.misses) lines.push(x)
  }
  return lines
}
