import type { Pixels } from '@dsh-image/core-image'

/** Pixels side by side in one row, from `left` up to `right`. `weight` is the sum of their scores. */
export interface Run {
  y: number
  left: number
  right: number
  weight: number
}

/** A character, with its centre in pixels of the strip that it was read from. */
export interface Glyph {
  text: string
  at: number
  /** From 0 to 1. */
  confidence: number
}

export type Alphabet = 'all' | 'latin' | 'brackets'

/** The two PP-OCRv4 models. */
export interface Engine {
  /** Where the middles of text lines are. The tile's sides are multiples of `TILE_STEP`. */
  detect(tile: Pixels): Promise<Run[]>
  /** Reads one line, drawn `STRIP_HEIGHT` tall. */
  recognize(strip: Pixels, alphabet: Alphabet): Promise<Glyph[]>
}

/** With an alphabet it is a strip to read, and without one a tile to search. */
export interface EngineJob {
  pixels: Pixels
  alphabet?: Alphabet
}

// The models fix both, in pixels.
export const TILE_STEP = 32
export const STRIP_HEIGHT = 48

/** How many workers run the models. Each holds about 300 MB. */
export const WORKER_COUNT = 2
