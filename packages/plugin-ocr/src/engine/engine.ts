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

/** The recognizer gives this many characters for each step. A step with more candidates is unreadable anyway. */
export const CANDIDATES = 32

export type Alphabet = 'all' | 'latin' | 'brackets'

/** The detector takes sides that are multiples of this many pixels. */
export const TILE_STEP = 32
export const LARGEST_TILE = { width: 13 * TILE_STEP, height: 9 * TILE_STEP }
/** The recognizer takes a step for every this many pixels of a line. */
export const STEP = 8
/** In pixels: the recognizer's full height, at which each line's ink is measured too. */
export const STRIP_HEIGHT = 48
/** In pixels: the least height at which it reads well. */
export const QUICK_HEIGHT = 32
/** In pixels, at `QUICK_HEIGHT`. */
export const LONGEST_LINE = 200 * STEP
/** The largest image that each model takes. Both then need about as much memory. */
export const MAX_PIXELS = {
  detection: LARGEST_TILE.width * LARGEST_TILE.height,
  recognition: LONGEST_LINE * QUICK_HEIGHT,
}
export type ModelName = keyof typeof MAX_PIXELS

/** How many threads run the models. Each holds about 80 MB. */
export const THREAD_COUNT = 2

/**
 * With AVX2, V8 can join pairs of WASM's 128-bit operations, and the models then run twice as fast. It calls this
 * experimental, so it is used only with the compilers that were seen to keep the results: those of Node 24, 25 and 26.
 * Electron's compiler is another, and Node's builds for macOS lack the feature.
 */
export const CAN_REVECTORIZE =
  process.arch === 'x64' && process.platform !== 'darwin' && /^(13\.6|14\.1|14\.6)\..*-node/.test(process.versions.v8)
