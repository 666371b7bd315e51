import { freeBuffer, type Pixels } from '@dsh-image/core-image'
import { strongestIn, strongestWithin } from '../check/pieces.ts'
import type { TurnedBox } from '../geometry.ts'
import { type Contrast, contrastOf, cropAround } from '../sample.ts'

/** A level line in the image's own pixels, column by column. */
export interface Columns extends Contrast {
  /** Where it starts in the image. */
  left: number
  /** A hash of each column's colours, from its first inked row on. A blank one has 0. */
  ids: Int32Array
  /** That row. */
  tops: Uint16Array
  /** 1 for a column that has more than the blur between two letters. */
  inked: Uint8Array
}

/** In levels of contrast. */
export const FAINTEST_INK = 12
// A column with under this share of the strongest contrast within so many columns is the blur between letters.
const BLUR = { share: 0.4, reach: 2 }
// Of the Fowler–Noll–Vo hash.
const FNV_PRIME = 16_777_619

export function columnsOf(pixels: Pixels, box: TurnedBox): Columns {
  const crop = cropAround(pixels, box, 0)
  const contrast = contrastOf(crop)
  const { data, width, height } = crop
  const [ids, tops] = [new Int32Array(width), new Uint16Array(width)]
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if ((contrast.values[at] as number) < FAINTEST_INK) continue
      if (ids[x] === 0) tops[x] = y
      let id = Math.imul((ids[x] as number) ^ (y - (tops[x] as number) + 1), FNV_PRIME)
      for (let channel = 0; channel < 3; channel++) id = Math.imul(id ^ (data[3 * at + channel] as number), FNV_PRIME)
      ids[x] = id
    }
  }
  freeBuffer(data)
  const strongest = strongestIn(contrast, 0, height)
  const nearby = strongestWithin(strongest, BLUR.reach)
  const inked = strongest.map((own, x) => Number(own >= Math.max(FAINTEST_INK, BLUR.share * (nearby[x] as number))))
  return { ...contrast, left: crop.x ?? 0, ids, tops, inked }
}

/** 0 outside the line. */
export const contrastAt = ({ values, width, height }: Contrast, x: number, y: number) =>
  x < 0 || x >= width || y < 0 || y >= height ? 0 : (values[y * width + x] as number)
