/** Pixels side by side in one row, from `left` up to `right`. `weight` is the sum of their scores. */
export interface PixelRun {
  y: number
  left: number
  right: number
  weight: number
}

/** The probability of each character at one step along the strip. The blank is the empty string. */
export type TimeStep = Map<string, number>

/** Characters that are less likely than this are left out of a step. */
export const NEGLIGIBLE = 0.002

export type Alphabet = 'all' | 'latin' | 'brackets'

/** The detector takes sides that are multiples of this many pixels. */
export const TILE_STEP = 32
/** The recognizer takes a step for every this many pixels of a line. */
export const STEP = 8
/** In pixels: the recognizer's full height, at which each line's ink is measured too. */
export const STRIP_HEIGHT = 48

/** How many threads run the models. Each holds about 80 MB. */
export const THREAD_COUNT = 2
